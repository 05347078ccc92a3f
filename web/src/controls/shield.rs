use halma_art::Point;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use crate::{
    browser::{focus::is_within, listen::listen},
    store::use_store,
};

/// A press on one of these may put something else under the finger.
const CHANGES_THE_SCREEN: &str = "button:not([data-repeats]), a, summary, .veil";

/// Takes the second half of a double tap. For a moment after a press, an unseen patch lies where it was, so that the
/// next one cannot land on whatever has just appeared there. The style sheet says how long.
#[component]
pub fn Shield() -> impl IntoView {
    let host = use_store().host();
    let frame = host.frame();
    // The count makes each press a new patch, whose time starts anew.
    let patch = RwSignal::new(None::<(u32, Point)>);
    let on_click = move |event: web_sys::Event| {
        let event: MouseEvent = event.unchecked_into();
        if event.detail() != 0 && is_within(&event, CHANGES_THE_SCREEN) {
            let corner = frame.get_bounding_client_rect();
            let point = Point::new(
                event.client_x() - corner.x() as i32,
                event.client_y() - corner.y() as i32,
            );
            patch.update(|patch| *patch = Some((patch.map_or(0, |(count, _)| count + 1), point)));
        }
    };
    listen(&host, &host.frame(), "click", Box::new(on_click));
    let pixels = move |along: fn(Point) -> i32| {
        format!("{}px", patch.get().map_or(0, |(_, point)| along(point)))
    };
    view! {
        <div
            class=move || {
                patch
                    .get()
                    .map(|(count, _)| if count % 2 == 0 { "shield even" } else { "shield odd" })
            }
            style:left=move || pixels(|point| point.x)
            style:top=move || pixels(|point| point.y)
            on:mousedown=|event| event.prevent_default()
        />
    }
}
