//! Characters as people and word processors really type them.

use alloc::string::String;

/// The lower-case Latin letter that `c` is or looks like; otherwise `c`.
pub fn latin(c: char) -> char {
    match c {
        'а' | 'А' => 'a',
        'в' | 'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'н' | 'Н' => 'h',
        'і' | 'І' => 'i',
        'к' | 'К' => 'k',
        'м' | 'М' => 'm',
        'о' | 'О' => 'o',
        'р' | 'Р' => 'p',
        'т' | 'Т' => 't',
        'х' | 'Х' | '×' => 'x',
        'у' | 'У' => 'y',
        _ => c.to_ascii_lowercase(),
    }
}

/// Whether `typed` reads as the ASCII word `word`.
pub fn reads_as(typed: &str, word: &str) -> bool {
    typed.chars().map(latin).eq(word.chars().map(latin))
}

/// White space, including the kinds that have no width.
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Digits alone, with no sign.
pub fn number(text: &str) -> Option<u16> {
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse().ok())?
}

/// A character that shows nothing: a soft hyphen, a joiner, a mark of direction, or a choice of an emoji's look.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// `text` without its invisible characters.
pub fn visible(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).collect()
}

/// A space, or a character that shows nothing.
pub fn is_blank(c: char) -> bool {
    is_space(c) || is_invisible(c)
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '«' | '»' | '“' | '”' | '„' | '‘' | '’' | '\'')
}
