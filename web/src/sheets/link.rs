use leptos::prelude::*;

use crate::store::use_store;

/// A link to the game, where no share sheet has taken it.
#[component]
pub fn Link(url: String, is_copied: bool) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="stack">
            {if is_copied { store.sheet_text(|t| t.link_copied) } else { store.sheet_text(|t| t.link_by_hand) }}
            <input readonly value=url on:focus:target=|event| event.target().select() />
        </label>
    }
}
