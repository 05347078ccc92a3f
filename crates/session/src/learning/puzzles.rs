use halma_core::Move;
use halma_protocol::{Puzzle, PuzzleKind};

use super::task::{Aim, Task};

/// The list of puzzles, which is fetched when it is first wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum List {
    /// Not asked for yet, or asked for in vain.
    #[default]
    Absent,
    Loading,
    Loaded(Vec<Puzzle>),
}

/// The puzzles, and what this visit has done with them.
#[derive(Debug, Default)]
pub struct Puzzles {
    pub list: List,
    /// The places of those whose solution has been shown.
    pub(crate) shown: Vec<usize>,
}

impl Puzzles {
    pub fn all(&self) -> &[Puzzle] {
        if let List::Loaded(all) = &self.list {
            all
        } else {
            &[]
        }
    }

    /// The place of the puzzle for a day counted from 1970. The stride is a prime larger than any list, so every puzzle
    /// comes once before any comes again, and neighbouring days differ in grade.
    pub fn of_day(&self, day: u64) -> usize {
        (day * 7919 % self.all().len().max(1) as u64) as usize
    }

    /// The first unsolved puzzle after this one, going round; or simply the next.
    pub(crate) fn after(&self, place: usize, is_solved: impl Fn(&Puzzle) -> bool) -> usize {
        let all = self.all();
        let mut round = (1..=all.len()).map(|ahead| (place + ahead) % all.len());
        round
            .clone()
            .find(|&place| !is_solved(&all[place]))
            .or(round.next())
            .unwrap_or(0)
    }
}

pub(crate) fn task_of(puzzle: &Puzzle) -> Task {
    let first: Vec<Move> = puzzle.moves.iter().copied().take(1).collect();
    let (aim, solution) = match puzzle.kind {
        PuzzleKind::Chain => (Aim::OneOf(puzzle.moves.clone()), first),
        PuzzleKind::Finish => (Aim::Finish(puzzle.goal.into()), puzzle.moves.clone()),
        PuzzleKind::Spoil => (Aim::Spoil(puzzle.moves[0]), first),
    };
    Task { aim, solution }
}

/// The rival's chain that is to be spoilt.
pub(crate) fn threat_of(puzzle: &Puzzle) -> Option<Move> {
    puzzle
        .moves
        .get(1)
        .copied()
        .filter(|_| puzzle.kind == PuzzleKind::Spoil)
}
