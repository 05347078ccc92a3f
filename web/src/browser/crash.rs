//! Lets `web/js/board.js` know that this instance of the wasm can no longer be trusted, so that it starts another.

use std::cell::{Cell, OnceCell};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type CrashListener;

    #[wasm_bindgen(method)]
    fn panicked(this: &CrashListener, message: &str);
}

thread_local! {
    static LISTENER: OnceCell<CrashListener> = const { OnceCell::new() };
    /// How many pieces of guarded work have begun and not ended.
    static UNFINISHED: Cell<u32> = const { Cell::new(0) };
}

/// From now on a panic tells `listener` its file, its line and its message.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics(listener: CrashListener) {
    LISTENER.with(|cell| _ = cell.set(listener));
    std::panic::set_hook(Box::new(|panic| {
        LISTENER.with(|cell| {
            if let Some(listener) = cell.get() {
                listener.panicked(&panic.to_string());
            }
        });
    }));
}

/// Asked when none of the app's code is running. A trap or an exception unwinds nothing, so work that it cut short
/// still counts as unfinished.
#[wasm_bindgen(js_name = isSound)]
pub fn is_sound() -> bool {
    UNFINISHED.get() == 0
}

/// Held during work that would leave the app in disorder if it were cut short.
pub struct Guard(());

impl Guard {
    pub fn new() -> Guard {
        UNFINISHED.set(UNFINISHED.get() + 1);
        Guard(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        UNFINISHED.set(UNFINISHED.get() - 1);
    }
}
