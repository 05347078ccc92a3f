use alloc::{boxed::Box, vec::Vec};
use core::str::FromStr;

use super::{
    Fault, MAX_BYTES, Record, RecordError,
    header::{Header, Tag},
    scan::{Item, Scanner, Token},
};

impl FromStr for Record {
    type Err = RecordError;

    /// Reads a record as people really type it. A title above the tags is kept as the tag `Title`.
    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(RecordError::new(1, "", Fault::TooLarge));
        }
        if text.contains('\0') {
            return Err(RecordError::new(1, "", Fault::NotText));
        }
        let mut scanner = Scanner::new(text);
        let (mut record, first) = read_tags(&mut scanner)?;
        match read_turns(&mut record, first, &mut scanner) {
            Ok(()) => Ok(record),
            Err(error) => Err(RecordError { sound_part: Some(Box::new(record)), ..error }),
        }
    }
}

/// The record before its first turn, and the word that ended the tags.
fn read_tags<'a>(scanner: &mut Scanner<'a>) -> Result<(Record, Option<Token<'a>>), RecordError> {
    let (mut header, mut comments) = (Header::default(), Vec::new());
    let mut places = [(1, ""); Tag::ALL.len()];
    if let Some(title) = scanner.title() {
        header.add("Title", title).map_err(|fault| RecordError::new(1, "", fault))?;
    }
    let first = loop {
        match scanner.next()? {
            Some(Token { item: Item::Tag { name, value }, line, text }) => {
                header.add(name, value).map_err(|fault| RecordError::new(line, text, fault))?;
                if let Some(place) = Tag::place(name) {
                    places[place] = (line, text);
                }
            }
            Some(Token { item: Item::Comment(text), .. }) => comments.push((0, text)),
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
    while let Some(Token { item, line, text }) = next {
        let read = match item {
            Item::Tag { .. } => Err(Fault::LateTag),
            Item::Comment(text) => {
                record.comment(&text);
                Ok(())
            }
            Item::Word => read_turn(record, text),
        };
        read.map_err(|fault| RecordError::new(line, text, fault))?;
        next = scanner.next()?;
    }
    Ok(())
}

fn read_turn(record: &mut Record, word: &str) -> Result<(), Fault> {
    // People end a list of moves as they end a sentence.
    let written = word.strip_suffix('.').unwrap_or(word).parse().map_err(Fault::NotATurn)?;
    record.push(record.game.state().check_written(&written).map_err(Fault::Illegal)?)
}
