//! The game in whatever a person pastes or keeps in a file.

mod line;
mod links;
mod message;

use alloc::vec::Vec;
use core::fmt;

use super::{
    Fault, MAX_BYTES, Reading, Record, RecordError,
    link::LinkError,
    read::{WRITTEN_START, read},
};
use message::Message;

/// The most bytes that [`find`] looks through. A link is longer than its record, and longer again once it is quoted.
pub const MAX_MESSAGE: usize = 3 * MAX_BYTES;

/// Why a text holds no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// It was taken for a record, which is at fault.
    Record(RecordError),
    /// It was taken for a message with a link, and no link in it is whole.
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

/// The game in a message: its last whole link, or a record without the quoting, headers, fences and signature round it.
/// Lines are numbered as in `text`.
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
/// What is wrong with the link or the record.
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
    let written = if text.len() > MAX_BYTES { read(text) } else { message.read() };
    let reached = written.as_ref().map_or_else(|error| error.sound_part.as_deref(), |reading| Some(&reading.record));
    let is_record = message.has_tags() || reached.is_some_and(|record| !record.game().turns().is_empty());
    if is_record && !message.has_loose_link() {
        return written.map_err(NotFound::Record);
    }
    let linked = links::last_whole(&message.said()).or_else(|_| links::last_whole(text));
    match (linked, written) {
        (Ok(linked), Ok(reading)) if message.has_tags() && !goes_on_from(&linked, &reading.record) => Ok(reading),
        (Ok(record), _) => Ok(Reading { record, warnings: Vec::new(), from_link: true }),
        (Err(LinkError::NoGame), Err(_)) if !is_record && text.contains("://") => {
            Err(NotFound::Link(LinkError::NoGame))
        }
        (Err(LinkError::NoGame), written) => written.map_err(NotFound::Record),
        (Err(_), Ok(reading)) if message.has_tags() => Ok(reading),
        (Err(why), _) => Err(NotFound::Link(why)),
    }
}

fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    later.game().start() == earlier.game().start() && later.game().turns().starts_with(earlier.game().turns())
}
