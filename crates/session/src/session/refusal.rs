//! Why a move is refused, as closely as that can be told.

use halma_core::{Direction, Hole, Holes, IllegalMove, Move, State, Turn};

use crate::message::Refusal;

/// Whether the rules allow `turn`.
pub(super) fn check(state: &State, turn: Turn) -> Result<(), Refusal> {
    state.check(turn).map_err(|why| explain(state, turn, why))
}

/// Why the piece on `from` has no move: it may be hemmed in, or bound by a rule by agreement.
pub(super) fn why_stuck(state: &State, from: Hole) -> Refusal {
    let barred = state
        .reach()
        .destinations(from)
        .iter()
        .next()
        .map(|to| Move { from, to });
    barred
        .and_then(|mv| state.check(mv.into()).err())
        .map_or(Refusal::Stuck, Refusal::Illegal)
}

/// The closest account of why the rules refuse `turn`.
pub(super) fn explain(state: &State, turn: Turn, why: IllegalMove) -> Refusal {
    match (why, turn, state.to_move()) {
        (IllegalMove::NoPiece, ..) => Refusal::EmptyHole,
        (IllegalMove::NotYourPiece, _, Some(player)) => Refusal::NotYours(player),
        (IllegalMove::OutOfReach, Turn::Move(mv), _) if passes_two(state, mv) => Refusal::TwoAtOnce,
        (IllegalMove::OutOfReach, Turn::Move(mv), _) if is_uneven_long_jump(state, mv) => {
            Refusal::UnevenJump
        }
        (IllegalMove::OutOfReach, Turn::Move(mv), _) if mixes_step_and_jump(state, mv) => {
            Refusal::StepAndJump
        }
        _ => Refusal::Illegal(why),
    }
}

fn passes_two(state: &State, Move { from, to }: Move) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let over = |hole: Hole| {
            hole.neighbour(direction)
                .filter(|&next| state.board().get(next).is_some())
        };
        over(from)
            .and_then(over)
            .and_then(|second| second.neighbour(direction))
            == Some(to)
    })
}

/// Whether `mv` runs along a line over one piece, which is not in its middle.
fn is_uneven_long_jump(state: &State, Move { from, to }: Move) -> bool {
    let length = from.steps_to(to);
    let between =
        Holes::ALL.filter(|hole| hole != from && from.steps_to(hole) + hole.steps_to(to) == length);
    state.rules().long_jumps
        && between.len() == usize::from(length)
        && (between & state.board().occupied()).len() == 1
}

fn mixes_step_and_jump(state: &State, Move { from, to }: Move) -> bool {
    let reach = state.reach_without(from);
    let step_then_jumps = |a, b| {
        reach
            .steps(a)
            .iter()
            .any(|middle| middle != b && reach.jumps(middle).contains(b))
    };
    step_then_jumps(from, to) || step_then_jumps(to, from)
}
