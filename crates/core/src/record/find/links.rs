//! Links in a message. The checksum decides where one ends, so no guess here can open another game.

use alloc::{format, string::String, vec::Vec};

use super::{
    escapes::{is_gap, unescaped},
    line,
};
use crate::{
    Record,
    record::link::{self, KEY, LinkError},
};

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

/// The code at the start of `text`, joined from as many pieces as make it whole.
fn whole_code(text: &str) -> Option<String> {
    let end = text
        .find(|c: char| !c.is_ascii_alphanumeric() && !is_gap(c))
        .unwrap_or(text.len());
    link::join_until_whole(text[..end].split(is_gap).filter(|piece| !piece.is_empty()))
}
