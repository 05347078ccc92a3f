//! Lessons, puzzles, solitaire and the rules' diagrams. Their words are in `halma-text`.

mod chapter;
mod exercise;
mod lesson;
mod puzzles;
mod solo;
mod task;

pub use chapter::{Chapter, Figure};
pub use exercise::PAR;
pub(crate) use exercise::{solitaire, solitaire_solution};
pub use lesson::Lesson;
pub use puzzles::Puzzles;
pub(crate) use puzzles::{task_of, threat_of};
pub use task::{Aim, Task, Verdict};

/// What can have the board while the game waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Lesson(Lesson),
    /// By its place in the list.
    Puzzle(usize),
    /// Opens as the [`Activity::Puzzle`] of the day.
    DailyPuzzle,
    Solitaire,
    /// Watching solitaire done in par.
    SolitaireSolution,
    /// Watching a saved game.
    Replay,
    /// The two kinds of [study](crate::study).
    Review,
    Explore,
}

impl Activity {
    /// As the settings keep it, if it is one to come back to.
    pub(crate) fn write(self) -> Option<String> {
        match self {
            Activity::Lesson(lesson) => Some(format!("lesson {}", lesson.number())),
            Activity::Puzzle(place) => Some(format!("puzzle {}", place + 1)),
            Activity::Solitaire | Activity::SolitaireSolution => Some("solitaire".into()),
            Activity::DailyPuzzle | Activity::Replay | Activity::Review | Activity::Explore => None,
        }
    }

    pub(crate) fn read(text: &str) -> Option<Activity> {
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        match text.split_once(' ') {
            Some(("lesson", number)) => Lesson::ALL.get(place(number)?).copied().map(Activity::Lesson),
            Some(("puzzle", number)) => place(number).map(Activity::Puzzle),
            _ => (text == "solitaire").then_some(Activity::Solitaire),
        }
    }
}
