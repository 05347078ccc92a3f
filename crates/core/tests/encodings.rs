//! Files in one-byte encodings, where a single short name is all there is to tell them apart.

use halma_core::record;

const RUSSIAN: &str = "Аня Боря Борис Ира Оля Юля Яна Лев Ян Иван Пётр Саша Маша \
    Дима Катя Женя Олег Игорь Илья Эдик Таня Света Мама Папа Дед \
    Алексей Александра Наталья Сергей Татьяна Фёдор Юрий мама \
    папа бабушка ИВАН БОРИС";
const WESTERN: &str = "José Müller René Zoë Søren Åsa Björn François María Muñoz \
    João André Émile Jürgen Chloé Inês Weiß Ángel Niccolò \
    Jääskeläinen Conceição Óscar";

fn windows_1251(c: char) -> u8 {
    match c {
        'А'..='я' => (c as u32 - 'А' as u32 + 0xC0) as u8,
        'ё' => 0xB8,
        'і' => 0xB3,
        'ї' => 0xBF,
        '№' => 0xB9,
        _ => windows_1252(c),
    }
}

fn koi8_r(c: char) -> u8 {
    let letters = "юабцдефгхийклмнопярстужвьызшэщчъЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ";
    letters.chars().position(|letter| letter == c).map_or(if c == 'ё' { 0xA3 } else { c as u8 }, |at| 0xC0 + at as u8)
}

fn cp866(c: char) -> u8 {
    match c {
        'А'..='п' => (c as u32 - 'А' as u32 + 0x80) as u8,
        'р'..='я' => (c as u32 - 'р' as u32 + 0xE0) as u8,
        'ё' => 0xF1,
        _ => c as u8,
    }
}

fn windows_1252(c: char) -> u8 {
    if c == '–' { 0x96 } else { c as u8 }
}

/// What is read in the place of each text that does not come back.
fn misread<'a>(texts: impl IntoIterator<Item = &'a str>, encode: fn(char) -> u8) -> Vec<String> {
    let garbled = |text: &str| {
        let file = format!("[Player1 \"{text}\"]");
        let read = record::decode(&file.chars().map(encode).collect::<Vec<_>>()).unwrap_or_default();
        (read != file).then(|| format!("{text}: {read}"))
    };
    texts.into_iter().filter_map(garbled).collect()
}

#[test]
fn one_russian_name_tells_its_encoding() {
    assert_eq!([windows_1251, koi8_r, cp866].map(|encode| misread(RUSSIAN.split(' '), encode)), [[""; 0]; 3]);
}

#[test]
fn one_western_name_tells_its_encoding() {
    assert_eq!(misread(WESTERN.split(' ').chain(["2×10"]), windows_1252), [""; 0]);
}

#[test]
fn look_alikes_initials_and_signs_stay_windows_1251() {
    let texts =
        ["к3-м5", "К3–М5", "2х10", "Lауоut", "раss", "А.", "Я", "я", "А. Б.", "№3", "«x»", "Марія", "Київ", "АНЯ"];
    assert_eq!(misread(texts, windows_1251), [""; 0]);
}
