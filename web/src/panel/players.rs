//! A card for each player, and the race between them.

use halma_art::{paint, tint_class};
use halma_core::Player;
use halma_session::{
    Seat,
    game::{Racer, leader, race},
};
use leptos::prelude::*;

use crate::{
    controls::{Glyph, Icon, Marbles},
    store::use_store,
};

#[component]
pub fn Players() -> impl IntoView {
    let store = use_store();
    let race = store.select(|table| race(table.session().shown()));
    let to_move = store.select(|table| table.session().shown().state().to_move());
    let count = Memo::new(move |_| race.read().len());
    let players = move || Player::ALL.into_iter().take(count.get());
    view! {
        <div class="standings" data-count=move || count.get().to_string()>
            <div class="room">
                <ul class="players" aria-label=store.text(|t| t.players)>
                    {move || players().map(|player| view! { <Card player race to_move /> }).collect_view()}
                </ul>
                <div class="race-bar" part="race" aria-hidden="true">
                    <div class="lanes">{move || players().map(|player| view! { <Lane player race /> }).collect_view()}</div>
                    <Glyph icon=Icon::Flag />
                </div>
            </div>
        </div>
    }
}

fn racer(race: Memo<Vec<Racer>>, player: Player) -> Option<Racer> {
    race.read().get(player.index()).copied()
}

#[component]
fn Card(player: Player, race: Memo<Vec<Racer>>, to_move: Memo<Option<Player>>) -> impl IntoView {
    let store = use_store();
    let level = store.say(move |narrator| match narrator.scene().cast.seats.of(player) {
        Seat::Computer(level) => format!(" {}", (narrator.texts().level)(level)),
        Seat::Human => String::new(),
    });
    let progress =
        store.say(move |narrator| racer(race, player).as_ref().map(narrator.texts().progress).unwrap_or_default());
    let leads = move || leader(&race.read()).is_some_and(|(leader, _)| leader == player);
    view! {
        <li part="player" aria-current=move || if to_move.get() == Some(player) { "true" } else { "false" }>
            <Marbles player=Some(player) />
            <span class="who">
                <span class="name">{store.say(move |narrator| narrator.name(player))}<small>{level}</small></span>
                <small class="progress">{progress}</small>
            </span>
            <span class="crown" role="img" aria-label=store.text(|t| t.leading) hidden=move || !leads()>
                <Glyph icon=Icon::Crown />
            </span>
        </li>
    }
}

#[component]
fn Lane(player: Player, race: Memo<Vec<Racer>>) -> impl IntoView {
    let store = use_store();
    let colour = move || {
        let rules = store.narrator.read().scene().rules;
        rules.sides().colours(player).next().map(|colour| tint_class(paint(&rules, colour)))
    };
    let done = move || racer(race, player).map_or(0, |racer| racer.done);
    view! {
        <div class=colour style:width=move || format!("{}.{}%", done() / 10, done() % 10)>
            <Marbles player=Some(player) />
        </div>
    }
}
