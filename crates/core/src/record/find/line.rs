//! What one line of a message looks like, taken by itself.

use alloc::vec::Vec;

use super::escapes::has_link;
use crate::{
    Hole, NotATurn, Turn,
    record::{
        doubts,
        header::Tag,
        scan::{may_be_turns, round_number},
        spelling::{self, Pair},
        word,
    },
    typed::{self, is_blank, is_quote},
};

/// How the lines begin that a mail program or a messenger adds.
const HEADERS: &str = "From:|To:|Cc:|Subject:|Sent:|От:|Кому:|Копия:|Тема:|Отправлено|Sent from |Get Outlook|\
                       Forwarded |Begin forwarded|Переслано|Пересланное";
/// How the last lines of a letter or a score sheet begin.
const FAREWELLS: &str = "Best,|Best regards|Best wishes|Kind regards|Regards|Cheers|Thanks|С уважением|Спасибо|\
                         Result:|Результат:";
/// The turns that are words, and what people write for them.
const TURN_WORDS: &str =
    "pass timeout draw resign resign1 resign2 resigned пас ничья сдался сдалась сдаюсь";

/// How deeply a line is quoted, and its text.
pub fn unquoted(line: &str) -> (usize, &str) {
    let text = line.trim_start_matches(|c| is_blank(c) || c == '>' || c == '|');
    (
        line[..line.len() - text.len()].matches(['>', '|']).count(),
        text,
    )
}

/// The line without the marks of a Markdown fence or of inline code, if it has any.
pub fn unfenced(line: &str) -> Option<&str> {
    let inner = line.trim_matches(|c| is_blank(c) || c == '`' || c == '~');
    let has_marks = inner.len() < line.trim_matches(is_blank).len();
    // The word after an opening fence names a language.
    let is_language =
        line.starts_with(['`', '~']) && inner.bytes().all(|byte| byte.is_ascii_alphabetic());
    has_marks.then_some(if is_language && !is_game(inner) {
        ""
    } else {
        inner
    })
}

/// What was said, if the line starts with a messenger's header: `[25.12.2026 14:32] Name: …`,
/// `25/12/2026, 14:32 - Name: …`, or `Name, [25.12.2026 14:32]` alone.
pub fn after_header(line: &str) -> Option<&str> {
    let is_stamp = |text: &str| has_time(text) && !text.contains(is_quote) && !is_game(text);
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let said = match (
        line.strip_prefix('['),
        line.trim_end_matches(|c| is_blank(c) || c == ':')
            .strip_suffix(']'),
    ) {
        (Some(rest), _) => {
            rest.split_once(']')
                .filter(|(stamp, _)| starts_with_digit(stamp) && is_stamp(stamp))?
                .1
        }
        (None, Some(rest))
            if rest
                .rsplit_once('[')
                .is_some_and(|(_, stamp)| is_stamp(stamp))
                && !is_game(line) =>
        {
            ""
        }
        _ => {
            line.split_once(" - ")
                .filter(|(stamp, _)| starts_with_digit(stamp) && is_stamp(stamp))?
                .1
        }
    };
    let said = said.trim_start_matches(is_blank);
    let after_name = said
        .split_once(": ")
        .or_else(|| said.split_once("> "))
        .or_else(|| Some((said.strip_suffix(':')?, "")))
        .filter(|(name, _)| !is_game(said) && !has_link(name));
    Some(after_name.map_or(said, |(_, said)| said.trim_start_matches(is_blank)))
}

/// The start of a record in a line such as `Moves: 1. k3-m5`.
pub fn after_label(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once(": ").filter(|_| !is_game(line))?;
    ((rest.starts_with('[') || rest.starts_with("1.")) && is_game(rest)).then_some((label, rest))
}

/// Whether the line has a time of day, such as `9:15`.
pub fn has_time(line: &str) -> bool {
    let is_time = |four: &[u8]| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    // In `k15:13` a letter is missing.
    let mut numbers = line.split(|c: char| is_blank(c) || "[(,".contains(c));
    numbers.any(|word| {
        word.starts_with(|c: char| c.is_ascii_digit()) && word.as_bytes().windows(4).any(is_time)
    })
}

/// Whether the line is a separator, such as the `-- ` above a signature, with or without a caption or a name.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c| typed::is_dash(c) || c == '_' || c == '=' || c == '*';
    let line = line.trim_matches(is_blank);
    let is_drawn =
        line.starts_with(is_stroke) && (line.ends_with(is_stroke) || line.starts_with("--"));
    is_drawn && !word::is_result(line) && !names_turn(line)
}

/// Whether a program, and not the sender, wrote the line.
pub fn is_header(line: &str) -> bool {
    HEADERS.split('|').any(|start| line.starts_with(start))
}

/// Whether another letter begins here: with its `From:` header, or with a line such as `On Monday Anna wrote:`.
pub fn starts_letter(line: &str) -> bool {
    let attribution = line.trim_end_matches(is_blank).strip_suffix(':');
    let names_writer = |text: &str| {
        ["@", "wrote", "писал", "пишет"]
            .iter()
            .any(|sign| text.contains(sign))
    };
    line.starts_with("From:") || line.starts_with("От:") || attribution.is_some_and(names_writer)
}

pub fn is_farewell(line: &str) -> bool {
    FAREWELLS.split('|').any(|start| line.starts_with(start))
}

/// Whether the line is plainly words, and no damaged tag or misspelt move.
pub fn is_sentence(line: &str) -> bool {
    let is_one_joined_word = line.contains(typed::is_dash) && !typed::trim(line).contains(is_blank);
    !(may_be_turns(line) || line.starts_with('[') || is_one_joined_word)
}

/// The known tag that the line starts with, in brackets or not.
pub fn known_tag(line: &str) -> Option<Tag> {
    match line.strip_prefix('[') {
        Some(inner) => spelling::known(Pair::split(inner)?.name),
        None => spelling::plain_line(line).map(|(tag, _)| tag),
    }
}

/// Whether the line starts with a tag, and not with some other text in brackets.
pub fn is_tag(line: &str) -> bool {
    let quoted = line
        .strip_prefix('[')
        .and_then(|inner| inner.split_once(' '));
    known_tag(line).is_some()
        || quoted.is_some_and(|(name, value)| !name.contains(']') && value.starts_with(is_quote))
}

/// Whether the word is a move, even one to a hole that the board lacks.
fn is_move(word: &str) -> bool {
    let plain = word::plain(word);
    let is_hole = |name: &str| name.len() <= 4 && crate::turn::looks_like_hole(name);
    plain.starts_with(|c: char| c.is_ascii_lowercase())
        && plain.contains('-')
        && plain.split('-').take(2).all(is_hole)
        && word::turn(word) != Err(NotATurn::Unknown)
}

/// Whether the line starts as a part of a record does.
pub fn is_game(line: &str) -> bool {
    let is_number =
        |word: &str| round_number(word) == Some(word.len()) || typed::number(word).is_some();
    let unnumbered = &line[round_number(line).unwrap_or(0)..];
    let words: Vec<_> = doubts::words(unnumbered)
        .filter(|word| !word.is_empty() && !is_number(word))
        .collect();
    let is_turn = |word: &&str| word::turn(word).is_ok();
    // Spaces round a dash cut a move in three.
    let starts_with_move = (1..=words.len().min(3)).any(|count| is_move(&words[..count].concat()));
    let starts_with_turns = words.first().is_some_and(is_turn)
        && (words.iter().all(is_turn)
            || unnumbered.len() < line.len()
            || line.contains('{')
            || is_move(words[1]));
    line.starts_with('{') || is_tag(line) || starts_with_move || starts_with_turns
}

/// Whether a line of prose has a move in it, or is little more than the word for a turn, even a misspelt one.
pub fn names_turn(line: &str) -> bool {
    let letters = |word: &str| word::plain(word).chars().collect::<Vec<_>>();
    let is_turn_word = |word: &&str| {
        let is_near = |right: &str| {
            spelling::differ_by(
                &letters(word),
                &letters(right),
                usize::from(right.is_ascii()),
            )
        };
        word.parse::<Turn>().is_ok() || TURN_WORDS.split(' ').any(is_near)
    };
    let words: Vec<_> = doubts::words(line)
        .filter(|word| !word.is_empty())
        .collect();
    let numbered = round_number(line).is_some_and(|len| line[len..].starts_with(is_blank));
    let holes = doubts::parts(line)
        .filter(|part| part.parse::<Hole>().is_ok())
        .count();
    words.iter().any(|word| is_move(word))
        || holes >= 2
        || (words.len() <= 3 && (numbered || holes == 1 || words.iter().any(is_turn_word)))
}
