//! Undo and redo, which change the game, and looking back, which does not.

use halma_core::{Played, Record, Turn};

use super::{HOP, Purpose, Session};
use crate::{
    game::standing::Trail,
    message::Message,
    output::{Output, Speech},
    seat::Seat,
    time::Millis,
};

/// Between the moves of a replay, after each has landed.
const AUTOPLAY_PAUSE: Millis = 550;

impl Session {
    pub fn is_looking_back(&self) -> bool {
        self.history.viewed.is_some()
    }

    pub fn is_autoplaying(&self) -> bool {
        self.history.next_step.is_some()
    }

    /// Whether undo and redo stop before this turn: a person chose it. Among computers alone, every turn counts.
    fn is_choice(&self, played: &Played) -> bool {
        let humans = self.humans();
        let is_a_persons = self.seats.of(played.player()) == Seat::Human || played.turn() == Turn::Agreement;
        played.turn() != Turn::Pass && (is_a_persons || humans.is_empty())
    }

    fn last_choice(&self) -> Option<usize> {
        let sent = self.by_link.and_then(|by_link| by_link.known).unwrap_or(0);
        let last = self.game().turns().iter().rposition(|played| self.is_choice(played));
        last.filter(|&last| last >= sent && self.purpose == Purpose::Play)
    }

    pub fn can_undo(&self) -> bool {
        self.last_choice().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.future.is_some()
    }

    pub(super) fn undo(&mut self) {
        let Some(kept) = self.last_choice() else { return };
        self.history.future.get_or_insert_with(|| self.record.clone());
        let mut undone = Vec::new();
        while self.game().turns().len() > kept {
            undone.insert(0, Trail::of(self.game(), self.game().turns().len() - 1));
            self.record.undo();
        }
        self.rearranged();
        self.notice = Some(Message::TakenBack);
        self.outputs.push(Output::Say(Speech::TakenBack(undone)));
    }

    pub(super) fn redo(&mut self) {
        let Some(future) = self.history.future.take() else { return };
        self.rearranged();
        let first = self.game().turns().len();
        for (index, played) in future.game().turns().iter().enumerate().skip(first) {
            if (index > first && self.is_choice(played)) || self.record.play(played.turn()).is_err() {
                break;
            }
            for comment in future.comments_after(index + 1) {
                self.record.comment(comment);
            }
            self.record_changed();
            self.report_turn(false);
        }
        if future.game().turns().len() > self.game().turns().len() {
            self.history.future = Some(future);
        }
    }

    /// Takes back all of a wrong try at a task.
    pub(super) fn try_again(&mut self) {
        // The rival's reply is not there once the try is taken back.
        let miss = Some(self.wrong_try()).filter(|miss| !matches!(miss, Message::Unspoilt { .. }));
        self.restart();
        self.notice = miss.or(Some(Message::WrongTry(None)));
    }

    pub(super) fn restart(&mut self) {
        self.record = Record::new(self.game().restarted());
        self.history.future = None;
        self.rearranged();
    }

    fn rearranged(&mut self) {
        self.history.stop_viewing();
        self.computer.stop_finishing();
        self.outputs.push(Output::Rearranged);
        self.record_changed();
    }

    /// Shows the position after so many turns, or the last one if there are fewer.
    pub(super) fn look_at(&mut self, turns: usize) {
        let all = self.game().turns().len();
        let before = self.shown().turns().len();
        let shown = turns.min(all);
        self.history.next_step = None;
        if shown == before {
            return;
        }
        self.history.view(self.record.game(), shown);
        self.computer.wants_hint = false;
        self.shown_changed();
        let last = Trail::last(self.shown());
        match &last {
            Some(trail) if shown == before + 1 => self.show_move(trail, false),
            _ => self.outputs.push(Output::Rearranged),
        }
        self.outputs.push(Output::Say(Speech::Viewing { shown, all, last }));
    }

    pub(super) fn autoplay(&mut self, on: bool) {
        if on && !self.is_looking_back() {
            self.look_at(0);
        }
        self.history.next_step = (on && self.is_looking_back()).then_some(self.time.now + AUTOPLAY_PAUSE);
    }

    pub(super) fn autoplay_step(&mut self) {
        self.look_at(self.shown().turns().len() + 1);
        let flight = self.standing.trails.last().map_or(0, Trail::hops) as Millis * HOP;
        self.history.next_step = self.is_looking_back().then_some(self.time.now + flight + AUTOPLAY_PAUSE);
    }
}
