use alloc::string::String;

use super::{Fault, MAX_BYTES, RecordError, code_page};

/// The text of a file in UTF-8 or UTF-16 of either byte order, with or without a byte order mark; or else in
/// windows-1251, KOI8-R, CP866 or windows-1252, whichever gives the likeliest words. In doubt it is windows-1251.
///
/// # Errors
/// If the file is over the limit, damaged or not text.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::new(1, "", Fault::TooLarge));
    }
    // Without a mark, UTF-16 shows itself by the zero half of its ASCII characters.
    let zeros = |parity| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => str::from_utf8(rest).ok().map(String::from),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > bytes.len() / 8 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > bytes.len() / 8 => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(String::from).or_else(|| one_byte(bytes)),
    };
    text.filter(|text| !text.contains('\0')).ok_or_else(|| RecordError::new(1, "", Fault::NotText))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

fn one_byte(bytes: &[u8]) -> Option<String> {
    // Russian in UTF-8 with a damaged byte would otherwise be read as nonsense without a word.
    let (sound, damaged) = bytes.utf8_chunks().fold((0, 0), |(sound, damaged), chunk| {
        (sound + chunk.valid().chars().filter(|c| ('А'..='я').contains(c)).count(), damaged + chunk.invalid().len())
    });
    (sound <= damaged).then(|| code_page::decode(bytes))
}
