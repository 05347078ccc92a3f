//! One card of "My games".

use halma_core::Pieces;
use halma_session::{
    Action, Command, Message, Session, Setup, Status,
    library::{Entry, Save, Unreadable},
    preferences::Lang,
};
use halma_text::Narrator;
use leptos::{html, prelude::*};

use crate::{
    browser::{clock, files, focus::focus},
    controls::{Button, Kind},
    store::{Store, use_store},
};

struct Summary {
    title: String,
    /// Whose move it is, or the result.
    status: String,
    facts: Vec<String>,
}

impl Summary {
    fn of(save: &Save, lang: Lang) -> Summary {
        let game = Session::new(save.record.clone(), save.label.lineup(), 0);
        let narrator = Narrator::of_game(&game, lang);
        let texts = narrator.sheets();
        let Setup { rules, pieces, .. } = Setup::of(game.game(), save.label.seats);
        let house_rules: Vec<_> = rules.house_rules().map(|rule| (texts.house_rule)(rule).name).collect();
        let facts = [
            save.label.by_link.map(|_| texts.by_link.into()),
            Some((texts.layout_name)(rules.layout).into()),
            (!house_rules.is_empty()).then(|| house_rules.join(" · ")),
            (pieces != Pieces::FULL).then(|| narrator.pieces(pieces)),
            Some((texts.turns)(save.label.turns)),
            save.label.branch.map(texts.branch),
            Some(clock::date(save.label.updated, lang)),
        ];
        Summary {
            title: narrator.names(),
            status: narrator.status(Status::of(game.game(), game.lineup())),
            facts: facts.into_iter().flatten().collect(),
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
    let lang = store.settings.get_untracked().lang;
    let (texts, sheets) = (halma_text::texts(lang), halma_text::sheets(lang));
    let Summary { title, status, facts } = match &entry.save {
        Ok(save) => Summary::of(save, lang),
        Err(why) => {
            let title = store.narrator.read_untracked().message(&Message::BadSave(why.clone()));
            Summary { title, status: String::new(), facts: Vec::new() }
        }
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
    let button = move |label: &str, kind, command: fn(String) -> Command| {
        view! { <Button kind label=label.to_owned() on_press=move || store.choose(command(id())) /> }
    };
    let rescue = rescue.map(|action| {
        view! { <Button label=(texts.action)(&action) on_press=move || store.choose(Command::Take(action.clone())) /> }
    });
    view! {
        <div node_ref=card class="saved" class:deleted=is_deleted role="group" tabindex="-1" aria-current=move || is_on_board().then_some("true")>
            <div class="line">
                <strong>{title}</strong>
                <b class="badge" hidden=move || !is_on_board()>{sheets.on_the_board}</b>
            </div>
            <span>{status}</span>
            <small>{facts.join(" · ")}</small>
            <span class="fault" hidden=is_saved>{sheets.not_saved}</span>
            <div class="actions" hidden=is_deleted>
                {can_resume.then(|| button(texts.resume, Kind::Primary, Command::Resume))}
                {can_replay.then(|| button(sheets.replay, Kind::Outlined, Command::Replay))}
                {rescue}
                <Button label=sheets.save_file.to_owned() on_press=move || export(store, &entry.read_value()) />
                <Button label=sheets.delete.to_owned() on_press=move || set_deleted(true) />
            </div>
            <Show when=is_deleted>
                <div class="line">
                    <p role="alert">{sheets.deleted}</p>
                    <Button label=sheets.undelete.to_owned() on_press=move || set_deleted(false) />
                </div>
            </Show>
        </div>
    }
}

/// Whether the friend has yet to hear how the game stands.
fn is_unsent(save: &Save) -> bool {
    save.label.by_link.is_some_and(|by_link| !by_link.is_shared(save.record.game()))
}
