use halma_session::{Millis, Now, Word, preferences::Lang};
use js_sys::Date;
use leptos::prelude::window;
use serde::Serialize;

pub fn now() -> Now {
    let steady = window()
        .performance()
        .map_or(0.0, |performance| performance.now());
    Now {
        steady: steady as Millis,
        wall: Date::now() as Millis,
    }
}

/// Milliseconds from UTC to the player's time.
pub fn zone() -> i64 {
    Date::new_0().get_timezone_offset() as i64 * -60_000
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Style {
    date_style: &'static str,
    time_style: &'static str,
}

/// A date and a time, as the language writes them.
pub fn date(time: Millis, lang: Lang) -> String {
    let style = serde_wasm_bindgen::to_value(&Style {
        date_style: "medium",
        time_style: "short",
    })
    .unwrap_or_default();
    Date::new(&(time as f64).into())
        .to_locale_string(lang.word(), &style)
        .into()
}
