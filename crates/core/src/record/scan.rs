//! Cuts a record's text into tags, comments and words, however it was typed.

use alloc::{string::String, vec::Vec};

use super::{Fault, RecordError, word::is_joiner};
use crate::{
    turn::looks_like_hole,
    typed::{self, is_blank, is_dash, is_invisible, is_quote, is_space},
};

pub(super) enum Item<'a> {
    /// A tag that `is_kept` stays in the record, and has no effect on the game whatever its name.
    Tag {
        name: &'a str,
        value: String,
        is_kept: bool,
    },
    Comment(String),
    Word,
}

/// An item, as typed and where.
pub(super) struct Token<'a> {
    pub item: Item<'a>,
    pub line: usize,
    pub text: &'a str,
}

/// Gives the tag at the start of a text, and what follows it.
pub(super) type ReadTag = fn(&str) -> Option<(Item<'_>, &str)>;

#[derive(Clone)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    read_tag: ReadTag,
    /// Whether only blanks have been taken from this line.
    at_line_start: bool,
}

pub(super) fn is_line_break(c: char) -> bool {
    c == '\n' || c == '\r'
}

fn is_separator(c: char) -> bool {
    // Ctrl-Z ends the files of some old editors.
    is_blank(c) || matches!(c, ',' | ';' | '\u{1a}')
}

pub(super) fn is_tag_name(name: &str) -> bool {
    !name.is_empty()
        && !name.contains(|c| is_space(c) || is_quote(c) || c.is_control() || "[]{}\\".contains(c))
}

/// The length of `12.` or `12...` or `12)` or `12:` at the start of `text`.
pub(super) fn round_number(text: &str) -> Option<usize> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // A colon between digits belongs to a time or a result.
    let after_colon = after_digits
        .strip_prefix(':')
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let after_dots = after_colon.unwrap_or(after_digits.trim_start_matches(['.', '…', ')']));
    (after_digits.len() < text.len() && after_dots.len() < after_digits.len())
        .then(|| text.len() - after_dots.len())
}

/// Whether a line may be meant as turns, even misspelt ones, and so must not be taken for a title.
pub(super) fn may_be_turns(line: &str) -> bool {
    let words = || {
        line.split(|c| is_separator(c) || is_joiner(c) || matches!(c, '.' | '!' | '?'))
            .filter(|word| !word.is_empty())
    };
    let two_holes = |word: &str| {
        let second = word
            .char_indices()
            .skip(1)
            .find(|(_, c)| !c.is_ascii_digit());
        second.is_some_and(|(at, _)| looks_like_hole(&word[..at]) && looks_like_hole(&word[at..]))
    };
    let hole = |word: &str| {
        looks_like_hole(word) && !word.starts_with(['№', '#', '(']) && word.chars().count() <= 3
    };
    let numbered = round_number(line)
        .is_some_and(|len| line[len..].starts_with(|c: char| !c.is_ascii_digit()));
    numbered
        || words().filter(|word| hole(word)).count() >= if line.contains(is_dash) { 1 } else { 2 }
        || words().any(two_holes)
        || words().all(|word| word.parse::<crate::Turn>().is_ok())
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, read_tag: ReadTag) -> Scanner<'a> {
        Scanner {
            rest: text,
            line: 1,
            read_tag,
            at_line_start: true,
        }
    }

    fn take(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        let ends_line = |&(at, byte): &(usize, u8)| {
            byte == b'\n' || (byte == b'\r' && self.rest.as_bytes().get(at + 1) != Some(&b'\n'))
        };
        self.line += taken.bytes().enumerate().filter(ends_line).count();
        for c in taken.chars() {
            self.at_line_start = is_line_break(c) || (self.at_line_start && is_blank(c));
        }
        self.rest = rest;
        taken
    }

    fn skip(&mut self, skipped: fn(char) -> bool) {
        self.take(self.rest.len() - self.rest.trim_start_matches(skipped).len());
    }

    fn first_line(&self) -> &'a str {
        self.rest.split(is_line_break).next().unwrap_or_default()
    }

    /// The tag that comes next, if one does, and what follows it.
    fn tag(&self) -> Option<(Item<'a>, &'a str)> {
        // Only a line of its own can be a tag with no brackets.
        if self.at_line_start || self.rest.starts_with('[') {
            (self.read_tag)(self.rest)
        } else {
            None
        }
    }

    /// Takes the lines of prose that stand above the first tag, if that is how the text begins. Each has its number.
    pub fn title(&mut self) -> Vec<(usize, &'a str)> {
        let (mut ahead, mut lines) = (self.clone(), Vec::new());
        loop {
            ahead.skip(is_blank);
            if ahead.rest.starts_with('[') || ahead.tag().is_some() {
                *self = ahead;
                return lines;
            }
            let line = ahead.first_line();
            // A line with a bracket and a quote is a damaged tag, which must not be lost.
            let damaged_tag = line.contains(['[', ']']) && line.contains(is_quote);
            if line.is_empty() || line.starts_with('{') || damaged_tag || may_be_turns(line) {
                return Vec::new();
            }
            lines.push((ahead.line, typed::trim(ahead.take(line.len()))));
        }
    }

    /// The next token, but for round numbers.
    pub fn next(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        self.skip(is_separator);
        while let Some(len) = round_number(self.rest) {
            self.take(len);
            self.skip(is_separator);
        }
        let found = match self.rest.chars().next() {
            None => return Ok(None),
            Some('[') => self.tag().ok_or(Fault::BadTag),
            Some('{') => comment(self.rest).ok_or(Fault::OpenComment),
            Some(_) => Ok(self
                .tag()
                .unwrap_or_else(|| (Item::Word, after_word(self.rest)))),
        };
        let (item, rest) =
            found.map_err(|fault| RecordError::new(self.line, self.first_line(), fault))?;
        Ok(Some(Token {
            item,
            line: self.line,
            text: self.take(self.rest.len() - rest.len()),
        }))
    }
}

/// What follows the word at the start of `text`. Spaces round a dash or an arrow do not end a word.
fn after_word(mut text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    loop {
        let end = text
            .find(|c| is_separator(c) || c == '{' || c == '[')
            .unwrap_or(text.len());
        let (part, rest) = text.split_at(end);
        let next = rest.trim_start_matches(is_blank);
        // An invisible character separates two moves, but not a hole's letter from its number, nor two digits.
        let unbroken = rest.trim_start_matches(is_invisible).len() == next.len()
            && next.len() < rest.len()
            && (!part.ends_with(is_digit)
                || (next.starts_with(is_digit) && round_number(next).is_none()));
        let goes_on = part.ends_with(is_joiner) && round_number(next).is_none();
        if part.is_empty() || !(unbroken || goes_on || next.starts_with(is_joiner)) {
            return rest;
        }
        text = next;
    }
}

/// A tag of the form `[Name "value"]`, with any quotes. A backslash before the name makes it a kept one.
pub(super) fn written_tag(text: &str) -> Option<(Item<'_>, &str)> {
    let text = text.strip_prefix('[')?;
    let (text, is_kept) = text
        .strip_prefix('\\')
        .map_or((text, false), |rest| (rest, true));
    let (name, quoted) = text.split_at(text.find(|c| is_quote(c) || c == ']')?);
    let name = Some(typed::trim(name)).filter(|name| is_tag_name(name))?;
    let opening = quoted.chars().next().filter(|&c| is_quote(c))?;
    // Typographic quotes may nest, so only the one before the bracket closes the value.
    let closes = |c, after: &str| match opening {
        // A value that lacks its last quote must not swallow the tag on the next line.
        _ if is_line_break(c) => after.trim_start_matches([' ', '\t']).starts_with('['),
        '"' => c == '"',
        // Nor the next on its own line. Only between straight quotes does the writer put `] [`.
        _ if c == ']' => after.chars().find(|&c| c == '[' || c == ']') == Some('['),
        _ => is_quote(c) && after.trim_start_matches(is_space).starts_with(']'),
    };
    let (value, rest) = unescape(&quoted[opening.len_utf8()..], &closes)?;
    Some((
        Item::Tag {
            name,
            value,
            is_kept,
        },
        rest.trim_start_matches(is_blank).strip_prefix(']')?,
    ))
}

fn comment(text: &str) -> Option<(Item<'_>, &str)> {
    unescape(&text[1..], &|c, _| c == '}').map(|(text, rest)| (Item::Comment(text), rest))
}

/// The text up to the character that closes it, and what follows that.
fn unescape<'a>(text: &'a str, closes: &dyn Fn(char, &str) -> bool) -> Option<(String, &'a str)> {
    let (mut value, mut chars) = (String::new(), text.chars());
    loop {
        let c = chars.next()?;
        if closes(c, chars.as_str()) {
            return Some((value, chars.as_str()));
        }
        let (meant, takes_next) = match (c, chars.clone().next()) {
            ('\\', Some('n')) => ('\n', true),
            ('\\', Some(escaped @ ('"' | '}' | '\\'))) => (escaped, true),
            ('\r', Some('\n')) => (' ', true),
            ('\r' | '\n', _) => (' ', false),
            _ => (c, false),
        };
        value.push(meant);
        if takes_next {
            chars.next();
        }
    }
}
