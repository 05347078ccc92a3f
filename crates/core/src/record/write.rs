use core::fmt::{self, Write};

use super::{MAX_BYTES, MAX_TURNS, Record, spelling};

/// Writes `text` and the character that closes it.
fn escape(f: &mut fmt::Formatter, text: &str, closing: char) -> fmt::Result {
    for c in text.chars() {
        if c == '\n' || c == '\\' || c == closing {
            f.write_char('\\')?;
        }
        f.write_char(if c == '\n' { 'n' } else { c })?;
    }
    f.write_char(closing)
}

/// Whether a kept tag, such as `Clock:`, would be read as a known one.
fn needs_escape(name: &str) -> bool {
    spelling::known(name).is_some()
}

/// Counts what is written to it.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

impl Record {
    /// Whether what `Display` writes can be read back: it is within [`MAX_BYTES`] and [`MAX_TURNS`], and then so is its
    /// link. Nothing is written to find that out, unless the tags and comments run to hundreds of kilobytes.
    pub fn fits(&self) -> bool {
        self.game.turns().len() <= MAX_TURNS && self.is_within(MAX_BYTES)
    }

    pub(super) fn is_within(&self, limit: usize) -> bool {
        /// More than the rules, a position and six names can take.
        const KNOWN_TAGS: usize = 8192;
        /// More than a turn with its round's number, or the signs round a tag or a comment.
        const ITEM: usize = 16;
        // An escape doubles a byte.
        let tags = self
            .tags
            .iter()
            .map(|(name, value)| ITEM + name.len() + 2 * value.len());
        let comments = self.comments.iter().map(|(_, text)| ITEM + 2 * text.len());
        let at_most = KNOWN_TAGS
            + ITEM * self.game.turns().len()
            + tags.sum::<usize>()
            + comments.sum::<usize>();
        let mut length = Length(0);
        at_most <= limit || (write!(length, "{self}").is_ok() && length.0 <= limit)
    }

    /// How many names are written with a backslash.
    pub(super) fn escaped_names(&self) -> usize {
        self.tags
            .iter()
            .filter(|(name, _)| needs_escape(name))
            .count()
    }
}

impl fmt::Display for Record {
    /// A tag to a line, then a round to a line. Every move is written `from-to`. With `{:#}` all is on one line.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line_break = if f.alternate() { ' ' } else { '\n' };
        let mut tag = |before_name: &str, name: &str, value: &str| {
            write!(f, "[{before_name}{name} \"")?;
            escape(f, value, '"')?;
            write!(f, "]{line_break}")
        };
        for (name, value) in self.known_tags() {
            tag("", name, &value)?;
        }
        for (name, value) in &self.tags {
            tag(if needs_escape(name) { "\\" } else { "" }, name, value)?;
        }
        let comments = |f: &mut fmt::Formatter, turns, before| {
            self.comments_after(turns)
                .try_for_each(|text| write!(f, "{before}{{").and_then(|()| escape(f, text, '}')))
        };
        comments(f, 0, line_break)?;
        let mut round = 0;
        for (index, played) in self.game.turns().iter().enumerate() {
            if played.round() != round {
                round = played.round();
                write!(f, "{line_break}{round}.")?;
            }
            write!(f, " {}", played.turn())?;
            comments(f, index + 1, ' ')?;
        }
        if round > 0 || !self.comments.is_empty() {
            f.write_char(line_break)
        } else {
            Ok(())
        }
    }
}
