//! The list of who can play for a player, on both forms.

use halma_core::Player;
use halma_session::{Place, Seat};
use halma_text::{form, phrase};
use leptos::prelude::*;

use crate::{
    controls::{Choice, Face, Select},
    store::use_store,
};

#[component]
pub fn SeatSelect(
    player: Player,
    /// Whether a friend by link is a choice.
    offers_link: bool,
    chosen: Signal<Place>,
    #[prop(into)] on_choose: Callback<Place>,
) -> impl IntoView {
    let store = use_store();
    let own_level = store.read(|table| table.progress().rating().level());
    let places = StoredValue::new(Place::choices(
        chosen.get_untracked(),
        own_level,
        offers_link,
    ));
    let choice = move |place: &Place| Choice {
        value: place.to_string(),
        name: match place {
            Place::Here(seat) => store.words(&form::seat(*seat)),
            Place::ByLink => store.words(&phrase("seat-friend")),
        },
    };
    let choose = move |value: String| {
        if let Some(place) = places
            .get_value()
            .into_iter()
            .find(|place| place.to_string() == value)
        {
            on_choose.run(place);
        }
    };
    let seat = move || {
        if let Place::Here(seat) = chosen.get() {
            seat
        } else {
            Seat::Human
        }
    };
    view! {
        <Face seat=Signal::derive(seat) />
        <Select
            label=store.phrase(form::seat_of(player))
            choices=Signal::derive(move || places.read_value().iter().map(choice).collect())
            chosen=Signal::derive(move || chosen.get().to_string())
            on_choose=choose
        />
    }
}
