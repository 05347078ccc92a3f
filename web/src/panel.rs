//! All that is on the screen while no sheet is.

mod bar;
mod messages;
mod moves;
mod players;
mod podium;
mod shop;
mod stage;
mod study;
mod tools;
mod typing;

pub use bar::Bar;
use halma_session::{Command, Message, mode::Activity};
use leptos::prelude::*;
pub use moves::Moves;
pub use podium::Podium;
pub use stage::Stage;
pub use study::StudyPanel;

use self::{messages::Messages, players::Players, shop::BuyLink, tools::Tools, typing::Typing};
use crate::{
    controls::{Button, LanguageFailure, Later},
    store::{Download, LaterViews, use_store},
};

/// Beside the board or under it. Messages take the height that they need, and the players or the moves what is left.
#[component]
pub fn Panel() -> impl IntoView {
    let store = use_store();
    let is_game = store.select(|table| table.activity() == Activity::Game);
    let is_watched = store.select(|table| {
        matches!(
            table.activity(),
            Activity::SolitaireSolution | Activity::Replay
        )
    });
    let has_result = store.select(|table| {
        table
            .messages()
            .iter()
            .any(|message| matches!(message, Message::Result(_)))
    });
    let shows_moves =
        Memo::new(move |_| is_watched.get() || (is_game.get() && store.screen.moves_open.get()));
    let is_studying = store.select(|table| table.activity().is_study());
    let has_views = move || matches!(store.screen.later.get(), Download::Ready(_));
    view! {
        <div class="panel" part="panel" class:with-moves=move || shows_moves.get()>
            <Show when=move || is_studying.get()>
                <LanguageFailure />
            </Show>
            <Show
                when=move || !is_studying.get()
                fallback=|| view! { <Later view=|views: LaterViews| (views.study)() /> }
            >
                <Show when=move || is_game.get()>
                    <Players />
                </Show>
                <Messages>
                    <Typing />
                </Messages>
                <Show when=move || shows_moves.get()>
                    <div class="moves" part="moves">
                        <div class="room">
                            <Later view=|views: LaterViews| (views.moves)() />
                        </div>
                    </div>
                </Show>
                <Tools />
            </Show>
            <Show when=move || is_studying.get() && !has_views()>
                <Button label=store.text("close") on_press=move || store.send(Command::Back) />
            </Show>
            <BuyLink at_end=has_result />
        </div>
    }
}
