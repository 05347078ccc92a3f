use halma_board::Picture;
use halma_session::Seat;
use leptos::prelude::*;

/// The face of the rival in a seat, and nothing for a person.
#[component]
pub fn Face(seat: Signal<Seat>) -> impl IntoView {
    let face = move || {
        seat.get()
            .rival()
            .map(|rival| view! { <Picture shape=rival.animal.face() /> })
            .into_any()
    };
    view! { <span class="rival">{face}</span> }
}
