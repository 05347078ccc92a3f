use halma_core::{Player, Players, Turn};
use halma_engine::Level;
use halma_protocol::Request;

use crate::rival::level;

/// Why the computer is not playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NotLoaded,
    /// It died, fell silent or talked nonsense.
    Broken,
}

/// What the computer should be working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Move {
        level: Level,
    },
    Hint,
    Draw(Player),
    /// Whatever a study has asked.
    Study,
}

/// What a session has asked of the computer, and has had from it.
#[derive(Clone, Debug, Default)]
pub(super) struct Computer {
    /// Its move, waiting for the last one to be seen.
    pub ready: Option<Turn>,
    /// What a study wants to know.
    pub inquiry: Option<Request>,
    pub wants_hint: bool,
    /// The people for whom it is finishing.
    pub finishing: Players,
    /// Whether it has loaded and shown a sign of life.
    pub is_awake: bool,
    pub failure: Option<Failure>,
}

impl Computer {
    pub const HINT_LEVEL: Level = level(40);
    /// The strongest that takes no time to think.
    pub const QUICK_LEVEL: Level = level(40);
    pub const FINISHING_LEVEL: Level = Level::MAX;

    pub fn position_changed(&mut self) {
        self.ready = None;
        self.wants_hint = false;
        self.failure = None;
    }

    pub fn stop_finishing(&mut self) {
        self.finishing = Players::NONE;
        self.ready = None;
    }

    pub fn fail(&mut self, failure: Failure) {
        self.failure = Some(failure);
        self.is_awake = false;
    }
}
