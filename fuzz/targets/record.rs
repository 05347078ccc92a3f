//! Any bytes are a record or an error by every reader, and a record survives being written and being linked.
#![no_main]

mod round_trip;

use halma_core::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = record::decode(bytes) else {
        return;
    };
    for read in [
        record::read(&text).map(|reading| reading.record),
        record::read_stored(&text),
    ] {
        if let Some(record) = read.map_or_else(|error| error.sound_part.map(|part| *part), Some) {
            round_trip::check(&record);
        }
    }
    if let Ok(found) = record::find(&text) {
        round_trip::check(&found.record);
    }
});
