//! The race, turn by turn, with a dot for each of the review's moments. A tap shows that turn on the board.

use halma_art::player_tint;
use halma_core::Player;
use halma_session::{
    mode::Review,
    study::{Remark, Study, leads},
};
use halma_text::study;
use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use super::card::tone;
use crate::store::use_store;

/// Each player's line has its own dashes, so that colour alone need not tell them apart.
const DASHES: [&str; 6] = ["none", "7 3", "2 3", "12 5", "9 3 2 3", "2 2 2 8"];
/// The scale ends on a multiple of so many steps.
const GRID: usize = 5;

#[component]
pub fn Graph(moments: Memo<Vec<Remark>>, turn: Memo<usize>) -> impl IntoView {
    let store = use_store();
    let game = store.read(|table| {
        Some(
            table
                .mode()
                .downcast::<Review>()?
                .report()
                .record()
                .game()
                .clone(),
        )
    })?;
    let (rules, turns, rounds) = (
        *game.rules(),
        game.turns().len().max(1),
        game.state().round(),
    );
    let players = rules.sides().players();
    // Whole rounds only, or the lines would zigzag with every turn.
    let leads: Vec<_> = leads(&game).into_iter().step_by(players.len()).collect();
    let widest = leads
        .iter()
        .flat_map(|leads| &leads[..players.len()])
        .map(|lead| lead.unsigned_abs())
        .max();
    let height = (widest.unwrap_or(0) as usize).max(1).next_multiple_of(GRID);

    let point = move |round: usize, leads: &[i32; 6], player: Player| {
        format!("{} {} ", round * players.len(), -leads[player.index()])
    };
    let line = |player: Player| {
        let points: String = leads
            .iter()
            .enumerate()
            .map(|(round, leads)| point(round, leads, player))
            .collect();
        view! {
            <path
                class=player_tint(&rules, player)
                d=format!("M{points}")
                stroke-dasharray=DASHES[player.index()]
            />
        }
    };
    let lines = players.iter().map(line).collect_view();
    let dot = move |moment: &Remark| {
        let lead = leads[moment.turn / players.len()][moment.player.index()];
        let point = format!("M{} {}h0", moment.turn, -lead);
        view! {
            <path class="dot rim" d=point.clone() />
            <path class="dot" data-tone=tone(moment.opinion) d=point />
        }
    };

    let plot = NodeRef::<html::Div>::new();
    let seek = move |event: MouseEvent| {
        if let Some(area) = plot
            .get_untracked()
            .map(|plot| plot.get_bounding_client_rect())
        {
            let share = (f64::from(event.client_x()) - area.left()) / area.width();
            store.send(Study::Near((share * turns as f64).round() as usize));
        }
    };
    Some(view! {
        <div class="chart" part="graph" role="img" aria-label=store.text("graph") on:click=seek>
            <small class="high">{format!("+{height}")}</small>
            <small class="level">{0}</small>
            <small class="low">{format!("−{height}")}</small>
            <small class="unit">{store.text("graph-unit")}</small>
            <small class="last">{store.phrase(study::rounds(rounds))}</small>
            <div node_ref=plot class="plot">
                <svg
                    class="race"
                    preserveAspectRatio="none"
                    viewBox=format!("0 -{height} {turns} {}", 2 * height)
                >
                    <path class="axis" d=format!("M0 0H{turns}") />
                    <path class="cursor" d=move || format!("M{} -{height}V{height}", turn.get()) />
                    {lines}
                    {move || moments.read().iter().map(&dot).collect_view()}
                </svg>
            </div>
        </div>
    })
}
