//! Looks through a record's text for what may have been meant otherwise.

use alloc::vec::Vec;

use super::{
    Doubt, Warning,
    header::Tag,
    scan::{Item, Scanner, Token},
    spelling::{self, Pair},
    word,
};
use crate::{Hole, Layout, Rules, Setting, typed};

const LAYOUT: Tag = Tag::Setting(Setting::Layout);

/// The doubtful places, in order, as far as the text can be cut into tokens.
pub(super) fn warnings(mut scanner: Scanner) -> Vec<Warning> {
    let has_layout = has_layout(scanner.clone());
    let meant = |prose: &str| {
        tag_in(prose)
            .or((!has_layout && names_layout(prose)).then_some(LAYOUT))
            .map(Tag::name)
    };
    let mut warnings = Vec::new();
    for (line, text) in scanner.title() {
        if let Some(tag) = meant(text) {
            warnings.push(Warning::new(line, text, Doubt::MisspeltTag(tag)));
        }
    }
    let mut among_turns = false;
    while let Ok(Some(Token { item, line, text })) = scanner.next() {
        let doubt = match &item {
            Item::Tag {
                name,
                is_kept: false,
                ..
            } if Tag::place(name).is_some() => None,
            Item::Tag { name, value, .. } => spelling::nearest(name)
                .filter(|&tag| may_be_meant(tag, name, value))
                .or((!has_layout && is_other_layout(value)).then_some(LAYOUT))
                .map(|tag| Doubt::MisspeltTag(tag.name())),
            Item::Comment(comment) if swallows_turns(comment) => Some(Doubt::SwallowedTurns),
            // Among the turns, `{clock 45}` is an ordinary note.
            Item::Comment(comment) if among_turns && !comment.contains(typed::is_quote) => None,
            Item::Comment(comment) => meant(comment).map(Doubt::TagInBraces),
            Item::Word => {
                among_turns = true;
                None
            }
        };
        if let Some(doubt) = doubt {
            warnings.push(Warning::new(line, text, doubt));
        }
    }
    warnings
}

/// `Place` and `Players` are ordinary tags, so a name that is only near a house rule's needs its value too.
fn may_be_meant(tag: Tag, name: &str, value: &str) -> bool {
    match tag {
        Tag::Setting(rule) if rule.is_house_rule() => {
            spelling::known(name).is_some() || Rules::default().set(rule, value).is_ok()
        }
        _ => true,
    }
}

fn has_layout(mut scanner: Scanner) -> bool {
    scanner.title();
    while let Ok(Some(Token { item, .. })) = scanner.next() {
        if matches!(item, Item::Tag { name, .. } if typed::reads_as(name, LAYOUT.name())) {
            return true;
        }
    }
    false
}

/// The tag that a comment or a line of prose seems to set.
pub(super) fn tag_in(prose: &str) -> Option<Tag> {
    let pair =
        Pair::split(prose.trim_matches(|c: char| c.is_ascii_punctuation() || typed::is_blank(c)))?;
    spelling::nearest(pair.name).filter(|&tag| pair.suits(tag))
}

/// Whether `word` is a layout that a record does not have unless a tag says so.
fn is_other_layout(word: &str) -> bool {
    Layout::parse(word).is_some_and(|layout| layout != Layout::default())
}

fn ends_word(c: char) -> bool {
    typed::is_space(c)
        || typed::is_quote(c)
        || matches!(c, ',' | ';' | '.' | '!' | '?' | '(' | ')' | '{')
}

pub(super) fn words(prose: &str) -> impl Iterator<Item = &str> {
    prose.split(ends_word)
}

/// The words, cut again at dashes, colons and arrows.
pub(super) fn parts(prose: &str) -> impl Iterator<Item = &str> {
    prose.split(|c| ends_word(c) || word::is_joiner(c))
}

pub(super) fn names_layout(prose: &str) -> bool {
    parts(prose).any(is_other_layout)
}

/// Whether a second `{` in a comment has a turn, a part of one, or a tag before it.
fn swallows_turns(comment: &str) -> bool {
    let is_lost = |part: &str| {
        part.starts_with('[') || part.parse::<Hole>().is_ok() || word::turn(part).is_ok()
    };
    parts(comment.trim_end_matches(|c| c != '{')).any(is_lost)
}
