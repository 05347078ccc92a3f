//! A saved game: a line that names the format, a `name value` to a line, an empty line, and the record.

use std::fmt;

use halma_core::{
    Player, Players, Record,
    record::{LATEST_VERSION, RecordError, link, read_version},
};

use crate::{
    players::{ByLink, Lineup, Seats, Series},
    setup::Setup,
    time::Millis,
};

const FORMAT: &str = "star-halma save ";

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
    pub by_link: Option<ByLink>,
    /// If it was played on from a position of another game, after so many turns.
    pub branch: Option<usize>,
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

/// A save has the version of its record.
fn known_version(text: &str) -> Option<u8> {
    version(text)?.try_into().ok().filter(|version| (1..=LATEST_VERSION).contains(version))
}

/// The part of a save's text that is its record: from the first line that starts a tag.
pub(crate) fn record_part(text: &str) -> &str {
    let label = text.split_inclusive('\n').take_while(|line| !line.starts_with('['));
    &text[label.map(str::len).sum()..]
}

impl Label {
    pub fn lineup(&self) -> Lineup {
        Lineup { seats: self.seats, by_link: self.by_link, series: self.series }
    }

    pub(crate) fn came_by_link(&self) -> bool {
        self.by_link.is_some() || self.origin.is_link()
    }

    /// Reads a save's label without replaying its game.
    pub fn read(text: &str) -> Option<Label> {
        known_version(text)?;
        let lines = text.split('\n').take_while(|line| !line.is_empty());
        let field = |name: &str| lines.clone().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        let number = |name| field(name)?.parse::<u64>().ok();
        let count = |name| usize::try_from(number(name)?).ok();
        let player = |number: &str| Player::from_number(number.parse().ok()?);
        Some(Label {
            // A released save has its exact seats under `levels`, and rounded ones under `seats`.
            seats: Seats::parse(field("levels").or(field("seats"))?)?,
            seed: number("seed")?.try_into().ok()?,
            left: if field("left").is_some() { Some(number("left")?) } else { None },
            updated: number("updated")?,
            origin: Origin::parse(field("origin")?),
            turns: count("turns")?,
            series: field("series").and_then(Series::parse).unwrap_or_default(),
            by_link: field("here")
                .map(|here| ByLink { here: here.split(',').filter_map(player).collect(), known: count("friend") }),
            branch: count("branch"),
        })
    }

    /// The text of a save of `record` with this label.
    pub fn write(&self, record: &Record) -> String {
        let Label { seats, seed, left, updated, origin, turns, series, by_link, branch } = self;
        let numbers = |players: Players| players.iter().map(|player| player.number().to_string()).collect::<Vec<_>>();
        let lines = [
            ("seats", Some(seats.to_string())),
            ("seed", Some(seed.to_string())),
            ("left", left.map(|left| left.to_string())),
            ("updated", Some(updated.to_string())),
            ("origin", Some(origin.to_string())),
            ("turns", Some(turns.to_string())),
            ("series", series.is_rematch().then(|| series.to_string())),
            ("here", by_link.map(|by_link| numbers(by_link.here).join(","))),
            ("friend", by_link.and_then(|by_link| by_link.known).map(|turns| turns.to_string())),
            ("branch", branch.map(|turns| turns.to_string())),
        ];
        let lines: String =
            lines.iter().filter_map(|(name, value)| Some(format!("{name} {}\n", value.as_ref()?))).collect();
        format!("{FORMAT}{}\n{lines}\n{record}", record.version())
    }
}

impl Save {
    pub fn read(text: &str) -> Result<Save, Unreadable> {
        let body = record_part(text);
        let rescued = match (Label::read(text), read_version(body, known_version(text).unwrap_or(LATEST_VERSION))) {
            // Every record that is written ends its last line, so one that does not was cut.
            (Some(label), Ok(record)) if record.game().turns().len() == label.turns && body.ends_with('\n') => {
                return Ok(Save { label, record });
            }
            (_, Ok(record)) => Some(Box::new(record)),
            (_, Err(RecordError { sound_part, .. })) => sound_part,
        };
        let rescued = rescued.filter(|record| !record.game().turns().is_empty());
        Err(Unreadable { newer: version(text) > Some(LATEST_VERSION.into()), rescued })
    }
}
