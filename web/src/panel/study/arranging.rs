//! Setting pieces up freely.

use halma_art::Piece;
use halma_core::Colour;
use halma_session::{Command, Status, mode, study::Study};
use halma_text::{phrase, players, study};
use leptos::prelude::*;

use super::card::{Card, Tool};
use crate::{controls::Icon, store::use_store};

#[component]
pub fn Arranging() -> impl IntoView {
    let store = use_store();
    let misfit = store.select(|table| table.mode().downcast::<mode::Arranging>()?.misfit);
    let to_move = store.select(|table| table.session().state().to_move());
    let has_selection = store.select(|table| table.session().selected().is_some());
    let help = store.say(move |_| misfit.get().map_or(phrase("set-up-help"), study::misfit));
    view! {
        <Card>
            <div class="verdict">
                <strong>{store.text("set-up")}</strong>
                " "
                <small>
                    {store
                        .say(move |scene| {
                            to_move
                                .get()
                                .map(|player| scene.status(Status::ToMove(player)))
                                .unwrap_or_default()
                        })}
                </small>
            </div>
            <p class:fault=move || misfit.get().is_some()>{help}</p>
            <Palette />
        </Card>
        <div class="tools" part="tools">
            <Tool icon=Icon::CLOSE label=store.text("cancel") does=Command::Back />
            <Tool icon=Icon::AGAIN label=store.text("reset") does=Study::Reset />
            <Tool
                icon=Icon::BIN
                label=store.text("remove")
                does=Study::Remove
                enabled=has_selection
            />
            <Tool
                icon=Icon::PEOPLE
                label=store.text("pass-move")
                does=Study::PassMove
                repeats=true
            />
            <Tool icon=Icon::TICK label=store.text("done") does=Command::KeepPosition part="next" />
        </div>
    }
}

/// One of each kind of piece in the game. The chosen one is what a tap adds.
#[component]
fn Palette() -> impl IntoView {
    let store = use_store();
    let rules = store.read(|table| *table.session().game().rules());
    let chosen = store.select(|table| Some(table.mode().downcast::<mode::Arranging>()?.colour));
    let piece = move |colour| Piece::new(&rules, colour);
    let mut colours: Vec<_> = rules
        .sides()
        .players()
        .iter()
        .flat_map(|player| rules.sides().colours(player))
        .collect();
    colours.dedup_by_key(|colour| piece(*colour));
    let button = move |colour: Colour| {
        view! {
            <button
                type="button"
                class="icon-only marbles"
                aria-label=store.phrase(players::colour(piece(colour).colour))
                aria-pressed=move || {
                    if chosen.get().map(piece) == Some(piece(colour)) { "true" } else { "false" }
                }
                on:click=move |_| store.send(Study::Choose(colour))
            >
                <svg viewBox="-46 -46 92 92" aria-hidden="true">
                    <use href=piece(colour).reference() />
                </svg>
            </button>
        }
    };
    view! {
        <div class="palette" role="group" aria-label=store.text("palette")>
            {colours.into_iter().map(button).collect_view()}
        </div>
    }
}
