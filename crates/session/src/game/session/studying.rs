//! What a review and the board to explore on do to their own sessions.

use halma_core::{Hole, Holes, Record};
use halma_protocol::Request;

use super::{Purpose, Session};
use crate::{
    game::{clock::Clock, hand::Selection},
    intent::Intent,
    output::{Cue, Output, Speech},
};

impl Session {
    /// The same game and players, at the position shown, with no clock and no computer to move.
    pub(crate) fn copy_for(&self, purpose: Purpose) -> Session {
        let copy = Session::new(self.record.clone(), self.seats, self.series, self.seed, self.time.now);
        let mut copy = Session { by_link: self.by_link, purpose, clock: Clock::new(false), ..copy };
        copy.history.view(self.game(), self.shown().turns().len());
        copy.shown_changed();
        copy
    }

    /// As [`handle`](Self::handle), at the time of the last intent.
    pub(crate) fn act(&mut self, intent: Intent) {
        self.handle(intent, self.time.now);
    }

    /// Takes another record, and shows it after so many turns.
    pub(crate) fn show(&mut self, record: Record, turns: usize, purpose: Purpose) {
        self.record = record;
        self.purpose = purpose;
        self.history.stop_viewing();
        self.history.view(self.record.game(), turns);
        self.outputs.push(Output::Rearranged);
        self.record_changed();
    }

    /// Takes a record that begins with this one, and leaves the board as it is.
    pub(crate) fn lengthen(&mut self, line: &Record) {
        if line.game().turns().len() > self.game().turns().len() {
            self.history.view(line.game(), self.shown().turns().len());
            self.record = line.clone();
        }
    }

    /// No more moves are to be made.
    pub(crate) fn close(&mut self) {
        self.purpose = Purpose::Replay;
    }

    /// Selects any piece, with no thought of where it may go.
    pub(crate) fn hold(&mut self, piece: Option<Hole>) {
        self.selection = piece.map(|piece| Selection { piece, reachable: Holes::NONE });
        self.outputs.push(if piece.is_some() { Output::Sound(Cue::PickUp) } else { Output::Say(Speech::Deselected) });
    }

    /// Sets the computer to work on this, or stops it.
    pub(crate) fn inquire(&mut self, request: Option<Request>) {
        if self.computer.inquiry != request {
            self.computer.inquiry = request;
            self.revision += 1;
        }
    }
}
