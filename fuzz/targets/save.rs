//! Any text is a save or unreadable, and a save can be resumed, run, and saved again.
#![no_main]

use halma_session::{
    Intent,
    library::{Saved, merge},
    mode::{GameMode, Mode, Presence},
    preferences::Preferences,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(written) = Preferences::read(text).map(|preferences| preferences.to_string()) {
        assert_eq!(
            Preferences::read(&written).map(|again| again.to_string()),
            Some(written)
        );
    }
    if let Ok(saved) = Saved::read(text) {
        assert_eq!(
            Saved::read(&saved.write()).map(|again| again.branch_count()),
            Ok(saved.branch_count())
        );
        assert_eq!(merge(&saved, &saved).as_ref(), Some(&saved));
        let mut game = GameMode::resume(saved.current(), &saved.terms, 1000);
        for intent in [
            Intent::Resume,
            Intent::Tick,
            Intent::Undo,
            Intent::Redo,
            Intent::View(1),
        ] {
            game.pass_time(game.wake_at().unwrap_or(1000));
            game.handle(intent);
            game.do_what_is_due(Presence {
                board_in_sight: true,
                computer_awake: true,
            });
        }
    }
});
