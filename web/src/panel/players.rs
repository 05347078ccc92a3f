//! A card for each player, and the race between them.

use halma_art::player_tint;
use halma_core::Player;
use halma_session::{
    Table,
    game::{Racer, leader, race},
};
use halma_text::players;
use leptos::prelude::*;

use crate::{
    controls::{Face, Glyph, Icon, Marbles},
    store::use_store,
};

#[derive(PartialEq)]
struct Standings {
    race: Vec<Racer>,
    to_move: Option<Player>,
    /// The winner, or whoever is ahead while the game goes on.
    crowned: Option<Player>,
}

impl Standings {
    fn of(table: &Table) -> Standings {
        let game = table.session().shown();
        let race = race(game);
        let crowned = match game.state().outcome() {
            Some(outcome) => outcome.winner(),
            None => leader(&race).map(|(leader, _)| leader),
        };
        Standings {
            race,
            to_move: game.state().to_move(),
            crowned,
        }
    }

    fn racer(&self, player: Player) -> Option<Racer> {
        self.race.get(player.index()).copied()
    }
}

#[component]
pub fn Players() -> impl IntoView {
    let store = use_store();
    let standings = store.select(Standings::of);
    let count = Memo::new(move |_| standings.read().race.len());
    let players = move || Player::ALL.into_iter().take(count.get());
    view! {
        <div class="standings" data-count=move || count.get().to_string()>
            <div class="room">
                <ul class="players" aria-label=store.text("players")>
                    {move || {
                        players()
                            .map(|player| view! { <Card player standings /> })
                            .collect_view()
                            .into_any()
                    }}
                </ul>
                <div class="race-bar" part="race" aria-hidden="true">
                    <div class="lanes">
                        {move || {
                            players()
                                .map(|player| view! { <Lane player standings /> })
                                .collect_view()
                                .into_any()
                        }}
                    </div>
                    <Glyph icon=Icon::FLAG />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Card(player: Player, standings: Memo<Standings>) -> impl IntoView {
    let store = use_store();
    let seat = Signal::derive(move || store.scene.read().cast.seats.of(player));
    let level = move || {
        seat.get()
            .level()
            .map(|level| format!(" {}", store.words(&players::level(level))))
    };
    let progress = store.say(move |_| {
        standings
            .read()
            .racer(player)
            .as_ref()
            .map(players::progress)
            .unwrap_or_default()
    });
    let leads = move || standings.read().crowned == Some(player);
    view! {
        <li
            part="player"
            aria-current=move || {
                if standings.read().to_move == Some(player) { "true" } else { "false" }
            }
        >
            <Marbles player=move || Some(player) />
            <Face seat />
            <span class="who">
                <span class="name">
                    {store.say(move |scene| scene.name(player))}<small>{level}</small>
                </span>
                <small class="progress">{progress}</small>
            </span>
            <span class="crown" role="img" aria-label=store.text("leading") hidden=move || !leads()>
                <Glyph icon=Icon::CROWN />
            </span>
        </li>
    }
}

#[component]
fn Lane(player: Player, standings: Memo<Standings>) -> impl IntoView {
    let store = use_store();
    let colour = move || player_tint(&store.scene.read().rules, player);
    let done = move || standings.read().racer(player).map_or(0, |racer| racer.done);
    view! {
        <div class=colour style:width=move || format!("{}.{}%", done() / 10, done() % 10)>
            <Marbles player=move || Some(player) />
        </div>
    }
}
