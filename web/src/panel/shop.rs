use halma_text::{Phrase, phrase};
use leptos::{ev::MouseEvent, prelude::*};

use crate::{
    browser::{events::Detail, expand::is_framed, host::Shop},
    store::use_store,
};

/// The shop's button, if there is a shop.
#[component]
pub fn BuyLink(
    /// Whether a game has just ended, which gives it a second part's name.
    at_end: Memo<bool>,
) -> impl IntoView {
    let store = use_store();
    let name = move || {
        if at_end.get() {
            "buy buy-result"
        } else {
            "buy"
        }
    };
    let link = move |Shop { url, label, .. }| {
        let event = Detail::Buy { url: url.clone() };
        let press = move |click: MouseEvent| {
            // The shop's answer, such as its cart, must not appear behind the game.
            store.screen.expanded.set(false);
            if !event.emit(&store.host()) {
                click.prevent_default();
            }
        };
        view! {
            <a
                class=name
                part=name
                href=url
                rel="noopener"
                target=is_framed().then_some("_blank")
                on:click=press
            >
                <span>
                    {store.say(move |_| label.clone().map_or_else(|| phrase("buy"), Phrase::from))}
                </span>
            </a>
        }
    };
    move || store.screen.shop.get().map(link).into_any()
}

/// The product's picture and line, for the card at a game's end.
#[component]
pub fn Product() -> impl IntoView {
    let store = use_store();
    let is_broken = RwSignal::new(false);
    let product = move |Shop { image, text, .. }| {
        let picture = image
            .filter(|_| !is_broken.get())
            .map(|src| view! { <img src=src alt="" on:error=move |_| is_broken.set(true) /> });
        view! {
            <div class="product" part="product">
                {picture}
                <span>{text}</span>
            </div>
        }
    };
    move || {
        store
            .screen
            .shop
            .get()
            .filter(Shop::has_product)
            .map(product)
            .into_any()
    }
}
