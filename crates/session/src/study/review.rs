//! The coach's review of a game: its remarks as they come, the moments worth a look, and tries at doing better.

use std::cmp::Reverse;

use halma_art::{Arrow, Mark};
use halma_core::{Player, Players, Record};
use halma_protocol::{Request, Verdict};

use super::remark::{Opinion, Remark, is_best, is_mistake};
use crate::{
    game::{Purpose, Session, cut},
    intent::Intent,
};

/// The verdicts are asked for in about so many parts, so that they appear as they are found.
const PARTS: usize = 40;
/// The mistakes that are shown for one player, and for all together.
const MISTAKES_EACH: usize = 3;
const MISTAKES: usize = 6;
/// The same for praise.
const PRAISE_EACH: usize = 2;
const PRAISE: usize = 3;
/// A tap on the graph finds a moment within this share of the game.
const NEAR: usize = 16;
/// In tenths of a turn, the delay that halves a move's accuracy.
const HALF_ACCURATE: usize = 10;

pub struct Review {
    record: Record,
    coached: Players,
    /// How many turns have had their verdicts.
    judged: usize,
    /// On those of them that were moves.
    remarks: Vec<Remark>,
    /// The turns whose remarks have been on the board.
    seen: Vec<usize>,
    attempt: Option<Attempt>,
}

/// A try at a better move than the one in a remark.
struct Attempt {
    remark: Remark,
    verdict: Option<Verdict>,
}

/// What the coach has to say of the board as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Coaching {
    /// At the game's end.
    Summary,
    /// The next turn was no move, or has no verdict yet.
    NoMove,
    Waiting,
    Remark(Remark),
    /// The player is to find a better move than this.
    Trying(Remark),
    Tried(Remark, Retry, Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    Best,
    Good,
    /// Than the move in the game, but a mistake still.
    Better,
    Same,
    NoBetter,
}

impl Review {
    pub(crate) fn new(game: &Session) -> Review {
        let coached = if game.humans().is_empty() { game.players() } else { game.humans() };
        Review {
            record: game.record().clone(),
            coached,
            judged: 0,
            remarks: Vec::new(),
            seen: Vec::new(),
            attempt: None,
        }
    }

    /// Takes up the review again, if `game` is what it is of.
    pub(crate) fn resumed(self, game: &Session) -> Option<Review> {
        let fresh = Review::new(game);
        (fresh.record == self.record).then_some(Review { judged: self.judged, remarks: self.remarks, ..fresh })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    fn turns(&self) -> usize {
        self.record.game().turns().len()
    }

    /// In thousandths, until all is done.
    pub fn progress(&self) -> Option<usize> {
        (self.judged < self.turns()).then(|| 1000 * self.judged / self.turns())
    }

    /// The coached players' costliest moves, worst first, and then their best.
    pub fn moments(&self) -> Vec<&Remark> {
        let loss = |remark: &Remark| is_mistake(&remark.verdict).then_some(remark.verdict.loss as usize);
        let merit =
            |remark: &Remark| if let Opinion::Praise(merit) = remark.opinion { Some(merit.steps()) } else { None };
        [self.foremost(loss, MISTAKES_EACH, MISTAKES), self.foremost(merit, PRAISE_EACH, PRAISE)].concat()
    }

    /// The first of the moments that has not been looked at. One may be found that comes before the one on the board.
    pub fn unseen(&self) -> Option<usize> {
        self.moments().iter().map(|moment| moment.turn).find(|turn| !self.seen.contains(turn))
    }

    /// The remarks that weigh most. Every coached player has their share, which is at least one.
    fn foremost(&self, weight: fn(&Remark) -> Option<usize>, each: usize, all: usize) -> Vec<&Remark> {
        let share = (all / self.coached.len()).clamp(1, each);
        let mut ranked: Vec<_> = self.remarks.iter().filter(|remark| weight(remark).is_some()).collect();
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
        let all: usize =
            own().map(|remark| 1000 * HALF_ACCURATE / (HALF_ACCURATE + remark.verdict.delay as usize)).sum();
        Some((all.checked_div(own().count())? + 5) / 10)
    }

    /// How many turns come before the one that is being spoken of.
    pub fn turn(&self, session: &Session) -> usize {
        self.attempt.as_ref().map_or(session.shown().turns().len(), |attempt| attempt.remark.turn)
    }

    fn remark(&self, turn: usize) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.turn == turn)
    }

    pub fn coaching(&self, session: &Session) -> Coaching {
        let turn = self.turn(session);
        match (&self.attempt, self.remark(turn)) {
            (Some(Attempt { remark, verdict: Some(verdict) }), _) => {
                Coaching::Tried(remark.clone(), retry(remark, session, verdict), *verdict)
            }
            (Some(_), _) if session.game().turns().len() > turn => Coaching::Waiting,
            (Some(attempt), _) => Coaching::Trying(attempt.remark.clone()),
            (None, Some(remark)) => Coaching::Remark(remark.clone()),
            (None, None) if turn == self.turns() => Coaching::Summary,
            (None, None) if turn < self.judged => Coaching::NoMove,
            (None, None) => Coaching::Waiting,
        }
    }

    /// `None` where the board should show its usual trails.
    pub(crate) fn marks(&self, session: &Session) -> Option<Vec<Mark>> {
        let state = session.shown().state();
        match self.coaching(session) {
            Coaching::Remark(remark) => Some(remark.marks(state)),
            Coaching::Trying(remark) => Some(vec![Mark::Arrow(Arrow::Bad, state.path(remark.played)?)]),
            _ => None,
        }
    }

    /// What the computer should work on: a try comes before the rest of the game.
    pub(crate) fn request(&self, session: &Session) -> Option<Request> {
        let record = || self.record.clone();
        match &self.attempt {
            Some(Attempt { remark, verdict: None }) if session.game().turns().len() > remark.turn => {
                let tried = session.game().turns()[remark.turn].turn();
                Some(Request::Try { record: record(), turns: remark.turn, tried })
            }
            _ => {
                let end = self.turns().min(self.judged + self.turns().div_ceil(PARTS));
                (self.judged < end).then(|| Request::Review { record: record(), turns: self.judged..end })
            }
        }
    }

    /// Takes the verdicts for the present [request](Self::request). Returns whether they fit it.
    pub(crate) fn take(&mut self, session: &Session, verdicts: &[Verdict]) -> bool {
        match (self.request(session), &mut self.attempt) {
            (Some(Request::Try { .. }), Some(attempt)) if verdicts.len() == 1 => attempt.verdict = Some(verdicts[0]),
            (Some(Request::Review { turns, .. }), _) if verdicts.len() == turns.len() => {
                let game = self.record.game();
                let mut state = game.state_after(turns.start);
                self.judged = turns.end;
                for (turn, &verdict) in turns.zip(verdicts) {
                    let played = game.turns()[turn].turn();
                    self.remarks.extend(played.as_move().and_then(|mv| Remark::new(&state, turn, mv, verdict)));
                    state.play(played).expect("the turn was legal in the game");
                }
            }
            _ => return false,
        }
        true
    }

    pub(crate) fn play(&mut self, session: &mut Session, intent: Intent) {
        // Reaching for a piece is asking for a try. After one, any tap asks for the next.
        if let Intent::Pick(hole) = intent {
            match self.coaching(session) {
                Coaching::Tried(..) => self.try_again(session),
                Coaching::Remark(remark) if session.shown().state().pieces(remark.player).contains(hole) => {
                    self.try_again(session);
                }
                _ => {}
            }
        }
        let looks_away = matches!(intent, Intent::View(_) | Intent::Step(_));
        if let Some(attempt) = self.attempt.take_if(|_| looks_away) {
            session.show(self.record.clone(), attempt.remark.turn, Purpose::Replay);
        }
        session.act(intent);
        if looks_away && !self.seen.contains(&self.turn(session)) {
            self.seen.push(self.turn(session));
        }
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.verdict.is_none()) else { return };
        let Some(tried) = session.game().turns().get(attempt.remark.turn).map(|played| played.turn()) else { return };
        session.close();
        // The two moves that the coach has spoken of need no second opinion.
        let known = attempt.remark.verdict;
        if tried == attempt.remark.played.into() {
            attempt.verdict = Some(known);
        } else if tried == known.best {
            let chances = known.chances.map(|(best, _)| (best, best));
            attempt.verdict = Some(Verdict { loss: 0, delay: 0, chances, strands: false, ..known });
        }
    }

    pub(crate) fn try_again(&mut self, session: &mut Session) {
        let Some(remark) = self.remark(self.turn(session)).cloned() else { return };
        session.show(cut(&self.record, remark.turn), remark.turn, Purpose::Study);
        self.attempt = Some(Attempt { remark, verdict: None });
    }

    /// Goes round the moments and the summary. From any other turn it goes to the nearest moment that way.
    pub(crate) fn step(&mut self, session: &mut Session, forwards: bool) {
        let turn = self.turn(session);
        let mut stops: Vec<_> = self.moments().iter().map(|moment| moment.turn).chain([self.turns()]).collect();
        if !forwards {
            stops.reverse();
        }
        let next = match stops.iter().position(|&stop| stop == turn) {
            Some(place) => self.unseen().filter(|_| forwards).or(Some(stops[(place + 1) % stops.len()])),
            None => stops.into_iter().filter(|&stop| (stop > turn) == forwards).min_by_key(|stop| stop.abs_diff(turn)),
        };
        self.play(session, Intent::View(next.unwrap_or(usize::MAX)));
    }

    /// To a moment near `turn`, or else to a coached player's move in that round.
    pub(crate) fn go_near(&mut self, session: &mut Session, turn: usize) {
        let nearest = self.moments().iter().map(|moment| moment.turn).min_by_key(|moment| moment.abs_diff(turn));
        let moment = nearest.filter(|moment| NEAR * moment.abs_diff(turn) <= self.turns());
        let own = self.remarks.iter().filter(|remark| self.coached.contains(remark.player)).map(|remark| remark.turn);
        let own = own.min_by_key(|own| own.abs_diff(turn)).filter(|own| own.abs_diff(turn) < session.players().len());
        self.play(session, Intent::View(moment.or(own).unwrap_or(turn)));
    }
}

fn retry(remark: &Remark, session: &Session, verdict: &Verdict) -> Retry {
    if session.game().turns().last().is_some_and(|tried| tried.turn() == remark.played.into()) {
        Retry::Same
    } else if is_best(verdict) {
        Retry::Best
    } else if verdict.loss >= remark.verdict.loss {
        Retry::NoBetter
    } else if is_mistake(verdict) {
        Retry::Better
    } else {
        Retry::Good
    }
}
