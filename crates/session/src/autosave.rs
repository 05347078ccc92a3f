//! Which game comes back, and keeping the one on the board saved without ever losing another. Every method that
//! returns a game has made it the one that is saved.

mod links;

use halma_core::random::Random;

use crate::{
    game::taster,
    library::{Label, Origin, Save, Saves, Stored, kinship::continues, record_part},
    message::Message,
    mode::{GameMode, Mode},
    new_game::NewGame,
    options::{Options, Start},
    output::{Outbox, Output},
    players::Lineup,
    session::Session,
    setup::Setup,
    time::{Millis, Now},
};

/// Where the game on the board is saved.
struct Slot {
    id: String,
    origin: Origin,
    branch: Option<usize>,
    /// The record as this board last read or wrote it. If storage holds another, a second tab has been there.
    record: Option<String>,
    /// The session's revision then.
    revision: u32,
    /// Whether its clock has run since.
    clock_ran: bool,
    /// Whether the player has been told that it is not being saved.
    has_warned: bool,
}

pub(crate) struct Autosave {
    pub saves: Saves,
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

impl Autosave {
    pub fn new(saves: Saves, seed: u64) -> Autosave {
        let slot = Slot::new(String::new(), Origin::Page(String::new()), 0);
        Autosave { saves, slot, random: Random::new(seed), last_saved: 0 }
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
    fn set_up(&mut self, game: NewGame, origin: Origin, now: Now) -> GameMode {
        let seed = self.random.next_u32();
        let mut lineup = game.lineup;
        if game.record.game().turns().is_empty() {
            lineup.seats = lineup.seats.keeping_up(self.saves.preferences().unwrap_or_default().rating.level());
        }
        let session = Session::new(game.record, lineup, now.steady);
        self.slot = Slot { branch: game.branch, ..Slot::new(self.new_id(), origin, session.revision()) };
        GameMode::new(session, seed)
    }

    /// What the page offers a visitor who has no game here.
    pub fn offer(&mut self, page: &Options, now: Now) -> GameMode {
        let game = match page.start {
            Start::Taster => NewGame::taster(),
            _ => NewGame::of(&page.setup),
        };
        self.set_up(game, Origin::page(&page.setup), now)
    }

    fn take_up(&mut self, id: &str, save: Save, now: Now) -> GameMode {
        let Label { origin, branch, updated, .. } = save.label.clone();
        let record = Some(save.record.to_string());
        let game = GameMode::resume(save, now.steady);
        self.last_saved = self.last_saved.max(updated);
        self.slot = Slot { branch, record, ..Slot::new(id.into(), origin, game.session().revision()) };
        game
    }

    /// The latest game of the page's set-up, or else a new one.
    pub fn come_back(&mut self, page: &Options, now: Now, outbox: &mut Outbox) -> GameMode {
        let origin = Origin::page(&page.setup);
        for Stored { id, text, label } in self.saves.games() {
            if label.as_ref().is_some_and(|label| label.origin != origin) {
                continue;
            }
            match Save::read(&text) {
                // A finished taster is not resumed: the poster offers a new game.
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

    pub fn start(&mut self, mut game: NewGame, page: &Setup, now: Now, outbox: &mut Outbox) -> GameMode {
        if game.lineup.by_link.is_some() {
            self.give_id(&mut game.record);
        }
        let origin = Origin::page(page);
        let record = game.record.to_string();
        // The same game is not listed twice, and a game that never began gives up its place to the next.
        for stored in self.saves.games() {
            let Some(label) = &stored.label else { continue };
            let is_same =
                label.seats == game.lineup.seats && label.by_link.is_none() && record_part(&stored.text) == record;
            if is_same || (label.origin == origin && stored.is_empty()) {
                self.saves.remove_game(&stored.id);
            }
        }
        let game = self.set_up(game, origin, now);
        self.write(&game, now, outbox);
        game
    }

    /// A saved game, which becomes the one that this page comes back to.
    pub fn resume(&mut self, id: &str, page: &Setup, now: Now, outbox: &mut Outbox) -> Option<GameMode> {
        let save = Save::read(&self.saves.game(id)?).map_err(|why| outbox.alert(Message::BadSave(why))).ok()?;
        let game = self.take_up(id, save, now);
        self.make_current(&game, page, now, outbox);
        Some(game)
    }

    /// Makes the game on the board the one that this page comes back to.
    pub fn make_current(&mut self, game: &GameMode, page: &Setup, now: Now, outbox: &mut Outbox) {
        self.slot.origin = Origin::page(page);
        self.write(game, now, outbox);
    }

    /// The game with the turns that another tab has added to it, if one has.
    pub fn refresh(&mut self, game: &GameMode, now: Now) -> Option<GameMode> {
        let text = self.saves.game(&self.slot.id).filter(|text| !self.slot.holds(text))?;
        let save = Save::read(&text).ok().filter(|save| continues(save.record.game(), game.session().game()))?;
        Some(self.take_up(&self.slot.id.clone(), save, now))
    }

    /// Saves after a turn, and when the clock has stopped.
    pub fn follow(&mut self, game: &GameMode, now: Now, outbox: &mut Outbox) {
        let has_changed = game.session().revision() != self.slot.revision;
        let has_stopped = self.slot.clock_ran && !game.clock().is_running();
        self.slot.clock_ran = game.clock().is_running();
        if !has_changed && !has_stopped {
            return;
        }
        let is_ours = |text: &str| {
            let is_known = self.slot.holds(text) || record_part(text) == game.session().record().to_string();
            is_known && Label::read(text).is_some()
        };
        if self.saves.game(&self.slot.id).is_some_and(|text| !is_ours(&text)) {
            if !has_changed {
                return;
            }
            self.slot.id = self.new_id();
            outbox.alert(Message::Forked);
        }
        self.write(game, now, outbox);
    }

    pub fn write(&mut self, game: &GameMode, now: Now, outbox: &mut Outbox) {
        // Always later than the last save, even within one millisecond, as the latest game is the one that comes back.
        self.last_saved = now.wall.max(self.last_saved.saturating_add(1));
        let Lineup { seats, by_link, series } = game.session().lineup();
        let label = Label {
            seats,
            seed: game.seed(),
            left: game.clock().left(),
            updated: self.last_saved,
            origin: self.slot.origin.clone(),
            turns: game.session().game().turns().len(),
            series,
            by_link,
            branch: self.slot.branch,
        };
        let text = label.write(game.session().record());
        self.slot.record = Some(record_part(&text).into());
        self.slot.revision = game.session().revision();
        outbox.outputs.push(Output::Snapshot(format!("{}\n{text}", self.slot.id)));
        self.saves.put_game(&self.slot.id, text);
        self.update_other_keys(&label, game.session().record());
        if self.saves.fails_to_keep(&self.slot.id) && !self.slot.has_warned {
            outbox.alert(Message::NotSaving);
        }
        self.slot.has_warned = self.saves.fails_to_keep(&self.slot.id);
    }

    /// The game in an [`Output::Snapshot`], unless the page has since asked for another set-up.
    pub fn restore(&mut self, snapshot: &str, page: &Setup, now: Now) -> Option<GameMode> {
        let (id, text) = snapshot.split_once('\n')?;
        let save = Save::read(text).ok()?;
        if !save.label.came_by_link() && save.label.origin != Origin::page(page) {
            return None;
        }
        let game = self.take_up(id, save, now);
        Some(self.refresh(&game, now).unwrap_or(game))
    }
}
