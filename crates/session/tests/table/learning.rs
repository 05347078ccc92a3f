use std::{collections::BTreeSet, rc::Rc};

use halma_art::Mark;
use halma_protocol::{Puzzle, PuzzleKind, encode};
use halma_session::{
    Command, Intent, Message, Output, Seat,
    learning::{Chapter, Lesson, PAR, Verdict},
    mode::{Activity, Exercise},
};

use crate::support::Visitor;

fn puzzles() -> Vec<Puzzle> {
    include_str!("../../../../web/data/puzzles.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

impl Visitor {
    pub fn open(&mut self, activity: Activity) {
        self.send(Command::Open(activity));
        self.load_puzzles();
    }

    pub fn load_puzzles(&mut self) {
        if self.outputs.contains(&Output::FetchPuzzles) {
            self.send(Command::Puzzles(Some(encode(&puzzles()))));
        }
    }

    fn exercise(&self) -> &Exercise {
        self.table
            .mode()
            .downcast()
            .expect("no exercise has the board")
    }

    pub fn solve(&mut self) {
        self.exercise()
            .task()
            .solution
            .clone()
            .iter()
            .for_each(|mv| self.click(&mv.to_string()));
        assert_eq!(
            self.exercise().verdict(),
            Some(Verdict::Solved),
            "{:?}",
            self.table.activity()
        );
    }
}

#[test]
fn every_lesson_can_be_solved_and_leads_to_a_short_game() {
    let mut visitor = Visitor::new("");
    visitor.open(Activity::Lesson(Lesson::Goal));
    for index in 0..8 {
        visitor.solve();
        visitor.press(if index < 7 {
            "Next"
        } else {
            "Play a short game"
        });
    }
    let session = visitor.table.session();
    assert_eq!(
        (
            session.record().to_string().as_str(),
            session.lineup().seats.0[1]
        ),
        ("[Layout \"2x10\"]\n", Seat::AUTO)
    );
}

#[test]
fn a_wrong_try_is_answered_kindly_and_taken_back_and_the_game_is_untouched() {
    let memory = Rc::default();
    let mut visitor = Visitor::at(&memory, "layout=2x10&seats=human&clock=5");
    visitor.click("j4-k5");
    visitor.open(Activity::Lesson(Lesson::Step));
    visitor.click("m7-k7");
    visitor.wait(60_000);
    visitor.reads("That is a step too");
    assert_eq!(visitor.turns(), "");
    visitor.send(Command::Back);
    assert_eq!(
        (visitor.turns().as_str(), visitor.entries().len()),
        ("j4-k5", 1)
    );
}

#[test]
fn only_one_piece_reaches_the_flag_in_the_lesson_that_says_so() {
    let mut visitor = Visitor::new("");
    visitor.open(Activity::Lesson(Lesson::NotAllowed));
    let moves = visitor.table.session().state().legal_moves();
    assert_eq!(
        moves
            .iter()
            .filter(|mv| Some(mv.to) == visitor.exercise().task().flag())
            .count(),
        1
    );
    visitor.click("j8-m11");
    visitor.reads("never two at once");
    visitor.click("p8-m11");
    visitor.reads("a step or jumps, never both");
}

#[test]
fn every_puzzle_takes_its_solution_and_is_remembered() {
    let memory = Rc::default();
    let mut visitor = Visitor::at(&memory, "");
    visitor.open(Activity::Puzzle(0));
    let count = visitor.table.puzzles().all().len();
    for _ in 0..count {
        visitor.solve();
        visitor.press("Next puzzle");
    }
    let later = Visitor::at(&memory, "").table;
    assert!(
        count >= 100
            && visitor
                .table
                .puzzles()
                .all()
                .iter()
                .all(|puzzle| later.progress().has_solved(&puzzle.id))
    );
    let days: BTreeSet<_> = (20_000..20_000 + count as u64)
        .map(|day| visitor.table.puzzles().of_day(day))
        .collect();
    assert_eq!(days.len(), count);
}

#[test]
fn solitaire_keeps_a_best_that_watching_the_solution_does_not_give() {
    let mut visitor = Visitor::new("");
    visitor.open(Activity::SolitaireSolution);
    visitor.wait(120_000);
    assert_eq!(
        (
            visitor.table.session().shown().turns().len(),
            visitor.table.progress().solitaire
        ),
        (PAR, None)
    );
    let par = visitor.turns();
    for (detour, best) in [("j4-i5 i5-j4 ", 29), ("", 27), ("j4-i5 i5-j4 ", 27)] {
        visitor.open(Activity::Solitaire);
        visitor.send(Intent::Hint);
        visitor.click(&format!("{detour}{par}"));
        assert_eq!(visitor.table.progress().solitaire, Some(best));
    }
}

#[test]
fn puzzles_that_do_not_load_are_reported_and_can_be_tried_again() {
    let mut visitor = Visitor::new("start=puzzle");
    visitor.send(Command::Puzzles(None));
    visitor.press("Try again");
    visitor.send(Command::Puzzles(Some(b"<html>".into())));
    visitor.reads("The puzzles could not be loaded");
    assert_eq!(visitor.table.activity(), Activity::Game);
    visitor.outputs.clear();
    visitor.press("Try again");
    assert!(visitor.outputs.contains(&Output::FetchPuzzles));
    visitor.send(Command::Puzzles(Some(encode(&puzzles()))));
    assert_eq!(visitor.status(), "Puzzle of the day");
}

#[test]
fn a_puzzle_that_is_loading_outlasts_a_sheet_but_not_another_choice() {
    let lesson = Command::Open(Activity::Lesson(Lesson::Goal));
    for (meanwhile, status) in [
        (Command::InSight(false), "Puzzle of the day"),
        (lesson, "The goal"),
    ] {
        let mut visitor = Visitor::new("start=puzzle");
        visitor.send(meanwhile);
        visitor.send(Command::Puzzles(Some(encode(&puzzles()))));
        assert_eq!(visitor.status(), status);
    }
}

#[test]
fn the_diagrams_show_what_their_chapters_say() {
    let kind = |mark: &Mark| match mark {
        Mark::Arrow(..) => '>',
        Mark::Cross(_) => 'x',
        _ => '#',
    };
    let marks = |chapter: Chapter| {
        chapter
            .figures()
            .iter()
            .flat_map(|figure| &figure.marks)
            .map(kind)
            .collect::<String>()
    };
    assert_eq!(
        Chapter::ALL.map(marks),
        ["", "", "", "", ">>", "xx", ">", "#", "", ">>xxxx", ">xx>"]
    );
}

#[test]
fn a_lesson_answers_every_wrong_first_move_at_once_and_truly() {
    for lesson in Lesson::ALL {
        let mut visitor = Visitor::new("");
        visitor.open(Activity::Lesson(lesson));
        let (start, task) = (
            *visitor.table.session().state(),
            visitor.exercise().task().clone(),
        );
        for mv in start.legal_moves() {
            visitor.open(Activity::Lesson(lesson));
            visitor.send(Intent::Turn(mv.into()));
            let session = visitor.table.session();
            match visitor.exercise().verdict() {
                None => assert!(
                    session
                        .state()
                        .legal_moves()
                        .iter()
                        .any(|next| Some(next.to) == task.flag()),
                    "{mv}"
                ),
                Some(Verdict::Solved) => {
                    assert_eq!(mv.to.y(), task.solution[0].to.y(), "{lesson:?} {mv}")
                }
                Some(Verdict::Wrong) => {
                    let right = task.solution[0];
                    let is_on_the_way =
                        mv.from == right.from && start.path(right).unwrap().contains(&mv.to);
                    assert_eq!(
                        session.notice() == Some(&Message::StoppedShort),
                        is_on_the_way,
                        "{lesson:?} {mv}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_wrong_try_at_spoiling_shows_the_reply_that_is_left() {
    for (place, puzzle) in puzzles()
        .iter()
        .enumerate()
        .filter(|(_, puzzle)| puzzle.kind == PuzzleKind::Spoil)
        .take(6)
    {
        let mut visitor = Visitor::new("");
        visitor.open(Activity::Puzzle(place));
        let wrong = puzzle
            .record
            .game()
            .state()
            .legal_moves()
            .into_iter()
            .find(|mv| *mv != puzzle.moves[0])
            .unwrap();
        visitor.send(Intent::Turn(wrong.into()));
        let Some(&Message::Unspoilt { reply, steps }) = visitor.table.session().notice() else {
            panic!("no reply")
        };
        assert!(
            steps > puzzle.goal.into()
                && visitor.table.session().state().check(reply.into()).is_ok()
        );
        assert_eq!(
            visitor
                .table
                .marks()
                .iter()
                .filter(|mark| matches!(mark, Mark::Arrow(..)))
                .count(),
            1
        );
        visitor.wait(6000);
        assert_eq!(
            (visitor.turns().as_str(), visitor.table.session().notice()),
            ("", Some(&Message::WrongTry(None)))
        );
    }
}

#[test]
fn a_solution_that_was_shown_counts_only_on_a_later_visit() {
    let memory = Rc::default();
    let mut visitor = Visitor::at(&memory, "");
    visitor.open(Activity::Puzzle(0));
    visitor.send(Intent::Hint);
    visitor.open(Activity::Puzzle(0));
    visitor.solve();
    visitor.reads("It will count when you find it by yourself");
    assert_eq!(visitor.table.first_unsolved(), Some(0));

    let mut visitor = Visitor::at(&memory, "");
    visitor.open(Activity::Puzzle(0));
    visitor.solve();
    assert_eq!(visitor.table.first_unsolved(), Some(1));
}

#[test]
fn the_daily_streak_grows_once_a_day_and_ends_with_a_day_missed() {
    let memory = Rc::default();
    for (day, streak) in [(0, 1), (0, 1), (1, 2), (2, 3), (4, 1)] {
        let mut visitor = Visitor::at(&memory, "");
        visitor.now.wall += day * 86_400_000;
        visitor.open(Activity::DailyPuzzle);
        visitor.solve();
        assert_eq!(
            visitor.table.progress().streak(visitor.table.today()),
            streak,
            "day {day}"
        );
        assert_eq!(visitor.notes().contains("days in a row"), streak > 1);
    }
}

#[test]
fn looking_back_in_solitaire_says_so_and_offers_the_way_forward() {
    let mut visitor = Visitor::new("start=solitaire");
    visitor.click("j4-k5");
    visitor.send(Intent::Step(-1));
    visitor.reads("an earlier position");
    visitor.press("To the last move");
    visitor.click("l2-l6");
    assert_eq!(visitor.turns(), "j4-k5 l2-l6");
}

#[test]
fn the_daily_puzzle_belongs_to_the_day_on_which_it_was_opened() {
    let memory = Rc::default();
    for day in 0..2 {
        let mut visitor = Visitor::at(&memory, "");
        visitor.now.wall = (21_000 + day + 1) * 86_400_000 - 120_000;
        visitor.open(Activity::DailyPuzzle);
        visitor.wait(180_000);
        assert_eq!(visitor.status(), "Puzzle of the day");
        visitor.solve();
        assert_eq!(
            visitor.table.progress().streak(visitor.table.today()),
            day as usize + 1
        );
    }
}
