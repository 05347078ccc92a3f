use halma_session::Intent;
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use crate::{
    browser::focus::{consume, focus},
    controls::{Button, Icon, Kind},
    store::use_store,
};

/// The field for a typed move, while it is open.
#[component]
pub fn Typing() -> impl IntoView {
    let typing = use_store().screen.typing;
    move || {
        typing
            .get()
            .map(|first| view! { <Field first /> })
            .into_any()
    }
}

#[component]
fn Field(first: String) -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            focus(&field);
            field.set_value(&first);
        }
    });
    let close = move || {
        halma_board::focus_board(&store.host().frame());
        store.screen.typing.set(None);
    };
    // A refused move stays in the field, to be mended.
    let play = move || {
        let revision = || store.read(|table| table.session().revision());
        let before = revision();
        store.send(Intent::Type(
            field
                .get_untracked()
                .map(|field| field.value())
                .unwrap_or_default(),
        ));
        if revision() != before {
            close();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" => play(),
            "Escape" => close(),
            _ => return,
        }
        consume(&event);
    };
    view! {
        <div class="typing">
            <input
                node_ref=field
                placeholder="k3-m5"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                maxlength="200"
                aria-label=store.text("type-a-move")
                on:keydown=on_key
            />
            <Button kind=Kind::Primary label=store.text("play-typed") on_press=play />
            <Button
                kind=Kind::IconOnly
                icon=Icon::CLOSE
                label=store.text("cancel")
                on_press=close
            />
        </div>
    }
}
