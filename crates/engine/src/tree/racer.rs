//! What to expect of a rival on a crowded board: a long move, but no telling which.
//!
//! Among five or more, a rival's best move rests on more replies than a search can see. A tree that looks for it plans
//! for moves that are never made, so it is better to draw lots among the tempting ones.

use halma_core::random::mix;

use crate::{geometry::FRAMES, net::TURN, position::Action};

/// The fewest players among whom rivals are taken to race.
pub const CROWD: usize = 5;
/// The moves that a racer chooses among.
pub const MOVES: usize = 6;
/// The most by which a whim adds to a move's appeal.
const WHIM: u64 = TURN as u64 / 2;

/// How tempting `action` is: half by its `score`, and half by its length. Of equal moves, that of the hindmost piece leads.
pub fn appeal(action: Action, score: i32) -> i32 {
    let behind = i32::from(FRAMES[action.colour.index()].distance(action.mv.from));
    (score + TURN / 4 * action.gain() + TURN / 64 * behind) / 2
}

/// What a racer's whim adds to the appeal of `action`. It is the same wherever `lot` is, so that the searcher's moves are
/// compared against like replies.
pub fn whim(action: Action, lot: u32) -> i32 {
    (mix(action.key() ^ u64::from(lot)) % WHIM) as i32
}
