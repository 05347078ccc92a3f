use leptos::prelude::*;

use super::button::Button;
use crate::store::{Download, LaterViews, use_store};

/// One of the views that are fetched later. Until it is here, says that it is loading, or offers to try again.
#[component]
pub fn Later(view: impl Fn(LaterViews) -> AnyView + Send + 'static) -> impl IntoView {
    later(Box::new(view))
}

fn later(view: Box<dyn Fn(LaterViews) -> AnyView + Send>) -> impl IntoView {
    let store = use_store();
    store.screen.fetch_later();
    move || match store.screen.later.get() {
        Download::Ready(views) => untrack(|| view(views)),
        Download::Unasked | Download::Loading => {
            view! { <p>{store.text("loading")}</p> }.into_any()
        }
        Download::Failed => {
            view! { <NotLoaded on_retry=move || store.screen.fetch_later() /> }.into_any()
        }
    }
}

/// Says that a part of the game did not load, and offers to try again.
#[component]
pub fn NotLoaded(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let store = use_store();
    view! {
        <p role="alert">{store.text("part-not-loaded")}</p>
        <Button
            label=store.text("retry")
            on_press=move || store.keeping_focus(|| on_retry.run(()))
        />
    }
}
