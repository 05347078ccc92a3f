//! The inner parts that the training program needs. Any of this may change in any release.

use alloc::{rc::Rc, vec::Vec};

pub use halma_core::random::Random;
use halma_core::{Colour, Hole, State};

use crate::{Thought, Weights, context::Context, eval, position::Position, race::Goal};
pub use crate::{
    net::{
        File, Net, TURN, UNITS,
        shape::{KINDS, Shape, kind},
    },
    style::{Attention, Heuristic, Style},
};

/// A thought with weights and a style of the caller's choice.
pub fn thought(state: &State, net: &Rc<Net>, style: Style, seed: u32) -> Thought {
    Thought::styled(state, net.clone(), style, seed)
}

/// The weights that the engine ships for `state`.
pub fn shipped(state: &State) -> Net {
    Net::clone(&Weights::built_in(state).0)
}

/// What a finished thought found.
pub enum Finding {
    /// The mover's lead, in units of [`TURN`].
    Lead(i32),
    /// The moves that the mover needs to finish.
    Moves(usize),
}

/// What `thought` found, unless there was no move or it was playing to be held up.
pub fn finding(thought: &Thought) -> Option<Finding> {
    match &thought.race {
        Some(race) => race
            .best
            .filter(|_| matches!(race.goal, Goal::Finish))
            .map(|way| Finding::Moves(way.length)),
        None => thought
            .searcher
            .as_ref()
            .map(|searcher| Finding::Lead(searcher.progress().score)),
    }
}

/// The pieces with the colours that the network takes them for, and its estimate for each player.
pub fn inspect(state: &State, net: &Rc<Net>) -> (Vec<(Colour, Hole)>, [i32; 6]) {
    let context = Context::new(state, net.clone());
    let estimates = eval::estimates(&context, &Position::new(&context));
    (context.pieces, estimates)
}

/// The numbers of the table and its offsets.
pub fn head(net: &Net) -> &[i16] {
    &net.head
}
