use leptos::prelude::*;

use crate::store::use_store;

/// A link to the game, where no share sheet has taken it.
#[component]
pub fn Link(url: String, is_copied: bool) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="stack">
            {if is_copied { store.text("link-copied") } else { store.text("link-by-hand") }}
            <input readonly value=url on:focus:target=|event| event.target().select() />
        </label>
    }
}
