//! A game for two at one screen, with half a minute for each turn. `cargo xtask example` serves it.

use halma_board::{Attempt, Board, Flight, STYLE, TimeLeft, TurnClock};
use halma_core::{Hole, Holes, Layout, Rules, State, Turn};
use leptos::prelude::*;

#[component]
fn TwoPlayers() -> impl IntoView {
    let mut rules = Rules::new(Layout::Classic2);
    rules.clock = 30;
    let position = RwSignal::new(State::new(rules).expect("these rules go together"));
    let selected = RwSignal::new(None);
    let flight = RwSignal::new(None);

    let movable = move || position.get().to_move().map_or(Holes::NONE, |player| position.get().pieces(player));
    let reachable = move || selected.get().map_or(Holes::NONE, |from| position.get().destinations(from));
    let time = move || TimeLeft { milliseconds: 30_000, running: position.get().outcome().is_none() };
    let status = move || match (position.get().to_move(), position.get().outcome()) {
        (Some(player), _) => format!("Player {} to move", player.number()),
        (_, Some(outcome)) if outcome.is_draw() => "A draw".to_owned(),
        _ => "We have a winner!".to_owned(),
    };

    let pick = move |hole: Option<Hole>| selected.set(hole.filter(|&hole| movable().contains(hole)));
    let play = move |turn: Turn, animation: Option<Flight>| {
        let mut next = position.get();
        if next.play(turn).is_ok() {
            position.set(next);
            flight.set(animation);
            selected.set(None);
        }
    };

    view! {
        <style>{STYLE}</style>
        <p role="status">{status}</p>
        <TurnClock time=Signal::derive(time) on_expire=move |()| play(Turn::Timeout, None) />
        <Board
            position
            selected
            flight
            movable=Signal::derive(movable)
            reachable=Signal::derive(reachable)
            on_pick=pick
            on_move=move |attempt: Attempt| play(attempt.mv.into(), Flight::new(&position.get(), attempt))
        />
    }
}

fn main() {
    mount_to_body(TwoPlayers);
}
