//! From each player's estimate to one player's score.

use alloc::rc::Rc;

use halma_core::{Move, Player, State};

use crate::{
    context::Context,
    net::{Net, TURN, output},
    position::{PieceMove, Position},
};

/// The shares of one player's rivals add up to this, however many they are.
const WHOLE: i32 = 60;
/// How much of that goes over to the rival who leads, for each turn of the lead.
const TILT: i32 = 5;

/// What one player maximises, as in max-n: how much each player's estimate counts in their score.
#[derive(Clone, Copy)]
pub struct Utility([i32; 6]);

impl Utility {
    /// By how much `player` finishes before the average rival.
    #[inline]
    pub fn lead(context: &Context, player: usize) -> Utility {
        let mut shares = [[0, 0, WHOLE, WHOLE / 2, WHOLE / 3, WHOLE / 4, WHOLE / 5][context.players]; 6];
        shares[player] = -WHOLE;
        Utility(shares)
    }

    /// The mover's lead; but of two rivals, the one who is ahead counts for more, as only the first place wins.
    pub fn contest(context: &Context, position: &Position) -> Utility {
        let mut utility = Utility::lead(context, position.mover);
        if context.players == 3 {
            let (next, estimates) = (context.after(position.mover), estimates(context, position));
            let (last, most) = (context.after(next), WHOLE / 2 - TILT / 2);
            let tilt = (TILT * (estimates[last] - estimates[next]) / TURN).clamp(-most, most);
            utility.0[next] += tilt;
            utility.0[last] -= tilt;
        }
        utility
    }

    /// How soon `player` finishes.
    pub fn speed(player: usize) -> Utility {
        Utility(core::array::from_fn(|other| if other == player { -WHOLE } else { 0 }))
    }

    pub fn score(self, context: &Context, position: &Position) -> i32 {
        let estimates = estimates(context, position);
        (0..context.players).map(|player| self.0[player] * estimates[player]).sum::<i32>() / WHOLE
    }
}

/// By player: how long they will take to finish, from the start of this round.
pub fn estimates(context: &Context, position: &Position) -> [i32; 6] {
    let mut estimates = position.costs;
    for (sums, view) in position.sums.iter().zip(&context.views) {
        estimates[view.player] += output(context.outputs(view, position.mover), |lane| sums[lane]);
    }
    for (player, estimate) in estimates.iter_mut().enumerate().take(context.players) {
        let (played, least) = (i32::from(position.turns[player]), i32::from(position.outside[player]));
        let left = *estimate + context.offset(player, position.mover);
        let is_over = position.outside[..context.players].contains(&0);
        *estimate = played * TURN
            + if least == 0 {
                0
            } else if is_over {
                left.max(least * TURN)
            } else {
                left
            };
    }
    estimates
}

/// Scores the moves of one position without making them.
pub struct Evaluator<'a> {
    context: &'a Context,
    position: &'a Position,
    utility: Utility,
    /// Who is to move afterwards.
    next: usize,
    /// The part of the score that no move changes.
    fixed: i32,
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub fn new(context: &'a Context, position: &'a Position, utility: Utility) -> Evaluator<'a> {
        let next = context.after(position.mover);
        let share = |player: usize| {
            let played = i32::from(position.turns[player]) + i32::from(player == position.mover);
            utility.0[player] * (played * TURN + position.costs[player] + context.offset(player, next))
        };
        Evaluator { context, position, utility, next, fixed: (0..context.players).map(share).sum() }
    }

    /// The score after `piece_move`.
    #[inline]
    pub fn score(&self, piece_move: PieceMove) -> i32 {
        let (Evaluator { context, position, utility, .. }, PieceMove { colour, mv: Move { from, to }, .. }) =
            (self, piece_move);
        if position.outside[position.mover] == 1 && position.outside_after(piece_move) == 0 {
            return self.score_finish(piece_move);
        }
        let mut score =
            self.fixed + utility.0[position.mover] * (context.cost(colour, to) - context.cost(colour, from));
        for (sums, view) in position.sums.iter().zip(&context.views) {
            let share = utility.0[view.player];
            if share != 0 {
                let (left, entered) = (context.input(view, colour, from), context.input(view, colour, to));
                score +=
                    share * output(context.outputs(view, self.next), |lane| sums[lane] - left[lane] + entered[lane]);
            }
        }
        score / WHOLE
    }

    #[cold]
    fn score_finish(&self, piece_move: PieceMove) -> i32 {
        let mut after = *self.position;
        after.apply(self.context, piece_move);
        after.mover = self.next;
        self.utility.score(self.context, &after)
    }
}

/// Whether the computer, playing `player`, agrees to a draw: it does unless it is ahead of every rival by more than
/// half a turn, or is about to win by a block.
pub fn accepts_draw(state: &State, player: Player) -> bool {
    let rivals = state.rules().sides().players().without(player);
    let wins_by_block = |who| state.rules().block == halma_core::BlockRule::Blocked && state.is_at_shut_door(who);
    if wins_by_block(player) || rivals.iter().any(wins_by_block) {
        return !wins_by_block(player);
    }
    // Before anybody has moved, the first move's worth is no lead.
    if *state.board() == halma_core::Board::start(state.rules().sides()) {
        return true;
    }
    let context = Context::new(state, Rc::new(Net::of(state)));
    let estimates = estimates(&context, &Position::new(&context, state.to_move().map_or(0, Player::index)));
    rivals.iter().any(|rival| estimates[rival.index()] <= estimates[player.index()] + TURN / 2)
}
