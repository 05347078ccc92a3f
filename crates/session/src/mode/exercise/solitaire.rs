use halma_core::Game;
use halma_library::Progress;

use super::subject::Subject;
use crate::{
    action::Action,
    heading::{Caption, Status},
    message::Message,
    mode::interface::{Activity, Context},
    preferences::Bookmark,
};

pub(super) struct Solitaire;

impl Subject for Solitaire {
    fn activity(&self) -> Activity {
        Activity::Solitaire
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Solitaire
    }

    fn heading(&self, shown: &Game) -> (Status, Caption) {
        (Status::Solitaire, Caption::Moves(shown.turns().len()))
    }

    fn task(&self, context: Context) -> Message {
        Message::SolitaireTask {
            best: context.progress.solitaire,
        }
    }

    fn praise(&self, game: &Game, context: Context) -> Message {
        let moves = game.turns().len();
        Message::SolitaireDone {
            moves,
            best: context.progress.solitaire.unwrap_or(moves),
        }
    }

    fn actions(&self, message: &Message, game: &Game, context: Context) -> Vec<Action> {
        let has_earlier_attempt =
            game.turns().is_empty() && !context.preferences.attempt.is_empty();
        match message {
            Message::SolitaireTask { .. } if has_earlier_attempt => vec![Action::ResumeAttempt],
            Message::SolitaireTask { .. } => vec![Action::WatchSolution],
            Message::SolitaireDone { .. } => vec![Action::StartOver, Action::WatchSolution],
            _ => Vec::new(),
        }
    }

    fn progress(&self, game: &Game, is_solved: bool, _context: Context) -> Option<Progress> {
        is_solved.then(|| Progress::of_solitaire(game.turns().len()))
    }
}
