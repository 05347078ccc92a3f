//! From a file's bytes to text.
//!
//! The detector and its tables are large, and the page fetches them only when a file is opened. So [`decode`] must stay
//! the only way to reach them: no reader of text may call it.

use alloc::string::String;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Fault, RecordError};

/// The text of a file in UTF-8, in UTF-16 with a byte order mark, or in a legacy encoding such as windows-1251, which is
/// guessed as Firefox guesses it. A name or two may be too little for a right guess.
///
/// It takes a file of any size. The limits are those of [`read`](super::read()) and [`find`](super::find()).
///
/// # Errors
/// [`Fault::NotText`], if the file is damaged or is not text.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]);
    text.filter(|text| !text.contains('\0'))
        .map(String::from)
        .ok_or_else(|| RecordError::new(1, "", Fault::NotText))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if is_utf8_or_nearly(bytes) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Most such files come from Russian Windows, so the detector is told to expect what a site in .ru would have.
    detector.guess(Some(b"ru"), Utf8Detection::Deny)
}

/// Russian in UTF-8 with a damaged byte must be refused. The detector would take it for a code page, and garble every name.
fn is_utf8_or_nearly(bytes: &[u8]) -> bool {
    let russian = bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars())
        .filter(|c| ('А'..='я').contains(c));
    let damaged: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    damaged == 0 || russian.count() > damaged
}
