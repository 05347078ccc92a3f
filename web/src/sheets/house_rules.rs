//! The house rules on the new-game form, each with a small picture.

use halma_art::{Diagram, Shape};
use halma_board::Picture;
use halma_core::{Pieces, Player, Rules, Setting};
use halma_session::{Draft, learning::Figure};
use halma_text::{form, rules};
use leptos::prelude::*;

use crate::{
    controls::{Checkbox, Choice, Glyph, Icon, Select},
    store::use_store,
};

/// They are folded away, unless the last game had one.
#[component]
pub fn HouseRules(draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    let rules = draft.read_untracked().rules();
    let is_any_on = rules.house_rules().next().is_some()
        || draft.read_untracked().pieces.within(rules.layout) != Pieces::FULL;
    view! {
        <details open=is_any_on>
            <summary>
                <Glyph icon=Icon::STAR />
                {store.text("house-rules")}
            </summary>
            {Setting::house_rules().map(|rule| view! { <Switch rule draft /> }).collect_view()}
            <FewerPieces draft />
        </details>
    }
}

fn draw(
    Figure {
        state,
        marks,
        view_box,
        ..
    }: Figure,
) -> Shape {
    Diagram {
        state: &state,
        marks: &marks,
        set: use_store().settings.get_untracked().set,
    }
    .cropped(view_box)
}

#[component]
fn Switch(rule: Setting, draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="rule pictured" hidden=move || !draft.read().offers(rule)>
            <Picture shape=Figure::of_house_rule(rule).map_or_else(halma_art::podium, draw) />
            <Checkbox
                label=store.phrase(rules::name(rule))
                checked=Signal::derive(move || draft.read().rules().has(rule))
                on_toggle=move |on| draft.write().switch(rule, on)
            />
            <small>{store.phrase(rules::meaning(rule, &Rules::default()))}</small>
        </div>
    }
}

#[component]
fn FewerPieces(draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    let players = Memo::new(move |_| draft.read().rules().sides().players());
    view! {
        <div class="rule pictured">
            <Picture shape=draw(Figure::of_fewer_pieces()) />
            <strong>{store.text("fewer-pieces")}</strong>
            <small>{store.text("head-start")}</small>
            <div class="armies">
                {move || {
                    players
                        .get()
                        .iter()
                        .map(|player| view! { <Army player draft /> })
                        .collect_view()
                }}
            </div>
        </div>
    }
}

#[component]
fn Army(player: Player, draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    let choice = move |count: usize| Choice {
        value: count.to_string(),
        name: store.words(&form::piece_count(count)),
    };
    let choose = move |word: String| {
        let mut draft = draft.write();
        draft.pieces = word
            .parse()
            .ok()
            .and_then(|count| draft.pieces.with(player, count))
            .unwrap_or(draft.pieces);
    };
    view! {
        <div class="seat">
            {move || {
                view! {
                    <Picture shape=halma_art::thumbnail(&draft.read().rules(), Some(player)) />
                }
            }}
            <Select
                label=store.phrase(form::pieces_of(player))
                choices=Signal::derive(move || Pieces::COUNTS.map(choice).into())
                chosen=Signal::derive(move || draft.read().pieces.of(player).to_string())
                on_choose=choose
            />
        </div>
    }
}
