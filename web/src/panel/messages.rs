//! The messages by the board. Where room is short only one shows at a time, whole, and a button goes on to the next.

use halma_core::{Board, Layout};
use halma_session::{Action, Command, Message, QuickStart, Table, Tone, game::Mood, minutes};
use halma_text::{Phrase, Scene};
use leptos::prelude::*;

use super::shop::Product;
use crate::{
    controls::{Button, Glyph, Icon, Kind, LanguageFailure},
    store::use_store,
};

/// All that is shown of a message.
#[derive(Clone, PartialEq)]
struct Card {
    message: Message,
    /// Only a result has these two.
    cheer: Option<Phrase>,
    series: Option<Phrase>,
    text: Phrase,
    actions: Vec<Action>,
}

impl Card {
    fn all(table: &Table) -> Vec<Card> {
        let scene = Scene::of(table);
        let card = |message: Message| {
            let ending = if let Message::Result(ending) = &message {
                Some(ending)
            } else {
                None
            };
            Card {
                cheer: ending.map(halma_text::cheer),
                series: ending.and_then(|_| scene.score(table)),
                text: scene.message(&message),
                actions: table.actions(&message),
                message,
            }
        };
        table.messages().into_iter().map(card).collect()
    }
}

#[component]
pub fn Messages(children: Children) -> impl IntoView {
    let store = use_store();
    let cards = store.select(Card::all);
    // A language that did not load has the first page.
    let first_place = Memo::new(move |_| usize::from(store.language.failed.get().is_some()));
    let page = RwSignal::new(0);
    Effect::new(move || {
        cards.track();
        first_place.track();
        page.set(0);
    });
    let count = move || first_place.get() + cards.read().len();
    // Leptos rewrites each card in its place, so a button that stays keeps the focus.
    let show = move |(place, card)| view! { <MessageCard card place page /> };
    view! {
        <div
            class="notes"
            class:few=move || count() <= 2
            role="group"
            aria-label=store.text("messages")
        >
            <div class="stack">
                {children()}
                <LanguageFailure is_turned_to=Signal::derive(move || page.get() == 0) />
                {move || (first_place.get()..).zip(cards.get()).map(show).collect_view().into_any()}
            </div>
            <button
                type="button"
                class="pager"
                data-repeats
                hidden=move || count() < 2
                on:click=move |_| page.set((page.get_untracked() + 1) % count().max(1))
            >
                {move || format!("{}/{}", page.get() + 1, count())}
                <span class="unseen">" "{store.text("more-messages")}</span>
                <Glyph icon=Icon::NEXT />
            </button>
        </div>
    }
}

#[component]
fn MessageCard(card: Card, place: usize, page: RwSignal<usize>) -> impl IntoView {
    let store = use_store();
    let tone = card.message.tone();
    let (class, emblem) = match tone {
        Tone::Plain => ("note", None),
        Tone::Warning => ("note warning", None),
        Tone::Good => ("note good", None),
        Tone::Welcome => ("note welcome", None),
        Tone::Result(Mood::Triumph) => ("note result triumph", Some(Icon::TROPHY)),
        Tone::Result(Mood::Defeat | Mood::Even) => ("note result", Some(Icon::STAR)),
    };

    let has_main_action = card.actions.len() > 1 || tone == Tone::Good;
    let button = |(index, action): (usize, Action)| {
        let label = store.phrase(halma_text::action(&action));
        let kind = if index == 0 && has_main_action {
            Kind::Primary
        } else {
            Kind::Outlined
        };
        let way = if let Action::Quick(way) = action {
            Some(way)
        } else {
            None
        };
        let take = move || store.send(Command::Take(action.clone()));
        let detail = way.map(|way| {
            store.phrase(halma_text::quick_start_detail(
                way,
                minutes(&Board::start(Layout::Classic2.sides())),
            ))
        });
        view! {
            <Button
                kind
                label
                nostrip:icon=way.map(|way| Signal::stored(icon_of(way)))
                nostrip:detail
                on_press=take
            />
        }
    };

    view! {
        <div class=class part=emblem.map(|_| "result") data-turned-to=move || place == page.get()>
            <div class="words">
                {card
                    .cheer
                    .zip(emblem)
                    .map(|(cheer, icon)| {
                        view! {
                            <strong class="cheer">
                                <Glyph icon />
                                {store.phrase(cheer)}
                            </strong>
                        }
                    })} <p>{store.phrase(card.text)}</p>
                {card.series.map(|series| view! { <b class="series">{store.phrase(series)}</b> })}
                {emblem.map(|_| Product())}
            </div>
            <div class="actions">
                {card.actions.into_iter().enumerate().map(button).collect_view()}
            </div>
        </div>
    }
}

fn icon_of(way: QuickStart) -> Icon {
    match way {
        QuickStart::Computer => Icon::COMPUTER,
        QuickStart::Together => Icon::PEOPLE,
        QuickStart::Friend => Icon::LINK,
        QuickStart::Learn => Icon::LEARN,
    }
}
