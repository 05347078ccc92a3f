//! The panel while a review or the board to explore on is open. All of it is fetched later.

mod arranging;
mod card;
mod explore;
mod graph;
mod review;

use halma_session::study::Explorer;
use leptos::prelude::*;

use self::{arranging::Arranging, explore::Explore, review::Review};
use crate::store::use_store;

#[component]
pub fn StudyPanel() -> impl IntoView {
    let store = use_store();
    let is_review = store.select(|table| table.review().is_some());
    let is_arranging = store.select(|table| table.explorer().and_then(Explorer::arranging).is_some());
    move || match (is_review.get(), is_arranging.get()) {
        (true, _) => view! { <Review /> }.into_any(),
        (false, true) => view! { <Arranging /> }.into_any(),
        (false, false) => view! { <Explore /> }.into_any(),
    }
}
