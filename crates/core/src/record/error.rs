use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use super::{MAX_BYTES, MAX_NAME, MAX_TURNS, Record, Warning};
use crate::{BadStart, BadValue, IllegalMove, NotATurn};

/// Where and why a text is no record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The line, from 1.
    pub line: usize,
    /// The offending word as typed, cut short if it is very long. Empty if the whole file is at fault.
    pub word: String,
    /// What is wrong with it.
    pub fault: Fault,
    /// The game up to that word, if the tags were sound.
    pub sound_part: Option<Box<Record>>,
    /// The doubtful places that were met. One may be the real cause, as when a comment has swallowed a turn.
    pub warnings: Vec<Warning>,
}

/// What is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It has more than [`MAX_BYTES`], or would have once it is written.
    TooLarge,
    /// It has more than [`MAX_TURNS`].
    TooManyTurns,
    /// A name has more than [`MAX_NAME`] characters.
    NameTooLong,
    /// The file is not text, or its encoding is damaged.
    NotText,
    /// A tag is not of the form `[Name "value"]`.
    BadTag,
    /// A tag is given again with another value.
    RepeatedTag,
    /// A tag follows the turns, as when a file holds two games.
    LateTag,
    /// A comment has no closing brace.
    OpenComment,
    /// A rule tag has a value that it does not take.
    Value(BadValue),
    /// This row of `Position`, counted from the top, is wrong.
    PositionRow(usize),
    /// The tags do not make a game.
    Start(BadStart),
    /// The word is no turn.
    NotATurn(NotATurn),
    /// The rules refuse the turn.
    Illegal(IllegalMove),
}

impl RecordError {
    pub(super) fn new(line: usize, word: &str, fault: Fault) -> RecordError {
        RecordError {
            line,
            word: excerpt(word),
            fault,
            sound_part: None,
            warnings: Vec::new(),
        }
    }
}

/// As much of `word` as a message can show, on one line.
pub(super) fn excerpt(word: &str) -> String {
    const LONGEST: usize = 160;
    let shown = word
        .chars()
        .take(LONGEST)
        .map(|c| if c.is_control() { ' ' } else { c });
    shown
        .chain(word.chars().nth(LONGEST).map(|_| '…'))
        .collect()
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.word.is_empty() {
            write!(f, "line {}: \"{}\": ", self.line, self.word)?;
        }
        self.fault.fmt(f)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::TooLarge => write!(
                f,
                "the record is larger than the limit of {} MB",
                MAX_BYTES >> 20
            ),
            Fault::TooManyTurns => {
                write!(f, "the record has more than the limit of {MAX_TURNS} turns")
            }
            Fault::NameTooLong => write!(
                f,
                "a name is longer than the limit of {MAX_NAME} characters"
            ),
            Fault::NotText => f.write_str(
                "the file is not text in UTF-8, UTF-16 or a Russian or Western code page",
            ),
            Fault::BadTag => f.write_str("a tag must look like [Name \"value\"]"),
            Fault::RepeatedTag => f.write_str("this tag was already given with another value"),
            Fault::LateTag => {
                f.write_str("tags must come before the turns, and a file holds one game")
            }
            Fault::OpenComment => f.write_str("this comment has no closing }"),
            Fault::Value(why) => why.fmt(f),
            Fault::PositionRow(row) => {
                write!(
                    f,
                    "a position is 17 rows of . and 1 to 6, joined by /, and row {row} from the top is wrong"
                )
            }
            Fault::Start(why) => why.fmt(f),
            Fault::NotATurn(why) => why.fmt(f),
            Fault::Illegal(why) => why.fmt(f),
        }
    }
}

impl core::error::Error for Fault {}
impl core::error::Error for RecordError {}
