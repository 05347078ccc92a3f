//! The new-game form: the layout, who plays, and the rules folded away.

use halma_board::Picture;
use halma_core::{Board, Layout, Player, Rules, Setting, record::MAX_NAME};
use halma_session::{Command, Draft, Place, Table, Who, minutes};
use halma_text::{Phrase, form, players, rules};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::{house_rules::HouseRules, rule_field::RuleField, seat_select::SeatSelect};
use crate::{
    controls::{Button, Glyph, Icon},
    store::use_store,
};

/// The short games first.
const LAYOUTS: [Layout; 6] = [
    Layout::Classic2,
    Layout::Classic3,
    Layout::Classic4,
    Layout::Leaflet2,
    Layout::Leaflet3,
    Layout::Leaflet6,
];

#[component]
pub fn NewGame() -> impl IntoView {
    let store = use_store();
    let draft = store.screen.new_game.open(store.read(Table::draft));
    let count = Memo::new(move |_| draft.read().rules().sides().count());
    let fault = store.say(move |_| match draft.read().setup() {
        Ok(_) => Phrase::EMPTY,
        Err(bad) => form::bad_value(bad),
    });
    let leaving = store.read(|table| table.game().is_under_way()).then(|| {
        if store.read(|table| table.library().is_lasting()) {
            store.text("leaving-kept")
        } else {
            store.text("leaving-unsaved")
        }
    });
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let draft = draft.get_untracked();
        if let Ok(setup) = draft.setup() {
            store.screen.new_game.discard();
            store.choose(Command::SetUp(setup, Box::new(draft.names)));
        }
    };
    let cancel = move || {
        store.screen.new_game.discard();
        store.close_sheet();
    };
    let rules = Setting::leaflet_rules().filter(|&setting| setting != Setting::Layout);
    view! {
        <form class="stack" novalidate on:submit=start>
            <div
                class="layouts"
                role="radiogroup"
                aria-label=store.phrase(rules::name(Setting::Layout))
            >
                {LAYOUTS
                    .into_iter()
                    .map(|layout| view! { <LayoutChoice layout draft /> })
                    .collect_view()}
            </div>
            <h3>{store.text("players")}</h3>
            {move || {
                Player::ALL
                    .into_iter()
                    .take(count.get())
                    .map(|player| view! { <SeatFields player draft /> })
                    .collect_view()
            }}
            <details>
                <summary>
                    <Glyph icon=Icon::SETTINGS />
                    {store.text("more-rules")}
                </summary>
                {rules.map(|setting| view! { <RuleField setting draft /> }).collect_view()}
            </details>
            <HouseRules draft />
            {leaving.map(|leaving| view! { <small>{leaving}</small> })}
            <div class="end">
                <p class="fault" role="alert">
                    {fault}
                </p>
                <div class="actions">
                    <Button label=store.text("cancel") on_press=cancel />
                    <button
                        class="primary"
                        part="button"
                        aria-disabled=move || draft.read().setup().is_err().then_some("true")
                    >
                        {store.text("start-game")}
                    </button>
                </div>
            </div>
        </form>
    }
}

#[component]
fn LayoutChoice(layout: Layout, draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    let pieces = 10 * layout.sides().colours(Player::FIRST).count();
    view! {
        <label class="layout">
            <input
                type="radio"
                name="layout"
                value=layout.to_string()
                prop:checked=move || draft.read().rules().layout == layout
                on:change=move |_| draft.write().set(Setting::Layout, &layout.to_string())
            />
            <Picture shape=halma_art::thumbnail(&Rules::new(layout), None) />
            <strong>{store.phrase(rules::layout(layout))}</strong>
            <small>{store.phrase(form::pieces_each(pieces))}</small>
            <small>{store.phrase(form::minutes(minutes(&Board::start(layout.sides()))))}</small>
        </label>
    }
}

#[component]
fn SeatFields(player: Player, draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    let seat = move || draft.read().seats.of(player);
    let unnamed = store.say(move |_| {
        let rival = seat()
            .rival()
            .map(|rival| Who::Computer(rival.animal, None));
        players::name(rival.unwrap_or(Who::Player(player.number())))
    });
    let choose = move |place| {
        if let Place::Here(seat) = place {
            draft.write().seats.0[player.index()] = seat;
        }
    };
    view! {
        <div class="seat">
            {move || {
                view! {
                    <Picture shape=halma_art::thumbnail(&draft.read().rules(), Some(player)) />
                }
            }}
            <input
                autocomplete="off"
                maxlength=MAX_NAME.to_string()
                placeholder=unnamed
                aria-label=store.phrase(form::name_of(player))
                value=draft.read_untracked().names[player.index()].clone()
                on:input:target=move |event| draft.write().set_name(player, event.target().value())
            />
            <SeatSelect
                player
                offers_link=false
                chosen=Signal::derive(move || Place::Here(seat()))
                on_choose=choose
            />
        </div>
    }
}
