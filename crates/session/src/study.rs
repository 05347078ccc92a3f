//! The coach's review and the board to explore on. Each has a session of its own, while the game waits.
//!
//! All of this is reached through [`Errand::Study`](crate::Errand::Study) and the later views, so none of it is in the
//! first download.

mod arranging;
mod explorer;
mod graph;
mod remark;
mod review;

pub use arranging::{Arranging, Edit, Misfit};
pub use explorer::{Explorer, Prospect};
pub use graph::leads;
use halma_protocol::Reply;
pub use remark::{Flaw, Merit, Opinion, Remark};
pub use review::{Coaching, Retry, Review};

use crate::intent::Intent;

/// What is done in a review, or while exploring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Study {
    /// These two open one, on what the board shows.
    Review,
    Explore,
    /// To what was on the board before.
    Back,
    /// While a study has the board, the table hands these two on to it.
    Play(Intent),
    Answer(u32, Reply),

    /// To another of the review's moments, or to its summary.
    Next,
    Previous,
    /// To the position after about so many turns: a moment that is near wins.
    Near(usize),
    TryAgain,

    /// Plays so many turns of the best line.
    Follow(usize),
    /// A game begins from the position shown.
    PlayOn,
    Share,
    Edit(Edit),
}
