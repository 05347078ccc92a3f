//! What the visitor's screen is like: whether the element is on it, its colour scheme, and whether it is touched.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, MediaQueryList};

use super::{executor, host::Host, listen::listen};

/// Whether the tab is shown and some of the element is in the window.
pub fn is_on_screen(host: &Host) -> Signal<bool> {
    let is_shown = RwSignal::new(!document().hidden());
    // A page that is going away runs no later task, so the clock is stopped and saved at once.
    let set_shown = move |shown| {
        is_shown.set(shown);
        executor::flush();
    };
    listen(
        host,
        &document(),
        "visibilitychange",
        Box::new(move |_| set_shown(!document().hidden())),
    );
    listen(
        host,
        &window(),
        "pageshow",
        Box::new(move |_| set_shown(!document().hidden())),
    );
    listen(
        host,
        &window(),
        "pagehide",
        Box::new(move |_| set_shown(false)),
    );

    let is_in_window = RwSignal::new(true);
    let on_change = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        is_in_window.try_set(
            entries
                .at(-1)
                .unchecked_into::<IntersectionObserverEntry>()
                .is_intersecting(),
        );
    });
    if let Ok(observer) = IntersectionObserver::new(on_change.as_ref().unchecked_ref()) {
        observer.observe(&host.frame());
        let kept = StoredValue::new_local((observer, on_change));
        on_cleanup(move || kept.read_value().0.disconnect());
    }
    Signal::derive(move || is_shown.get() && is_in_window.get())
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn prefers_dark(host: &Host) -> Signal<bool> {
    let Some(query) = media("(prefers-color-scheme: dark)") else {
        return false.into();
    };
    let is_dark = RwSignal::new(query.matches());
    listen(
        host,
        &query.clone(),
        "change",
        Box::new(move |_| is_dark.set(query.matches())),
    );
    is_dark.into()
}

pub fn is_touch_screen() -> bool {
    media("(pointer: coarse)").is_some_and(|query| query.matches())
}
