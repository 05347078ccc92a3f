//! Text that can be read, but probably not as its writer meant it.

use alloc::string::String;
use core::fmt;

use super::error::excerpt;

/// A place where a record may not say what its writer meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line, from 1.
    pub line: usize,
    /// The doubtful tag, comment or line as typed, cut short if it is very long.
    pub word: String,
    /// What it probably means.
    pub doubt: Doubt,
}

/// What a doubtful text probably means. The text itself has no effect on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A kept tag or a line of prose is probably meant as the tag with this name: `[Layot "2x10"]`.
    MisspeltTag(&'static str),
    /// A comment is probably meant as the tag with this name: `{Layout "2x10"}`.
    TagInBraces(&'static str),
    /// A comment probably lacks its `}`, and has swallowed the turns or tags up to the end of the next comment.
    SwallowedTurns,
    /// [`find`](super::find()) left out a line of the message round the record, though it seems to name a turn.
    SkippedTurns,
}

impl Warning {
    pub(super) fn new(line: usize, word: &str, doubt: Doubt) -> Warning {
        Warning {
            line,
            word: excerpt(word),
            doubt,
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: \"{}\": {}", self.line, self.word, self.doubt)
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Doubt::MisspeltTag(tag) => write!(
                f,
                "this has no effect; it probably means the tag [{tag} \"…\"]"
            ),
            Doubt::TagInBraces(tag) => write!(
                f,
                "braces make a comment; this probably means the tag [{tag} \"…\"]"
            ),
            Doubt::SwallowedTurns => {
                f.write_str("this { probably lacks its }, so what follows it was not played")
            }
            Doubt::SkippedTurns => {
                f.write_str("this line was not read as a part of the game, but may hold a turn")
            }
        }
    }
}
