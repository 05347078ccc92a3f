//! From a file's bytes to its text.

use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251, WINDOWS_1252};
use halma_core::record::{self, Fault, MAX_BYTES, MAX_MESSAGE, NotFound};

const RUSSIAN: &str = "[Layout \"2x10\"]\n[Player1 \"Анна Петрова\"]\n[Player2 \"Борис Иванов\"]\n\n1. k3-m5 {хороший ход}\n";
const WESTERN: &str =
    "[Layout \"2x10\"]\n[Player1 \"José Muñoz\"]\n[Player2 \"Jürgen Müller\"]\n\n1. k3-m5\n";
/// Typed on a Russian keyboard, with Cyrillic letters that look like Latin ones.
const LOOK_ALIKES: &str = "[Layout \"2х10\"]\n1. к3-м5 к15-м13\n";

#[test]
fn a_record_in_a_russian_or_western_code_page_is_read() {
    for (text, encoding) in [
        (RUSSIAN, WINDOWS_1251),
        (RUSSIAN, KOI8_R),
        (RUSSIAN, IBM866),
        (WESTERN, WINDOWS_1252),
        (LOOK_ALIKES, WINDOWS_1251),
    ] {
        let (bytes, ..) = encoding.encode(text);
        assert_eq!(record::decode(&bytes).as_deref(), Ok(text), "{encoding:?}");
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_rather_than_misread() {
    let bytes: Vec<u8> = RUSSIAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(record::decode(&bytes).unwrap_err().fault, Fault::NotText);
}

#[test]
fn a_file_of_any_size_is_decoded_and_only_the_readers_refuse_it() {
    for size in [MAX_BYTES, MAX_MESSAGE, 16 << 20] {
        let file = format!("{{{}}}", "я".repeat(size / 2));
        let text = record::decode(file.as_bytes()).unwrap();
        assert!(text == file);
        assert_eq!(record::read(&text).unwrap_err().fault, Fault::TooLarge);
        assert!(
            matches!(record::find(&text), Err(NotFound::Record(error)) if error.fault == Fault::TooLarge)
        );
    }
}
