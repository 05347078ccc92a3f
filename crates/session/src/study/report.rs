//! The coach's remarks on a whole game, as they come.

use std::{cmp::Reverse, ops::Range};

use halma_core::{Player, Players, Record};
use halma_protocol::{Request, Verdict};

use super::remark::{Opinion, Remark, is_mistake};

/// The verdicts are asked for in about so many parts, so that they appear as they are found.
const PARTS: usize = 40;
/// The mistakes that are shown for one player, and for all together.
const MISTAKES_EACH: usize = 3;
const MISTAKES: usize = 6;
/// The same for praise.
const PRAISE_EACH: usize = 2;
const PRAISE: usize = 3;
/// In tenths of a turn, the delay that halves a move's accuracy.
const HALF_ACCURATE: usize = 10;

#[derive(Clone)]
pub struct Report {
    record: Record,
    coached: Players,
    /// How many turns have had their verdicts.
    judged: usize,
    /// On those of them that were moves.
    remarks: Vec<Remark>,
}

impl Report {
    /// Goes on from the `earlier` one, if that is of the same game.
    pub(crate) fn new(record: &Record, coached: Players, earlier: Option<Report>) -> Report {
        match earlier.filter(|earlier| earlier.record == *record) {
            Some(earlier) => Report { coached, ..earlier },
            None => Report {
                record: record.clone(),
                coached,
                judged: 0,
                remarks: Vec::new(),
            },
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn turns(&self) -> usize {
        self.record.game().turns().len()
    }

    /// In thousandths, until all is done.
    pub fn progress(&self) -> Option<usize> {
        (self.judged < self.turns()).then(|| 1000 * self.judged / self.turns())
    }

    /// The coached players' costliest moves, worst first, and then their best.
    pub fn moments(&self) -> Vec<&Remark> {
        let loss =
            |remark: &Remark| is_mistake(&remark.verdict).then_some(remark.verdict.loss as usize);
        let merit = |remark: &Remark| {
            if let Opinion::Praise(merit) = remark.opinion {
                Some(merit.steps())
            } else {
                None
            }
        };
        [
            self.foremost(loss, MISTAKES_EACH, MISTAKES),
            self.foremost(merit, PRAISE_EACH, PRAISE),
        ]
        .concat()
    }

    /// The remarks that weigh most. Every coached player has their share, which is at least one.
    fn foremost(
        &self,
        weight: fn(&Remark) -> Option<usize>,
        each: usize,
        all: usize,
    ) -> Vec<&Remark> {
        let share = (all / self.coached.len()).clamp(1, each);
        let mut ranked: Vec<_> = self
            .remarks
            .iter()
            .filter(|remark| weight(remark).is_some())
            .collect();
        ranked.sort_unstable_by_key(|remark| (Reverse(weight(remark)), remark.turn));
        let mut taken = [0; 6];
        ranked.retain(|remark| {
            taken[remark.player.index()] += 1;
            self.coached.contains(remark.player) && taken[remark.player.index()] <= share
        });
        ranked
    }

    /// In percent: a move as good as the coach's counts for 100, and one that loses a whole turn for 50.
    pub fn accuracy(&self, player: Player) -> Option<usize> {
        let own = || self.remarks.iter().filter(|remark| remark.player == player);
        let all: usize = own()
            .map(|remark| 1000 * HALF_ACCURATE / (HALF_ACCURATE + remark.verdict.delay as usize))
            .sum();
        Some((all.checked_div(own().count())? + 5) / 10)
    }

    pub(crate) fn is_judged(&self, turn: usize) -> bool {
        turn < self.judged
    }

    pub(crate) fn remark(&self, turn: usize) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.turn == turn)
    }

    /// The turns on which a coached player has moved.
    pub(crate) fn coached_turns(&self) -> impl Iterator<Item = usize> {
        self.remarks
            .iter()
            .filter(|remark| self.coached.contains(remark.player))
            .map(|remark| remark.turn)
    }

    /// The turns to ask about next; none once all are judged.
    fn next_part(&self) -> Range<usize> {
        self.judged..self.turns().min(self.judged + self.turns().div_ceil(PARTS))
    }

    pub(crate) fn request(&self) -> Option<Request> {
        let turns = self.next_part();
        (!turns.is_empty()).then(|| Request::Review {
            record: self.record.clone(),
            turns,
        })
    }

    /// Takes the verdicts for the present [request](Self::request). Returns whether they fit it.
    pub(crate) fn take(&mut self, verdicts: &[Verdict]) -> bool {
        let turns = self.next_part();
        if verdicts.len() != turns.len() {
            return false;
        }
        let game = self.record.game();
        let mut state = game.state_after(turns.start);
        self.judged = turns.end;
        for (turn, &verdict) in turns.zip(verdicts) {
            let played = game.turns()[turn].turn();
            self.remarks.extend(
                played
                    .as_move()
                    .and_then(|mv| Remark::new(&state, turn, mv, verdict)),
            );
            state.play(played).expect("the turn was legal in the game");
        }
        true
    }
}
