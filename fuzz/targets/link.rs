//! Any text is a game or an error, and a game that came by a link can be saved and linked again.
//! Under `cfg(fuzzing)` the decoder skips the checksum, or nothing behind it would be reached.
#![no_main]

mod round_trip;

use halma_core::record::{self, link};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = link::decode(text) {
        round_trip::check(&record);
    }
    if let Ok(found) = record::find(text) {
        round_trip::check(&found.record);
    }
});
