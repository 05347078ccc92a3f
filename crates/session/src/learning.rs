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
}
