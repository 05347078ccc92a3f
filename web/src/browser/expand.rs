//! Filling the window. The top layer gets out of any transformed or clipped ancestor, and unlike full screen it works
//! on an iPhone; only from inside an iframe is full screen the one way out.

use leptos::prelude::{document, window};
use web_sys::HtmlElement;

pub fn is_framed() -> bool {
    window().top().ok().flatten() != Some(window())
}

pub fn is_possible() -> bool {
    !is_framed() || document().fullscreen_enabled()
}

pub fn set_expanded(frame: &HtmlElement, expanded: bool) {
    _ = frame.class_list().toggle_with_force("expanded", expanded);
    match (is_framed(), expanded) {
        (true, true) => _ = frame.request_fullscreen(),
        (true, false) if document().fullscreen_element().is_some() => document().exit_fullscreen(),
        (true, false) => {}
        (false, true) => {
            _ = frame
                .set_attribute("popover", "manual")
                .and_then(|()| frame.show_popover())
        }
        (false, false) => _ = frame.remove_attribute("popover"),
    }
}
