//! The level and the tallies count each game once.

use std::rc::Rc;

use halma_session::{
    Command, Intent, Rival,
    library::{Storage, Tally},
};

use crate::support::{Memory, Visitor};

const PAGE: &str = "layout=2x10&seats=human,3";

fn against_wolf(wins: usize, losses: usize) -> [Tally; 1] {
    [Tally {
        rival: Rival::at("3".parse().unwrap()),
        wins,
        draws: 0,
        losses,
    }]
}

#[test]
fn the_tally_counts_a_lone_persons_results_by_level_and_keeps_those_of_deleted_games() {
    let mut visitor = Visitor::new(PAGE);
    for (first_move, wins) in [("j4-k5", false), ("l4-m5", true), ("p4-o5", true)] {
        visitor.click(first_move);
        visitor.end(wins);
        visitor.send(Command::Delete(visitor.table.game_id().into()));
    }
    assert_eq!(visitor.tallies(), against_wolf(2, 1));
}

#[test]
fn the_same_turns_count_once_however_they_arrive() {
    let mut visitor = Visitor::new(PAGE);
    visitor.end(true);
    let record = visitor.table.session().record().clone();
    let arrivals = [
        Command::Start(Box::new(record.clone()), Vec::new()),
        Command::Start(
            Box::new(format!("[Player1 \"Ann\"] {record}").parse().unwrap()),
            Vec::new(),
        ),
        Command::Import(Ok(format!("[Seats \"human,3\"] {record}"))),
        Command::OpenLink(format!("#{}", visitor.table.link().fragment)),
    ];
    for arrival in arrivals {
        visitor.send(Command::NewGame);
        for command in [arrival, Intent::Undo.into(), Intent::Redo.into()] {
            visitor.send(command);
        }
        assert!(visitor.table.session().is_over());
        assert_eq!(
            (visitor.history().as_str(), visitor.tallies()),
            ("0.7", against_wolf(1, 0).into())
        );
    }
}

#[test]
fn a_game_with_no_move_does_not_count() {
    let mut visitor = Visitor::new(PAGE);
    visitor.send(Intent::Turn("resign2".parse().unwrap()));
    assert_eq!(
        (visitor.history().as_str(), visitor.tallies()),
        ("", Vec::new())
    );
}

#[test]
fn a_released_win_stays_in_the_tally_and_does_not_move_the_level_again() {
    let memory = Rc::<Memory>::default();
    let save = include_str!("../../../library/tests/frozen/save-1.txt")
        .replace("turns 2", "turns 3")
        + "2. resign2\n";
    memory.set("key:game:1", &save);
    memory.set(
        "key:settings",
        "star-halma settings 1\nlevel 0.7\nrated 7\n",
    );
    let mut visitor = Visitor::at(&memory, "layout=2x10&clock=60&seats=human,3");
    for command in [
        Intent::Undo.into(),
        Intent::Redo.into(),
        Command::Delete("1".into()),
    ] {
        visitor.send(command);
        assert_eq!(
            (visitor.history().as_str(), visitor.tallies()),
            ("0.7", against_wolf(1, 0).into())
        );
    }
}

#[test]
fn progress_that_cannot_be_read_is_left_alone() {
    let memory = Rc::<Memory>::default();
    memory.set("key:progress", "star-halma progress 2\n");
    let mut visitor = Visitor::at(&memory, PAGE);
    visitor.reads("from a newer version");
    visitor.end(true);
    assert_eq!(
        (
            visitor.history().as_str(),
            memory.get("key:progress").unwrap().as_str()
        ),
        ("0.7", "star-halma progress 2\n")
    );
}
