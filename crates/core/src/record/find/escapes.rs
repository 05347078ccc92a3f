//! Undoing what mailers, redirectors and markup do to a link.

use alloc::string::String;

use crate::{record::link::KEY, typed};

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
pub fn has_link(text: &str) -> bool {
    unescaped(text).contains(KEY)
}

/// What may stand where a link was broken: a line's end with a hyphen or a soft break, and the next line's quoting.
pub fn is_gap(c: char) -> bool {
    typed::is_space(c) || typed::is_dash(c) || matches!(c, '>' | '|' | '=' | '\\')
}

/// `text` with escapes undone, and with every link's key in one piece.
pub fn unescaped(text: &str) -> String {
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
