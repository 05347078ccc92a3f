//! Changing the record: adding a turn, undo and redo.

use halma_core::{Played, Record, Turn, record::MAX_TURNS};
use halma_library::{Lineup, Seat};

use super::{HOP, IN_FRONT, Session};
use crate::{
    game::Trail,
    message::Message,
    output::{Cue, Output, Speech},
    time::Millis,
};

impl Session {
    /// Whether the record could not be read again with one more turn.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub(super) fn record_changed(&mut self) {
        self.revision += 1;
        self.is_full = !self.is_over() && self.game().turns().len() >= MAX_TURNS;
        self.settled = self.now;
        self.shown_changed();
    }

    /// Takes another record, and shows it after so many turns.
    pub(crate) fn replace(&mut self, record: Record, turns: usize) {
        self.record = record;
        self.undone = None;
        self.stop_viewing();
        self.view(turns);
        self.record_changed();
    }

    /// Takes a record that begins with this one, and leaves the board as it is.
    pub(crate) fn lengthen(&mut self, line: &Record) {
        if line.game().turns().len() > self.game().turns().len() {
            self.viewed = Some(self.shown().clone());
            self.record = line.clone();
        }
    }

    /// Goes to the last turn in silence, as another is about to follow it.
    pub(crate) fn stop_looking_back(&mut self) {
        if self.is_looking_back() {
            self.stop_viewing();
            self.shown_changed();
        }
    }

    fn stop_viewing(&mut self) {
        self.viewed = None;
        self.next_step = None;
        self.outputs.push(Output::Rearranged);
    }

    /// Plays a legal turn after the last one. Returns whether the record had room for it.
    pub(crate) fn add_turn(&mut self, turn: Turn) -> bool {
        if self.is_full || self.record.play(turn).is_err() {
            return false;
        }
        let fits = self.record.fits();
        if fits {
            self.undone = None;
        } else {
            self.record.undo();
        }
        self.record_changed();
        self.is_full |= !fits;
        fits
    }

    /// Has the last turn seen, heard and said.
    pub(crate) fn show_turn(&mut self, dragged: bool) {
        let Some(trail) = Trail::last(self.game()) else {
            return;
        };
        if !self.is_looking_back() {
            self.fly(&trail, dragged);
        }
        if !dragged {
            self.settled = self.now + trail.hops() as Millis * HOP;
        }
        if matches!(trail.turn, Turn::Pass | Turn::Timeout) && !self.is_over() {
            self.in_front_until = Some(self.now + IN_FRONT);
        }
        self.outputs.push(Output::Say(Speech::Turn(trail)));
    }

    pub(super) fn fly(&mut self, trail: &Trail, dragged: bool) {
        if let Some((_, path)) = &trail.path {
            self.outputs.push(Output::Fly {
                path: path.clone(),
                dragged,
            });
            self.outputs.push(Output::Sound(Cue::Move {
                hops: trail.hops(),
                dragged,
            }));
        }
    }

    /// Takes another record of the same turns, and its players: a name, a comment or a link may have come.
    pub(crate) fn adopt(&mut self, record: Record, lineup: Lineup) {
        if lineup.by_link != self.lineup.by_link {
            // What has been sent cannot be taken back, so there is nothing to redo either.
            self.undone = None;
            self.set_notice(None);
        }
        (self.record, self.lineup) = (record, lineup);
    }

    /// Whether undo and redo stop before this turn: a person chose it. Among computers alone, every turn counts.
    fn is_choice(&self, played: &Played) -> bool {
        let is_a_persons = self.lineup.seats.of(played.player()) == Seat::Human
            || played.turn() == Turn::Agreement;
        played.turn() != Turn::Pass && (is_a_persons || self.humans().is_empty())
    }

    /// How many turns an undo would leave, if there can be one.
    pub(crate) fn turns_after_undo(&self) -> Option<usize> {
        let sent = self
            .lineup
            .by_link
            .and_then(|by_link| by_link.known)
            .unwrap_or(0);
        self.game()
            .turns()
            .iter()
            .rposition(|played| self.is_choice(played))
            .filter(|&last| last >= sent)
    }

    /// Returns whether there was a turn to take back.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(kept) = self.turns_after_undo() else {
            return false;
        };
        self.undone.get_or_insert_with(|| self.record.clone());
        let mut trails = Vec::new();
        while self.game().turns().len() > kept {
            trails.insert(0, Trail::of(self.game(), self.game().turns().len() - 1));
            self.record.undo();
        }
        self.stop_viewing();
        self.record_changed();
        self.set_notice(Some(Message::TakenBack));
        self.outputs.push(Output::Say(Speech::TakenBack(trails)));
        true
    }

    /// How many turns a redo brings back: one choice, and what followed from it.
    pub(crate) fn turns_to_redo(&self) -> usize {
        let undone = self.undone.as_ref().map_or(&[][..], |undone| {
            &undone.game().turns()[self.game().turns().len()..]
        });
        undone
            .iter()
            .enumerate()
            .take_while(|(index, played)| *index == 0 || !self.is_choice(played))
            .count()
    }

    /// Plays the first of the undone turns again, with its comments.
    pub(crate) fn redo_turn(&mut self) {
        let Some(undone) = self.undone.take() else {
            return;
        };
        let index = self.game().turns().len();
        self.record
            .play(undone.game().turns()[index].turn())
            .expect("the turn was legal before it was undone");
        for comment in undone.comments_after(index + 1) {
            self.record.comment(comment);
        }
        self.undone = Some(undone).filter(|undone| undone.game().turns().len() > index + 1);
        self.stop_looking_back();
        self.record_changed();
    }
}
