//! Keeps the game's keys from the shortcuts of the page round it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{host::Host, listen::listen};

fn code(event: &Event) -> String {
    event.unchecked_ref::<KeyboardEvent>().code()
}

/// The page hears a key's `keypress` and `keyup` only if the game has let its `keydown` through.
pub fn keep_whole_strokes(host: &Host) {
    let let_through = StoredValue::new(Vec::new());
    let frame = host.frame();
    listen(host, &frame, "keydown", Box::new(move |event| let_through.write_value().push(code(&event))));
    let guard = move |event: &Event| {
        // A modifier may have gone down on the page, which would then take it for stuck.
        let is_modifier =
            matches!(event.unchecked_ref::<KeyboardEvent>().key().as_str(), "Shift" | "Control" | "Alt" | "Meta");
        if !is_modifier && !let_through.read_value().contains(&code(event)) {
            event.stop_propagation();
        }
    };
    listen(host, &frame, "keypress", Box::new(move |event| guard(&event)));
    let release = move |event: Event| {
        guard(&event);
        let_through.write_value().retain(|held| *held != code(&event));
    };
    listen(host, &frame, "keyup", Box::new(release));
}
