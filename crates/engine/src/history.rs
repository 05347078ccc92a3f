//! The history heuristic, kept in the units of the evaluation: what each move has been worth so far in a search.
//!
//! A move is worth much the same in positions that differ by a few other moves. So one that has done badly need not be
//! evaluated again each time, which saves the larger part of a search's work.

use alloc::vec::Vec;

use crate::{eval::Evaluator, net::TURN, position::Action};

const BITS: u32 = 14;
/// More than any move is worth, so one that has never been evaluated is not passed over.
const UNKNOWN: i16 = 16 * TURN as i16;
/// What a move is credited with each time it is passed over, so that it gets another look in the end.
const AGEING: i16 = 3;
/// The running average gives a new evaluation a weight of one in this many.
const MEMORY: i16 = 4;

/// By a hash of the move: how much better it has scored than a pass.
#[derive(Default)]
pub struct History(Vec<i16>);

impl History {
    /// Must come before any other use. A level that does not search never calls it, and so allocates nothing.
    pub fn make_room(&mut self) {
        self.0.resize(1 << BITS, UNKNOWN);
    }

    /// Puts first the one of `actions` that has done best.
    #[inline]
    pub fn bring_forward_best(&self, actions: &mut [Action]) {
        let worth = |action| i32::from(self.0[slot(action)]);
        // The index is packed into the low bits, so the loop needs no branch.
        let ranked = actions
            .iter()
            .enumerate()
            .map(|(index, &action)| (worth(action) << 16) + index as i32);
        if let Some(best) = ranked.max() {
            actions.swap(0, usize::from(best as u16));
        }
    }
}

#[inline]
fn slot(Action { colour, mv, .. }: Action) -> usize {
    let name = (colour.index() << 16 | mv.from.slot() << 8 | mv.to.slot()) as u32;
    (name.wrapping_mul(0x9E37_79B1) >> (32 - BITS)) as usize
}

/// Scores the moves of one position, and evaluates only those that may matter.
pub struct Guesser<'a> {
    evaluator: Evaluator<'a>,
    history: &'a mut History,
    /// The score after a pass.
    pass: i32,
    /// How many evaluations it has made.
    pub evaluations: u64,
}

impl<'a> Guesser<'a> {
    #[inline]
    pub fn new(evaluator: Evaluator<'a>, history: &'a mut History) -> Guesser<'a> {
        Guesser {
            pass: evaluator.score_pass(),
            evaluator,
            history,
            evaluations: 1,
        }
    }

    /// The score after `action`, or only a guess at it if that guess is below `floor`.
    #[inline]
    pub fn score(&mut self, action: Action, floor: i32) -> i32 {
        let worth = &mut self.history.0[slot(action)];
        let guess = self.pass + i32::from(*worth);
        if guess < floor {
            *worth = worth.saturating_add(AGEING);
            return guess;
        }
        self.evaluations += 1;
        let score = self.evaluator.score(action);
        let seen = (score - self.pass).clamp(-12 * TURN, 12 * TURN) as i16;
        *worth = if *worth >= UNKNOWN {
            seen
        } else {
            *worth + (seen - *worth) / MEMORY
        };
        score
    }
}

#[cfg(test)]
mod tests {
    use halma_core::{Layout, Rules, State};

    use super::*;
    use crate::{context::Context, eval::Utility, position::Position, weights::Weights};

    #[test]
    fn a_poor_move_is_evaluated_once_then_guessed_and_in_the_end_looked_at_again() {
        let state = State::new(Rules::new(Layout::Classic2)).unwrap();
        let context = Context::new(&state, Weights::built_in(&state).0);
        let (position, mut history) = (Position::new(&context), History::default());
        history.make_room();
        let evaluator = || Evaluator::new(&context, &position, Utility::lead(&context, context.me));
        let action = position.action(&context, state.legal_moves()[0]).unwrap();
        let (score, mut guesser) = (
            evaluator().score(action),
            Guesser::new(evaluator(), &mut history),
        );
        let mut look = || (guesser.score(action, score + TURN), guesser.evaluations);
        assert_eq!([look(), look()], [(score, 2), (score, 2)]);
        assert_eq!(
            (0..TURN)
                .map(|_| look())
                .find(|&(_, evaluations)| evaluations > 2),
            Some((score, 3))
        );
    }
}
