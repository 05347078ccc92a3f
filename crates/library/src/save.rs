//! A game's text in storage: a line that names the format, a line of JSON, an empty line, and the record of the branch
//! that was last on the board.

mod released;

use halma_core::{
    Player, Record, Turn,
    record::{LATEST_VERSION, RecordError, read_version},
};
use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    players::Seats,
    saved::{
        Saved, Terms,
        lines::{Line, Status, common},
        notes::Notes,
        terms::{Claim, Name, Seating},
        turns_of,
    },
};

const FORMAT: &str = "star-halma save ";
const VERSION: u32 = 3;

/// What a list needs to know of a save. It is read without replaying the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub updated: Millis,
    /// As [`Terms::origin`].
    pub origin: Option<String>,
    pub turns: usize,
    pub is_by_link: bool,
    /// `None` in a save of a released version, which does not say.
    pub is_over: Option<bool>,
}

/// A save that does not open whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// It is from a later release, rather than damaged.
    pub newer: bool,
    /// As much of its game as can be read.
    pub rescued: Option<Box<Record>>,
}

/// All that the record does not hold.
#[derive(Serialize, Deserialize)]
struct Head {
    /// In the record, which shows a save that was cut short.
    turns: usize,
    over: bool,
    terms: Terms,
    seating: Seating,
    lines: Vec<Fork>,
    /// Of each name in the record.
    claims: [Claim; 6],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rules_sent: bool,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    notes: Notes,
}

/// A line: its status, how many of the record's turns it begins with, and the turns after those.
type Fork = (Status, usize, Vec<Turn>);

fn version(text: &str) -> Option<u32> {
    text.split('\n').next()?.strip_prefix(FORMAT)?.parse().ok()
}

/// The part of a save's text that is its record: from the first line that starts a tag.
fn record_part(text: &str) -> &str {
    let head = text
        .split_inclusive('\n')
        .take_while(|line| !line.starts_with('['));
    &text[head.map(str::len).sum()..]
}

fn read_record(text: &str) -> Result<Record, RecordError> {
    read_version(
        record_part(text),
        if version(text) == Some(1) {
            1
        } else {
            LATEST_VERSION
        },
    )
}

/// The record and the seats in a save of a released version. For a long list this is quicker than [`Saved::read`].
pub(crate) fn released_game(text: &str) -> Option<(Record, Seats)> {
    let turns = released::label(text)?.turns;
    let record = read_record(text)
        .ok()
        .filter(|record| record.game().turns().len() == turns)?;
    Some((record, released::seats(text)?))
}

impl Head {
    fn read(text: &str) -> Option<Head> {
        serde_json::from_str(text.split('\n').nth(1)?).ok()
    }

    fn with(self, record: &Record) -> Option<Saved> {
        let shown = turns_of(record.game());
        let line = |(status, shared, rest): Fork| {
            Some(Line {
                turns: [shown.get(..shared)?, &rest].concat(),
                status,
            })
        };
        let mut saved = Saved {
            start: record.game().restarted(),
            are_rules_sent: self.rules_sent,
            lines: self.lines.into_iter().map(line).collect::<Option<_>>()?,
            names: Player::ALL.map(|player| Name {
                claim: self.claims[player.index()],
                text: record.name(player).into(),
            }),
            notes: Notes::default(),
            link_id: self.link,
            seating: self.seating,
            terms: self.terms,
        };
        saved.notes = Notes::of(&saved.without_link_id(record));
        saved.notes.amend(self.notes);
        let is_legal = |line: &Line| {
            shown.starts_with(&line.turns)
                || saved.replay(&line.turns).turns().len() == line.turns.len()
        };
        let is_whole = self.turns == shown.len()
            && saved.lines.standing().next().is_some()
            && saved.lines.standing().all(is_legal);
        is_whole.then_some(saved)
    }
}

impl Label {
    pub fn read(text: &str) -> Option<Label> {
        if version(text)? != VERSION {
            return released::label(text);
        }
        let Head {
            turns,
            over,
            terms: Terms {
                updated, origin, ..
            },
            seating,
            ..
        } = Head::read(text)?;
        Some(Label {
            updated,
            origin,
            turns,
            is_by_link: seating.here.is_some(),
            is_over: Some(over),
        })
    }
}

impl Saved {
    /// Reads a save of this or any released version.
    pub fn read(text: &str) -> Result<Saved, Unreadable> {
        let (body, version, record) = (record_part(text), version(text), read_record(text));
        // Every record that is written ends its last line, so one that does not was cut.
        let saved = record
            .as_ref()
            .ok()
            .filter(|_| body.ends_with('\n'))
            .and_then(|record| match version? {
                VERSION => Head::read(text)?.with(record),
                _ => released::read(text, record),
            });
        saved.ok_or_else(|| {
            let rescued = record.map_or_else(
                |RecordError { sound_part, .. }| sound_part,
                |whole| Some(Box::new(whole)),
            );
            Unreadable {
                newer: version > Some(VERSION),
                rescued: rescued.filter(|record| !record.game().turns().is_empty()),
            }
        })
    }

    pub fn write(&self) -> String {
        let record = self.current().record;
        let shown = turns_of(record.game());
        let fork = |line: &Line| {
            let shared = common(&line.turns, &shown);
            (line.status, shared, line.turns[shared..].to_vec())
        };
        let head = Head {
            turns: shown.len(),
            over: record.game().state().outcome().is_some(),
            terms: self.terms.clone(),
            seating: self.seating.clone(),
            lines: self.lines.iter().map(fork).collect(),
            claims: self.names.each_ref().map(|name| name.claim),
            link: self.link_id.clone(),
            rules_sent: self.are_rules_sent,
            notes: self
                .notes
                .beyond(&Notes::of(&self.without_link_id(&record))),
        };
        let head =
            serde_json::to_string(&head).expect("a head has nothing but numbers, texts and lists");
        format!("{FORMAT}{VERSION}\n{head}\n\n{record}")
    }
}
