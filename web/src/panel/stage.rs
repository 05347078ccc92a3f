//! The board, with buttons in the corners that it leaves free.

use halma_art::tint_class;
use halma_board::{Attempt, Board, Facing, HoleState, Mark, Reach};
use halma_core::{Colour, Hole, Holes, State};
use halma_session::{Intent, Table, Word, game::Mood, mode::Activity};
use halma_text::phrase;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::{
    browser::{expand, listen::listen},
    controls::{Button, Icon, Kind},
    store::{Download, Sheet, use_store},
};

const CONFETTI: usize = 48;

/// What is on the board.
#[derive(PartialEq)]
struct Shown {
    position: State,
    movable: Holes,
    selected: Option<Hole>,
    reachable: Holes,
    marks: Vec<Mark>,
    facing: Facing,
}

impl Shown {
    fn of(table: &Table) -> Shown {
        let session = table.session();
        Shown {
            position: *session.shown().state(),
            movable: table.mode().in_hand(),
            selected: session.selected(),
            reachable: session.reachable(),
            marks: table.marks(),
            facing: table.facing(),
        }
    }
}

#[component]
pub fn Stage() -> impl IntoView {
    let store = use_store();
    let shown = store.select(Shown::of);
    let describe = move |HoleState {
                             hole,
                             colour,
                             reach,
                         }| {
        store.words(
            &store
                .scene
                .read()
                .hole(hole, colour, reach.map(|reach| reach == Reach::Step)),
        )
    };
    let pick = move |hole: Option<Hole>| store.send(hole.map_or(Intent::Deselect, Intent::Pick));
    let is_triumph = store.select(|table| {
        table.activity() == Activity::Game
            && table
                .session()
                .ending()
                .is_some_and(|ending| ending.mood == Mood::Triumph)
    });
    let has_podium = store.select(|table| table.session().podium().is_some());
    // The players' cards have the places too, so nothing is said while its code is on the way.
    let podium = move || match has_podium.get().then(|| store.screen.later.get()) {
        Some(Download::Ready(views)) => untrack(views.podium),
        Some(_) => {
            store.screen.prefetch_later();
            ().into_any()
        }
        None => ().into_any(),
    };
    view! {
        <div class="stage">
            <Board
                position=Signal::derive(move || shown.read().position)
                movable=Signal::derive(move || shown.read().movable)
                selected=Signal::derive(move || shown.read().selected)
                reachable=Signal::derive(move || shown.read().reachable)
                marks=Signal::derive(move || shown.read().marks.clone())
                facing=Signal::derive(move || shown.read().facing)
                set=Signal::derive(move || store.settings.get().set)
                names=Signal::derive(move || store.settings.get().names)
                flight=store.screen.flight
                describe
                on_pick=pick
                on_move=move |Attempt { mv, dragged }| store.send(Intent::Move { mv, dragged })
                attr:part="board"
                attr:aria-label=store.text("board")
                attr:aria-describedby="board-help"
            />
            <p id="board-help" hidden>
                {store.text("board-help")}
            </p>
            {podium}
            <div class="confetti">
                {move || {
                    is_triumph.get().then(|| (0..CONFETTI).map(scrap).collect_view()).into_any()
                }}
            </div>
            <LanguageButton />
            <Button
                kind=Kind::IconOnly
                part="rules"
                icon=Icon::BOOK
                label=store.text("rules")
                on_press=move || store.show(Sheet::Rules)
            />
            {expand::is_possible().then(ExpandButton)}
        </div>
    }
}

fn scrap(index: usize) -> impl IntoView {
    /// Scraps that are turned so far apart never line up.
    const GOLDEN_ANGLE: usize = 137;
    view! {
        <i
            class=tint_class(Colour::ALL[index * 5 / 2 % 6])
            style:rotate=format!("{}deg", index * GOLDEN_ANGLE)
        />
    }
}

/// Switches to the next language, and is written in that one.
#[component]
fn LanguageButton() -> impl IntoView {
    let store = use_store();
    let next = move || store.lang().next();
    let code = move || next().word().to_ascii_uppercase();
    view! {
        <button
            type="button"
            class="icon-only"
            part="language"
            translate="no"
            lang=move || next().word()
            aria-label=move || format!("{}: {}", code(), next().own_name())
            on:click=move |_| store.choose_language(untrack(next))
        >
            {code}
        </button>
    }
}

#[component]
fn ExpandButton() -> impl IntoView {
    let store = use_store();
    let host = store.host();
    let expanded = store.screen.expanded;
    let frame = StoredValue::new_local(host.frame());
    Effect::new(move || expand::set_expanded(&frame.get_value(), expanded.get()));
    on_cleanup(move || expand::set_expanded(&frame.get_value(), false));
    let follow_browser = move |_| {
        expanded.set(expanded.get_untracked() && document().fullscreen_element().is_some())
    };
    listen(
        &host,
        &host.frame(),
        "fullscreenchange",
        Box::new(follow_browser),
    );
    // Only a key that the game has not taken gets this far, such as one pressed while the focus is on the page.
    let on_key = move |event: Event| {
        if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" && expanded.get_untracked() {
            expanded.set(false);
        }
    };
    listen(&host, &document(), "keydown", Box::new(on_key));
    view! {
        <Button
            kind=Kind::IconOnly
            part="expand"
            icon=Signal::derive(move || if expanded.get() { Icon::COLLAPSE } else { Icon::EXPAND })
            label=store
                .say(move |_| if expanded.get() { phrase("collapse") } else { phrase("expand") })
            on_press=move || {
                if expanded.get_untracked() { expanded.set(false) } else { store.expand() }
            }
        />
    }
}
