//! One card of "My games".

use halma_core::Pieces;
use halma_session::{
    Action, Command, Message, Millis, Session, Setup, Status,
    library::{Branch, Stored, Terms},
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
    fn of(branch: &Branch, terms: &Terms) -> Summary {
        let game = Session::new(branch.record.clone(), branch.lineup, 0);
        let scene = Scene::of_game(&game);
        let Setup { rules, pieces, .. } = Setup::of(game.game(), branch.lineup.seats);
        let mut facts = Vec::from_iter(branch.lineup.by_link.map(|_| phrase("by-link")));
        facts.push(rules::layout(rules.layout));
        facts.extend(rules.house_rules().map(rules::name));
        facts.extend((pieces != Pieces::FULL).then(|| scene.pieces(pieces)));
        facts.push(games::turns(game.game().turns().len()));
        facts.extend(terms.played_on_from.map(games::branch));
        Summary {
            title: scene.title(),
            status: scene.status(Status::of(game.game(), game.lineup())),
            facts,
            updated: Some(terms.updated),
        }
    }
}

fn export(store: Store, id: &str) {
    match store
        .read(|table| table.library().stored(id)?.open().ok())
        .map(|saved| saved.current())
    {
        Some(Branch { record, lineup }) => files::save_record(&record, lineup.seats),
        None => files::save_text(&text_of(store, id), "star-halma-save.txt"),
    }
}

fn text_of(store: Store, id: &str) -> String {
    store
        .read(|table| table.library().game(id))
        .unwrap_or_default()
}

#[component]
pub fn SavedGame(
    stored: Stored,
    /// The ids of the games that have been deleted since the list was opened.
    deleted: RwSignal<Vec<String>>,
) -> impl IntoView {
    let store = use_store();
    let saved = stored.open();
    let branches = saved
        .as_ref()
        .map(|saved| saved.branches())
        .unwrap_or_default();
    let Summary {
        title,
        status,
        facts,
        updated,
    } = match &saved {
        Ok(saved) => Summary::of(&branches[0], &saved.terms),
        Err(why) => {
            let title = store
                .scene
                .read_untracked()
                .message(&Message::BadSave(why.clone()));
            Summary {
                title,
                status: Phrase::EMPTY,
                facts: Vec::new(),
                updated: None,
            }
        }
    };
    let facts = move || {
        let date = updated.map(|updated| clock::date(updated, store.lang()));
        facts
            .iter()
            .map(|fact| store.words(fact))
            .chain(date)
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let can_replay = branches
        .first()
        .is_some_and(|shown| !shown.record.game().turns().is_empty());
    let can_resume = branches.first().is_some_and(can_go_on);
    let rescue = saved
        .err()
        .and_then(|why| why.rescued)
        .map(Action::OpenRescued);
    let id = StoredValue::new(stored.id);
    let id = move || id.get_value();
    let is_deleted = move || deleted.read().contains(&id());
    let is_on_board = move || deleted.with(|_| store.read(|table| table.game_id() == id()));
    // A deletion may have made room.
    let is_saved =
        move || deleted.with(|_| store.read(|table| !table.library().fails_to_keep(&id())));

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
    let other_branch = |place| {
        let label = store.phrase(name_of_branch(place, &branches));
        view! { <Button label on_press=move || store.choose(Command::Resume(id(), place)) /> }
    };
    let other_branches = (1..branches.len()).map(other_branch).collect_view();
    let rescue = rescue.map(|action| {
        view! {
            <Button
                label=store.phrase(halma_text::action(&action))
                on_press=move || store.choose(Command::Take(action.clone()))
            />
        }
    });
    view! {
        <div
            node_ref=card
            class="saved"
            class:deleted=is_deleted
            role="group"
            tabindex="-1"
            aria-current=move || is_on_board().then_some("true")
        >
            <div class="line">
                <strong>{store.phrase(title)}</strong>
                <b class="badge" hidden=move || !is_on_board()>
                    {store.text("on-the-board")}
                </b>
            </div>
            <span>{store.phrase(status)}</span>
            <small>{facts}</small>
            <span class="fault" hidden=is_saved>
                {store.text("not-saved")}
            </span>
            <div class="actions" hidden=is_deleted>
                {can_resume
                    .then(|| button(
                        store.text("resume"),
                        Kind::Primary,
                        |id| Command::Resume(id, 0),
                    ))}
                {can_replay.then(|| button(store.text("replay"), Kind::Outlined, Command::Replay))}
                {other_branches}
                {rescue}
                <Button label=store.text("save-file") on_press=move || export(store, &id()) />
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

/// Whether it is under way, or the friend has yet to hear how it ended.
fn can_go_on(Branch { record, lineup }: &Branch) -> bool {
    record.game().state().outcome().is_none() || lineup.needs_sending(record.game())
}

fn name_of_branch(place: usize, branches: &[Branch]) -> Phrase {
    let [first, own] = [0, place].map(|place| branches[place].record.game().turns());
    let shared = first.iter().zip(own).take_while(|(a, b)| a == b).count();
    games::other_branch(shared + 1, own.len())
}
