//! The errands: what the sheets ask for, and the reading of whatever people bring.

use halma_core::{
    Record,
    record::{self, NotFound, Reading, Warning},
};

use super::Table;
use crate::{
    command::Errand,
    game::{ByLink, id_of},
    learning::Activity,
    library::{Save, is_backup, take_seats},
    message::Message,
    output::Output,
    seating::Seating,
    setup::Setup,
    time::Now,
};

impl Table {
    /// As [`handle`](Self::handle).
    pub fn run(&mut self, errand: Errand, now: Now) -> Vec<Output> {
        self.now = now;
        match errand {
            Errand::SetUp(setup, names) => self.set_up(setup, &names),
            Errand::Reseat(seating) => self.reseat(&seating),
            Errand::Resume(id) => self.resume(&id),
            Errand::Replay(id) => self.replay(&id),
            Errand::Delete(id) => self.delete(&id),
            Errand::Undelete(id, text) => self.keeper.shelf.put_game(&id, text),
            Errand::Import(bytes) => self.import(&bytes),
            Errand::Check(text) => self.check_text(&text),
            Errand::Puzzles(file) => self.take_puzzles(&file),
            Errand::Rate => self.rate_game(),
            // A second press may have been waiting behind the first.
            Errand::Rematch(_) if !self.game.is_over() => {}
            Errand::Rematch(seats) => self.rematch(seats),
            Errand::PlayOn => self.play_on(),
            Errand::PlayForPlaces => self.play_for_places(),
            Errand::Study(study) => self.study(study),
        }
        self.settle()
    }

    fn set_up(&mut self, setup: Setup, names: &[String; 6]) {
        self.change_preferences(&|preferences| {
            preferences.setup = Some(setup);
            preferences.players.clone_from(names);
        });
        self.start_named(setup);
    }

    fn reseat(&mut self, seating: &Seating) {
        if !seating.is_playable() {
            return;
        }
        self.put_game_away();
        let mut record = self.game.record().clone();
        for player in seating.players.iter() {
            _ = record.set_name(player, seating.names[player.index()].trim());
        }
        let known = self.game.by_link().and_then(|by_link| by_link.known);
        let by_link = seating.here().map(|here| ByLink { here, known });
        if by_link.is_some() && self.game.by_link().is_none() && id_of(&record).is_none() {
            self.keeper.give_id(&mut record);
        }
        if !record.fits() {
            return self.outbox.alert(Message::TooLong);
        }
        self.replace_game(record, seating.seats(), by_link);
        if let Some(player) = self.game.sole_human().filter(|_| by_link.is_some()) {
            let name = self.game.record().name(player).to_owned();
            self.change_preferences(&|preferences| preferences.name.clone_from(&name));
        }
    }

    fn resume(&mut self, id: &str) {
        self.put_game_away();
        if let Some(game) = self.keeper.resume(id, &self.options.setup, self.now, &mut self.outbox) {
            self.put_on_board(game, false);
        }
    }

    fn delete(&mut self, id: &str) {
        if id == self.keeper.id() {
            self.leave();
            let game = self.keeper.offer(&self.options, self.now);
            self.put_on_board(game, false);
        }
        self.keeper.shelf.remove_game(id);
        self.outbox.withdraw(|alert| matches!(alert, Message::BadSave(_)));
    }

    fn replay(&mut self, id: &str) {
        self.outbox.withdraw(|alert| matches!(alert, Message::Restored(_)));
        if let Some(Ok(save)) = self.keeper.shelf.game(id).as_deref().map(Save::read) {
            self.put_before_game(Activity::Replay, save.resume(self.now.steady).into_replay());
        }
    }

    fn import(&mut self, bytes: &[u8]) {
        use Message::*;
        self.outbox.withdraw(|alert| {
            matches!(alert, BadRecord(_) | Doubtful(_) | BadLink(_) | BadBackup | NothingToOpen | Restored(_))
        });
        self.refused_text.clear();
        if is_backup(bytes) {
            return self.restore(bytes);
        }
        let text = match record::decode(bytes) {
            Ok(text) if text.trim().is_empty() => return self.outbox.alert(NothingToOpen),
            Ok(text) => text,
            Err(error) => return self.outbox.alert(BadRecord(error)),
        };
        match record::find(&text) {
            Ok(Reading { record, from_link: true, .. }) => self.take_link(record),
            Ok(Reading { record, .. }) if self.keeper.knows(&record) => self.take_link(record),
            Ok(Reading { mut record, warnings, .. }) => {
                let seats = take_seats(&mut record);
                self.start_record(record, seats);
                if !warnings.is_empty() {
                    self.refused_text = text;
                }
                self.doubt(warnings);
            }
            Err(NotFound::Link(why)) => self.outbox.alert(BadLink(why)),
            Err(NotFound::Record(error)) => {
                if !error.word.is_empty() {
                    self.refused_text = text;
                }
                self.doubt(error.warnings.clone());
                self.outbox.alert(BadRecord(error));
            }
        }
    }

    /// Tells of the first few things in a record that may not have been read as they were meant.
    fn doubt(&mut self, warnings: Vec<Warning>) {
        const MOST: usize = 3;
        for warning in warnings.into_iter().take(MOST).rev() {
            self.outbox.alert(Message::Doubtful(warning.clone()));
            self.outbox.outputs.push(Output::Report(Message::Doubtful(warning)));
        }
    }

    fn check_text(&mut self, text: &str) {
        if let Ok(reading) = record::read(text)
            && reading.record.game().start() == self.game.game().start()
        {
            self.doubt(reading.warnings);
        }
    }

    /// A pasted link is not in the page's address, so a reload finds its game only as the page's own.
    fn take_link(&mut self, link: Record) {
        let game = self.receive(link);
        if game.awaited_friend().is_some() && !game.needs_sending() {
            self.outbox.alert(Message::NoNewMove);
        }
        self.keeper.make_current(&game, &self.options.setup, self.now, &mut self.outbox);
        self.put_on_board(game, false);
    }

    fn restore(&mut self, file: &[u8]) {
        let restored = self.keeper.shelf.restore(file);
        self.outbox.alert(restored.map_or(Message::BadBackup, Message::Restored));
        self.read_preferences();
        self.refresh();
    }
}
