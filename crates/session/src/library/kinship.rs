//! Whether a link is of a game that is saved here.

use halma_core::{Game, Player, Record};

use super::{save::Save, saves::Stored};
use crate::players::id_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// The save has all of the link's turns, and perhaps more.
    Known,
    /// The link adds turns.
    Reply,
    /// They are of one game, but each has turns that the other lacks.
    Diverged,
}

/// Whether `longer` is `shorter` with no turn changed, and perhaps some added; or has gone on for places after it.
pub(crate) fn continues(longer: &Game, shorter: &Game) -> bool {
    if longer.rules().all_places && !shorter.rules().all_places && shorter.state().outcome().is_some() {
        return continues(longer, &shorter.for_places());
    }
    longer.start() == shorter.start() && longer.turns().starts_with(shorter.turns())
}

/// Whether `game` has all of the save's turns that the friend knows of.
pub(crate) fn has_shared_turns(game: &Game, save: &Save) -> bool {
    let known = save.label.by_link.and_then(|by_link| by_link.known);
    let shared = known.and_then(|known| save.record.game().turns().get(..known));
    game.start() == save.record.game().start() && shared.is_some_and(|shared| game.turns().starts_with(shared))
}

/// Whether the friend has resigned while a move here was not sent yet.
fn is_overtaken(save: &Save, link: &Game) -> bool {
    link.state().outcome().is_some() && has_shared_turns(link, save)
}

/// The save, and what the link is to it, if they are of one game.
pub(crate) fn relate(stored: &Stored, link: &Record) -> Option<(Save, Kinship)> {
    let label = stored.label.as_ref()?;
    let came_by_link = label.came_by_link();
    // A game at one screen becomes one by link when its copied link comes back with a reply.
    let may_be_answered = label.turns > 0 && label.turns + 1 == link.game().turns().len();
    // Reading a save replays it, so most are ruled out before that.
    if !id_of(link).map_or(came_by_link || may_be_answered, |id| stored.text.contains(id)) {
        return None;
    }
    let save = Save::read(&stored.text).ok().filter(|save| id_of(&save.record) == id_of(link))?;
    let kinship = if continues(save.record.game(), link.game()) {
        Kinship::Known
    } else if continues(link.game(), save.record.game()) || is_overtaken(&save, link.game()) {
        Kinship::Reply
    } else {
        Kinship::Diverged
    };
    let is_same_game = match id_of(link) {
        // People also number their own records with that tag.
        Some(_) => came_by_link || kinship != Kinship::Diverged,
        None => is_likely(&save, link, kinship),
    };
    is_same_game.then_some((save, kinship))
}

/// For a link with no id, which was copied from an ordinary game or made by an earlier release.
fn is_likely(Save { label, record }: &Save, link: &Record, kinship: Kinship) -> bool {
    let agrees = |player| {
        record.name(player) == link.name(player) || record.name(player).is_empty() || link.name(player).is_empty()
    };
    let players = link.game().rules().sides().players();
    let is_between_people = label.by_link.is_some() || label.seats.humans(players) == players;
    let mut added = link.game().turns().iter().skip(label.turns).filter(|played| played.turn().as_move().is_some());
    let moves_for_us = label.by_link.is_some_and(|by_link| added.any(|played| by_link.here.contains(played.player())));
    kinship != Kinship::Diverged && is_between_people && !moves_for_us && Player::ALL.into_iter().all(agrees)
}
