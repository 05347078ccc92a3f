//! The coach's report: the costliest moves, the race and the longest chains. A tap on a line shows it on the board.

use halma_art::player_tint;
use halma_core::{Game, Player};
use halma_session::{
    Intent,
    game::{Mistake, Review, leads, longest_chain},
};
use leptos::prelude::*;

use crate::{
    controls::{Button, Kind, Marbles},
    store::use_store,
};

/// Each player's line has its own dashes, so that colour alone need not tell them apart.
const DASHES: [&str; 6] = ["none", "7 3", "2 3", "12 5", "9 3 2 3", "2 2 2 8"];

#[component]
pub fn ReviewReport() -> impl IntoView {
    let store = use_store();
    let game = store.read(|table| table.session().game().clone());
    let mistakes = store.read(|table| match table.session().review() {
        Some(Review::Done(mistakes)) => mistakes.clone(),
        _ => Vec::new(),
    });
    let mistake = |&mistake: &Mistake| {
        view! { <Moment player=mistake.player turns=mistake.turn label=store.say(move |narrator| narrator.mistake(&mistake)) /> }
    };
    let chain = |player| {
        let (jumps, turns) = longest_chain(&game, player).map_or((0, usize::MAX), |(jumps, index)| (jumps, index + 1));
        let label =
            store.say(move |narrator| (narrator.sheets().longest_chain)(narrator.scene().cast.who(player), jumps));
        view! { <Moment player turns label /> }
    };
    view! {
        <div class="review stack">
            <h3>{if mistakes.is_empty() { store.sheet_text(|t| t.no_mistakes) } else { store.sheet_text(|t| t.costliest) }}</h3>
            {mistakes.iter().map(mistake).collect_view()}
            <h3>{store.sheet_text(|t| t.race_graph)}</h3>
            {graph(&game, &mistakes, store.text(|t| t.race))}
            <h3>{store.sheet_text(|t| t.longest_chains)}</h3>
            {game.rules().sides().players().iter().map(chain).collect_view()}
        </div>
    }
}

/// A line that shows the position after so many turns.
#[component]
fn Moment(player: Player, turns: usize, label: Signal<String>) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="moment">
            <Marbles player=move || Some(player) />
            <Button kind=Kind::Row label on_press=move || store.choose(Intent::View(turns)) />
        </div>
    }
}

fn graph(game: &Game, mistakes: &[Mistake], label: Signal<String>) -> impl IntoView + use<> {
    let rules = game.rules();
    let players = rules.sides().players();
    let leads = leads(game);
    let widest = leads.iter().flat_map(|leads| &leads[..players.len()]).fold(60, |most, lead| most.max(lead.abs()));
    let height = widest * 11 / 10;
    let uprights: String = mistakes.iter().map(|mistake| format!("M{} -{height}V{height}", mistake.turn + 1)).collect();
    let line = |player: Player| {
        // Whole rounds only, or the lines would zigzag with every turn.
        let rounds = leads.iter().enumerate().step_by(players.len());
        let points: String = rounds.map(|(turn, leads)| format!("{turn} {} ", -leads[player.index()])).collect();
        let colour = player_tint(rules, player);
        view! { <path class=colour d=format!("M{points}") stroke-dasharray=DASHES[player.index()] /> }
    };
    view! {
        <svg
            class="race"
            role="img"
            aria-label=label
            preserveAspectRatio="none"
            viewBox=format!("0 -{height} {} {}", game.turns().len().max(1), 2 * height)
        >
            <path class="axis" d=format!("M0 0H{}{uprights}", leads.len()) />
            {players.iter().map(line).collect_view()}
        </svg>
    }
}
