//! Restoring a backup, as a player meets it.

use std::rc::Rc;

use halma_session::{
    Intent, Message, Tone,
    library::{Restored, Storage},
    mode::Activity,
};

use crate::support::{Memory, Visitor};

const BACKUP: &str = include_str!("../../../library/tests/frozen/backup-1.txt");
const SAVE: &str = include_str!("../../../library/tests/frozen/save-1.txt");

#[test]
fn the_frozen_backup_of_version_1_restores_whole() {
    let memory = Rc::<Memory>::default();
    let mut visitor = Visitor::at(&memory, "");
    visitor.import(BACKUP);
    assert_eq!(
        visitor.table.messages()[0],
        Message::Restored(Restored {
            games: 1,
            ..Restored::default()
        })
    );
    assert_eq!(memory.get("key:game:1").unwrap(), SAVE);
    assert_eq!(
        (
            visitor.table.progress().solitaire,
            visitor.table.settings().names
        ),
        (Some(31), true)
    );
    let mut other = Visitor::new("");
    other.import(&visitor.table.library().backup());
    assert_eq!(
        other.table.library().backup(),
        visitor.table.library().backup()
    );
}

#[test]
fn restoring_loses_nothing_and_adds_nothing_twice() {
    let further = SAVE.replace("turns 2", "turns 3") + "2. j4-i5\n";
    let other = SAVE.replace("k15-m13", "j14-k13");
    for (own, branches) in [
        (further, vec!["k3-m5 k15-m13 j4-i5"]),
        (other, vec!["k3-m5 j14-k13", "k3-m5 k15-m13"]),
    ] {
        let memory = Rc::<Memory>::default();
        memory.set("key:game:1", &own);
        memory.set(
            "key:settings",
            "star-halma settings 1\nsolved own\nsolitaire 29\n",
        );
        let mut visitor = Visitor::at(&memory, "layout=2x10&clock=60&seats=human,3");
        visitor.import(BACKUP);
        visitor.import(BACKUP);
        let (progress, mut found) = (visitor.table.progress(), visitor.branches());
        found.sort();
        assert_eq!(
            (found, visitor.entries().len()),
            (branches.into_iter().map(String::from).collect(), 1)
        );
        assert!(
            progress.has_solved("own")
                && progress.has_solved("def456")
                && progress.solitaire == Some(29)
        );
    }
}

#[test]
fn a_backup_from_before_an_undo_does_not_bring_the_turn_back() {
    let mut visitor = Visitor::new("layout=2x10&seats=human");
    visitor.click("j4-k5 j14-k13");
    let backup = visitor.table.library().backup();
    visitor.send(Intent::Undo);
    visitor.import(&backup);
    assert_eq!(visitor.branches(), ["j4-k5"]);
}

#[test]
fn a_level_and_a_streak_are_joined_with_a_newcomers_first_game_and_puzzle() {
    let mut visitor = Visitor::new("layout=2x10&seats=human,auto");
    visitor.end(true);
    visitor.open(Activity::DailyPuzzle);
    visitor.solve();
    let today = visitor.table.today();
    let settings = format!(
        "star-halma settings 1\nlevel 0.7 1.2 1.7 2.2 2.7 3.2 2.9 3\nstreak {} 30\n",
        today - 1
    );
    visitor.import(&format!(
        "star-halma backup 1\nsettings {}\n{settings}end\n",
        settings.len()
    ));
    let progress = visitor.table.progress();
    assert_eq!(
        (progress.rating().level().tenths(), progress.streak(today)),
        (30, 31)
    );
}

#[test]
fn restoring_into_full_storage_says_that_nothing_is_kept() {
    let memory = Rc::<Memory>::default();
    memory.full.set(true);
    let mut visitor = Visitor::at(&memory, "");
    visitor.import(BACKUP);
    assert_eq!(visitor.table.messages()[0].tone(), Tone::Warning);
    visitor.reads("хранилище браузера заполнено");
}
