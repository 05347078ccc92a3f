//! Reads text in a one-byte encoding, by choosing the one in which it looks most like words.
//!
//! A record often has no more than a name or two beyond ASCII, which is too little for statistics of letter pairs. So
//! each reading has a cost, roughly in bits of surprise, from how common its letters are and how words are spelt.

use alloc::{string::String, vec::Vec};

use super::{header::Tag, word};
use crate::{Allowed, Hole, Setting, typed};

// The bytes 0x80 to 0xFF of each encoding. A NUL stands for a byte that it does not use.
const WINDOWS_1251: &str = "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\0™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї\
     АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";
const KOI8_R: &str = "─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓⌠■∙√≈≤≥\u{a0}⌡°²·÷═║╒ё╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡Ё╢╣╤╥╦╧╨╩╪╫╬©\
     юабцдефгхийклмнопярстужвьызшэщчъЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ";
const CP866: &str = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
     └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u{a0}";
const WINDOWS_1252: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ\u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿\
     ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";

/// How much likelier than windows-1251 another reading must be.
const HEAD_START: usize = 3;
/// The cost of what words hardly ever have.
const ODD: usize = 10;
/// The cost of a word that is not one of the record's own, such as a hole or a tag's name.
const FOREIGN_WORD: usize = 12;

/// Small letters and signs, by their cost.
const COSTS: [(usize, &str); 7] = [
    (3, "аоеи"),
    (4, "нтсрвл«»“”„‘’–—…№×\u{a0}"),
    (5, "кмдпуяéèáàíóúñüöäçåøãß"),
    (6, "ыьгзбчй"),
    (7, "хжшюёіїєêâôõæëîïûùòìœšž"),
    (8, "цщэфўґ°\u{ad}"),
    (10, "ъðþýÿђјљњћџѓќѕ"),
];

pub(super) fn decode(bytes: &[u8]) -> String {
    let readings = [(WINDOWS_1251, 0), (WINDOWS_1252, HEAD_START), (KOI8_R, HEAD_START), (CP866, HEAD_START)];
    let costed = readings.map(|(page, handicap)| {
        let upper_half: Vec<char> = page.chars().collect();
        let character = |&byte: &u8| byte.checked_sub(0x80).map_or(char::from(byte), |at| upper_half[usize::from(at)]);
        let text: String = bytes.iter().map(character).collect();
        let words = text.split(|c: char| c != '\0' && c.is_ascii() && !c.is_ascii_alphanumeric());
        let cost: usize = words.filter(|word| !word.is_ascii() || word.contains('\0')).map(word_cost).sum();
        (handicap + cost, text)
    });
    costed.into_iter().min_by_key(|(cost, _)| *cost).unwrap_or_default().1
}

/// The small letter, for the letters of these encodings; otherwise `c`.
fn small(c: char) -> char {
    let shift = match c {
        'A'..='Z' | 'А'..='Я' | 'À'..='Ö' | 'Ø'..='Þ' => 0x20,
        'Ѐ'..='Џ' => 0x50,
        'Ґ' | 'Œ' | 'Š' | 'Ž' => 1,
        _ => 0,
    };
    char::from_u32(u32::from(c) + shift).unwrap_or(c)
}

fn is_cyrillic(c: char) -> bool {
    matches!(c, 'Ѐ'..='ґ')
}

fn is_latin(c: char) -> bool {
    matches!(small(c), 'a'..='z' | 'ß'..='ö' | 'ø'..='ž')
}

fn is_vowel(c: char) -> bool {
    "аеёиоуыэюяіїє".contains(small(c))
}

/// Whether the word is a hole, a turn, a tag's name or a rule's value, with letters that only look Latin.
fn is_of_record(word: &str) -> bool {
    let is_value = |setting: Setting| match setting.allowed() {
        Allowed::Words(values) => values.iter().any(|value| typed::reads_as(word, value)),
        Allowed::Numbers(..) => false,
    };
    word.parse::<Hole>().is_ok()
        || word::turn(word).is_ok()
        || Tag::place(word).is_some()
        || Setting::leaflet_rules().any(is_value)
}

fn word_cost(word: &str) -> usize {
    if is_of_record(word.trim_matches(typed::is_quote)) {
        return 0;
    }
    let mut cost = FOREIGN_WORD;
    let (mut before, mut previous) = (' ', ' ');
    for c in word.chars().chain([' ']) {
        if !c.is_ascii() || c == '\0' {
            cost += COSTS.iter().find(|(_, signs)| signs.contains(small(c))).map_or(2 * ODD, |(cost, _)| *cost);
        }
        cost += spelling_cost(before, previous, c);
        (before, previous) = (previous, c);
    }
    cost
}

/// The cost of `c` after the two characters before it.
fn spelling_cost(before: char, previous: char, c: char) -> usize {
    let is_letter = |c| is_cyrillic(c) || is_latin(c);
    let is_capital = |c| small(c) != c;
    let is_accented = |c: char| is_latin(c) && !c.is_ascii();
    let is_consonant = |c| is_cyrillic(c) && !is_vowel(c) && !"ьъ".contains(small(c));
    let rules = [
        // One word has one alphabet, and no sign but an apostrophe or a dash between its letters.
        (is_letter(previous) && is_letter(c) && is_cyrillic(previous) != is_cyrillic(c), ODD),
        (is_letter(before) && is_letter(c) && "«»“”„№×°".contains(previous), ODD),
        // The commonest letter of CP866 is the no-break space of windows-1251, which stands between two words.
        (previous == '\u{a0}' && c == ' ', ODD),
        // KOI8-R and windows-1251 swap capitals and small letters.
        (is_letter(previous) && !is_capital(previous) && is_capital(c), ODD),
        (is_capital(previous) && is_capital(c) && !c.is_ascii(), 1),
        // Russian read as windows-1252 is all accents.
        (is_accented(previous) && is_accented(c), 6),
        (is_accented(c) && !is_letter(previous), 2),
        ("ьъы".contains(small(c)) && !is_consonant(previous), ODD),
        (small(c) == 'й' && is_consonant(previous), ODD),
        (is_consonant(before) && is_consonant(previous) && is_consonant(c), 3),
        (is_vowel(previous) && is_vowel(c), 1),
    ];
    rules.into_iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum()
}
