use halma_core::{Game, Hole, Move};

use super::lesson::Lesson;

/// What a lesson, a puzzle or solitaire asks for, in place of winning a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One of these moves.
    OneOf(Vec<Move>),
    /// Any piece on this hole, within so many moves.
    Reach(Hole, usize),
    /// Every piece on its target, within so many moves.
    Finish(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub aim: Aim,
    /// One way to do it, to show on request; none for solitaire.
    pub solution: Vec<Move>,
    /// The lesson that sets it, if one does.
    pub lesson: Option<Lesson>,
}

impl Task {
    /// `None` while there are moves left to try.
    pub fn judge(&self, game: &Game) -> Option<Verdict> {
        let last = game.turns().last()?.turn().as_move();
        let (is_solved, moves) = match &self.aim {
            Aim::OneOf(right) => (last.is_some_and(|mv| right.contains(&mv)), 1),
            Aim::Reach(hole, moves) => (last.is_some_and(|mv| mv.to == *hole), *moves),
            Aim::Finish(moves) => (!game.state().finishers().is_empty(), *moves),
        };
        let is_spent = game.turns().len() >= moves || game.state().outcome().is_some();
        if is_solved { Some(Verdict::Solved) } else { is_spent.then_some(Verdict::Wrong) }
    }

    /// The hole that a piece is sent to.
    pub fn flag(&self) -> Option<Hole> {
        if let Aim::Reach(hole, _) = self.aim { Some(hole) } else { None }
    }
}
