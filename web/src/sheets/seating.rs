//! Who plays in the game on the board.

use gloo_timers::callback::Timeout;
use halma_board::Picture;
use halma_core::{Player, record::MAX_NAME};
use halma_session::{Command, Place, Seating, Who};
use halma_text::{Phrase, form, phrase, players};
use leptos::{html, prelude::*};

use super::seat_select::SeatSelect;
use crate::{
    browser::focus::{consume, focus, is_within},
    controls::{Button, Kind},
    store::use_store,
};

#[component]
pub fn WhoPlays() -> impl IntoView {
    let store = use_store();
    let seating = store
        .screen
        .seating
        .open(store.read(|table| Seating::of(table.session())));
    let is_playable = Signal::derive(move || seating.read().is_playable());
    let finish = move || {
        if is_playable.get_untracked() {
            store.screen.seating.discard();
            store.choose(Command::Reseat(Box::new(seating.get_untracked())));
        }
    };
    let cancel = move || {
        store.screen.seating.discard();
        store.close_sheet();
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && is_within(&event, "input") {
            consume(&event);
            finish();
        }
    };
    let fields = move |player| view! { <PlaceFields player seating /> };
    view! {
        <div class="stack" on:keydown=on_key>
            {seating.get_untracked().players.iter().map(fields).collect_view()}
        </div>
        <p class="fault" role="alert">
            {store
                .say(move |_| {
                    if is_playable.get() { Phrase::EMPTY } else { phrase("nobody-here") }
                })}
        </p>
        <div class="actions">
            <Button
                kind=Kind::Primary
                label=store.text("done")
                enabled=is_playable
                on_press=finish
            />
            <Button label=store.text("cancel") on_press=cancel />
        </div>
    }
}

#[component]
fn PlaceFields(player: Player, seating: RwSignal<Seating>) -> impl IntoView {
    let store = use_store();
    let cast = store.read(|table| table.session().cast());
    let person = if cast.who(player) == Who::You {
        Who::You
    } else {
        Who::Player(cast.numbers[player.index()])
    };
    let unnamed = move || match seating.read().places[player.index()] {
        Place::Here(seat) => seat
            .rival()
            .map_or(person, |rival| Who::Computer(rival.animal, None)),
        Place::ByLink => person,
    };
    let field = NodeRef::<html::Input>::new();
    // After the sheet has taken the focus for itself.
    let wants_name = store.read(|table| {
        table
            .session()
            .lineup()
            .needs_sending(table.session().game())
    }) && person == Who::You;
    let focus_field = move || field.get_untracked().inspect(|field| focus(field));
    StoredValue::new_local(wants_name.then(|| Timeout::new(0, move || _ = focus_field())));
    view! {
        <div class="seat">
            <Picture shape=store
                .read(|table| halma_art::thumbnail(table.session().game().rules(), Some(player))) />
            <input
                node_ref=field
                autocomplete="off"
                maxlength=MAX_NAME.to_string()
                placeholder=store.say(move |_| players::name(unnamed()))
                aria-label=store.phrase(form::name_of(player))
                value=seating.read_untracked().names[player.index()].clone()
                on:input:target=move |event| {
                    seating.write().names[player.index()] = event.target().value();
                }
            />
            <SeatSelect
                player
                offers_link=true
                chosen=Signal::derive(move || seating.read().places[player.index()])
                on_choose=move |place| seating.write().places[player.index()] = place
            />
        </div>
    }
}
