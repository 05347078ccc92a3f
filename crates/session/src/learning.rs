//! Lessons, puzzles, solitaire and the rules' diagrams. Their words are in `halma-text`.

mod chapter;
mod lesson;
mod puzzles;
mod solo;
mod task;

pub use chapter::{Chapter, Figure};
pub use lesson::{Lesson, PAR};
pub(crate) use lesson::{solitaire, solitaire_solution};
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
