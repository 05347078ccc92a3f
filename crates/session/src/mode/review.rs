//! The coach's review of a game: the moments worth a look, and tries at doing better.

use halma_art::{Arrow, Mark};
use halma_core::{Record, State, Turn};
use halma_protocol::{Reply, Request, Verdict};

use super::{
    abilities::Abilities,
    interface::{Activity, Context, Mode},
};
use crate::{
    game::cut,
    heading::{Heading, Status},
    intent::Intent,
    message::Message,
    preferences::Bookmark,
    session::Session,
    study::{Coaching, Remark, Report, Retry, Study, is_best, is_mistake},
};

/// A tap on the graph finds a moment within this share of the game.
const NEAR: usize = 16;

pub struct Review {
    /// Of the save that holds the game.
    game_id: String,
    session: Session,
    report: Report,
    /// The turns whose remarks have been on the board.
    seen: Vec<usize>,
    attempt: Option<Attempt>,
}

/// A try at a better move than the one in a remark.
struct Attempt {
    remark: Remark,
    verdict: Option<Verdict>,
}

impl Review {
    /// At the game's end, where the summary is.
    pub(crate) fn new(game: &Session, game_id: &str, earlier: Option<Report>) -> Review {
        let coached = if game.humans().is_empty() {
            game.players()
        } else {
            game.humans()
        };
        Review {
            game_id: game_id.into(),
            session: Session::new(game.record().clone(), game.lineup(), game.now),
            report: Report::new(game.record(), coached, earlier),
            seen: Vec::new(),
            attempt: None,
        }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The first of the moments that has not been looked at. One may be found that comes before the one on the board.
    pub fn unseen(&self) -> Option<usize> {
        self.report
            .moments()
            .iter()
            .map(|moment| moment.turn)
            .find(|turn| !self.seen.contains(turn))
    }

    /// How many turns come before the one that is being spoken of.
    pub fn turn(&self) -> usize {
        self.attempt
            .as_ref()
            .map_or(self.session.shown().turns().len(), |attempt| {
                attempt.remark.turn
            })
    }

    /// The turn of the present try, once it is made.
    fn tried(&self) -> Option<Turn> {
        Some(
            self.session
                .game()
                .turns()
                .get(self.attempt.as_ref()?.remark.turn)?
                .turn(),
        )
    }

    pub fn coaching(&self) -> Coaching {
        let turn = self.turn();
        match (&self.attempt, self.report.remark(turn)) {
            (Some(Attempt { remark, verdict }), _) => match (self.tried(), verdict) {
                (Some(tried), Some(verdict)) => {
                    Coaching::Tried(remark.clone(), retry(remark, tried, verdict), *verdict)
                }
                (Some(_), None) => Coaching::Waiting,
                (None, _) => Coaching::Trying(remark.clone()),
            },
            (None, Some(remark)) => Coaching::Remark(remark.clone()),
            (None, None) if turn == self.report.turns() => Coaching::Summary,
            (None, None) if self.report.is_judged(turn) => Coaching::NoMove,
            (None, None) => Coaching::Waiting,
        }
    }

    /// Gives up any try, and shows another position of the game.
    fn look(&mut self, intent: &Intent) {
        if let Some(attempt) = self.attempt.take() {
            self.session
                .replace(self.report.record().clone(), attempt.remark.turn);
        }
        self.session.watch(intent);
        if !self.seen.contains(&self.turn()) {
            self.seen.push(self.turn());
        }
    }

    fn try_again(&mut self) {
        let Some(remark) = self.report.remark(self.turn()).cloned() else {
            return;
        };
        self.session
            .replace(cut(self.report.record(), remark.turn), remark.turn);
        self.attempt = Some(Attempt {
            remark,
            verdict: None,
        });
    }

    fn try_move(&mut self, intent: &Intent) {
        self.session.play_freely(intent);
        let (Some(tried), Some(attempt)) = (self.tried(), &mut self.attempt) else {
            return;
        };
        // The two moves that the coach has spoken of need no second opinion.
        let known = attempt.remark.verdict;
        if tried == attempt.remark.played.into() {
            attempt.verdict = Some(known);
        } else if tried == known.best {
            let chances = known.chances.map(|(best, _)| (best, best));
            attempt.verdict = Some(Verdict {
                loss: 0,
                delay: 0,
                chances,
                strands: false,
                ..known
            });
        }
    }

    /// Goes round the moments and the summary. From any other turn it goes to the nearest moment that way.
    fn step(&mut self, forwards: bool) {
        let turn = self.turn();
        let moments = self.report.moments().into_iter().map(|moment| moment.turn);
        let mut stops: Vec<_> = moments.chain([self.report.turns()]).collect();
        if !forwards {
            stops.reverse();
        }
        let next = match stops.iter().position(|&stop| stop == turn) {
            Some(place) => self
                .unseen()
                .filter(|_| forwards)
                .or(Some(stops[(place + 1) % stops.len()])),
            None => stops
                .into_iter()
                .filter(|&stop| (stop > turn) == forwards)
                .min_by_key(|stop| stop.abs_diff(turn)),
        };
        self.look(&Intent::View(next.unwrap_or(usize::MAX)));
    }

    /// To a moment near `turn`, or else to a coached player's move in that round.
    fn go_near(&mut self, turn: usize) {
        let distance = |other: &usize| other.abs_diff(turn);
        let moment = self
            .report
            .moments()
            .iter()
            .map(|moment| moment.turn)
            .min_by_key(distance);
        let moment = moment.filter(|moment| NEAR * distance(moment) <= self.report.turns());
        let own = self.report.coached_turns().min_by_key(distance);
        let own = own.filter(|own| distance(own) < self.session.players().len());
        self.look(&Intent::View(moment.or(own).unwrap_or(turn)));
    }
}

impl Mode for Review {
    fn activity(&self) -> Activity {
        Activity::Review
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn heading(&self, _context: Context) -> Heading {
        Heading::of_study(Status::Review, self.session.shown())
    }

    fn marks(&self, messages: &[Message]) -> Vec<Mark> {
        let state = self.session.shown().state();
        match self.coaching() {
            Coaching::Remark(remark) => remark.marks(state),
            Coaching::Trying(remark) => Vec::from_iter(
                state
                    .path(remark.played)
                    .map(|path| Mark::Arrow(Arrow::Bad, path)),
            ),
            _ => self.session.marks(messages),
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            type_a_move: self.hand().is_some(),
            explore: true,
            ..Abilities::watching(&self.session)
        }
    }

    fn in_play(&self) -> Option<&State> {
        (self.attempt.is_some() && self.tried().is_none()).then(|| self.session.state())
    }

    fn shared(&self) -> Record {
        self.report.record().clone()
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Review {
            game: self.game_id.clone(),
            turn: self.turn(),
        })
    }

    fn handle(&mut self, intent: Intent) {
        // Reaching for a piece is asking for a try. After one, any tap asks for the next.
        if let Intent::Pick(hole) = intent {
            match self.coaching() {
                Coaching::Tried(..) => self.try_again(),
                Coaching::Remark(remark)
                    if self
                        .session
                        .shown()
                        .state()
                        .pieces(remark.player)
                        .contains(hole) =>
                {
                    self.try_again();
                }
                _ => {}
            }
        }
        match intent {
            Intent::View(_) | Intent::Step(_) | Intent::Autoplay(true) => self.look(&intent),
            _ if self.in_play().is_some() => self.try_move(&intent),
            _ => self.session.watch(&intent),
        }
    }

    fn study(&mut self, study: Study) {
        match study {
            Study::Next => self.step(true),
            Study::Previous => self.step(false),
            Study::Near(turn) => self.go_near(turn),
            Study::TryAgain => self.try_again(),
            _ => {}
        }
    }

    /// A try comes before the rest of the game.
    fn request(&self) -> Option<Request> {
        match (&self.attempt, self.tried()) {
            (
                Some(Attempt {
                    remark,
                    verdict: None,
                }),
                Some(tried),
            ) => Some(Request::Try {
                record: self.report.record().clone(),
                turns: remark.turn,
                tried,
            }),
            _ => self.report.request(),
        }
    }

    fn take_reply(&mut self, reply: Reply) -> bool {
        let Reply::Review(verdicts) = reply else {
            return false;
        };
        match (self.request(), &mut self.attempt) {
            (Some(Request::Try { .. }), Some(attempt)) => {
                attempt.verdict = verdicts.first().copied().filter(|_| verdicts.len() == 1);
                attempt.verdict.is_some()
            }
            _ => self.report.take(&verdicts),
        }
    }
}

fn retry(remark: &Remark, tried: Turn, verdict: &Verdict) -> Retry {
    if tried == remark.played.into() {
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
