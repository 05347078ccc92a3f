//! The menu: playing first, then this game and learning, and the rare things folded away.

use halma_art::Diagram;
use halma_session::{
    Action, Command, Intent, QuickStart,
    learning::Lesson,
    library::file_name,
    mode::{Abilities, Activity},
};
use halma_text::Narrator;
use leptos::{prelude::*, task::spawn_local};

use super::settings::Settings;
use crate::{
    browser::files,
    controls::{Button, Glyph, Icon, Kind},
    store::{Sheet, Store, use_store},
};

struct Item {
    icon: Icon,
    label: fn(&Narrator) -> &'static str,
    press: fn(Store),
    is_offered: fn(Abilities) -> bool,
}

const fn item(icon: Icon, label: fn(&Narrator) -> &'static str, press: fn(Store)) -> Item {
    Item { icon, label, press, is_offered: |_| true }
}

const PLAYING: &[Item] = &[
    item(Icon::NEW, |n| n.texts().new_game, |store| store.show(Sheet::NewGame)),
    item(
        Icon::PEOPLE,
        |n| n.sheets().friend_game,
        |store| store.choose(Command::Take(Action::Quick(QuickStart::Friend))),
    ),
    item(Icon::FOLDER, |n| n.texts().my_games, |store| store.show(Sheet::Games)),
];

const THIS_GAME: &[Item] = &[
    Item {
        is_offered: |can| can.share,
        ..item(Icon::LINK, |n| n.texts().copy_link, |store| store.send(Command::Share))
    },
    Item {
        is_offered: |can| can.explore,
        ..item(Icon::COMPASS, |n| n.texts().explore, |store| store.choose(Command::Take(Action::Explore)))
    },
    Item {
        is_offered: |can| can.reseat,
        ..item(Icon::PEOPLE, |n| n.texts().who_plays, |store| store.show(Sheet::Seating))
    },
    Item { is_offered: |can| can.redo, ..item(Icon::REDO, |n| n.texts().redo, |store| store.choose(Intent::Redo)) },
    Item {
        is_offered: |can| !can.offer_draw.is_empty(),
        ..item(Icon::DRAW, |n| n.texts().offer_draw, |store| store.show(Sheet::Draw))
    },
    Item {
        is_offered: |can| !can.resign.is_empty(),
        ..item(Icon::FLAG, |n| n.texts().resign, |store| store.show(Sheet::Resign))
    },
];

const LEARNING: &[Item] = &[
    item(Icon::LEARN, |n| n.texts().how_to_play, |store| store.choose(Command::Open(Activity::Lesson(Lesson::Goal)))),
    item(Icon::BOOK, |n| n.texts().rules, |store| store.show(Sheet::Rules)),
    item(Icon::CALENDAR, |n| n.texts().daily_puzzle, |store| store.choose(Command::Open(Activity::DailyPuzzle))),
    item(Icon::PUZZLE, |n| n.texts().puzzles, |store| store.show(Sheet::Puzzles)),
    item(Icon::STAR, |n| n.texts().solitaire, |store| store.choose(Command::Open(Activity::Solitaire))),
];

const RARE: &[Item] = &[
    item(Icon::FILE, |n| n.sheets().save_file, save_record),
    item(Icon::PICTURE, |n| n.sheets().save_picture, save_picture),
    item(Icon::FOLDER, |n| n.texts().open_game, |store| store.show(Sheet::Import)),
    Item { is_offered: |can| can.type_a_move, ..item(Icon::PENCIL, |n| n.texts().type_a_move, start_typing) },
    item(Icon::KEYBOARD, |n| n.texts().keyboard, |store| store.show(Sheet::Keys)),
];

fn start_typing(store: Store) {
    store.close_sheet();
    store.screen.typing.set(Some(String::new()));
}

fn save_record(store: Store) {
    store.read(|table| files::save_record(table.session().record(), table.session().lineup().seats));
    store.close_sheet();
}

fn save_picture(store: Store) {
    let narrator = store.narrator.get_untracked();
    store.read(|table| {
        let session = table.session();
        let caption = table.heading().caption.filter(|_| session.is_looking_back());
        let caption =
            caption.map_or_else(|| narrator.status(table.heading().status), |caption| narrator.caption(caption));
        let diagram = Diagram { state: session.shown().state(), marks: &session.trails(), set: table.settings().set };
        let svg = diagram.picture([&narrator.names(), &caption]).into_file();
        spawn_local(files::save_picture(svg, file_name(session.record())));
    });
    store.close_sheet();
}

#[component]
pub fn Menu() -> impl IntoView {
    let store = use_store();
    let has_own_items = THIS_GAME.iter().any(|item| (item.is_offered)(store.can.get_untracked()));
    view! {
        <Items class="tiles" items=PLAYING />
        <h3 hidden=!has_own_items>{store.sheet_text(|t| t.this_game)}</h3>
        <Items class="rows" items=THIS_GAME />
        <h3>{store.sheet_text(|t| t.learn)}</h3>
        <Items class="rows" items=LEARNING />
        <details>
            <summary><Glyph icon=Icon::SETTINGS />{store.sheet_text(|t| t.settings)}</summary>
            <Settings />
        </details>
        <details>
            <summary><Glyph icon=Icon::FILE />{store.sheet_text(|t| t.more)}</summary>
            <Items class="rows" items=RARE />
        </details>
    }
}

#[component]
fn Items(class: &'static str, items: &'static [Item]) -> impl IntoView {
    let store = use_store();
    // As things stand when the menu opens: its lines must not move under a finger.
    let can = store.can.get_untracked();
    let button = |&Item { icon, label, press, .. }: &Item| {
        view! { <Button kind=Kind::Row icon label=store.say(move |narrator| label(narrator).into()) on_press=move || press(store) /> }
    };
    view! { <div class=class>{items.iter().filter(|item| (item.is_offered)(can)).map(button).collect_view()}</div> }
}
