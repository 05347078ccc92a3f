//! The game in whatever a person pastes or keeps in a file.

mod escapes;
mod line;
mod links;
mod message;
mod newest;

use alloc::vec::Vec;
use core::fmt;

use super::{
    Fault, MAX_BYTES, Reading, RecordError,
    link::LinkError,
    read::{WRITTEN_START, read},
};
use message::Message;
use newest::goes_on_from;

/// The most bytes that [`find`] looks through. A link is longer than its record, and longer again once it is quoted.
pub const MAX_MESSAGE: usize = 3 * MAX_BYTES;

/// Why a text holds no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// It was taken for a record, which is at fault.
    Record(RecordError),
    /// It was taken for a message with a link, and its newest link cannot be opened.
    Link(LinkError),
}

impl fmt::Display for NotFound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NotFound::Record(why) => why.fmt(f),
            NotFound::Link(why) => why.fmt(f),
        }
    }
}

impl core::error::Error for NotFound {}

/// The game in a message: its newest link, or a record without the quoting, headers, fences and signature round it.
/// Lines are numbered as in `text`.
///
/// Of several links, the newest is the one that continues the others; of unrelated ones, the last that is not quoted.
/// A damaged link that may be the newest is an error, even beside a whole one.
///
/// A link in a record's tag or comment is only text. Where a link stands beside a sound record with tags, the record
/// counts, unless the link is the same game or goes on from it.
///
/// ```
/// use halma_core::record::{self, link};
///
/// let quoted = record::find("> [Layout \"2x10\"]\n> 1. k3-m5\n\n-- \nSent from the train")?;
/// let linked = record::find(&format!("Your move (https://example.com/#{})!", link::encode(&quoted.record)))?;
/// assert!(linked.from_link && linked.record == quoted.record);
/// # Ok::<(), record::NotFound>(())
/// ```
///
/// # Errors
/// What is wrong with the link or the record. Text with no tag and no turn in it is no record, unless it is blank.
pub fn find(text: &str) -> Result<Reading, NotFound> {
    if text.len() > MAX_MESSAGE {
        return Err(NotFound::Record(RecordError::new(1, "", Fault::TooLarge)));
    }
    // A saved file has nothing round it, whatever its tags and comments look like.
    if text.starts_with(WRITTEN_START)
        && let Ok(reading) = read(text)
    {
        return Ok(reading);
    }
    let message = Message::new(text);
    let written = if text.len() > MAX_BYTES {
        read(text)
    } else {
        message.read()
    };
    let reached = written.as_ref().map_or_else(
        |error| error.sound_part.as_deref(),
        |reading| Some(&reading.record),
    );
    let is_record =
        message.has_tags() || reached.is_some_and(|record| !record.game().turns().is_empty());
    if is_record && !message.has_loose_link() {
        return written.map_err(NotFound::Record);
    }
    let linked = newest::record(&message.said()).or_else(|_| newest::record(text));
    match (linked, written) {
        (Ok(linked), Ok(reading))
            if message.has_tags() && !goes_on_from(&linked, &reading.record) =>
        {
            Ok(reading)
        }
        (Ok(record), _) => Ok(Reading {
            record,
            warnings: Vec::new(),
            from_link: true,
        }),
        (Err(LinkError::NoGame), Err(_)) if !is_record && text.contains("://") => {
            Err(NotFound::Link(LinkError::NoGame))
        }
        (Err(LinkError::NoGame), written) => written.map_err(NotFound::Record),
        (Err(_), Ok(reading)) if message.has_tags() => Ok(reading),
        (Err(why), _) => Err(NotFound::Link(why)),
    }
}
