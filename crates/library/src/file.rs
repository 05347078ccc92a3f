//! A game as it leaves the device: in a file or in a link.

use halma_core::{Pieces, Player, Record, record::link::SEATS_TAG};

use crate::{
    players::{Lineup, Seats},
    saved::LINK_ID_TAG,
};

/// The value of a `Seats` tag that names no seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSeats(pub String);

/// With a tag that says where the computer sits, if it plays and the record has room.
fn with_seats(record: Record, seats: Seats) -> Record {
    let players = record.game().rules().sides().players();
    let mut tagged = record.clone();
    if seats.humans(players) != players {
        let words: Vec<_> = players
            .iter()
            .map(|player| format!("{:#}", seats.of(player)))
            .collect();
        _ = tagged.set_tag(SEATS_TAG, &words.join(","));
    }
    if tagged.fits() { tagged } else { record }
}

pub fn file_text(record: &Record, seats: Seats) -> String {
    with_seats(record.clone(), seats).to_string()
}

/// What a link holds: the rules, the position, the names, the turns and who plays. Comments and extra tags are left out,
/// since the sender cannot see that they would travel.
pub fn link_record(record: &Record, lineup: Lineup) -> Record {
    let mut bare = Record::new(record.game().clone());
    for player in record.game().rules().sides().players().iter() {
        _ = bare.set_name(player, record.name(player));
    }
    if let Some(id) = lineup.by_link.and(record.tag(LINK_ID_TAG)) {
        _ = bare.set_tag(LINK_ID_TAG, id);
    }
    with_seats(bare, lineup.seats)
}

/// Takes the tag out of a record that has come in a file or a link. Without one, people play.
pub fn take_seats(record: &mut Record) -> Result<Seats, BadSeats> {
    let Some(value) = record.tag(SEATS_TAG) else {
        return Ok(Seats::HUMANS);
    };
    let seats = Seats::parse(value).ok_or_else(|| BadSeats(value.chars().take(40).collect()))?;
    record.remove_tag(SEATS_TAG);
    Ok(seats)
}

/// A name for a file about this game, with no extension, that is safe on every system whatever the players are called.
pub fn file_name(record: &Record) -> String {
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ѐ'..='ҁ')
    };
    let names = Player::ALL.map(|player| record.name(player)).join(" ");
    let rules =
        Pieces::of_start(record.game().start()).map_or(*record.game().rules(), |(rules, _)| rules);
    let title = format!("star halma {} {names}", rules.layout);
    let words: Vec<_> = title
        .split(|c| !is_plain(c))
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(80).collect()
}
