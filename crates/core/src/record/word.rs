//! What a word among the turns means, in the notations that people bring from other games.

use alloc::string::String;

use crate::{
    NotATurn, WrittenTurn,
    typed::{self, is_blank, is_dash},
};

/// What may stand between a move's holes: a dash, a colon, or an arrow or a part of one.
pub(super) fn is_joiner(c: char) -> bool {
    is_dash(c) || matches!(c, ':' | '>' | '=' | '→' | '⇒' | '⟶' | '➔'..='➾')
}

/// The word in lower-case Latin letters, with one dash between holes and with no marks.
pub(super) fn plain(word: &str) -> String {
    // People also end a list of moves as they end a sentence.
    let is_mark =
        |c| is_blank(c) || matches!(c, '!' | '?' | '.' | '…' | '+' | '#' | '‼' | '⁇'..='⁉');
    let mut chars = word
        .trim_end_matches(is_mark)
        .chars()
        .filter(|&c| !is_blank(c))
        .map(typed::latin)
        .peekable();
    let mut plain = String::new();
    while let Some(c) = chars.next() {
        let ends_hole = plain.ends_with(|c: char| c.is_ascii_digit()) && c.is_ascii_lowercase();
        // `x` is a column, and also the sign of a jump in draughts.
        let joins = is_joiner(c)
            || (ends_hole && c == 'x' && chars.peek().is_some_and(char::is_ascii_lowercase));
        if (joins || ends_hole) && !plain.ends_with('-') {
            plain.push('-');
        }
        if !joins {
            plain.push(c);
        }
    }
    plain
}

pub(super) fn turn(word: &str) -> Result<WrittenTurn, NotATurn> {
    plain(word).parse()
}

/// Whether a [`plain`] word is a game's result, as chess players write it.
pub(super) fn is_result(plain: &str) -> bool {
    [
        "*", "1-0", "0-1", "2-0", "0-2", "1-1", "1/2-1/2", "1/2", "½-½",
    ]
    .contains(&plain)
}
