//! Games that are only watched.

use halma_core::Record;
use halma_library::{Branch, Lineup, Seats};

use super::{
    abilities::Abilities,
    interface::{Activity, Context, Mode},
};
use crate::{
    action::Action,
    heading::{Caption, Heading, Status},
    intent::Intent,
    learning::solitaire_solution,
    message::Message,
    preferences::Bookmark,
    session::Session,
    time::Millis,
};

/// A saved game.
pub(crate) struct Replay {
    pub id: String,
    session: Session,
}

impl Replay {
    /// At the game's last turn.
    pub fn new(id: &str, branch: Branch, now: Millis) -> Replay {
        Replay {
            id: id.into(),
            session: Session::new(branch.record, branch.lineup, now),
        }
    }
}

impl Mode for Replay {
    fn activity(&self) -> Activity {
        Activity::Replay
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn heading(&self, _context: Context) -> Heading {
        let shown = self.session.shown();
        let caption = Some(Caption::Turn(
            shown.turns().len(),
            self.session.game().turns().len(),
        ));
        match shown.state().outcome() {
            Some(outcome) => Heading {
                status: Status::Over(outcome),
                caption,
                player: outcome.winner(),
            },
            None => Heading {
                status: Status::Replay,
                caption,
                player: shown.state().to_move(),
            },
        }
    }

    fn messages(&self, _context: Context) -> Vec<Message> {
        let ending = self
            .session
            .ending()
            .filter(|_| !self.session.is_looking_back());
        vec![ending.map_or(Message::Replaying, Message::Result)]
    }

    fn actions(&self, message: &Message, _context: Context) -> Vec<Action> {
        match message {
            Message::Replaying => vec![Action::PlayOn, Action::Explore],
            Message::Result(_) => vec![Action::Review],
            _ => Vec::new(),
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            explore: true,
            ..Abilities::watching(&self.session)
        }
    }
}

/// Solitaire done in par.
pub(crate) struct SolitaireSolution {
    session: Session,
}

impl SolitaireSolution {
    pub fn new(now: Millis) -> SolitaireSolution {
        let mut session = Session::new(
            Record::new(solitaire_solution()),
            Lineup::new(Seats::HUMANS),
            now,
        );
        session.watch(&Intent::Autoplay(true));
        SolitaireSolution { session }
    }
}

impl Mode for SolitaireSolution {
    fn activity(&self) -> Activity {
        Activity::SolitaireSolution
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn heading(&self, _context: Context) -> Heading {
        let shown = self.session.shown();
        let caption = Some(Caption::Moves(shown.turns().len()));
        Heading {
            status: Status::Solitaire,
            caption,
            player: shown.start().to_move(),
        }
    }

    fn messages(&self, _context: Context) -> Vec<Message> {
        vec![Message::SolitaireSolution]
    }

    fn actions(&self, message: &Message, _context: Context) -> Vec<Action> {
        Vec::from_iter((*message == Message::SolitaireSolution).then_some(Action::TryYourself))
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Solitaire)
    }
}
