//! Looking changes nothing, and nothing is lost in silence.

use std::rc::Rc;

use halma_core::{
    Player, Turn,
    record::{MAX_BYTES, MAX_TURNS},
};
use halma_session::{
    Action, Command, Intent, Message, Seat,
    learning::Lesson,
    library::{Storage, file_text},
    mode::Activity,
};

use crate::support::{Memory, Visitor, computer};

const TWO: &str = "layout=2x10&seats=human";

#[test]
fn a_replay_changes_nothing_whatever_is_tried() {
    let memory = Rc::<Memory>::default();
    let mut visitor = Visitor::at(&memory, "layout=2x10&clock=5");
    visitor.click("j4-k5");
    visitor.send(Command::NewGame);
    visitor.send(Intent::Turn(Turn::Resign(Player::FIRST)));
    let mut visitor = Visitor::at(&memory, TWO);
    let before = memory.items.borrow().clone();
    for entry in visitor.entries() {
        visitor.send(Command::Replay(entry.id));
        visitor.reads("only watching");
        let turns = visitor.turns();
        visitor.wait(20_000);
        for intent in [
            Intent::Undo,
            Intent::Resume,
            Intent::Hint,
            Intent::Turn(Turn::Agreement),
        ] {
            visitor.send(intent);
            visitor.wait(20_000);
        }
        assert_eq!((visitor.turns(), &visitor.question), (turns, &None));
    }
    visitor.send(Command::Back);
    assert_eq!(*memory.items.borrow(), before);
}

#[test]
fn playing_on_from_a_replay_makes_a_branch() {
    let mut visitor = Visitor::new(TWO);
    visitor.click("j4-k5 j14-k13");
    visitor.send(Command::Replay(visitor.entries()[0].id.clone()));
    visitor.send(Intent::View(1));
    visitor.press("Play on from here");
    let branches: Vec<_> = visitor
        .entries()
        .into_iter()
        .map(|entry| entry.open().unwrap().terms.played_on_from)
        .collect();
    assert_eq!(
        (visitor.turns().as_str(), branches),
        ("j4-k5", vec![Some(1), None])
    );
    visitor.send(Command::Replay(visitor.entries()[1].id.clone()));
    visitor.wait(10_000);
    visitor.press("Play on from here");
    assert_eq!(
        (
            visitor.entries().len(),
            visitor
                .entries()
                .remove(0)
                .open()
                .unwrap()
                .terms
                .played_on_from
        ),
        (2, None)
    );
}

#[test]
fn a_deleted_game_can_be_brought_back_as_it_was() {
    let memory = Rc::<Memory>::default();
    let mut visitor = Visitor::at(&memory, TWO);
    visitor.click("j4-k5");
    let (before, id) = (
        memory.items.borrow().clone(),
        visitor.table.game_id().to_owned(),
    );
    let text = visitor.table.library().game(&id).unwrap();
    visitor.send(Command::Delete(id.clone()));
    assert_eq!(visitor.entries(), []);
    visitor.send(Command::Undelete(id, text));
    assert_eq!(*memory.items.borrow(), before);
}

#[test]
fn an_attempt_at_solitaire_outlasts_a_reload_leaving_watching_and_starting_over() {
    const ATTEMPT: &str = "j4-k5 l2-l6";
    let memory = Rc::default();
    let mut visitor = Visitor::at(&memory, "");
    visitor.send(Command::Open(Activity::Solitaire));
    visitor.click(ATTEMPT);
    let mut visitor = Visitor::at(&memory, "");
    assert_eq!(visitor.turns(), ATTEMPT);
    visitor.send(Command::Back);
    assert_eq!(Visitor::at(&memory, "").table.activity(), Activity::Game);
    visitor.send(Command::Open(Activity::Solitaire));
    visitor.press("Watch it done in 27");
    visitor.press("Try it yourself");
    assert_eq!(visitor.turns(), ATTEMPT);
    visitor.send(Command::Take(Action::StartOver));
    assert_eq!(visitor.turns(), "");
    visitor.press("Back to my last attempt");
    assert_eq!(visitor.turns(), ATTEMPT);
}

#[test]
fn a_reload_keeps_a_learner_in_their_lesson() {
    for page in ["", "start=learn"] {
        let memory = Rc::default();
        let mut visitor = Visitor::at(&memory, page);
        visitor.send(Command::Open(Activity::Lesson(Lesson::Goal)));
        visitor.send(Command::Take(Action::NextLesson));
        assert_eq!(
            Visitor::at(&memory, page).table.activity(),
            Activity::Lesson(Lesson::Step),
            "{page}"
        );
    }
}

#[test]
fn a_game_against_the_computer_comes_back_from_a_file_with_the_computer_in_it() {
    let mut visitor = Visitor::new("layout=3x10&seats=human,4,1");
    visitor.click("j4-k5");
    let game = visitor.table.session();
    let mut other = Visitor::new(TWO);
    other.import(&file_text(game.record(), game.lineup().seats));
    assert_eq!(
        other.table.session().lineup().seats.0[..3],
        [Seat::Human, computer("4"), computer("1")]
    );
    assert_eq!(other.table.session().record(), game.record());
}

#[test]
fn with_storage_full_each_game_is_warned_of_until_there_is_room_for_it() {
    let memory = Rc::<Memory>::default();
    let mut visitor = Visitor::at(&memory, TWO);
    visitor.click("p4-q5");
    let old = visitor.table.game_id().to_owned();
    memory.full.set(true);
    for mv in ["j4-k5", "l4-m5"] {
        visitor.send(Command::NewGame);
        visitor.click(mv);
        visitor.reads("not saving");
    }
    let saved = |visitor: &Visitor| {
        visitor
            .entries()
            .iter()
            .map(|entry| !visitor.table.library().fails_to_keep(&entry.id))
            .collect::<Vec<_>>()
    };
    assert_eq!(saved(&visitor), [false, false, true]);
    memory.full.set(false);
    visitor.send(Command::Delete(old));
    assert!(!visitor.notes().contains("not saving"));
    assert_eq!(Visitor::at(&memory, TWO).entries().len(), 2);
}

#[test]
fn no_turn_takes_a_save_past_the_limits_of_a_record() {
    const TAGS: &str = "[Layout \"2x10\"]\n[Stall \"0\"]\n";
    let longest = format!(
        "{TAGS}{}",
        "j4-k5 j14-k13 k5-j4 k13-j14 ".repeat(MAX_TURNS / 4)
    );
    let largest = format!("{TAGS}\n{{{}}}\n", "x".repeat(MAX_BYTES - TAGS.len() - 8));
    for record in [longest, largest] {
        let memory = Rc::default();
        let mut visitor = Visitor::at(&memory, TWO);
        visitor.import(&record);
        let before = visitor.table.session().record().clone();
        visitor.click("j4-k5");
        assert_eq!(visitor.table.messages(), [Message::TooLong]);
        assert!(*Visitor::at(&memory, TWO).table.session().record() == before);
    }
}

#[test]
fn a_doubtful_record_opens_with_its_line_and_likely_meaning_named() {
    let mut visitor = Visitor::new(TWO);
    visitor.import("> [Event \"x\"]\n> [Layot \"2x10\"]\n> 1. k3-m5");
    assert_eq!(visitor.turns(), "k3-m5");
    visitor.reads("Line 2");
    visitor.reads("probably means the tag Layout");
}

#[test]
fn a_released_save_with_a_tag_or_a_brace_that_is_now_doubtful_plays_on_as_it_was() {
    let save = include_str!("../../../library/tests/frozen/save-1.txt").replace(
        "\n\n1. k3-m5",
        "\n[Layout: \"3x10\"]\n\n1. k3-m5 {a j4-i5 {b}",
    );
    assert!(save.contains("[Layout: "));
    let memory = Rc::<Memory>::default();
    memory.set("key:game:1", &save);
    let mut visitor = Visitor::at(&memory, "layout=2x10&clock=60&seats=human,3");
    visitor.click("j4-i5");
    assert_eq!(
        (visitor.turns().as_str(), memory.keys().len()),
        ("k3-m5 k15-m13 j4-i5", 1)
    );
}
