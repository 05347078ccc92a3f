//! A saved game: a line that names the format, a `name value` to a line, an empty line, and the record.

use std::fmt;

use halma_core::{
    Player, Record,
    record::{RecordError, link},
};

use crate::{
    game::{Series, Session},
    seat::{Cast, Seats},
    setup::Setup,
    time::Millis,
};

const FORMAT: &str = "star-halma save ";
const VERSION: u32 = 1;

/// What brings a game back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A visit to a page whose set-up has this signature.
    Page(String),
    /// The link with this digest.
    Link(u64),
}

impl Origin {
    pub fn page(setup: &Setup) -> Origin {
        Origin::Page(setup.signature())
    }

    /// FNV-1a of the link's fragment.
    pub fn link(record: &Record) -> Origin {
        let stir = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        Origin::Link(link::encode(record).bytes().fold(0xCBF2_9CE4_8422_2325, stir))
    }

    pub fn is_link(&self) -> bool {
        matches!(self, Origin::Link(_))
    }

    fn parse(text: &str) -> Origin {
        let digest = text.strip_prefix("link ").and_then(|digest| digest.parse().ok());
        digest.map_or_else(|| Origin::Page(text.into()), Origin::Link)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Page(signature) => f.write_str(signature),
            Origin::Link(digest) => write!(f, "link {digest}"),
        }
    }
}

/// What a save holds beside its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub seats: Seats,
    pub seed: u32,
    /// On the clock.
    pub left: Option<Millis>,
    pub updated: Millis,
    pub origin: Origin,
    /// How many turns the record has, which shows a save that was cut short.
    pub turns: usize,
    pub series: Series,
    /// In a game by link, how many turns the friend knows of.
    pub friend: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub label: Label,
    pub record: Record,
}

/// A save that does not open whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// It is from a later release, rather than damaged.
    pub newer: bool,
    /// As much of its game as can be read.
    pub rescued: Option<Box<Record>>,
}

fn version(text: &str) -> Option<u32> {
    text.split('\n').next()?.strip_prefix(FORMAT)?.parse().ok()
}

/// The part of a save's text that is its record: from the first line that starts a tag.
pub(super) fn record_part(text: &str) -> &str {
    let label = text.split_inclusive('\n').take_while(|line| !line.starts_with('['));
    &text[label.map(str::len).sum()..]
}

impl Label {
    /// Reads a save's label without replaying its game.
    pub fn read(text: &str) -> Option<Label> {
        version(text).filter(|&version| version == VERSION)?;
        let lines = text.split('\n').take_while(|line| !line.is_empty());
        let field = |name: &str| lines.clone().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        let number = |name| field(name)?.parse::<u64>().ok();
        Some(Label {
            seats: Seats::parse(field("seats")?)?,
            seed: number("seed")?.try_into().ok()?,
            left: if field("left").is_some() { Some(number("left")?) } else { None },
            updated: number("updated")?,
            origin: Origin::parse(field("origin")?),
            turns: number("turns")?.try_into().ok()?,
            series: field("series").and_then(Series::parse).unwrap_or_default(),
            friend: number("friend").and_then(|turns| turns.try_into().ok()),
        })
    }

    /// The text of a save of `record` with this label.
    pub fn write(&self, record: &Record) -> String {
        let Label { seats, seed, left, updated, origin, turns, series, friend } = self;
        let left = left.map(|left| format!("left {left}\n")).unwrap_or_default();
        let series = if series.is_rematch() { format!("series {series}\n") } else { String::new() };
        let friend = friend.map(|turns| format!("friend {turns}\n")).unwrap_or_default();
        format!(
            "{FORMAT}{VERSION}\nseats {seats}\nseed {seed}\n{left}updated {updated}\norigin {origin}\nturns {turns}\n\
             {series}{friend}\n{record}"
        )
    }
}

impl Save {
    pub fn read(text: &str) -> Result<Save, Unreadable> {
        let body = record_part(text);
        let rescued = match (Label::read(text), body.parse::<Record>()) {
            // Every record that is written ends its last line, so one that does not was cut.
            (Some(label), Ok(record)) if record.game().turns().len() == label.turns && body.ends_with('\n') => {
                return Ok(Save { label, record });
            }
            (_, Ok(record)) => Some(Box::new(record)),
            (_, Err(RecordError { sound_part, .. })) => sound_part,
        };
        let rescued = rescued.filter(|record| !record.game().turns().is_empty());
        Err(Unreadable { newer: version(text) > Some(VERSION), rescued })
    }

    pub fn cast(&self) -> Cast {
        self.label.series.cast(&self.record, self.label.seats)
    }

    pub fn resume(self, now: Millis) -> Session {
        let Label { seats, series, seed, left, turns, .. } = self.label;
        let mut session = Session::new(self.record, seats, series, seed, now);
        if let Some(left) = left.filter(|_| turns > 0) {
            session.come_back_with(left);
        }
        session
    }
}

/// A name for a file about this game, with no extension, that is safe on every system whatever the players are called.
pub fn file_name(record: &Record) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ѐ'..='ҁ');
    let names = Player::ALL.map(|player| record.name(player)).join(" ");
    let title = format!("star halma {} {names}", record.game().rules().layout);
    let words: Vec<_> = title.split(|c| !is_plain(c)).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(80).collect()
}
