//! Links in a message. The checksum decides where one ends, so no guess here can open another game.

use alloc::{format, string::String, vec::Vec};

use super::line;
use crate::{
    Record,
    record::link::{self, KEY, LinkError},
    typed,
};

/// What HTML and JSON make of a link's signs, or put into a long one.
const ENTITIES: [(&str, &str); 13] = [
    ("&amp;", "&"),
    ("&#35;", "#"),
    ("&#x23;", "#"),
    ("&#61;", "="),
    ("&#x3D;", "="),
    ("&#x3d;", "="),
    ("&gt;", ">"),
    ("&shy;", ""),
    ("<wbr>", ""),
    ("<wbr/>", ""),
    ("<br>", " "),
    ("\\u003d", "="),
    ("\\=", "="),
];

/// Whether `text` has the start of a link, whole or not.
pub fn is_in(text: &str) -> bool {
    unescaped(text).contains(KEY)
}

/// Where in a message a link stands.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub line: usize,
    /// How deeply the line is quoted.
    pub quoting: usize,
    /// How many mail headers and attributions stand above it. A reply may quote a letter under those with no marks.
    pub headers: usize,
    pub in_signature: bool,
}

impl Place {
    /// Moves on through `text`, which begins in mid-line.
    fn pass(&mut self, text: &str) {
        text.split(['\n', '\r'])
            .skip(1)
            .for_each(|line| self.enter(line));
    }

    fn enter(&mut self, line: &str) {
        let (quoting, text) = line::unquoted(line);
        let starts_letter = line::starts_letter(text);
        self.in_signature = text.trim_end() == "--"
            || (self.in_signature && quoting == self.quoting && !starts_letter);
        self.line += 1;
        self.quoting = quoting;
        self.headers += usize::from(starts_letter);
    }
}

/// A link, whole or not.
pub struct Link {
    /// All of its code if the checksum holds, and otherwise as far as the first gap.
    pub code: String,
    pub record: Result<Record, LinkError>,
    pub place: Place,
}

/// The links in `text`, in order.
pub fn all(text: &str) -> Vec<Link> {
    let text = format!("\n{}", unescaped(text));
    let mut place = Place::default();
    let mut links = Vec::new();
    for (index, (before, after)) in text.split(KEY).zip(text.split(KEY).skip(1)).enumerate() {
        place.pass(before);
        let before = before.trim_end_matches(is_gap);
        // Quoted-printable mail writes `=` as `=3D`.
        let unquoted = after.strip_prefix("3D");
        if let Some(code) = whole_code(after).or_else(|| whole_code(unquoted?)) {
            links.push(Link {
                record: link::decode(&format!("{KEY}{code}")),
                code,
                place,
            });
        } else if before.ends_with('#') || (index == 0 && before.is_empty()) {
            // Only after a `#`, since other sites have `?game=` in their addresses.
            let code = unquoted
                .unwrap_or(after)
                .chars()
                .take_while(char::is_ascii_alphanumeric)
                .collect();
            links.push(Link {
                code,
                record: Err(LinkError::Damaged),
                place,
            });
        }
    }
    links
}

/// What may stand where a link was broken: a line's end with a hyphen or a soft break, and the next line's quoting.
fn is_gap(c: char) -> bool {
    typed::is_space(c) || typed::is_dash(c) || matches!(c, '>' | '|' | '=' | '\\')
}

/// The code at the start of `text`, joined from as many pieces as make it whole.
fn whole_code(text: &str) -> Option<String> {
    let end = text
        .find(|c: char| !c.is_ascii_alphanumeric() && !is_gap(c))
        .unwrap_or(text.len());
    link::join_until_whole(text[..end].split(is_gap).filter(|piece| !piece.is_empty()))
}

/// `text` with escapes undone, and with every link's key in one piece.
fn unescaped(text: &str) -> String {
    let mut text = String::from(text);
    // Each redirector escapes the address once more.
    for _ in 0..3 {
        text = without_percents(&text);
    }
    text = ENTITIES
        .iter()
        .fold(typed::visible(&text), |text, (entity, sign)| {
            text.replace(entity, sign)
        });
    let mut mended = String::new();
    let mut rest = text.as_str();
    while let Some(c) = rest.chars().next() {
        if let Some(after) = after_key(rest) {
            mended += KEY;
            rest = after;
        } else {
            mended.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    mended
}

/// What follows the key at the start of `text`, in any case and wherever a line's end has cut it.
fn after_key(text: &str) -> Option<&str> {
    KEY.chars()
        .enumerate()
        .try_fold(text, |rest, (index, letter)| {
            let rest = if index == 0 {
                rest
            } else {
                rest.trim_start_matches(|c| c != letter && is_gap(c))
            };
            rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&letter))
        })
}

/// Undoes escapes such as `%23`. Those beyond ASCII are no part of a link, and stay.
fn without_percents(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok())
            .filter(u8::is_ascii)
        {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}
