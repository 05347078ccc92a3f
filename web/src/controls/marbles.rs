use halma_art::Piece;
use halma_core::Player;
use leptos::prelude::*;

use crate::store::use_store;

/// One of each kind of piece that a player has.
#[component]
pub fn Marbles(player: impl Fn() -> Option<Player> + Send + 'static) -> impl IntoView {
    marbles(Box::new(player))
}

fn marbles(player: Box<dyn Fn() -> Option<Player> + Send>) -> impl IntoView {
    let store = use_store();
    let pieces = move || player().map(|player| Piece::all_of(&store.scene.read().rules, player));
    let marble = |piece: Piece| {
        view! {
            <svg viewBox="-46 -46 92 92">
                <use href=piece.reference() />
            </svg>
        }
    };
    view! {
        <span class="marbles" aria-hidden="true">
            {move || pieces().into_iter().flatten().map(marble).collect_view().into_any()}
        </span>
    }
}
