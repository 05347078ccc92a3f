//! The places at the end of a game that was played for them. It stands in the middle of the board, which is empty then.

use halma_core::Players;
use halma_text::players;
use leptos::prelude::*;

use crate::{controls::Marbles, store::use_store};

#[component]
pub fn Podium() -> impl IntoView {
    let store = use_store();
    let places = store.select(|table| table.session().podium());
    let step = |(index, players)| view! { <Step number=index + 1 players /> };
    view! {
        <ol class="podium" part="podium" aria-label=store.text("podium")>
            {move || places.get().into_iter().flatten().enumerate().map(step).collect_view()}
        </ol>
    }
}

#[component]
fn Step(number: usize, players: Players) -> impl IntoView {
    let store = use_store();
    let names = store.say(move |scene| scene.names(players));
    view! {
        <li>
            <b role="img" aria-label=store.phrase(players::place(number))>
                {number}
            </b>
            <span class="names">{names}</span>
            <span class="standers">
                {players
                    .iter()
                    .map(|player| view! { <Marbles player=move || Some(player) /> })
                    .collect_view()}
            </span>
        </li>
    }
}
