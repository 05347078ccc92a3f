//! The choice of a move among four players or more: each candidate is played on for a few rounds, many times over, and
//! the best on average wins.
//!
//! With so many moves between a player's own, a search of the likeliest line plans on rivals' moves that are never made.

use alloc::vec::Vec;
use core::cmp::Reverse;

use halma_core::{Move, random::mix};

use crate::{
    context::Context,
    eval::{Evaluator, Utility, estimates},
    net::TURN,
    position::{PieceMove, Position},
};

/// How many rounds a sample goes on for.
const ROUNDS: usize = 3;
/// How many moves are candidates, and how much worse than the best they may look.
const CANDIDATES: usize = 24;
const CANDIDATE_GAP: i32 = 2 * TURN;
/// A move's static evaluation counts as so many samples.
const STATIC_SAMPLES: i32 = 3;
/// A candidate is dropped once it trails by this, over the square root of its samples.
const DOUBT: i32 = 3 * TURN;
const MAX_SAMPLES: i32 = 4096;
/// By how much a rival may misjudge a move.
const RIVAL_NOISE: i32 = TURN / 2;
/// Within a sample, the player's own moves are chosen among so many, by the move that could follow each.
const PLANS: usize = 4;
const PLAN_GAP: i32 = TURN * 5 / 8;

#[derive(Clone, Copy)]
struct Candidate {
    piece_move: PieceMove,
    /// The sum of its samples.
    total: i32,
}

pub struct Rollouts {
    context: Context,
    root: Position,
    candidates: Vec<Candidate>,
    /// The candidate to sample next. Those before it have one sample more than `samples`.
    next: usize,
    samples: i32,
    piece_moves: Vec<PieceMove>,
    plans: Vec<(i32, PieceMove)>,
    pub best: Move,
    pub score: i32,
    /// As [`Search::work`](crate::search::Search::work).
    pub work: u64,
    pub nodes: u64,
}

impl Rollouts {
    /// Prepares to choose among `moves`, unless there are none. The best by static evaluation is known at once.
    pub fn new(context: Context, mover: usize, moves: &[Move]) -> Option<Rollouts> {
        let root = Position::new(&context, mover);
        let evaluator = Evaluator::new(&context, &root, Utility::lead(&context, mover));
        let mut likeliest = Vec::new();
        let piece_moves = moves.iter().filter_map(|&mv| root.piece_move(&context, mv));
        keep_best(
            &mut likeliest,
            piece_moves.map(|piece_move| (evaluator.score(piece_move), piece_move)),
            CANDIDATES,
            CANDIDATE_GAP,
        );
        let &(score, first) = likeliest.first()?;
        Some(Rollouts {
            candidates: likeliest
                .iter()
                .map(|&(static_eval, piece_move)| Candidate { piece_move, total: STATIC_SAMPLES * static_eval })
                .collect(),
            context,
            root,
            next: 0,
            samples: STATIC_SAMPLES,
            piece_moves: Vec::with_capacity(128),
            plans: likeliest,
            best: first.mv,
            score,
            work: 0,
            nodes: moves.len() as u64,
        })
    }

    /// Samples until `work` reaches `limit`. Returns whether the choice is settled.
    pub fn run(&mut self, limit: u64) -> bool {
        while self.work < limit {
            if self.candidates.len() == 1 || self.samples == MAX_SAMPLES {
                return true;
            }
            let score = self.sample(self.candidates[self.next].piece_move);
            self.candidates[self.next].total += score;
            self.next += 1;
            if self.next == self.candidates.len() {
                (self.next, self.samples) = (0, self.samples + 1);
                let Some(&best) = self.candidates.iter().min_by_key(|each| Reverse(each.total)) else { return true };
                (self.best, self.score) = (best.piece_move.mv, best.total / self.samples);
                let doubt = DOUBT * (256 * self.samples).isqrt() / 16;
                self.candidates.retain(|each| each.total + doubt >= best.total);
            }
        }
        false
    }

    /// The lead after `first` and some rounds of likely moves. It is measured most against the rival who is first.
    fn sample(&mut self, first: PieceMove) -> i32 {
        let (me, players, mut position) = (self.root.mover, self.context.players, self.root);
        position.apply(&self.context, first);
        position.mover = self.context.after(me);
        for ply in 0..ROUNDS * players {
            if position.outside[..players].contains(&0) {
                break;
            }
            // Every candidate meets the same noise, so that their samples differ by the move and not by luck.
            let luck = mix((self.samples as u64) << 8 | ply as u64);
            match if position.mover == me { self.own_move(&position) } else { self.rivals_move(&position, luck) } {
                Some(piece_move) => position.apply(&self.context, piece_move),
                None => position.turns[position.mover] += 1,
            }
            position.mover = self.context.after(position.mover);
        }
        let estimates = estimates(&self.context, &position);
        let rivals = (0..players).filter(|&player| player != me).map(|player| estimates[player]);
        let (mean, least) = (rivals.clone().sum::<i32>() / (players as i32 - 1), rivals.fold(i32::MAX, i32::min));
        (5 * mean + 3 * least) / 8 - estimates[me]
    }

    /// Leaves in `piece_moves` the mover's moves that gain at least `gain`, and no more than `slack` less than the longest.
    fn generate(&mut self, position: &Position, gain: i32, slack: i32) {
        position.generate(&self.context, gain, &mut self.piece_moves);
        let least = self.piece_moves.iter().map(|piece_move| piece_move.gain() - slack).max();
        self.piece_moves.retain(|piece_move| Some(piece_move.gain()) >= least);
        self.nodes += self.piece_moves.len() as u64;
        self.work += (16 + 5 * self.context.armies[position.mover].len() + 3 * self.piece_moves.len()) as u64;
    }

    fn rivals_move(&mut self, position: &Position, luck: u64) -> Option<PieceMove> {
        self.generate(position, 1, 2);
        let evaluator = Evaluator::new(&self.context, position, Utility::speed(position.mover));
        let noise = |Move { from, to }| {
            let roll = (luck ^ (from.slot() << 8 | to.slot()) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56;
            roll as i32 * RIVAL_NOISE / 256
        };
        self.piece_moves.iter().copied().max_by_key(|&piece_move| evaluator.score(piece_move) + noise(piece_move.mv))
    }

    fn own_move(&mut self, position: &Position) -> Option<PieceMove> {
        let utility = Utility::speed(position.mover);
        self.generate(position, -1, 7);
        let evaluator = Evaluator::new(&self.context, position, utility);
        keep_best(
            &mut self.plans,
            self.piece_moves.iter().map(|&piece_move| (evaluator.score(piece_move), piece_move)),
            PLANS,
            PLAN_GAP,
        );
        let count = self.plans.len();
        let merit = |index: usize| {
            let ((static_eval, piece_move), mut next) = (self.plans[index], *position);
            next.apply(&self.context, piece_move);
            if next.outside[next.mover] == 0 {
                return (i32::MAX, piece_move);
            }
            self.generate(&next, 1, 4);
            let evaluator = Evaluator::new(&self.context, &next, utility);
            let follow_up = self.piece_moves.iter().map(|&piece_move| evaluator.score(piece_move)).max();
            (3 * static_eval + 5 * follow_up.unwrap_or(static_eval), piece_move)
        };
        (0..count).map(merit).max_by_key(|&(merit, _)| merit).map(|(_, piece_move)| piece_move)
    }
}

/// Fills `best` with at most `count` of `scored`, the best first, and none more than `gap` behind that.
fn keep_best(best: &mut Vec<(i32, PieceMove)>, scored: impl Iterator<Item = (i32, PieceMove)>, count: usize, gap: i32) {
    best.clear();
    for (score, piece_move) in scored {
        if best.get(count - 1).is_none_or(|last| last.0 < score) {
            best.truncate(count - 1);
            best.insert(best.partition_point(|kept| kept.0 >= score), (score, piece_move));
        }
    }
    best.truncate(best.partition_point(|kept| kept.0 + gap >= best[0].0));
}
