//! Any text is a save or unreadable, and a save can be resumed, run, and saved again.
#![no_main]

use halma_session::{Intent, library::Save, preferences::Preferences};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(written) = Preferences::read(text).map(|preferences| preferences.to_string()) {
        assert_eq!(Preferences::read(&written).map(|again| again.to_string()), Some(written));
    }
    if let Ok(save) = Save::read(text) {
        let mut session = save.clone().resume(1000);
        let again = Save::read(&save.label.write(session.record()));
        assert_eq!(again.map(|again| again.record), Ok(save.record));
        for intent in [Intent::Resume, Intent::Tick, Intent::Undo, Intent::Redo, Intent::View(1)] {
            session.handle(intent, session.wake_at().unwrap_or(1000));
        }
    }
});
