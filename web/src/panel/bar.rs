//! Whose turn it is, and the clock.

use halma_board::{Picture, TimeLeft, TurnClock};
use halma_core::Player;
use halma_session::{Caption, Intent, Status, Table, game::Pause};
use leptos::prelude::*;

use crate::{
    controls::{Button, Icon, Kind, Marbles},
    store::use_store,
};

/// A status with more characters may need two lines, and then has the bar to itself.
const ONE_LINE: usize = 24;

/// The player to move, or the winner.
fn featured(table: &Table) -> Option<Player> {
    match table.status() {
        Status::Over(outcome) => outcome.winner(),
        Status::Replay | Status::Review | Status::Explore => table.session().shown().state().to_move(),
        Status::Unsent => table.session().sole_human(),
        _ if table.activity().is_some() => table.session().game().start().to_move(),
        _ => table.session().state().to_move(),
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Heading {
    status: Status,
    caption: Option<Caption>,
    featured: Option<Player>,
    is_welcoming: bool,
    is_timed: bool,
    /// Whether several people play at this screen.
    is_shared: bool,
}

impl Heading {
    fn of(table: &Table) -> Heading {
        Heading {
            status: table.status(),
            caption: table.caption(),
            featured: featured(table),
            is_welcoming: table.is_welcoming(),
            is_timed: table.session().clock().left().is_some(),
            is_shared: table.activity().is_none() && table.session().humans().len() > 1,
        }
    }
}

#[component]
pub fn Bar() -> impl IntoView {
    let store = use_store();
    let heading = store.select(Heading::of);

    let headline = store.say(move |narrator| narrator.status(heading.get().status));
    let reason = store.say(move |narrator| match heading.get().status {
        Status::Over(outcome) if heading.get().caption.is_none() => (narrator.texts().reason)(outcome.reason).into(),
        _ => String::new(),
    });
    view! {
        <div class="bar" part="bar" class:welcoming=move || heading.get().is_welcoming class:timed=move || heading.get().is_timed>
            <Picture shape=halma_art::mark() />
            <Marbles player=move || heading.get().featured />
            <div class="heading" class:long=move || { headline.read().chars().count() > ONE_LINE }>
                <b class="title">{store.text(|t| t.title)}</b>
                <div role="status" part="status">
                    <strong>{headline}</strong>
                    " "
                    <small>{reason}</small>
                </div>
                <small class="caption">{store.say(move |narrator| heading.get().caption.map(|caption| narrator.caption(caption)).unwrap_or_default())}</small>
            </div>
            // For the person across a tablet that lies between the players.
            <strong class="opposite" aria-hidden="true">{move || if heading.get().is_shared && !heading.get().is_welcoming { headline.get() } else { String::new() }}</strong>
            <Show when=move || heading.get().is_timed>
                <Clock />
            </Show>
        </div>
    }
}

#[component]
fn Clock() -> impl IntoView {
    let store = use_store();
    // With the moment of the reading, since a new turn's may otherwise equal the last one's.
    let reading = store.select(|table| (table.session().clock(), table.session().now()));
    let time = Signal::derive(move || {
        let (clock, _) = reading.get();
        TimeLeft { milliseconds: clock.left().unwrap_or(0) as u32, running: clock.is_running() }
    });
    let pause = move || reading.get().0.pause();
    let label = store.say(move |narrator| {
        let texts = narrator.texts();
        match pause() {
            None => texts.pause.into(),
            Some(Pause::NotStarted) => texts.start_clock.into(),
            Some(_) => texts.resume.into(),
        }
    });
    view! {
        <div class="clock" part="clock" role="group" aria-label=store.text(|t| t.time_left) class:paused=move || pause().is_some()>
            <TurnClock time />
            <Button
                kind=Kind::IconOnly
                label
                icon=Signal::derive(move || if pause().is_some() { Icon::PLAY } else { Icon::PAUSE })
                on_press=move || store.send(if pause().is_some() { Intent::Resume } else { Intent::Pause })
            />
        </div>
    }
}
