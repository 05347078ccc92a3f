//! Tags that are not written as `[Name "value"]`, or whose names are not quite right.

use alloc::vec::Vec;

use super::header::{Header, Tag};
use crate::typed::{self, is_blank, is_quote};

/// A name's letters and digits, in lower case.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .map(typed::latin)
        .filter(|&c| !is_blank(c) && !c.is_ascii_punctuation())
}

/// The tag that `name` plainly is, whatever its spaces and punctuation: `Layout:`, `Player 1`, `last_turn`.
pub(super) fn known(name: &str) -> Option<Tag> {
    Tag::ALL
        .into_iter()
        .find(|tag| letters(tag.name()).eq(letters(name)))
}

/// The tag that `name` is, or is one or two typing mistakes away from.
pub(super) fn nearest(name: &str) -> Option<Tag> {
    // PGN's name for the second player is one letter from `Block`.
    if typed::reads_as(name, "Black") {
        return None;
    }
    let typed: Vec<_> = letters(name).collect();
    let is_near = |tag: &Tag| {
        let right: Vec<_> = letters(tag.name()).collect();
        let other_number = matches!(tag, Tag::Name(_)) && typed.last() != right.last();
        !other_number && differ_by(&typed, &right, if right.len() > 5 { 2 } else { 1 })
    };
    known(name).or_else(|| Tag::ALL.into_iter().find(is_near))
}

/// Whether at most `slips` letters are added, missing, wrong, or swapped with the next.
pub(super) fn differ_by(typed: &[char], right: &[char], slips: usize) -> bool {
    match (typed, right) {
        ([], rest) | (rest, []) => rest.len() <= slips,
        ([a, typed @ ..], [b, right @ ..]) if a == b => differ_by(typed, right, slips),
        _ if slips == 0 => false,
        ([a, b, typed @ ..], [c, d, right @ ..])
            if (a, b) == (d, c) && differ_by(typed, right, slips - 1) =>
        {
            true
        }
        _ => [(1, 0), (0, 1), (1, 1)]
            .iter()
            .any(|&(a, b)| differ_by(&typed[a..], &right[b..], slips - 1)),
    }
}

/// A name and a value with a space, a colon or an equals sign between them.
pub(super) struct Pair<'a> {
    pub name: &'a str,
    /// Without its quotes.
    pub value: &'a str,
    /// A colon, an equals sign or a quote shows that these are not just two words of a sentence.
    pub marked: bool,
}

impl<'a> Pair<'a> {
    pub fn split(text: &'a str) -> Option<Pair<'a>> {
        const LONGEST_NAME: usize = 40;
        let is_mark = |c| c == ':' || c == '=' || is_quote(c);
        // Markdown's stars may close after the colon.
        let is_gap = |c| is_mark(c) || is_blank(c) || c == '*';
        let text = text.trim_matches(is_blank);
        let mut gaps = text
            .char_indices()
            .take(LONGEST_NAME)
            .filter(|&(_, c)| is_gap(c))
            .map(|(at, _)| at);
        // A known name may have a gap of its own, as `Player 1` has.
        let end = gaps
            .clone()
            .find(|&at| known(&text[..at]).is_some())
            .or_else(|| gaps.next())?;
        let (name, rest) = text.split_at(end);
        let value = rest.trim_start_matches(is_gap);
        let marked = rest[..rest.len() - value.len()].contains(is_mark);
        Some(Pair {
            name,
            value: value.trim_end_matches(is_quote),
            marked,
        })
    }

    /// Whether the value is one that `tag` takes. Any words could be a name, so a name must be marked.
    pub fn suits(&self, tag: Tag) -> bool {
        (self.marked || !matches!(tag, Tag::Name(_)))
            && Header::default().add(tag.name(), self.value.into()).is_ok()
    }
}

/// The tag and the value of a line such as `Layout: 2x10`.
pub(super) fn plain_line(line: &str) -> Option<(Tag, &str)> {
    // A line that starts with a sign may have been commented out, and one with a bracket is a damaged tag.
    if line.starts_with(|c: char| c.is_ascii_punctuation()) || line.contains(['[', ']']) {
        return None;
    }
    let pair = Pair::split(line)?;
    // `Places: Tver, Kostroma` is a title.
    let is_plain = |tag| pair.marked && !matches!(tag, Tag::Setting(rule) if rule.is_house_rule());
    known(pair.name)
        .filter(|&tag| is_plain(tag) || pair.suits(tag))
        .map(|tag| (tag, pair.value))
}
