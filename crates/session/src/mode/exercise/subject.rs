use halma_core::Game;
use halma_library::Progress;

use crate::{
    action::Action,
    heading::{Caption, Status},
    message::Message,
    mode::interface::{Activity, Context},
    preferences::Bookmark,
};

/// What an exercise says and stores.
pub(super) trait Subject {
    fn activity(&self) -> Activity;
    fn bookmark(&self) -> Bookmark;
    fn heading(&self, shown: &Game) -> (Status, Caption);
    fn task(&self, context: Context) -> Message;
    /// Once `game` has solved it.
    fn praise(&self, game: &Game, context: Context) -> Message;
    fn actions(&self, message: &Message, game: &Game, context: Context) -> Vec<Action>;

    fn progress(&self, _game: &Game, _is_solved: bool, _context: Context) -> Option<Progress> {
        None
    }
}
