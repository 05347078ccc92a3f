//! The two ways to end a game early. Each asks first, and asks who.

use halma_core::{Player, Players, Turn};
use halma_session::Intent;
use halma_text::{Phrase, Scene};
use leptos::prelude::*;

use crate::{
    controls::{Button, Kind},
    store::use_store,
};

#[component]
pub fn OfferDraw() -> impl IntoView {
    let store = use_store();
    view! {
        <Confirm
            question=store.text("draw-question")
            people=store.can.get_untracked().offer_draw
            label=Scene::offers_draw
            intent=Intent::OfferDraw
        />
    }
}

#[component]
pub fn Resign() -> impl IntoView {
    let store = use_store();
    view! {
        <Confirm
            question=store.text("resign-question")
            people=store.can.get_untracked().resign
            label=Scene::resigns
            intent=|player| Intent::Turn(Turn::Resign(player))
        />
    }
}

#[component]
fn Confirm(
    question: Signal<String>,
    people: Players,
    label: fn(&Scene, Player) -> Phrase,
    intent: fn(Player) -> Intent,
) -> impl IntoView {
    let store = use_store();
    let button = move |player| {
        let label = store.say(move |scene| label(scene, player));
        view! { <Button kind=Kind::Primary label on_press=move || store.choose(intent(player)) /> }
    };
    view! {
        <p>{question}</p>
        <div class="actions">
            {people.iter().map(button).collect_view()}
            <Button label=store.text("cancel") on_press=move || store.close_sheet() />
        </div>
    }
}
