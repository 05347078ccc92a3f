//! From a record's tokens to the record.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::str::FromStr;

use super::{
    Fault, LATEST_VERSION, MAX_BYTES, Record, RecordError, Warning, doubts,
    header::{Header, Tag},
    loose::typed_tag,
    scan::{Item, ReadTag, Scanner, Token, written_tag},
    word,
};
use crate::{BadValue, NotATurn, Setting, typed};

/// How every record that was ever written by `Display` begins.
pub(super) const WRITTEN_START: &str = "[Layout \"";

/// A record, and what its reader should be told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What was read.
    pub record: Record,
    /// The doubtful places, by line.
    pub warnings: Vec<Warning>,
    /// Whether [`find`](super::find()) took the record from a link.
    pub from_link: bool,
}

/// Reads a record as people really type it. A title above the tags is kept as the tag `Title`.
///
/// ```
/// use halma_core::record::{self, Doubt};
///
/// let reading = record::read("[Layout: 2x10] [Clok \"60\"] 1 k3→m5! k15:m13 *")?;
/// assert_eq!(reading.record.game().turns().len(), 2);
/// assert_eq!(reading.warnings[0].doubt, Doubt::MisspeltTag("Clock"));
/// # Ok::<(), record::RecordError>(())
/// ```
///
/// # Errors
/// Where and why the text is no record. A record that would not [fit](Record::fits) is too large.
pub fn read(text: &str) -> Result<Reading, RecordError> {
    let (outcome, read_tag) = read_typed(text);
    let warnings = if text.len() > MAX_BYTES {
        Vec::new()
    } else {
        doubts::warnings(Scanner::new(text, read_tag))
    };
    match outcome {
        Ok(record) => Ok(Reading {
            record,
            warnings,
            from_link: false,
        }),
        Err(error) => Err(RecordError { warnings, ..error }),
    }
}

/// Reads a record as it was written by `Display`: `[Clock: "60"]` is a kept tag here, and sets no clock.
///
/// # Errors
/// Where and why the text is no record.
pub fn read_stored(text: &str) -> Result<Record, RecordError> {
    read_version(text, LATEST_VERSION)
}

/// As [`read_stored`], for a record that was stored with its [version](Record::version). In version 1, `[Jumps "long"]`
/// is a kept tag too.
///
/// # Errors
/// Where and why the text is no record.
pub fn read_version(text: &str, version: u8) -> Result<Record, RecordError> {
    // The first release wrote no backslash before a tag's name. Its records of exactly the limit must still open, so
    // those backslashes do not count.
    let read_tag = if version == 1 {
        first_version_tag
    } else {
        written_tag
    };
    read_record(text, read_tag, |record| MAX_BYTES + record.escaped_names())
}

/// As [`written_tag`], before there were house rules.
fn first_version_tag(text: &str) -> Option<(Item<'_>, &str)> {
    let (mut item, rest) = written_tag(text)?;
    if let Item::Tag { name, is_kept, .. } = &mut item {
        *is_kept |= Setting::house_rules().any(|rule| typed::reads_as(name, rule.tag()));
    }
    Some((item, rest))
}

impl FromStr for Record {
    type Err = RecordError;

    /// As [`read`], without the warnings.
    fn from_str(text: &str) -> Result<Record, RecordError> {
        read_typed(text).0
    }
}

/// The record, and the way that its tags were read.
fn read_typed(text: &str) -> (Result<Record, RecordError>, ReadTag) {
    let typed = read_record(text, typed_tag, |_| MAX_BYTES);
    // A saved file may hold a kept tag such as `Layout:`, which would contradict the game if it were read as `Layout`.
    if typed.is_err()
        && text
            .trim_start_matches(typed::is_blank)
            .starts_with(WRITTEN_START)
        && let written @ Ok(_) = read_record(text, written_tag, |_| MAX_BYTES)
    {
        return (written, written_tag);
    }
    // The first release kept `[Places "Tver"]` as any other tag. A mistyped rule is told from it by the file's form.
    if matches!(&typed, Err(RecordError { fault: Fault::Value(BadValue(rule)), .. }) if rule.is_house_rule())
        && let Ok(first) = read_version(text, 1)
        && first
            .to_string()
            .replace("[\\", "[")
            .lines()
            .eq(text.lines())
        && !first.game.turns().is_empty()
    {
        return (Ok(first), first_version_tag);
    }
    (typed, typed_tag)
}

/// `limit` gives the most bytes that the record may have once it is written.
fn read_record(
    text: &str,
    read_tag: ReadTag,
    limit: fn(&Record) -> usize,
) -> Result<Record, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::new(1, "", Fault::TooLarge));
    }
    if text.contains('\0') {
        return Err(RecordError::new(1, "", Fault::NotText));
    }
    let mut scanner = Scanner::new(text, read_tag);
    let (mut record, first) = read_tags(&mut scanner)?;
    let turns = read_turns(&mut record, first, &mut scanner);
    if !record.is_within(limit(&record)) {
        return Err(RecordError::new(1, "", Fault::TooLarge));
    }
    match turns {
        Ok(()) => Ok(record),
        Err(error) => Err(RecordError {
            sound_part: Some(Box::new(record)),
            ..error
        }),
    }
}

/// The record before its first turn, and the word that ended the tags.
fn read_tags<'a>(scanner: &mut Scanner<'a>) -> Result<(Record, Option<Token<'a>>), RecordError> {
    let (mut header, mut comments) = (Header::default(), Vec::new());
    let mut places = [(1, ""); Tag::ALL.len()];
    let mut title = String::new();
    for (_, line) in scanner.title() {
        title.extend((!title.is_empty()).then_some('\n'));
        title += line;
    }
    if !title.is_empty() {
        header
            .add("Title", title)
            .map_err(|fault| RecordError::new(1, "", fault))?;
    }
    let first = loop {
        match scanner.next()? {
            Some(Token {
                item:
                    Item::Tag {
                        name,
                        value,
                        is_kept: true,
                    },
                ..
            }) => header.keep(name, value),
            Some(Token {
                item:
                    Item::Tag {
                        name,
                        value,
                        is_kept: false,
                    },
                line,
                text,
            }) => {
                header
                    .add(name, value)
                    .map_err(|fault| RecordError::new(line, text, fault))?;
                if let Some(place) = Tag::place(name) {
                    places[place] = (line, text);
                }
            }
            Some(Token {
                item: Item::Comment(text),
                ..
            }) => comments.push((0, text)),
            word => break word,
        }
    };
    let record = header.finish().map_err(|(tag, fault)| {
        let (line, text) = Tag::place(tag.name()).map_or((1, ""), |place| places[place]);
        RecordError::new(line, text, fault)
    })?;
    Ok((Record { comments, ..record }, first))
}

fn read_turns<'a>(
    record: &mut Record,
    mut next: Option<Token<'a>>,
    scanner: &mut Scanner<'a>,
) -> Result<(), RecordError> {
    let mut previous_line = 0;
    let mut result = None;
    while let Some(Token { item, line, text }) = next {
        match item {
            Item::Tag { .. } => return Err(RecordError::new(line, text, Fault::LateTag)),
            Item::Comment(text) => record.comment(&text),
            Item::Word => {
                let plain = word::plain(text);
                if word::is_result(&plain) {
                    result = Some((line, text));
                } else if !plain.is_empty() && !is_count(record, &plain, line > previous_line) {
                    // A result can only end the record, so one with a turn after it is an error.
                    if let Some((line, text)) = result {
                        return Err(RecordError::new(
                            line,
                            text,
                            Fault::NotATurn(NotATurn::Unknown),
                        ));
                    }
                    play(record, &plain).map_err(|fault| RecordError::new(line, text, fault))?;
                }
            }
        }
        previous_line = line;
        next = scanner.next()?;
    }
    Ok(())
}

/// Whether `word` numbers a round or a turn. Inside a line it must be the right number, for it may as well be the end
/// of a hole that a space has cut in two.
fn is_count(record: &Record, word: &str, starts_line: bool) -> bool {
    typed::number(word).is_some_and(|number| {
        starts_line
            || u32::from(number) == record.game.state().memory.round
            || usize::from(number) == record.game.turns().len() + 1
    })
}

fn play(record: &mut Record, word: &str) -> Result<(), Fault> {
    let written = word.parse().map_err(Fault::NotATurn)?;
    record.push(
        record
            .game
            .state()
            .check_written(&written)
            .map_err(Fault::Illegal)?,
    )
}
