//! One card of "My games".

use halma_core::Pieces;
use halma_session::{
    Action, Command, Message, Millis, Session, Setup, Status,
    library::{Entry, Save, Unreadable},
};
use halma_text::{Phrase, Scene, games, phrase, rules};
use leptos::{html, prelude::*};

use crate::{
    browser::{clock, files, focus::focus},
    controls::{Button, Kind},
    store::{Store, use_store},
};

struct Summary {
    title: Phrase,
    /// Whose move it is, or the result.
    status: Phrase,
    facts: Vec<Phrase>,
    updated: Option<Millis>,
}

impl Summary {
    fn of(save: &Save) -> Summary {
        let game = Session::new(save.record.clone(), save.label.lineup(), 0);
        let scene = Scene::of_game(&game);
        let Setup { rules, pieces, .. } = Setup::of(game.game(), save.label.seats);
        let mut facts = Vec::from_iter(save.label.by_link.map(|_| phrase("by-link")));
        facts.push(rules::layout(rules.layout));
        facts.extend(rules.house_rules().map(rules::name));
        facts.extend((pieces != Pieces::FULL).then(|| scene.pieces(pieces)));
        facts.push(games::turns(save.label.turns));
        facts.extend(save.label.branch.map(games::branch));
        Summary {
            title: scene.title(),
            status: scene.status(Status::of(game.game(), game.lineup())),
            facts,
            updated: Some(save.label.updated),
        }
    }
}

fn export(store: Store, entry: &Entry) {
    match &entry.save {
        Ok(save) => files::save_record(&save.record, save.label.seats),
        Err(_) => files::save_text(&text_of(store, &entry.id), "star-halma-save.txt"),
    }
}

fn text_of(store: Store, id: &str) -> String {
    store.read(|table| table.saves().game(id)).unwrap_or_default()
}

#[component]
pub fn SavedGame(
    entry: Entry,
    /// The ids of the games that have been deleted since the list was opened.
    deleted: RwSignal<Vec<String>>,
) -> impl IntoView {
    let store = use_store();
    let Summary { title, status, facts, updated } = match &entry.save {
        Ok(save) => Summary::of(save),
        Err(why) => {
            let title = store.scene.read_untracked().message(&Message::BadSave(why.clone()));
            Summary { title, status: Phrase::EMPTY, facts: Vec::new(), updated: None }
        }
    };
    let facts = move || {
        let date = updated.map(|updated| clock::date(updated, store.lang()));
        facts.iter().map(|fact| store.words(fact)).chain(date).collect::<Vec<_>>().join(" · ")
    };
    let can_replay = entry.save.as_ref().is_ok_and(|save| save.label.turns > 0);
    let can_resume =
        entry.save.as_ref().is_ok_and(|save| save.record.game().state().outcome().is_none() || is_unsent(save));
    let rescue = match &entry.save {
        Err(Unreadable { rescued: Some(record), .. }) => Some(Action::OpenRescued(record.clone())),
        _ => None,
    };
    let entry = StoredValue::new(entry);
    let id = move || entry.read_value().id.clone();
    let is_deleted = move || deleted.read().contains(&id());
    let is_on_board = move || deleted.with(|_| store.read(|table| table.game_id() == id()));
    // A deletion may have made room.
    let is_saved = move || deleted.with(|_| store.read(|table| !table.saves().fails_to_keep(&id())));

    let card = NodeRef::<html::Div>::new();
    let kept = StoredValue::new(String::new());
    let set_deleted = move |is_deleted: bool| {
        // The button that was pressed is about to be hidden, so the card keeps the focus.
        if let Some(card) = card.get_untracked() {
            focus(&card);
        }
        if is_deleted {
            kept.set_value(text_of(store, &id()));
            store.send(Command::Delete(id()));
            deleted.write().push(id());
        } else {
            store.send(Command::Undelete(id(), kept.get_value()));
            deleted.write().retain(|other| *other != id());
        }
    };
    let button = move |label: Signal<String>, kind, command: fn(String) -> Command| {
        view! { <Button kind label on_press=move || store.choose(command(id())) /> }
    };
    let rescue = rescue.map(|action| {
        view! { <Button label=store.phrase(halma_text::action(&action)) on_press=move || store.choose(Command::Take(action.clone())) /> }
    });
    view! {
        <div node_ref=card class="saved" class:deleted=is_deleted role="group" tabindex="-1" aria-current=move || is_on_board().then_some("true")>
            <div class="line">
                <strong>{store.phrase(title)}</strong>
                <b class="badge" hidden=move || !is_on_board()>{store.text("on-the-board")}</b>
            </div>
            <span>{store.phrase(status)}</span>
            <small>{facts}</small>
            <span class="fault" hidden=is_saved>{store.text("not-saved")}</span>
            <div class="actions" hidden=is_deleted>
                {can_resume.then(|| button(store.text("resume"), Kind::Primary, Command::Resume))}
                {can_replay.then(|| button(store.text("replay"), Kind::Outlined, Command::Replay))}
                {rescue}
                <Button label=store.text("save-file") on_press=move || export(store, &entry.read_value()) />
                <Button label=store.text("delete") on_press=move || set_deleted(true) />
            </div>
            <Show when=is_deleted>
                <div class="line">
                    <p role="alert">{store.text("deleted")}</p>
                    <Button label=store.text("undelete") on_press=move || set_deleted(false) />
                </div>
            </Show>
        </div>
    }
}

/// Whether the friend has yet to hear how the game stands.
fn is_unsent(save: &Save) -> bool {
    save.label.by_link.is_some_and(|by_link| !by_link.is_shared(save.record.game()))
}
