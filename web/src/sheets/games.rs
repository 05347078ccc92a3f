//! "My games". Opening a save replays it, so only a page of them is opened at a time.

use gloo_timers::callback::Timeout;
use halma_session::{
    Seat,
    library::{Entry, Stored, Tally, tally},
};
use halma_text::{Phrase, phrase};
use leptos::{prelude::*, task::spawn_local};

use super::{import::FileButton, level::OwnLevel, saved_game::SavedGame};
use crate::{
    browser::{files, storage},
    controls::{Button, Face},
    store::use_store,
};

/// So many games are shown at once.
const PAGE: usize = 20;
/// So many are counted into the tally between two chances for the browser to draw.
const BATCH: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Unfinished,
    Finished,
    Unreadable,
}

impl Group {
    const ALL: [Group; 3] = [Group::Unfinished, Group::Finished, Group::Unreadable];

    fn of(entry: &Entry) -> Group {
        match &entry.save {
            Ok(save) if save.record.game().state().outcome().is_some() => Group::Finished,
            Ok(_) => Group::Unfinished,
            Err(_) => Group::Unreadable,
        }
    }

    fn title(self) -> Phrase {
        match self {
            Group::Unfinished => phrase("unfinished"),
            Group::Finished => phrase("finished"),
            Group::Unreadable => phrase("unreadable"),
        }
    }
}

#[component]
pub fn Games() -> impl IntoView {
    let store = use_store();
    let games = StoredValue::new(store.read(|table| table.saves().list()));
    let count = games.read_value().len();
    let pages = RwSignal::new(1);
    let hidden = move || count.saturating_sub(pages.get() * PAGE);
    let deleted = RwSignal::new(Vec::new());
    view! {
        <OwnLevel />
        {(count == 0).then(|| view! { <p>{store.text("no-games")}</p> })}
        <For each=move || 0..pages.get() key=|page| *page let:page>
            <Page entries=games.read_value().iter().skip(page * PAGE).take(PAGE).map(Stored::open).collect() deleted />
        </For>
        <Button
            attr:hidden=move || hidden() == 0
            label=store.say(move |_| halma_text::games::show_more(hidden()))
            on_press=move || *pages.write() += 1
        />
        <Tallies games deleted />
        <Keeping />
    }
}

#[component]
fn Page(entries: Vec<Entry>, deleted: RwSignal<Vec<String>>) -> impl IntoView {
    let store = use_store();
    let group = |group: Group| {
        let members = entries.iter().filter(|entry| Group::of(entry) == group);
        let cards: Vec<_> = members.map(|entry| view! { <SavedGame entry=entry.clone() deleted /> }).collect();
        let title = store.phrase(group.title());
        (!cards.is_empty()).then(|| view! { <h3>{title}</h3>{cards} })
    };
    Group::ALL.into_iter().map(group).collect_view()
}

/// The results against the computer, once every game is counted.
#[component]
fn Tallies(games: StoredValue<Vec<Stored>>, deleted: RwSignal<Vec<String>>) -> impl IntoView {
    let store = use_store();
    let counted = RwSignal::new(0);
    let tallies = StoredValue::new(Vec::<Tally>::new());
    let is_done = move || counted.get() >= games.read_value().len();
    let count_batch = move || {
        for game in games.read_value().iter().skip(counted.get_untracked()).take(BATCH) {
            if !deleted.read_untracked().contains(&game.id) {
                tally(&mut tallies.write_value(), game);
            }
        }
        *counted.write() += BATCH;
    };
    Effect::new(move || {
        deleted.track();
        tallies.write_value().clear();
        counted.set(0);
    });
    // The effect keeps the timer, and drops it when the sheet closes.
    Effect::new(move |_: Option<Option<Timeout>>| (!is_done()).then(|| Timeout::new(0, count_batch)));
    move || {
        let lines: Vec<_> = tallies.read_value().iter().map(|tally| view! { <p class="tally"><Face seat=Signal::stored(Seat::Computer(tally.rival.level)) />{store.phrase(halma_text::games::tally(tally))}</p> }).collect();
        (is_done() && !lines.is_empty()).then(|| view! { <h3>{store.text("against-computer")}</h3>{lines} }).into_any()
    }
}

/// How safe the games are, and the file that keeps them all.
#[component]
fn Keeping() -> impl IntoView {
    let store = use_store();
    let is_promised = RwSignal::new(false);
    spawn_local(async move {
        is_promised.try_set(storage::is_persistent().await);
    });
    let save_all = move || files::save_text(&store.read(|table| table.saves().backup()), "star-halma-games.txt");
    view! {
        <small hidden=!store.read(|table| table.saves().is_lasting())>{store.say(move |_| if is_promised.get() { phrase("storage-promised") } else { phrase("storage-not-promised") })}</small>
        <div class="actions">
            <Button label=store.text("save-all") on_press=save_all />
            <FileButton label=store.text("restore-all") />
        </div>
    }
}
