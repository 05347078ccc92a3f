//! Opening whatever people bring: a link, a record or a backup.

use halma_core::{
    Record,
    record::{self, NotFound, Reading, RecordError, Warning, link},
};

use super::Table;
use crate::{
    library::{is_backup, take_seats},
    message::Message,
    mode::{GameMode, Mode},
    new_game::NewGame,
    output::Output,
};

impl Table {
    pub(super) fn import(&mut self, text: Result<String, RecordError>) {
        use Message::*;
        self.outbox.withdraw(|alert| {
            matches!(alert, BadRecord(_) | Doubtful(_) | BadLink(_) | BadBackup | NothingToOpen | Restored(_))
        });
        self.refused_text.clear();
        match text {
            Err(error) => self.outbox.alert(BadRecord(error)),
            Ok(text) if text.trim().is_empty() => self.outbox.alert(NothingToOpen),
            Ok(text) if is_backup(&text) => self.restore(&text),
            Ok(text) => self.open_text(text),
        }
    }

    fn open_text(&mut self, text: String) {
        match record::find(&text) {
            Ok(Reading { record, from_link: true, .. }) => self.take_link(record),
            Ok(Reading { record, .. }) if self.autosave.knows(&record) => self.take_link(record),
            Ok(Reading { mut record, warnings, .. }) => {
                let seats = take_seats(&mut record);
                self.start(NewGame::new(record, seats));
                if !warnings.is_empty() {
                    self.refused_text = text;
                }
                self.doubt(warnings);
            }
            Err(NotFound::Link(why)) => self.outbox.alert(Message::BadLink(why)),
            Err(NotFound::Record(error)) => {
                if !error.word.is_empty() {
                    self.refused_text = text;
                }
                self.doubt(error.warnings.clone());
                self.outbox.alert(Message::BadRecord(error));
            }
        }
    }

    /// Tells of the first few things in a record that may not have been read as they were meant.
    pub(super) fn doubt(&mut self, warnings: Vec<Warning>) {
        const MOST: usize = 3;
        for warning in warnings.into_iter().take(MOST).rev() {
            self.outbox.alert(Message::Doubtful(warning.clone()));
            self.outbox.outputs.push(Output::Report(Message::Doubtful(warning)));
        }
    }

    pub(super) fn open_link(&mut self, address: &str) {
        match link::decode(address) {
            Ok(record) => {
                let game = self.receive(record);
                self.put_on_board(game, true);
            }
            Err(why) => {
                self.outbox.withdraw(|alert| matches!(alert, Message::BadLink(_)));
                self.outbox.alert(Message::BadLink(why));
            }
        }
    }

    /// A pasted link is not in the page's address, so a reload finds its game only as the page's own.
    fn take_link(&mut self, link: Record) {
        let game = self.receive(link);
        let (lineup, turns) = (game.session().lineup(), game.session().game());
        if lineup.awaited_friend(turns).is_some() && !lineup.needs_sending(turns) {
            self.outbox.alert(Message::NoNewMove);
        }
        self.autosave.make_current(&game, &self.options.setup, self.now, &mut self.outbox);
        self.put_on_board(game, false);
    }

    /// The game that a link is of.
    fn receive(&mut self, link: Record) -> GameMode {
        use Message::*;
        self.put_game_away();
        // A visit by a link begins here, so what was found in storage has not been read yet.
        self.outbox.withdraw(|alert| !matches!(alert, BadAttribute(_) | BadSettings | BadSave(_)));
        self.autosave.open_link(link, &self.preferences.name, self.now, &mut self.outbox)
    }

    fn restore(&mut self, backup: &str) {
        let restored = self.autosave.saves.restore(backup);
        self.outbox.alert(restored.map_or(Message::BadBackup, Message::Restored));
        self.read_preferences();
        self.refresh();
    }
}
