use halma_session::Command;
use leptos::{html, prelude::*};

use crate::{
    controls::{Button, Kind},
    store::{Sheet, use_store},
};

/// Opens a record or a link, pasted or from a file.
#[component]
pub fn Import() -> impl IntoView {
    let store = use_store();
    let text = store
        .screen
        .pasted
        .open(store.read(|table| table.refused_text().to_owned()));
    let open_text = move || {
        store.screen.pasted.discard();
        store.choose(Command::Import(Ok(text.get_untracked())));
    };
    view! {
        <label class="stack">
            {store.text("open-help")}
            <textarea
                rows="7"
                spellcheck="false"
                on:input:target=move |event| text.set(event.target().value())
            >
                {text.get_untracked()}
            </textarea>
        </label>
        <div class="actions">
            <Button kind=Kind::Primary label=store.text("open") on_press=open_text />
            <FileButton label=store.text("choose-file") />
        </div>
    }
}

/// Opens the file that is chosen.
#[component]
pub fn FileButton(label: Signal<String>) -> impl IntoView {
    let store = use_store();
    let picker = NodeRef::<html::Input>::new();
    let choose_file = move || {
        if let Some(picker) = picker.get_untracked() {
            picker.click();
        }
    };
    let open_file = move |_| {
        if let Some(file) = picker
            .get_untracked()
            .and_then(|picker| picker.files()?.get(0))
        {
            store.show(Sheet::Opening(file));
        }
    };
    view! {
        <input node_ref=picker type="file" hidden on:change=open_file />
        <Button label on_press=choose_file />
    }
}
