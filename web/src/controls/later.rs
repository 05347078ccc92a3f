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
        Download::Unasked | Download::Loading => view! { <p>{store.text(|t| t.loading)}</p> }.into_any(),
        Download::Failed => view! {
            <p role="alert">{store.text(|t| t.part_not_loaded)}</p>
            <Button label=store.text(|t| t.retry) on_press=move || store.retry_later() />
        }
        .into_any(),
    }
}
