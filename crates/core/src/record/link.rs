//! A record packed into the fragment of an address: `#game=` and then letters and digits alone, which messengers leave
//! as they are. Turns are stored by their holes, so a link does not depend on how moves are generated.

mod base62;

use alloc::{string::String, vec::Vec};
use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::{
    MAX_BYTES, MAX_TURNS, Record,
    header::{Header, Tag},
    plain_text,
    scan::is_tag_name,
};
use crate::{Hole, Move, Player, Turn};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
pub(super) const KEY: &str = "game=";
/// The tag that says where the computer sits. An earlier release would wait for a person in that seat, so a link with
/// this tag has the latest version, which such a release refuses.
pub const SEATS_TAG: &str = "Seats";
const LATEST_VERSION: u8 = 3;
const TURN_BITS: usize = 14;
/// The turns that are no move; their numbers follow those of the moves.
const OTHER_TURNS: [Turn; 5] = [
    Turn::Pass,
    Turn::Timeout,
    Turn::Agreement,
    Turn::Resign(Player::ALL[0]),
    Turn::Resign(Player::ALL[1]),
];
const MOVES: usize = Hole::COUNT * Hole::COUNT;

/// Why a link opens no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// The address has no `#game=` in it.
    NoGame,
    /// It was cut off or altered.
    Damaged,
    /// It is whole, but from a later release.
    Newer,
    /// It is over the limit for a record.
    TooLarge,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            LinkError::NoGame => "the link has no #game= part",
            LinkError::Damaged => "the link was cut off or altered",
            LinkError::Newer => "the link was made by a newer version of Star Halma",
            LinkError::TooLarge => "the link is larger than the limit for a record",
        })
    }
}

impl core::error::Error for LinkError {}

/// The fragment, without its `#`, that holds `record` whole.
pub fn encode(record: &Record) -> String {
    let mut bytes = Vec::from([record
        .tag(SEATS_TAG)
        .map_or(record.version(), |_| LATEST_VERSION)]);
    let known = record.known_tags();
    put_number(&mut bytes, known.len() + record.tags.len());
    for (name, value) in &known {
        put_number(&mut bytes, Tag::place(name).map_or(0, |place| place + 1));
        put_text(&mut bytes, value);
    }
    for (name, value) in &record.tags {
        put_number(&mut bytes, 0);
        put_text(&mut bytes, name);
        put_text(&mut bytes, value);
    }
    put_number(&mut bytes, record.comments.len());
    for (after, text) in &record.comments {
        put_number(&mut bytes, *after);
        put_text(&mut bytes, text);
    }
    let turns = record.game.turns();
    put_number(&mut bytes, turns.len());
    let start = bytes.len();
    bytes.resize(start + (turns.len() * TURN_BITS).div_ceil(8), 0);
    for (index, played) in turns.iter().enumerate() {
        let number = match played.turn() {
            Turn::Move(Move { from, to }) => from.index() * Hole::COUNT + to.index(),
            other => {
                MOVES
                    + OTHER_TURNS
                        .iter()
                        .take_while(|&&turn| turn != other)
                        .count()
            }
        };
        for bit in 0..TURN_BITS {
            let at = index * TURN_BITS + bit;
            bytes[start + at / 8] |= ((number >> bit & 1) as u8) << (at % 8);
        }
    }
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    String::from(KEY) + &base62::encode(&bytes)
}

/// The record in an address, or in its fragment alone. The code ends at the first character that is no Latin letter or
/// digit, so a tracker or punctuation may follow it. For a link inside a message, see [`find`](super::find()).
///
/// # Errors
/// If there is none, or it is not exactly what [`encode`] wrote.
pub fn decode(link: &str) -> Result<Record, LinkError> {
    let rest = link
        .rsplit('#')
        .find_map(|part| crate::typed::trim(part).strip_prefix(KEY))
        .ok_or(LinkError::NoGame)?;
    let code = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    if code.len() > 2 * MAX_BYTES {
        return Err(LinkError::TooLarge);
    }
    let bytes = base62::decode(code).ok_or(LinkError::Damaged)?;
    match bytes.split_last_chunk() {
        Some((body @ [version, rest @ ..], &sum))
            if CRC.checksum(body).to_le_bytes() == sum || cfg!(fuzzing) =>
        {
            match *version {
                1..=LATEST_VERSION => Some(unpack(rest).ok_or(LinkError::Damaged)?)
                    .filter(Record::fits)
                    .ok_or(LinkError::TooLarge),
                _ => Err(LinkError::Newer),
            }
        }
        _ => Err(LinkError::Damaged),
    }
}

/// Joins `pieces` up to the first after which the checksum holds, in time proportional to their length.
pub(super) fn join_until_whole<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<String> {
    /// The checksum of any bytes that end with their own checksum.
    const WHOLE: u32 = 0x2144_DF1C;
    let mut code = String::new();
    // The digits of whole blocks, which later pieces cannot change, and their checksum.
    let (mut settled, mut sum) = (0, CRC.digest());
    for piece in pieces {
        code += piece;
        let blocks_end = code.len() - code.len() % base62::BLOCK;
        sum.update(&base62::decode(&code[settled..blocks_end])?);
        settled = blocks_end;
        // Four zero bytes are the checksum of nothing, and hold no version.
        let has_body = code.len() > 6;
        if has_body && let Some(last) = base62::decode(&code[settled..]) {
            let mut sum = sum.clone();
            sum.update(&last);
            if sum.finalize() == WHOLE {
                return Some(code);
            }
        }
    }
    None
}

fn unpack(mut bytes: &[u8]) -> Option<Record> {
    let (input, mut header) = (&mut bytes, Header::default());
    for _ in 0..take_number(input)? {
        match take_number(input)? {
            0 => header.keep(
                take_text(input).filter(|name| is_tag_name(name))?,
                plain_text(take_text(input)?),
            ),
            code => header
                .add(
                    Tag::ALL.get(code - 1)?.name(),
                    plain_text(take_text(input)?),
                )
                .ok()?,
        }
    }
    let mut record = header.finish().ok()?;
    for _ in 0..take_number(input)? {
        record
            .comments
            .push((take_number(input)?, plain_text(take_text(input)?)));
    }
    let count = take_number(input).filter(|&count| count <= MAX_TURNS)?;
    let places = record
        .comments
        .iter()
        .map(|(after, _)| *after)
        .chain([count]);
    if input.len() != (count * TURN_BITS).div_ceil(8) || !places.is_sorted() {
        return None;
    }
    for index in 0..count {
        let bit = |bit| {
            usize::from(input[(index * TURN_BITS + bit) / 8] >> ((index * TURN_BITS + bit) % 8) & 1)
                << bit
        };
        let number: usize = (0..TURN_BITS).map(bit).sum();
        let turn = match Hole::from_index(number / Hole::COUNT) {
            Some(from) => Move {
                from,
                to: Hole::from_index(number % Hole::COUNT)?,
            }
            .into(),
            None => *OTHER_TURNS.get(number - MOVES)?,
        };
        record.push(turn).ok()?;
    }
    Some(record)
}

/// Seven bits to a byte, lowest first; the top bit says that more follow.
fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let len = bytes.iter().take(4).position(|&byte| byte < 0x80)? + 1;
    Some(
        bytes
            .split_off(..len)?
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7F)),
    )
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put_number(bytes, text.len());
    bytes.extend_from_slice(text.as_bytes());
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let len = take_number(bytes)?;
    str::from_utf8(bytes.split_off(..len)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(CRC.checksum(b"123456789"), 0xCBF4_3926);
    }

    #[test]
    fn the_released_tags_keep_their_codes() {
        let released = "Layout Targets LastTurn Block Stall Clock OnTimeout Advance Dawdle Position \
                        Player1 Player2 Player3 Player4 Player5 Player6 Jumps Corners Places";
        for (place, name) in released.split(' ').enumerate() {
            assert_eq!(Tag::place(name), Some(place));
        }
    }

    #[test]
    fn a_whole_link_of_a_later_version_is_told_from_a_damaged_one() {
        let mut bytes = Vec::from([LATEST_VERSION + 1, 7, 7]);
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        assert_eq!(
            decode(&(String::from(KEY) + &base62::encode(&bytes))),
            Err(LinkError::Newer)
        );
    }
}
