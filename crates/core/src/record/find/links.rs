//! Links in a message. The checksum decides where one ends, so no guess here can open another game.

use alloc::{format, string::String};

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

/// The record of the last whole link; or else what is wrong with the last link.
pub fn last_whole(text: &str) -> Result<Record, LinkError> {
    let text = unescaped(text);
    let mut fault = None;
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.rsplit_once(KEY) {
        // Quoted-printable mail writes `=` as `=3D`.
        let code = whole_code(after).or_else(|| whole_code(after.strip_prefix("3D")?));
        match code.map(|code| link::decode(&format!("{KEY}{code}"))) {
            Some(Ok(record)) => return Ok(record),
            // This link is whole though it cannot be opened, so an earlier one, with an earlier state of the game, must not open instead.
            Some(Err(why)) => return Err(why),
            // Other sites have `?game=` in their addresses.
            None if before.trim_end().ends_with('#') || before.trim().is_empty() => fault = Some(LinkError::Damaged),
            None => {}
        }
        rest = before;
    }
    Err(fault.unwrap_or(LinkError::NoGame))
}

/// What may stand where a link was broken: a line's end with a hyphen or a soft break, and the next line's quoting.
fn is_gap(c: char) -> bool {
    typed::is_space(c) || typed::is_dash(c) || matches!(c, '>' | '|' | '=' | '\\')
}

/// The code at the start of `text`, joined from as many pieces as make it whole.
fn whole_code(text: &str) -> Option<String> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !is_gap(c)).unwrap_or(text.len());
    link::join_until_whole(text[..end].split(is_gap).filter(|piece| !piece.is_empty()))
}

/// `text` with escapes undone, and with every link's key in one piece.
fn unescaped(text: &str) -> String {
    let mut text = String::from(text);
    // Each redirector escapes the address once more.
    for _ in 0..3 {
        text = without_percents(&text);
    }
    text = ENTITIES.iter().fold(typed::visible(&text), |text, (entity, sign)| text.replace(entity, sign));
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
    KEY.chars().enumerate().try_fold(text, |rest, (index, letter)| {
        let rest = if index == 0 { rest } else { rest.trim_start_matches(|c| c != letter && is_gap(c)) };
        rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&letter))
    })
}

/// Undoes escapes such as `%23`. Those beyond ASCII are no part of a link, and stay.
fn without_percents(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}
