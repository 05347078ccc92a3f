//! Any text restores or is refused, and what it has restored makes a backup that restores whole.
#![no_main]

use std::rc::Rc;

use halma_session::library::{Library, Storage};

/// A library whose key is `none` never asks its storage.
struct Unused;

impl Storage for Unused {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _key: &str) -> Option<String> {
        None
    }

    fn set(&self, _key: &str, _value: &str) -> bool {
        false
    }

    fn remove(&self, _key: &str) {}
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [mut library, mut other] = [(); 2].map(|()| Library::new(Rc::new(Unused), "none"));
    if library.restore(text).is_ok() {
        let progress = library.whole_progress();
        _ = (
            progress.rating(),
            progress.tallies(),
            progress.streak(20_000),
        );
        assert!(
            other
                .restore(&library.backup())
                .is_ok_and(|report| report.is_whole())
        );
        assert_eq!(
            (other.games().len(), other.progress()),
            (library.games().len(), library.progress())
        );
    }
});
