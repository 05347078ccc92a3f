use halma_core::{Game, Hole, Move};

/// What a lesson, a puzzle or solitaire asks for, in place of winning a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One of these moves.
    OneOf(Vec<Move>),
    /// This move, which leaves the rival no long reply.
    Spoil(Move),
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

/// How a try has gone wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The rival is left with this move, which gains so many steps.
    Unspoilt {
        reply: Move,
        steps: usize,
    },
    /// The right piece has stopped on its way.
    StoppedShort,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub aim: Aim,
    /// One way to do it, to show on request; none for solitaire.
    pub solution: Vec<Move>,
}

impl Task {
    /// `None` while there are moves left to try.
    pub fn judge(&self, game: &Game) -> Option<Verdict> {
        let last = game.turns().last()?.turn().as_move();
        let (is_solved, moves) = match &self.aim {
            Aim::OneOf(right) => (last.is_some_and(|mv| right.contains(&mv)), 1),
            Aim::Spoil(right) => (last == Some(*right), 1),
            Aim::Reach(hole, moves) => {
                // A try is over as soon as its last move cannot get there.
                let can_arrive = game.state().legal_moves().iter().any(|mv| mv.to == *hole);
                (
                    last.is_some_and(|mv| mv.to == *hole),
                    moves - usize::from(!can_arrive),
                )
            }
            Aim::Finish(moves) => (!game.state().finishers().is_empty(), *moves),
        };
        let is_spent = game.turns().len() >= moves || game.state().outcome().is_some();
        if is_solved {
            Some(Verdict::Solved)
        } else {
            is_spent.then_some(Verdict::Wrong)
        }
    }

    /// For a game whose verdict is wrong.
    pub(crate) fn miss(&self, game: &Game) -> Miss {
        let state = game.state();
        let last = game
            .turns()
            .last()
            .and_then(|played| played.turn().as_move());
        let right = self.solution.get(game.turns().len().saturating_sub(1));
        let is_on_the_way = |(last, right): (Move, &Move)| {
            let is_jump = !last.is_step() && last.from == right.from;
            is_jump
                && game
                    .state_after(game.turns().len() - 1)
                    .path(*right)
                    .is_some_and(|path| path.contains(&last.to))
        };
        let reply = state
            .legal_moves()
            .into_iter()
            .max_by_key(|&mv| (state.gain(mv), mv));
        match (&self.aim, reply) {
            (Aim::Spoil(_), Some(reply)) => Miss::Unspoilt {
                reply,
                steps: state.gain(reply).unsigned_abs().into(),
            },
            _ if last.zip(right).is_some_and(is_on_the_way) => Miss::StoppedShort,
            _ => Miss::Other,
        }
    }

    /// The hole that a piece is sent to.
    pub fn flag(&self) -> Option<Hole> {
        if let Aim::Reach(hole, _) = self.aim {
            Some(hole)
        } else {
            None
        }
    }
}
