//! What to expect of a rival on a crowded board: a long move, but no telling which.
//!
//! Among five or more, a rival's best move rests on more replies than a search can see. A tree that looks for it plans
//! for moves that are never made, so it is better to choose at random among the long ones.

use halma_core::random::mix;

use crate::{geometry::FRAMES, net::TURN, position::Action};

/// The fewest players among whom the rivals' moves are drawn at random.
pub const MIN_PLAYERS: usize = 5;
/// How many moves such a rival chooses among.
pub const MOVES: usize = 6;
/// The most noise that is added to a move's appeal.
const MAX_NOISE: u64 = TURN as u64 / 2;

/// How tempting `action` is: half by its `score`, and half by its length. Of equal moves, that of the hindmost piece leads.
pub fn appeal(action: Action, score: i32) -> i32 {
    let behind = i32::from(FRAMES[action.colour.index()].distance(action.mv.from));
    (score + TURN / 4 * action.gain() + TURN / 64 * behind) / 2
}

/// The noise on the appeal of `action`. One `seed` always gives the same, so that the searcher's moves are compared against
/// the same replies.
pub fn noise(action: Action, seed: u32) -> i32 {
    (mix(action.key() ^ u64::from(seed)) % MAX_NOISE) as i32
}
