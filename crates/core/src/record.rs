//! The game record: a game with its names, tags and comments, as text and as a link.
//!
//! | The text is | Read it with |
//! |---|---|
//! | whatever a person pasted or kept in a file | [`find()`], after [`decode`] for a file |
//! | a record that a person may have typed | [`read()`], or [`str::parse`] to ignore the warnings |
//! | a record that a program wrote and stored | [`read_stored`], or [`read_version`] if the first release may have written it |
//! | an address or its fragment | [`link::decode`] |

mod doubts;
mod encoding;
mod error;
mod find;
mod header;
pub mod link;
mod loose;
mod read;
mod scan;
mod spelling;
mod warning;
mod word;
mod write;

use alloc::{string::String, vec::Vec};

pub use encoding::decode;
pub use error::{Fault, RecordError};
pub use find::{MAX_MESSAGE, NotFound, find};
pub use read::{Reading, read, read_stored, read_version};
pub use warning::{Doubt, Warning};

use crate::{Game, IllegalMove, Played, Player, Turn, typed};

/// The most bytes that a record may have.
pub const MAX_BYTES: usize = 1 << 20;
/// The most turns that a record may have.
pub const MAX_TURNS: usize = 20_000;
/// The most characters that a player's name may have.
pub const MAX_NAME: usize = 200;
/// The highest [version](Record::version) that this release reads.
pub const LATEST_VERSION: u8 = 2;

/// A game and all that is written about it. It is read by [`str::parse`] and written by its `Display`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    names: [String; 6],
    tags: Vec<(String, String)>,
    /// Each with the number of turns before it, in order.
    comments: Vec<(usize, String)>,
}

impl Record {
    /// A record with no names, tags or comments.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            names: Default::default(),
            tags: Vec::new(),
            comments: Vec::new(),
        }
    }

    /// Reads a file in any of the encodings that [`decode`] knows.
    ///
    /// # Errors
    /// Where and why the file is no record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        decode(bytes)?.parse()
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The version of the format that this record needs: 2 if the game has a house rule, and otherwise 1. The first
    /// release would ignore a house rule's tag, but refuses a version that it does not know.
    pub fn version(&self) -> u8 {
        if self.game.rules().house_rules().next().is_some() {
            2
        } else {
            1
        }
    }

    /// The same game, played for places: the turns up to the first finish, with their comments.
    #[must_use]
    pub fn for_places(&self) -> Record {
        let mut record = Record {
            game: self.game.for_places(),
            ..self.clone()
        };
        record.drop_later_comments();
        record
    }

    /// As [`Game::play`].
    ///
    /// # Errors
    /// Why the rules refuse the turn.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalMove> {
        self.game.play(turn)
    }

    /// As [`Game::undo`]; the turn's comments go with it.
    pub fn undo(&mut self) -> Option<Played> {
        let played = self.game.undo();
        self.drop_later_comments();
        played
    }

    fn drop_later_comments(&mut self) {
        self.comments.truncate(
            self.comments
                .partition_point(|(after, _)| *after <= self.game.turns().len()),
        );
    }

    /// The name of `player`; empty if they have none.
    pub fn name(&self, player: Player) -> &str {
        &self.names[player.index()]
    }

    /// Names `player`. Every kind of line break becomes `\n`, and a NUL becomes U+FFFD.
    ///
    /// # Errors
    /// If the name is longer than [`MAX_NAME`].
    pub fn set_name(&mut self, player: Player, name: &str) -> Result<(), Fault> {
        self.names[player.index()] = checked_name(name)?;
        Ok(())
    }

    /// The tags that are neither rules nor names, in order.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The value of the first of the [`tags`](Record::tags) that has this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(kept, _)| typed::reads_as(kept, name))
            .map(|(_, value)| value.as_str())
    }

    /// Changes the value that [`tag`](Record::tag) gives, or adds the tag after the others. Every kind of line break
    /// becomes `\n`, and a NUL becomes U+FFFD.
    ///
    /// # Errors
    /// [`Fault::BadTag`], if the name is that of a rule, of `Position` or of a player, is empty, or has a space, a
    /// quote, a bracket, a brace or a backslash in it.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        if !scan::is_tag_name(name) || spelling::known(name).is_some() {
            return Err(Fault::BadTag);
        }
        match self
            .tags
            .iter_mut()
            .find(|(kept, _)| typed::reads_as(kept, name))
        {
            Some((_, old)) => *old = plain_text(value),
            None => self.tags.push((name.into(), plain_text(value))),
        }
        Ok(())
    }

    /// Adds an extra tag after the others, as [`tags`](Record::tags) of another record gave it: even a second one of its
    /// name, or one that is named like a rule.
    ///
    /// # Errors
    /// [`Fault::BadTag`], if no tag can have this name.
    pub fn keep_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        if !scan::is_tag_name(name) {
            return Err(Fault::BadTag);
        }
        self.tags.push((name.into(), plain_text(value)));
        Ok(())
    }

    /// Removes each of the [`tags`](Record::tags) that has this name, in any case.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(kept, _)| !typed::reads_as(kept, name));
    }

    /// The comments that stand after exactly `turns` turns.
    pub fn comments_after(&self, turns: usize) -> impl Iterator<Item = &str> {
        let first = self.comments.partition_point(|(after, _)| *after < turns);
        self.comments[first..]
            .iter()
            .take_while(move |(after, _)| *after == turns)
            .map(|(_, text)| text.as_str())
    }

    /// Adds a comment after the last turn. Every kind of line break becomes `\n`, and a NUL becomes U+FFFD.
    pub fn comment(&mut self, text: &str) {
        self.comments
            .push((self.game.turns().len(), plain_text(text)));
    }

    /// Plays a turn that was read, within the limit.
    fn push(&mut self, turn: Turn) -> Result<(), Fault> {
        if self.game.turns().len() == MAX_TURNS {
            return Err(Fault::TooManyTurns);
        }
        self.play(turn).map_err(Fault::Illegal)
    }
}

fn checked_name(name: &str) -> Result<String, Fault> {
    if name.chars().nth(MAX_NAME).is_some() {
        Err(Fault::NameTooLong)
    } else {
        Ok(plain_text(name))
    }
}

/// With `\n` for every kind of line break and with no NUL, so that the text survives being saved and read.
fn plain_text(text: &str) -> String {
    let mut previous = ' ';
    let keep = |&c: &char| (core::mem::replace(&mut previous, c), c) != ('\r', '\n');
    let plain = |c| match c {
        '\r' => '\n',
        '\0' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().filter(keep).map(plain).collect()
}
