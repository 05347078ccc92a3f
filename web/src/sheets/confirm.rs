//! The two ways to end a game early. Each asks first, and asks who.

use halma_core::{Player, Players, Turn};
use halma_session::{Intent, Who};
use halma_text::SheetTexts;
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
            question=store.sheet_text(|t| t.draw_question)
            people=store.can.get_untracked().offer_draw
            label=|texts, who| (texts.offers_draw)(who)
            intent=Intent::OfferDraw
        />
    }
}

#[component]
pub fn Resign() -> impl IntoView {
    let store = use_store();
    view! {
        <Confirm
            question=store.sheet_text(|t| t.resign_question)
            people=store.can.get_untracked().resign
            label=|texts, who| (texts.resigns)(who)
            intent=|player| Intent::Turn(Turn::Resign(player))
        />
    }
}

#[component]
fn Confirm(
    question: Signal<String>,
    people: Players,
    label: fn(&SheetTexts, Who) -> String,
    intent: fn(Player) -> Intent,
) -> impl IntoView {
    let store = use_store();
    let button = move |player| {
        let label = store.say(move |narrator| label(narrator.sheets(), narrator.scene().cast.who(player)));
        view! { <Button kind=Kind::Primary label on_press=move || store.choose(intent(player)) /> }
    };
    view! {
        <p>{question}</p>
        <div class="actions">
            {people.iter().map(button).collect_view()}
            <Button label=store.text(|t| t.cancel) on_press=move || store.close_sheet() />
        </div>
    }
}
