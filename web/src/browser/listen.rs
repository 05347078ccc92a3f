use leptos::prelude::StoredValue;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

use super::host::Host;

/// Listens to something outside the view for as long as this board runs. The host's signal removes the listener, which
/// works even after a crash.
pub fn listen(host: &Host, target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler);
    let options = AddEventListenerOptions::new();
    options.set_signal(&host.signal());
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        handler.as_ref().unchecked_ref(),
        &options,
    );
    StoredValue::new_local(handler);
}
