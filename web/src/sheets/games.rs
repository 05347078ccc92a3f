//! "My games".

use halma_session::{
    Action, Command, Intent, Message, Status,
    library::{Entry, Save, Unreadable, tally},
    preferences::Lang,
};
use halma_text::{Narrator, SheetTexts};
use leptos::prelude::*;

use crate::{
    browser::{clock, files, focus::focus},
    controls::{Button, Kind},
    store::{Store, use_store},
};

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

    fn title(self, texts: &SheetTexts) -> &'static str {
        match self {
            Group::Unfinished => texts.unfinished,
            Group::Finished => texts.finished,
            Group::Unreadable => texts.unreadable,
        }
    }
}

#[component]
pub fn Games() -> impl IntoView {
    let store = use_store();
    // Reading the shelf replays every game, so it is read again only after a deletion.
    let deleted = Trigger::new();
    move || {
        deleted.track();
        let lang = store.settings.get().lang;
        let texts = halma_text::sheets(lang);
        let entries = store.read(|table| table.shelf().entries());
        let tallies: Vec<_> = tally(&entries).iter().map(texts.tally).collect();
        let group = |group: Group| {
            let members = entries.iter().filter(|entry| Group::of(entry) == group);
            let cards: Vec<_> = members.map(|entry| view! { <SavedGame entry=entry.clone() lang deleted /> }).collect();
            (!cards.is_empty()).then(|| view! { <h3>{group.title(texts)}</h3>{cards} })
        };
        view! {
            {entries.is_empty().then(|| view! { <p>{texts.no_games}</p> })}
            {Group::ALL.into_iter().map(group).collect_view()}
            {(!tallies.is_empty()).then(|| view! { <h3>{texts.against_computer}</h3> })}
            {tallies.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        }
    }
}

/// A title, and the facts under it.
fn summary(save: &Save, lang: Lang) -> (String, String) {
    let narrator = Narrator::of_save(save, lang);
    let texts = narrator.sheets();
    let game = save.record.game();
    let facts = [
        (texts.layout_name)(game.rules().layout).into(),
        (texts.turns)(save.label.turns),
        narrator.status(Status::of(game)),
        clock::date(save.label.updated, lang),
    ];
    (narrator.names(), facts.join(" · "))
}

fn replay(store: Store, entry: &Entry) {
    store.choose(Command::Resume(entry.id.clone()));
    store.screen.moves_open.set(true);
    store.send(Intent::Autoplay(true));
}

fn export(store: Store, entry: &Entry) {
    match &entry.save {
        Ok(save) => files::save_record(&save.record),
        Err(_) => files::save_text(
            &store.read(|table| table.shelf().game(&entry.id)).unwrap_or_default(),
            "star-halma-save.txt",
        ),
    }
}

#[component]
fn SavedGame(entry: Entry, lang: Lang, deleted: Trigger) -> impl IntoView {
    let store = use_store();
    let texts = halma_text::sheets(lang);
    let (title, facts) = match &entry.save {
        Ok(save) => summary(save, lang),
        Err(why) => (store.narrator.read_untracked().message(&Message::BadSave(why.clone())), String::new()),
    };
    let group = Group::of(&entry);
    let rescue = match &entry.save {
        Err(Unreadable { rescued: Some(record), .. }) => Some(Action::OpenRescued(record.clone())),
        _ => None,
    };
    let entry = StoredValue::new(entry);
    let card = NodeRef::<leptos::html::Div>::new();
    let is_deleting = RwSignal::new(false);
    // The button that was pressed is about to be hidden, so the card keeps the focus.
    let ask = move |deleting| {
        if let Some(card) = card.get_untracked() {
            focus(&card);
        }
        is_deleting.set(deleting);
    };
    let delete = move || {
        deleted.notify();
        store.send(Command::Delete(entry.get_value().id));
    };
    let button = move |label: &str, kind, press: fn(Store, &Entry)| {
        view! { <Button kind label=label.to_owned() on_press=move || press(store, &entry.get_value()) /> }
    };
    let rescue = rescue.map(|action| {
        view! { <Button label=(halma_text::texts(lang).action)(&action) on_press=move || store.choose(Command::Take(action.clone())) /> }
    });
    view! {
        <div node_ref=card class="saved" role="group" tabindex="-1">
            <strong>{title}</strong>
            <small>{facts}</small>
            <div class="actions" hidden=move || is_deleting.get()>
                {(group == Group::Unfinished).then(|| button(halma_text::texts(lang).resume, Kind::Primary, |store, entry| store.choose(Command::Resume(entry.id.clone()))))}
                {(group != Group::Unreadable).then(|| button(texts.replay, Kind::Outlined, replay))}
                {rescue}
                {button(texts.save_file, Kind::Outlined, export)}
                <Button label=texts.delete.to_owned() on_press=move || ask(true) />
            </div>
            <Show when=move || is_deleting.get()>
                <p class="fault" role="alert">{texts.delete_question}</p>
                <div class="actions">
                    <Button kind=Kind::Primary label=texts.delete.to_owned() on_press=delete />
                    <Button label=halma_text::texts(lang).cancel.to_owned() on_press=move || ask(false) />
                </div>
            </Show>
        </div>
    }
}
