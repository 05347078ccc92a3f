//! Keeping a game by link in one save, however its links arrive.

use halma_core::{Player, Record};

use super::Autosave;
use crate::{
    library::{
        Label, Origin, Save, Stored,
        kinship::{Kinship, has_shared_turns, relate},
    },
    message::Message,
    mode::GameMode,
    new_game::NewGame,
    output::Outbox,
    players::{ByLink, ID_TAG, id_of},
    time::Now,
};

/// The record with these names for the players who have none.
fn named<'a>(mut record: Record, name_of: impl Fn(Player) -> &'a str) -> Record {
    for player in Player::ALL {
        if record.name(player).is_empty() {
            _ = record.set_name(player, name_of(player));
            if !record.fits() {
                _ = record.set_name(player, "");
            }
        }
    }
    record
}

impl Autosave {
    /// Marks a record as that of a new game by link.
    pub fn give_id(&mut self, record: &mut Record) {
        _ = record.set_tag(ID_TAG, &format!("{:x}", self.random.next_u64() >> 24));
    }

    /// Whether a record is of a game by link that is saved here.
    pub fn knows(&self, record: &Record) -> bool {
        let is_kin = |stored: &Stored| relate(stored, record).is_some_and(|(save, _)| save.label.by_link.is_some());
        id_of(record).is_some() && self.saves.games().iter().any(is_kin)
    }

    /// The game that a link is of, with all that is known of it here. A new one is apart from the visitor's own, and its
    /// seat at this screen gets `own_name`.
    pub fn open_link(&mut self, link: Record, own_name: &str, now: Now, outbox: &mut Outbox) -> GameMode {
        let received = ByLink::receiving(link.game());
        let own_name = |player| if received.here.contains(player) { own_name } else { "" };
        let mut has_diverged = false;
        for stored in self.saves.games() {
            match relate(&stored, &link) {
                Some((mut save, Kinship::Known)) => {
                    // An earlier release kept no seat. With more than a reply added, both sides were played here.
                    if save.label.origin == Origin::link(&link) && save.label.turns <= link.game().turns().len() + 1 {
                        save.label.by_link.get_or_insert(received);
                    }
                    return self.take_up(&stored.id, save, now);
                }
                Some((Save { label, record }, Kinship::Reply)) => {
                    // Among three or more, one who has only looked at another's turn has no seat yet.
                    let is_seated = |own: &ByLink| {
                        let has_moved = record.game().turns().iter().any(|played| own.here.contains(played.player()));
                        has_moved || record.game().rules().sides().count() == 2
                    };
                    let (here, record) = match label.by_link.filter(is_seated) {
                        Some(own) => (own.here, named(link, |player| record.name(player))),
                        None => (received.here, named(link, own_name)),
                    };
                    let label = Label { by_link: Some(ByLink { here, ..received }), left: None, ..label };
                    let game = self.take_up(&stored.id, Save { label, record }, now);
                    self.write(&game, now, outbox);
                    return game;
                }
                Some((_, Kinship::Diverged)) => has_diverged = true,
                None => {}
            }
        }
        if has_diverged {
            outbox.alert(Message::Diverged);
        }
        let origin = Origin::link(&link);
        let record = named(link, own_name);
        let game = self.set_up(NewGame::by_link(record, received), origin, now);
        self.write(&game, now, outbox);
        game
    }

    /// A game by link that began on a shop's page goes on where its links open, under another key. The two stay one game.
    pub(super) fn update_other_keys(&self, label: &Label, record: &Record) {
        let Some((own, id)) = label.by_link.zip(id_of(record)) else { return };
        self.saves.rewrite_others(&|text| {
            let save = text.contains(id).then(|| Save::read(text).ok())??;
            let is_same_seat = save.label.by_link?.here == own.here && id_of(&save.record) == Some(id);
            let is_behind = is_same_seat && has_shared_turns(record.game(), &save);
            is_behind.then(|| Label { origin: save.label.origin, ..label.clone() }.write(record))
        });
    }
}
