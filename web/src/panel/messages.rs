//! The messages by the board. Where room is short only one shows at a time, whole, and a button goes on to the next.

use halma_core::{Board, Layout};
use halma_session::{Action, Command, Message, QuickStart, Table, Tone, game::Mood, minutes};
use halma_text::Narrator;
use leptos::prelude::*;

use super::shop::Product;
use crate::{
    controls::{Button, Glyph, Icon, Kind},
    store::use_store,
};

/// A message in words.
#[derive(Clone, PartialEq)]
struct Card {
    message: Message,
    /// Only a result has these two.
    cheer: Option<&'static str>,
    series: Option<String>,
    text: String,
    actions: Vec<(String, Action)>,
}

impl Card {
    fn all(table: &Table) -> Vec<Card> {
        let narrator = Narrator::of(table);
        let texts = narrator.texts();
        let card = |message: Message| {
            let ending = if let Message::Result(ending) = &message { Some(ending) } else { None };
            Card {
                cheer: ending.map(narrator.sheets().cheer),
                series: ending.and_then(|_| narrator.score(table)),
                text: narrator.message(&message),
                actions: table.actions(&message).into_iter().map(|action| ((texts.action)(&action), action)).collect(),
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
    let page = RwSignal::new(0);
    Effect::new(move || {
        cards.track();
        page.set(0);
    });
    let count = move || cards.read().len();
    // Leptos rewrites each card in its place, so a button that stays keeps the focus.
    let show = move |(place, card)| view! { <MessageCard card place page /> };
    view! {
        <div class="notes" class:few=move || count() <= 2 role="group" aria-label=store.text(|t| t.messages)>
            <div class="stack">
                {children()}
                {move || cards.get().into_iter().enumerate().map(show).collect_view().into_any()}
            </div>
            <button
                type="button"
                class="pager"
                data-repeats
                hidden=move || count() < 2
                on:click=move |_| page.set((page.get_untracked() + 1) % count().max(1))
            >
                {move || format!("{}/{}", page.get() + 1, count())}
                <span class="unseen">" "{store.text(|t| t.more_messages)}</span>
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
    let button = |(index, (label, action)): (usize, (String, Action))| {
        let kind = if index == 0 && has_main_action { Kind::Primary } else { Kind::Outlined };
        let way = if let Action::Quick(way) = action { Some(way) } else { None };
        let take = move || store.send(Command::Take(action.clone()));
        let detail = way.map(|way| {
            store.say(move |narrator| {
                (narrator.texts().quick_start)(way, minutes(&Board::start(Layout::Classic2.sides())))
            })
        });
        view! { <Button kind label nostrip:icon=way.map(|way| Signal::stored(icon_of(way))) nostrip:detail on_press=take /> }
    };

    view! {
        <div class=class part=emblem.map(|_| "result") data-turned-to=move || place == page.get()>
            <div class="words">
                {card.cheer.zip(emblem).map(|(cheer, icon)| view! { <strong class="cheer"><Glyph icon />{cheer}</strong> })}
                <p>{card.text}</p>
                {card.series.map(|series| view! { <b class="series">{series}</b> })}
                {emblem.map(|_| Product())}
            </div>
            <div class="actions">{card.actions.into_iter().enumerate().map(button).collect_view()}</div>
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
