use leptos::prelude::document;
use web_sys::Element;

/// Has a screen reader say `speech`. It goes into a new node, so that it is said even if it was said last.
pub fn announce(live_region: &Element, speech: &str) {
    if let Some(line) = document()
        .create_element("p")
        .ok()
        .filter(|_| !speech.is_empty())
    {
        line.set_text_content(Some(speech));
        live_region.replace_children_with_node_1(&line);
    }
}
