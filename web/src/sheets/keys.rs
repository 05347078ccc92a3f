use halma_text::Key;
use leptos::prelude::*;

use crate::store::use_store;

#[component]
pub fn Keys() -> impl IntoView {
    let store = use_store();
    let line = |&Key { keys, does }: &Key| view! { <dt>{keys}</dt><dd>{does}</dd> };
    view! { <dl class="keys">{move || store.narrator.read().sheets().keys.iter().map(line).collect_view()}</dl> }
}
