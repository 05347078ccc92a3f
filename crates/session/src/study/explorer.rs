//! The board to explore on: every side is moved by hand, every line is kept, and the computer says how it stands.

use halma_art::{Arrow, Mark};
use halma_core::{Game, Played, Player, Record, Turn};
use halma_protocol::{Analysis, Request};

use super::arranging::{Arranging, Edit};
use crate::{
    game::{ID_TAG, Session, cut},
    intent::Intent,
};

const MAX_DEPTH: u8 = halma_engine::Analysis::MAX_DEPTH;

pub struct Explorer {
    /// Every line that has been on the board, the latest last. None is the beginning of another.
    lines: Vec<Record>,
    /// The game up to the position shown, the depths that are done for it, and what the last of them found.
    about: Game,
    depths: u8,
    analysis: Option<Analysis>,
    arranging: Option<Arranging>,
}

/// How the position shown stands, as far as the computer has looked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub chances: Vec<(Player, u8)>,
    /// The favourite, and their lead in whole turns, unless that is less than a half.
    pub lead: Option<(Player, usize)>,
    pub line: Vec<(Player, Turn)>,
    /// Of the work, in thousandths.
    pub progress: usize,
}

fn begins_with(line: &Game, beginning: &Game) -> bool {
    line.start() == beginning.start() && line.turns().starts_with(beginning.turns())
}

impl Explorer {
    pub(crate) fn new(session: &Session) -> Explorer {
        let lines = vec![session.record().clone()];
        Explorer { lines, about: session.shown().clone(), depths: 0, analysis: None, arranging: None }
    }

    pub fn arranging(&self) -> Option<&Arranging> {
        self.arranging.as_ref()
    }

    pub fn prospect(&self) -> Option<Prospect> {
        let analysis = self.analysis.as_ref()?;
        let chances: Vec<_> = Player::ALL.into_iter().zip(analysis.chances.iter().copied()).collect();
        let favourite = chances.iter().max_by_key(|(_, chance)| chance)?.0;
        let turns = (analysis.lead as usize + 5) / 10;
        let mut state = *self.about.state();
        let by_whom = |&turn: &Turn| Some((state.to_move()?, turn)).filter(|_| state.play(turn).is_ok());
        Some(Prospect {
            chances,
            lead: (turns > 0).then_some((favourite, turns)),
            line: analysis.line.iter().map_while(by_whom).collect(),
            progress: 1000 * usize::from(self.depths) / usize::from(MAX_DEPTH + 1),
        })
    }

    /// The turns by which other lines go on from the position shown.
    pub fn branches(&self, session: &Session) -> Vec<Turn> {
        let next = |line: &Game| line.turns().get(self.about.turns().len()).map(Played::turn);
        let through_here = self.lines.iter().map(Record::game).filter(|line| begins_with(line, &self.about));
        let mut turns = Vec::new();
        for turn in through_here.filter_map(next) {
            if Some(turn) != next(session.game()) && !turns.contains(&turn) {
                turns.push(turn);
            }
        }
        turns
    }

    /// The best move, to lay over the trails.
    pub(crate) fn mark(&self) -> Option<Mark> {
        let best = self.analysis.as_ref()?.line.first()?.as_move()?;
        Some(Mark::Arrow(Arrow::Good, self.about.state().path(best)?))
    }

    /// The game up to the position shown, as one of its own.
    pub(crate) fn record(&self, session: &Session) -> Record {
        let mut record = cut(session.record(), self.about.turns().len());
        record.remove_tag(ID_TAG);
        record
    }

    pub(crate) fn request(&self, session: &Session) -> Option<Request> {
        let is_open = self.arranging.is_none() && self.about.state().to_move().is_some() && self.depths <= MAX_DEPTH;
        is_open.then(|| Request::Analyse { record: self.record(session), depth: self.depths })
    }

    pub(crate) fn take(&mut self, analysis: &Analysis) {
        self.analysis = Some(analysis.clone());
        self.depths += 1;
    }

    pub(crate) fn play(&mut self, session: &mut Session, intent: Intent) {
        match &mut self.arranging {
            Some(arranging) => arranging.play(session, &intent),
            None => session.act(intent),
        }
        self.follow(session);
    }

    pub(crate) fn play_line(&mut self, session: &mut Session, turns: usize) {
        let line = self.analysis.take().map(|analysis| analysis.line).unwrap_or_default();
        for turn in line.into_iter().take(turns) {
            // Only the last move is flown and heard.
            session.take_outputs();
            self.play(session, Intent::Turn(turn));
        }
    }

    pub(crate) fn edit(&mut self, session: &mut Session, edit: Edit) {
        match (edit, &mut self.arranging) {
            (Edit::Begin, None) => self.arranging = Some(Arranging::begin(session)),
            (Edit::Cancel | Edit::Done, Some(arranging)) => {
                arranging.end(session, edit == Edit::Done);
                self.arranging = None;
            }
            (_, Some(arranging)) => arranging.edit(session, edit),
            (_, None) => {}
        }
        self.follow(session);
    }

    /// Keeps the line on the board, and begins anew if the board shows another position.
    fn follow(&mut self, session: &mut Session) {
        if self.arranging.is_none() {
            let known = self.lines.iter().rposition(|line| begins_with(line.game(), session.game()));
            let line = known.map_or_else(|| session.record().clone(), |known| self.lines.remove(known));
            self.lines.retain(|other| !begins_with(line.game(), other.game()));
            session.lengthen(&line);
            self.lines.push(line);
        }
        if self.about != *session.shown() || self.arranging.is_some() {
            self.about = session.shown().clone();
            self.depths = 0;
            self.analysis = None;
        }
    }
}
