use halma_session::Command;
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{browser::files, controls::NotLoaded, store::use_store};

/// Reads a file, and opens what it holds. If the sheet is closed first, nothing is opened.
#[component]
pub fn Opening(file: File) -> impl IntoView {
    let store = use_store();
    let has_failed = RwSignal::new(false);
    Effect::new(move || {
        if has_failed.get() {
            return;
        }
        let text = files::read(file.clone());
        spawn_local(async move {
            match text.await {
                _ if has_failed.is_disposed() => {}
                Ok(text) => store.choose(Command::Import(text)),
                Err(_) => has_failed.set(true),
            }
        });
    });
    view! {
        <Show
            when=move || has_failed.get()
            fallback=move || view! { <p>{store.text("loading")}</p> }
        >
            <NotLoaded on_retry=move || has_failed.set(false) />
        </Show>
    }
}
