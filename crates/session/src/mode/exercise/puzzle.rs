use halma_core::Game;
use halma_library::Progress;
use halma_protocol::Puzzle;

use super::subject::Subject;
use crate::{
    action::Action,
    heading::{Caption, Status},
    learning::threat_of,
    message::Message,
    mode::interface::{Activity, Context},
    preferences::Bookmark,
};

pub(super) struct PuzzleSubject {
    pub puzzle: Puzzle,
    /// In the list.
    pub place: usize,
    /// The day on which it was opened, if it is that day's puzzle. It stays so past midnight.
    pub day: Option<u64>,
}

impl PuzzleSubject {
    fn is_copied(&self, context: Context) -> bool {
        context.puzzles.shown.contains(&self.place)
    }
}

impl Subject for PuzzleSubject {
    fn activity(&self) -> Activity {
        Activity::Puzzle(self.place)
    }

    fn bookmark(&self) -> Bookmark {
        self.day
            .map_or(Bookmark::Puzzle(self.place), Bookmark::Daily)
    }

    fn heading(&self, _shown: &Game) -> (Status, Caption) {
        let status = if self.day.is_some() {
            Status::DailyPuzzle
        } else {
            Status::Puzzle(self.place + 1)
        };
        (status, Caption::Grade(self.puzzle.grade))
    }

    fn task(&self, _context: Context) -> Message {
        Message::PuzzleTask {
            kind: self.puzzle.kind,
            goal: self.puzzle.goal.into(),
            threat: threat_of(&self.puzzle),
        }
    }

    fn praise(&self, _game: &Game, context: Context) -> Message {
        match self.day.map(|day| context.progress.streak(day)) {
            _ if self.is_copied(context) => Message::PuzzleCopied,
            Some(days @ 2..) => Message::DailySolved(days),
            _ => Message::PuzzleSolved,
        }
    }

    fn actions(&self, message: &Message, _game: &Game, _context: Context) -> Vec<Action> {
        match message {
            Message::PuzzleSolved | Message::DailySolved(_) | Message::PuzzleCopied => {
                vec![Action::NextPuzzle]
            }
            _ => Vec::new(),
        }
    }

    fn progress(&self, _game: &Game, is_solved: bool, context: Context) -> Option<Progress> {
        (is_solved && !self.is_copied(context))
            .then(|| Progress::of_puzzle(&self.puzzle.id, self.day))
    }
}
