//! Which game comes back, and keeping the one on the board saved without ever losing another. Every method that
//! returns a session has made it the game on the board.

use halma_core::{Record, random::Random};

use super::{
    save::{Label, Origin, Save, record_part},
    shelf::{Shelf, Stored},
};
use crate::{
    game::{Series, Session, cut, taster},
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
    pub by_link: bool,
}

impl NewGame {
    pub fn new(record: Record, seats: Seats) -> NewGame {
        NewGame { record, seats, series: Series::default(), by_link: false }
    }
}

/// Where the game on the board is saved.
struct Slot {
    id: String,
    origin: Origin,
    /// As [`Label::friend`].
    friend: Option<usize>,
    /// The record as this board last read or wrote it. If the shelf holds another, a second tab has been there.
    record: Option<String>,
    /// The session's revision then.
    revision: u32,
    /// Whether its clock has run since.
    clock_ran: bool,
}

pub(crate) struct Keeper {
    pub shelf: Shelf,
    slot: Slot,
    random: Random,
    last_saved: Millis,
    has_warned: bool,
}

/// Whether `longer` is `shorter` with no turn changed, and perhaps some added.
fn continues(longer: &Record, shorter: &Record) -> bool {
    cut(longer, shorter.game().turns().len()) == *shorter
}

impl Slot {
    fn new(id: String, origin: Origin, revision: u32) -> Slot {
        Slot { id, origin, friend: None, record: None, revision, clock_ran: false }
    }
}

impl Keeper {
    pub fn new(shelf: Shelf, seed: u64) -> Keeper {
        let slot = Slot::new(String::new(), Origin::Page(String::new()), 0);
        Keeper { shelf, slot, random: Random::new(seed), last_saved: 0, has_warned: false }
    }

    /// The id of the game on the board.
    pub fn id(&self) -> &str {
        &self.slot.id
    }

    /// Whether the game on the board is only the page's offer: nobody has chosen it or played in it.
    pub fn is_untouched(&self) -> bool {
        self.slot.record.is_none()
    }

    pub fn came_by_link(&self) -> bool {
        self.slot.origin.is_link()
    }

    /// In a game by link, how many turns the friend knows of.
    pub fn friend(&self) -> Option<usize> {
        self.slot.friend
    }

    fn new_id(&mut self) -> String {
        (self.random.next_u64() >> 16).to_string()
    }

    /// A game that is not written until somebody plays.
    fn set_up(&mut self, game: NewGame, origin: Origin, now: Now) -> Session {
        let friend = game.by_link.then_some(game.record.game().turns().len());
        let session = Session::new(game.record, game.seats, game.series, self.random.next_u32(), now.steady);
        self.slot = Slot { friend, ..Slot::new(self.new_id(), origin, session.revision()) };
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
        let Label { origin, friend, updated, turns, .. } = save.label.clone();
        let record = Some(save.record.to_string());
        let session = save.resume(now.steady);
        self.last_saved = self.last_saved.max(updated);
        let friend = friend.or(origin.is_link().then_some(turns));
        self.slot = Slot { friend, record, ..Slot::new(id.into(), origin, session.revision()) };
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
        for Stored { id, text, label } in self.shelf.games() {
            let Some(label) = label else { continue };
            let is_same = label.seats == game.seats && record_part(&text) == record;
            if is_same || (label.origin == origin && label.turns == 0 && Save::read(&text).is_ok()) {
                self.shelf.remove_game(&id);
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
        self.slot.origin = Origin::page(page);
        self.write(&session, now, outbox);
        Some(session)
    }

    /// The game that a link holds: one between people, apart from the visitor's own.
    pub fn open_link(&mut self, record: Record, now: Now, outbox: &mut Outbox) -> Session {
        let origin = Origin::link(&record);
        let mut earlier = None;
        for Stored { id, text, label } in self.shelf.games() {
            let is_by_link = label.is_some_and(|label| label.origin.is_link() || label.friend.is_some());
            let Some(Ok(save)) = is_by_link.then(|| Save::read(&text)) else { continue };
            if save.label.origin == origin && continues(&save.record, &record) {
                return self.take_up(&id, save, now);
            }
            // Two people who send links back and forth have one game in their lists, not one for each move.
            if earlier.is_none() && continues(&record, &save.record) {
                earlier = Some(id);
            }
        }
        let session = self.set_up(NewGame { by_link: true, ..NewGame::new(record, Seats::HUMANS) }, origin, now);
        if let Some(id) = earlier {
            self.slot.id = id;
        }
        self.write(&session, now, outbox);
        session
    }

    /// The game with the turns that another tab has added to it, if one has.
    pub fn refresh(&mut self, game: &Session, now: Now) -> Option<Session> {
        let text =
            self.shelf.game(&self.slot.id).filter(|text| Some(record_part(text)) != self.slot.record.as_deref())?;
        let save = Save::read(&text).ok().filter(|save| continues(&save.record, game.record()))?;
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
            let record = record_part(text);
            let is_known = Some(record) == self.slot.record.as_deref() || record == game.record().to_string();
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

    fn write(&mut self, game: &Session, now: Now, outbox: &mut Outbox) {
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
            friend: self.slot.friend,
        };
        let text = label.write(game.record());
        self.slot.record = Some(record_part(&text).into());
        self.slot.revision = game.revision();
        outbox.outputs.push(Output::Snapshot(format!("{}\n{text}", self.slot.id)));
        self.shelf.put_game(&self.slot.id, text);
        if self.shelf.is_failing() && !self.has_warned {
            self.has_warned = true;
            outbox.alert(Message::NotSaving);
        }
    }

    /// The game in an [`Output::Snapshot`], unless the page has since asked for another set-up.
    pub fn restore(&mut self, snapshot: &str, page: &Setup, now: Now) -> Option<Session> {
        let (id, text) = snapshot.split_once('\n')?;
        let save = Save::read(text).ok()?;
        if !save.label.origin.is_link() && save.label.origin != Origin::page(page) {
            return None;
        }
        let session = self.take_up(id, save, now);
        Some(self.refresh(&session, now).unwrap_or(session))
    }
}
