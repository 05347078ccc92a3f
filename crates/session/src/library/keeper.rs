//! Which game comes back, and keeping the one on the board saved without ever losing another. Every method that
//! returns a session has made it the game on the board.

mod links;

use halma_core::{Record, random::Random};

use super::{
    kinship::continues,
    save::{Label, Origin, Save, record_part},
    shelf::{Shelf, Stored},
};
use crate::{
    game::{ByLink, Series, Session, taster},
    message::Message,
    options::{Options, Start},
    output::{Outbox, Output},
    seat::Seats,
    setup::Setup,
    time::{Millis, Now},
};

/// A game to put on the board.
pub(crate) struct NewGame {
    pub record: Record,
    pub seats: Seats,
    pub series: Series,
    pub by_link: Option<ByLink>,
    /// As [`Label::branch`].
    pub branch: Option<usize>,
}

impl NewGame {
    pub fn new(record: Record, seats: Seats) -> NewGame {
        NewGame { record, seats, series: Series::default(), by_link: None, branch: None }
    }
}

/// Where the game on the board is saved.
struct Slot {
    id: String,
    origin: Origin,
    branch: Option<usize>,
    /// The record as this board last read or wrote it. If the shelf holds another, a second tab has been there.
    record: Option<String>,
    /// The session's revision then.
    revision: u32,
    /// Whether its clock has run since.
    clock_ran: bool,
    /// Whether the player has been told that it is not being saved.
    has_warned: bool,
}

pub(crate) struct Keeper {
    pub shelf: Shelf,
    slot: Slot,
    random: Random,
    last_saved: Millis,
}

fn is_spent_taster(Save { label, record }: &Save) -> bool {
    record.game().state().outcome().is_some() && taster::is_taster(record.game(), label.seats)
}

impl Slot {
    fn new(id: String, origin: Origin, revision: u32) -> Slot {
        Slot { id, origin, branch: None, record: None, revision, clock_ran: false, has_warned: false }
    }

    /// Whether a save's record is this board's. An earlier release may have written the same one otherwise.
    fn holds(&self, text: &str) -> bool {
        self.record.as_deref() == Some(record_part(text))
            || Save::read(text).is_ok_and(|save| self.record == Some(save.record.to_string()))
    }
}

impl Keeper {
    pub fn new(shelf: Shelf, seed: u64) -> Keeper {
        let slot = Slot::new(String::new(), Origin::Page(String::new()), 0);
        Keeper { shelf, slot, random: Random::new(seed), last_saved: 0 }
    }

    /// The id of the game on the board.
    pub fn id(&self) -> &str {
        &self.slot.id
    }

    /// Whether the game on the board is only the page's offer: nobody has chosen it or played in it.
    pub fn is_untouched(&self) -> bool {
        self.slot.record.is_none()
    }

    /// Whether the game on the board was played on from a position of another.
    pub fn is_branch(&self) -> bool {
        self.slot.branch.is_some()
    }

    fn new_id(&mut self) -> String {
        (self.random.next_u64() >> 16).to_string()
    }

    /// A game that is not written until somebody plays.
    fn set_up(&mut self, game: NewGame, origin: Origin, now: Now) -> Session {
        let seed = self.random.next_u32();
        let mut seats = game.seats;
        if game.record.game().turns().is_empty() {
            seats = seats.keeping_up(self.shelf.preferences().unwrap_or_default().rating.level());
        }
        let session = Session::new(game.record, seats, game.series, seed, now.steady).played(game.by_link);
        self.slot = Slot { branch: game.branch, ..Slot::new(self.new_id(), origin, session.revision()) };
        session
    }

    /// What the page offers a visitor who has no game here.
    pub fn offer(&mut self, page: &Options, now: Now) -> Session {
        let game = match page.start {
            Start::Taster => NewGame::new(taster::record(), taster::seats()),
            _ => NewGame::new(page.setup.record(), page.setup.seats),
        };
        self.set_up(game, Origin::page(&page.setup), now)
    }

    fn take_up(&mut self, id: &str, save: Save, now: Now) -> Session {
        let Label { origin, branch, updated, .. } = save.label.clone();
        let record = Some(save.record.to_string());
        let session = save.resume(now.steady);
        self.last_saved = self.last_saved.max(updated);
        self.slot = Slot { branch, record, ..Slot::new(id.into(), origin, session.revision()) };
        session
    }

    /// The latest game of the page's set-up, or else a new one.
    pub fn come_back(&mut self, page: &Options, now: Now, outbox: &mut Outbox) -> Session {
        let origin = Origin::page(&page.setup);
        for Stored { id, text, label } in self.shelf.games() {
            if label.as_ref().is_some_and(|label| label.origin != origin) {
                continue;
            }
            match Save::read(&text) {
                // The poster has promised a game, and a taster's end is none.
                Ok(save) if page.start == Start::Taster && is_spent_taster(&save) => break,
                Ok(save) => return self.take_up(&id, save, now),
                Err(unreadable) => outbox.alert(Message::BadSave(unreadable)),
            }
            if label.is_some() {
                break;
            }
        }
        self.offer(page, now)
    }

    pub fn start(&mut self, game: NewGame, page: &Setup, now: Now, outbox: &mut Outbox) -> Session {
        let origin = Origin::page(page);
        let record = game.record.to_string();
        // The same game is not listed twice, and a game that never began gives up its place to the next.
        for stored in self.shelf.games() {
            let Some(label) = &stored.label else { continue };
            let is_same = label.seats == game.seats && label.by_link.is_none() && record_part(&stored.text) == record;
            if is_same || (label.origin == origin && stored.is_empty()) {
                self.shelf.remove_game(&stored.id);
            }
        }
        let session = self.set_up(game, origin, now);
        self.write(&session, now, outbox);
        session
    }

    /// A saved game, which becomes the one that this page comes back to.
    pub fn resume(&mut self, id: &str, page: &Setup, now: Now, outbox: &mut Outbox) -> Option<Session> {
        let save = Save::read(&self.shelf.game(id)?).map_err(|why| outbox.alert(Message::BadSave(why))).ok()?;
        let session = self.take_up(id, save, now);
        self.make_current(&session, page, now, outbox);
        Some(session)
    }

    /// Makes the game on the board the one that this page comes back to.
    pub fn make_current(&mut self, game: &Session, page: &Setup, now: Now, outbox: &mut Outbox) {
        self.slot.origin = Origin::page(page);
        self.write(game, now, outbox);
    }

    /// The game with the turns that another tab has added to it, if one has.
    pub fn refresh(&mut self, game: &Session, now: Now) -> Option<Session> {
        let text = self.shelf.game(&self.slot.id).filter(|text| !self.slot.holds(text))?;
        let save = Save::read(&text).ok().filter(|save| continues(save.record.game(), game.game()))?;
        Some(self.take_up(&self.slot.id.clone(), save, now))
    }

    /// Saves after a turn, and when the clock has stopped.
    pub fn autosave(&mut self, game: &Session, now: Now, outbox: &mut Outbox) {
        let has_changed = game.revision() != self.slot.revision;
        let has_stopped = self.slot.clock_ran && !game.clock().is_running();
        self.slot.clock_ran = game.clock().is_running();
        if !has_changed && !has_stopped {
            return;
        }
        let is_ours = |text: &str| {
            let is_known = self.slot.holds(text) || record_part(text) == game.record().to_string();
            is_known && Label::read(text).is_some()
        };
        if self.shelf.game(&self.slot.id).is_some_and(|text| !is_ours(&text)) {
            if !has_changed {
                return;
            }
            self.slot.id = self.new_id();
            outbox.alert(Message::Forked);
        }
        self.write(game, now, outbox);
    }

    pub fn write(&mut self, game: &Session, now: Now, outbox: &mut Outbox) {
        // Always later than the last save, even within one millisecond, as the latest game is the one that comes back.
        self.last_saved = now.wall.max(self.last_saved.saturating_add(1));
        let label = Label {
            seats: game.seats(),
            seed: game.seed(),
            left: game.clock().left(),
            updated: self.last_saved,
            origin: self.slot.origin.clone(),
            turns: game.game().turns().len(),
            series: game.series(),
            by_link: game.by_link(),
            branch: self.slot.branch,
        };
        let text = label.write(game.record());
        self.slot.record = Some(record_part(&text).into());
        self.slot.revision = game.revision();
        outbox.outputs.push(Output::Snapshot(format!("{}\n{text}", self.slot.id)));
        self.shelf.put_game(&self.slot.id, text);
        self.tell_other_shelves(&label, game.record());
        if self.shelf.fails_to_keep(&self.slot.id) && !self.slot.has_warned {
            outbox.alert(Message::NotSaving);
        }
        self.slot.has_warned = self.shelf.fails_to_keep(&self.slot.id);
    }

    /// The game in an [`Output::Snapshot`], unless the page has since asked for another set-up.
    pub fn restore(&mut self, snapshot: &str, page: &Setup, now: Now) -> Option<Session> {
        let (id, text) = snapshot.split_once('\n')?;
        let save = Save::read(text).ok()?;
        if !save.label.came_by_link() && save.label.origin != Origin::page(page) {
            return None;
        }
        let session = self.take_up(id, save, now);
        Some(self.refresh(&session, now).unwrap_or(session))
    }
}
