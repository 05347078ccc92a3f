//! A game as a file: its record, with a tag that says where the computer sits.

use halma_core::{Player, Record};

use crate::{players::Seats, setup::Setup};

const SEATS_TAG: &str = "Seats";

pub fn file_text(record: &Record, seats: Seats) -> String {
    let players = record.game().rules().sides().players();
    let mut file = record.clone();
    if seats.humans(players) != players {
        let words: Vec<_> = players.iter().map(|player| format!("{:#}", seats.of(player))).collect();
        _ = file.set_tag(SEATS_TAG, &words.join(","));
    }
    if file.fits() { file.to_string() } else { record.to_string() }
}

/// Takes the tag out of a record that was read from a file. Without one, people play.
pub(crate) fn take_seats(record: &mut Record) -> Seats {
    let Some(seats) = record.tag(SEATS_TAG).and_then(Seats::parse) else { return Seats::HUMANS };
    record.remove_tag(SEATS_TAG);
    seats
}

/// A name for a file about this game, with no extension, that is safe on every system whatever the players are called.
pub fn file_name(record: &Record) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ѐ'..='ҁ');
    let names = Player::ALL.map(|player| record.name(player)).join(" ");
    let title = format!("star halma {} {names}", Setup::of(record.game(), Seats::HUMANS).rules.layout);
    let words: Vec<_> = title.split(|c| !is_plain(c)).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(80).collect()
}
