use halma_core::Players;

use super::Table;
use crate::{game::Pause, learning::Activity};

/// What may be done now. Components only show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    pub type_a_move: bool,
    /// The people who can offer a draw, and those who can resign.
    pub offer_draw: Players,
    pub resign: Players,
    /// Whether who plays can be changed.
    pub reseat: bool,
    pub explore: bool,
    /// A game among computers has nobody to wait for, so it has a pause of its own.
    pub pause: bool,
    pub resume: bool,
    pub step_back: bool,
    pub step_forward: bool,
    pub autoplay: bool,
    /// Whether a new game would leave one that is under way.
    pub is_under_way: bool,
}

impl Table {
    pub fn abilities(&self) -> Abilities {
        let session = self.session();
        let negotiators = session.negotiators();
        let is_watched = session.humans().is_empty() && !session.is_over();
        let is_paused = session.clock().pause() == Some(Pause::Asked);
        Abilities {
            undo: session.can_undo() && matches!(self.activity(), None | Some(Activity::Solitaire)),
            redo: session.can_redo(),
            hint: session.task().map_or(session.hand().is_some(), |task| !task.solution.is_empty()),
            type_a_move: session.hand().is_some(),
            // A friend who is elsewhere cannot answer an offer.
            offer_draw: if session.by_link().is_some() { Players::NONE } else { negotiators },
            resign: if session.players().len() == 2 { negotiators } else { Players::NONE },
            reseat: self.activity().is_none() && !session.is_over(),
            explore: matches!(self.activity(), None | Some(Activity::Replay | Activity::Review)),
            pause: is_watched && !is_paused,
            resume: is_watched && is_paused,
            step_back: !session.shown().turns().is_empty(),
            step_forward: session.is_looking_back(),
            autoplay: !session.game().turns().is_empty(),
            is_under_way: !self.game.is_over() && !self.game.game().turns().is_empty(),
        }
    }
}
