use halma_protocol::{Grade, PuzzleKind};
use halma_session::{Command, Message, Table, learning::List as PuzzleList, mode::Activity};
use halma_text::learning;
use leptos::prelude::*;

use crate::{
    controls::{Button, Icon, Kind},
    store::use_store,
};

/// The list of puzzles, or what stands in for it until it has come.
#[component]
pub fn Puzzles() -> impl IntoView {
    let store = use_store();
    Effect::new(move || store.send(Command::NeedPuzzles));
    let count = store.select(|table| table.puzzles().all().len());
    let has_failed = store.select(|table| table.puzzles().list == PuzzleList::Absent);
    let failure = store.say(|scene| scene.message(&Message::PuzzlesNotLoaded));
    move || match count.get() {
        0 if has_failed.get() => view! {
            <p class="fault" role="alert">
                {failure}
            </p>
            <Button label=store.text("retry") on_press=move || store.send(Command::NeedPuzzles) />
        }
        .into_any(),
        0 => view! { <p>{store.text("loading")}</p> }.into_any(),
        _ => view! { <List /> }.into_any(),
    }
}

#[derive(Clone, Copy)]
struct Entry {
    place: usize,
    grade: Grade,
    kind: PuzzleKind,
    is_solved: bool,
}

#[component]
fn List() -> impl IntoView {
    let store = use_store();
    let entries: Vec<Entry> = store.read(|table| {
        let puzzles = table.puzzles().all().iter().enumerate();
        puzzles
            .map(|(place, puzzle)| Entry {
                place,
                grade: puzzle.grade,
                kind: puzzle.kind,
                is_solved: table.progress().has_solved(&puzzle.id),
            })
            .collect()
    });
    let all = entries.len();
    let solved = entries.iter().filter(|entry| entry.is_solved).count();
    let button = move |&Entry {
                           place, is_solved, ..
                       }: &Entry| {
        view! {
            <button
                type="button"
                class=if is_solved { "outlined solved" } else { "outlined" }
                part="button"
                aria-label=store.phrase(learning::puzzle(place + 1, is_solved))
                on:click=move |_| store.choose(Command::Open(Activity::Puzzle(place)))
            >
                {(place + 1).to_string()}
            </button>
        }
    };
    let next = store.read(Table::first_unsolved);
    let group = |grade| {
        let members = || entries.iter().filter(move |entry| entry.grade == grade);
        let of_kind = |kind| {
            view! {
                <h3>{store.phrase(learning::puzzle_kind(kind))}</h3>
                <div class="numbers">
                    {members().filter(|entry| entry.kind == kind).map(button).collect_view()}
                </div>
            }
        };
        view! {
            <details class="grade" open=members().any(|entry| Some(entry.place) == next)>
                <summary>
                    {store.phrase(learning::puzzle_group(grade))}
                    <small>
                        {format!(
                            "{} / {}",
                            members().filter(|entry| entry.is_solved).count(),
                            members().count(),
                        )}
                    </small>
                </summary>
                {PuzzleKind::ALL.into_iter().map(of_kind).collect_view()}
            </details>
        }
    };
    let go_on = next.map(|place| {
        view! {
            <Button
                kind=Kind::Primary
                icon=Icon::PUZZLE
                label=store.text("next-puzzle")
                detail=store.phrase(learning::solved_of(solved, all))
                on_press=move || store.choose(Command::Open(Activity::Puzzle(place)))
            />
        }
    });
    view! {
        <div class="ways">{go_on}<Daily /></div>
        {Grade::ALL.into_iter().map(group).collect_view()}
    }
}

#[component]
fn Daily() -> impl IntoView {
    let store = use_store();
    let (is_solved, streak) = store.read(|table| {
        (
            table.progress().has_solved_on(table.today()),
            table.progress().streak(table.today()),
        )
    });
    view! {
        <Button
            icon=if is_solved { Icon::TROPHY } else { Icon::CALENDAR }
            label=store.text("daily-puzzle")
            detail=store.phrase(learning::streak(is_solved, streak))
            on_press=move || store.choose(Command::Open(Activity::DailyPuzzle))
        />
    }
}
