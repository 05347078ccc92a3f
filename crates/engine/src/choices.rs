//! Which of the legal moves are worth thinking about. The rules themselves are asked, so nothing here is a guess.

use alloc::vec::Vec;

use halma_core::{
    BLOCK_WAIT, BlockRule, Corner, Hole, Holes, Move, Player, Reason, State, random::Random,
};

use crate::{context::Context, plan::PATIENCE, style::Attention};

/// The steps from a corner's tip to the first row outside it.
const ENTRANCE: u8 = 4;
/// So many rivals within those steps are one short of sealing the tip. Each row further out takes one more.
const ALMOST_A_WALL: usize = 3;

/// The moves that are left.
pub struct Choices<'a> {
    state: &'a State,
    me: Player,
    pub moves: Vec<Move>,
}

impl<'a> Choices<'a> {
    /// The legal moves, or only one that finishes if there is one.
    pub fn new(state: &'a State, me: Player) -> Choices<'a> {
        let mut choices = Choices {
            state,
            me,
            moves: state.legal_moves(),
        };
        if state.outside(me).len() == 1 && choices.prefer(|mv| state.finishes(mv)) {
            choices.moves.truncate(1);
        }
        choices
    }

    /// Whether a block could end the game on this turn or the next.
    pub fn is_block_near(&self) -> bool {
        let state = self.state;
        let has_waited = state
            .still_playing()
            .iter()
            .any(|player| state.quiet_turns(player) + 1 >= BLOCK_WAIT);
        state.rules().block != BlockRule::Off
            && (has_waited || state.turns_until_stall() == Some(1))
    }

    /// Keeps the moves that pass a test, if any does, and says whether any did.
    fn prefer(&mut self, mut is_better: impl FnMut(Move) -> bool) -> bool {
        let better: Vec<Move> = self
            .moves
            .iter()
            .copied()
            .filter(|&mv| is_better(mv))
            .collect();
        let found = !better.is_empty();
        if found {
            self.moves = better;
        }
        found
    }

    /// Keeps the moves that leave the best prospect of a block.
    pub fn mind_blocks(&mut self) {
        let (state, me) = (self.state, self.me);
        let prospects: Vec<_> = self
            .moves
            .iter()
            .map(|&mv| block_prospect(state, me, mv))
            .collect();
        let (best, mut prospects) = (prospects.iter().copied().max(), prospects.iter().copied());
        self.moves.retain(|_| prospects.next() == best);
        if best == Some(Prospect::Won) {
            self.moves.truncate(1);
        }
    }

    /// After some turns without progress, keeps the moves that make some. If the player has walled a rival into their own
    /// target, and the rules give no win for a block, keeps the moves that let the rival out.
    pub fn keep_moving(&mut self) {
        let (state, me) = (self.state, self.me);
        if state.quiet_turns(me) < PATIENCE {
            return;
        }
        if state.rules().block != BlockRule::Blocked && !state.blockers(me).is_empty() {
            // The way out is the shorter, the fewer pieces stand in the corner.
            let exits = |mv| after(state, mv).map_or(0, |next| exits(&next, me));
            let most = self.moves.iter().map(|&mv| exits(mv)).max();
            self.prefer(|mv| Some(exits(mv)) == most);
            return;
        }
        let behind = i32::from(state.total(me) - state.lowest_total(me));
        let _ = self.prefer(|mv| i32::from(state.gain(mv)) > behind)
            || self.prefer(|mv| state.gain(mv) > 0);
    }

    /// Brings out the piece that is nearest to being walled in at home, and leads no other into that danger.
    pub fn escape(&mut self) {
        let (state, me) = (self.state, self.me);
        let (rivals, homes) = (
            state.board().occupied() - state.pieces(me),
            state.rules().homes(me),
        );
        // For a home hole that rivals could soon wall in: how many more of them are near than that takes, and the tip.
        let danger = |hole: Hole| {
            let home = Some(hole)
                .filter(|&hole| homes.contains(hole))
                .and_then(Corner::of)?;
            let (row, near) = (
                hole.steps_to(home.tip()),
                rivals & Holes::around(home.tip(), ENTRANCE),
            );
            near.len()
                .checked_sub(ALMOST_A_WALL + usize::from(row))
                .map(|excess| (excess, home.tip()))
        };
        let relief = |mv: Move| {
            danger(mv.from)
                .filter(|&(_, tip)| mv.to.steps_to(tip) > mv.from.steps_to(tip))
                .map(|(excess, _)| excess)
        };
        match self.moves.iter().filter_map(|&mv| relief(mv)).max() {
            Some(most) => self.prefer(|mv| relief(mv) == Some(most)),
            None => self.prefer(|mv| danger(mv.to).is_none() || danger(mv.from).is_some()),
        };
    }

    /// Drops what a player with this attention would not see or would not think of.
    pub fn overlook(&mut self, attention: Attention, context: &Context, random: &mut Random) {
        let state = self.state;
        let least_gain = if attention.sideways { 0 } else { 1 };
        let _ = self.prefer(|mv| context.gain(mv) >= least_gain)
            || self.prefer(|mv| context.gain(mv) == 0);
        if attention.piece < 100 {
            let noticed = state
                .pieces(self.me)
                .filter(|_| random.below(100) < attention.piece);
            self.prefer(|mv| noticed.contains(mv.from));
        }
        let jumps = |mv: Move| {
            if mv.is_step() {
                0
            } else {
                state.path(mv).map_or(0, |path| path.len() - 1)
            }
        };
        self.prefer(|mv| (1..jumps(mv)).all(|_| random.below(100) < attention.jump));
    }
}

fn after(state: &State, mv: Move) -> Option<State> {
    let mut next = *state;
    next.play(mv.into()).ok().map(|()| next)
}

/// How well the rivals in the targets of `me` can get out: how far their pieces could go in one move, and whether
/// they are walled in.
fn exits(state: &State, me: Player) -> i32 {
    let intruders = (state.board().occupied() - state.pieces(me)) & state.rules().targets_of(me);
    let gain = |from: Hole| state.moves_from(from.into()).map(|mv| state.gain(mv)).max();
    intruders
        .iter()
        .map(|from| gain(from).map_or(-2, |gain| gain.clamp(-1, 1).into()))
        .sum()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Lost,
    /// The player is about to be held up, which loses with `Block "blocker"`.
    Losing,
    /// Under that rule, a rival's next move could hold the player up, since only this many of their moves advance.
    Precarious(usize),
    Open,
    Won,
}

fn block_prospect(state: &State, me: Player, mv: Move) -> Prospect {
    let Some(next) = after(state, mv) else {
        return Prospect::Lost;
    };
    match next
        .ending()
        .filter(|outcome| outcome.reason == Reason::Block)
    {
        Some(outcome) if outcome.players.contains(me) => Prospect::Won,
        Some(_) => Prospect::Lost,
        None if state.rules().block == BlockRule::Blocker
            && next.turns_until_block(me).is_some() =>
        {
            Prospect::Losing
        }
        None if state.rules().block == BlockRule::Blocker && !next.blockers(me).is_empty() => {
            let outside = next.outside(me);
            match next
                .moves_from(outside)
                .filter(|&mv| next.gain(mv) > 0)
                .count()
            {
                few @ ..3 if (outside - Holes::HEXAGON).is_empty() => Prospect::Precarious(few),
                _ => Prospect::Open,
            }
        }
        None => Prospect::Open,
    }
}
