//! The move list, and stepping through it.

use halma_art::player_tint;
use halma_core::Turn;
use halma_session::{Intent, Table};
use halma_text::phrase;
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};

use crate::{
    controls::{Button, Icon, Kind},
    store::use_store,
};

/// So many turns on each side of the one shown are listed: all of any real game, and never twenty thousand.
const NEARBY: usize = 400;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    /// How many turns the game has after this one.
    number: usize,
    turn: Turn,
    /// Only on the first turn of a round.
    round: Option<u32>,
    colour: Option<&'static str>,
    comments: String,
}

fn rows(table: &Table) -> Vec<Row> {
    let session = table.session();
    let rules = session.game().rules();
    let turns = session.game().turns();
    let shown = session.shown().turns().len();
    let row = |index: usize| {
        let played = turns[index];
        let before_first = (index == 0).then(|| session.record().comments_after(0));
        let comments: Vec<_> = before_first
            .into_iter()
            .flatten()
            .chain(session.record().comments_after(index + 1))
            .collect();
        Row {
            number: index + 1,
            turn: played.turn(),
            round: (index == 0 || turns[index - 1].round() != played.round())
                .then_some(played.round()),
            colour: player_tint(rules, played.player()),
            comments: comments.join("\n"),
        }
    };
    (shown.saturating_sub(NEARBY)..turns.len().min(shown + NEARBY))
        .map(row)
        .collect()
}

/// Not `scrollIntoView`, which would scroll the shop's page too.
fn centre_current(list: &HtmlElement) {
    if let Ok(Some(current)) = list.query_selector("[aria-current] button") {
        let current: HtmlElement = current.unchecked_into();
        list.set_scroll_top(
            current.offset_top() - (list.client_height() - current.offset_height()) / 2,
        );
        list.set_scroll_left(
            current.offset_left() - (list.client_width() - current.offset_width()) / 2,
        );
    }
}

/// Keeps the current row in sight when it changes, and when a message takes some of the list's room.
pub(super) fn follow_current(list: NodeRef<html::Ol>, shown: Memo<usize>) {
    let centre = move || {
        if let Some(list) = list.try_get_untracked().flatten() {
            centre_current(&list);
        }
    };
    let on_resize = Closure::<dyn Fn()>::new(centre);
    let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) else {
        return;
    };
    let kept = StoredValue::new_local((observer, on_resize));
    on_cleanup(move || kept.read_value().0.disconnect());
    // Observing anew calls back once, after the next layout and before it is painted.
    Effect::new(move || {
        shown.track();
        if let Some(list) = list.get() {
            kept.read_value().0.disconnect();
            kept.read_value().0.observe(&list);
        }
    });
}

#[component]
pub fn Moves() -> impl IntoView {
    let store = use_store();
    let rows = store.select(rows);
    let shown = store.select(|table| table.session().shown().turns().len());
    let list = NodeRef::new();
    follow_current(list, shown);
    view! {
        <ol
            node_ref=list
            class="list"
            tabindex="0"
            aria-label=store.text("moves")
            data-empty=store.text("no-moves-yet")
        >
            <For each=move || rows.get() key=Row::clone let:row>
                <MoveRow row shown />
            </For>
        </ol>
        <Steps />
    }
}

#[component]
fn MoveRow(row: Row, shown: Memo<usize>) -> impl IntoView {
    let store = use_store();
    let Row {
        number,
        turn,
        round,
        colour,
        comments,
    } = row;
    view! {
        <li
            data-round=round.map(|round| round.to_string())
            aria-current=move || (shown.get() == number).then_some("true")
        >
            <button
                type="button"
                tabindex="-1"
                translate="no"
                data-repeats
                on:click=move |_| store.send(Intent::View(number))
            >
                <i class=colour />
                {store.phrase(halma_text::turn(turn))}
            </button>
            {(!comments.is_empty()).then(|| view! { <small class="comment">{comments}</small> })}
        </li>
    }
}

#[component]
fn Steps() -> impl IntoView {
    let store = use_store();
    let is_playing = store.select(|table| table.session().is_autoplaying());
    let back = Signal::derive(move || store.can.get().step_back);
    let forward = Signal::derive(move || store.can.get().step_forward);
    let step = move |icon: Icon, label: Signal<String>, enabled: Signal<bool>, by| {
        view! {
            <Button
                kind=Kind::IconOnly
                repeats=true
                icon
                label
                enabled
                on_press=move || store.send(Intent::Step(by))
            />
        }
    };
    view! {
        <div class="steps">
            {step(Icon::FIRST, store.text("to-start"), back, isize::MIN)}
            {step(Icon::PREVIOUS, store.text("previous-turn"), back, -1)}
            <Button
                kind=Kind::IconOnly
                icon=Signal::derive(move || if is_playing.get() { Icon::PAUSE } else { Icon::PLAY })
                label=store
                    .say(move |_| {
                        if is_playing.get() { phrase("stop") } else { phrase("autoplay") }
                    })
                enabled=Signal::derive(move || store.can.get().autoplay)
                on_press=move || store.send(Intent::Autoplay(!is_playing.get_untracked()))
            /> {step(Icon::NEXT, store.text("next-turn"), forward, 1)}
            {step(Icon::LAST, store.text("to-end"), forward, isize::MAX)}
        </div>
    }
}
