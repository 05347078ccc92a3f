//! The coach's review, with verdicts that the tests make up.

use halma_art::{Arrow, Mark};
use halma_core::{Board, Colour, Player};
use halma_protocol::{Reply, Request, Verdict};
use halma_session::{
    Action, Command, Intent, Message,
    mode::{Activity, Review},
    study::{Coaching, Flaw, Merit, Opinion, Retry, Study},
};

use crate::support::Visitor;

const SHUFFLE: &str = "j4-k5 j14-k13 k5-j4 k13-j14 j4-k5 j14-k13 k5-j4 k13-j14";

fn verdict(best: &str, loss: u32) -> Verdict {
    Verdict {
        best: best.parse().unwrap(),
        loss,
        delay: loss / 3,
        chances: Some((50, 30)),
        strands: false,
    }
}

impl Visitor {
    fn review(&self) -> &Review {
        self.table
            .mode()
            .downcast()
            .expect("no review has the board")
    }

    fn reviewing(turns: &str) -> Visitor {
        let mut visitor = Visitor::new("layout=2x10");
        visitor.send(Command::Start(
            Box::new(
                format!("[Layout \"2x10\"] {turns} resign1")
                    .parse()
                    .unwrap(),
            ),
            Vec::new(),
        ));
        visitor.press("Review");
        visitor
    }

    /// Answers one request. A turn that is not among the `mistakes` is faultless.
    fn judge(&mut self, mistakes: &[(usize, Verdict)]) {
        let Some(Request::Review { record, turns }) = self.request().cloned() else {
            panic!("no review is asked for")
        };
        let of = |turn: usize| match mistakes.iter().find(|(at, _)| *at == turn) {
            Some((_, verdict)) => *verdict,
            None => Verdict {
                best: record.game().turns()[turn].turn(),
                ..verdict("pass", 0)
            },
        };
        self.reply(Reply::Review(turns.map(of).collect()));
    }

    fn reviewed(turns: &str, mistakes: &[(usize, Verdict)]) -> Visitor {
        let mut visitor = Visitor::reviewing(turns);
        while visitor.question.is_some() {
            visitor.judge(mistakes);
        }
        visitor
    }

    fn moments(&self) -> Vec<usize> {
        self.review()
            .report()
            .moments()
            .iter()
            .map(|moment| moment.turn)
            .collect()
    }

    fn coaching(&self) -> Coaching {
        self.review().coaching()
    }

    fn retry(&self) -> Option<Retry> {
        if let Coaching::Tried(_, retry, _) = self.coaching() {
            Some(retry)
        } else {
            None
        }
    }

    pub fn arrows(&self) -> Vec<(Arrow, String)> {
        let arrow = |mark| match mark {
            Mark::Arrow(kind, path) => {
                Some((kind, format!("{}-{}", path[0], path[path.len() - 1])))
            }
            _ => None,
        };
        self.table.marks().into_iter().filter_map(arrow).collect()
    }
}

fn four_mistakes() -> Vec<(usize, Verdict)> {
    let own =
        [(0, 25), (2, 40), (4, 21), (6, 42)].map(|(turn, loss)| (turn, verdict("k3-m5", loss)));
    own.into_iter()
        .chain([(1, verdict("k15-m13", 90))])
        .collect()
}

#[test]
fn the_persons_three_worst_moves_appear_as_they_are_found() {
    let mut visitor = Visitor::reviewing(SHUFFLE);
    visitor.judge(&four_mistakes());
    assert_eq!(
        (visitor.moments(), visitor.review().report().progress()),
        (vec![0], Some(111))
    );
    while visitor.question.is_some() {
        visitor.judge(&four_mistakes());
    }
    assert_eq!(visitor.moments(), [6, 2, 0]);
}

#[test]
fn a_small_loss_is_no_mistake_but_lowers_the_accuracy() {
    let visitor = Visitor::reviewed("j4-k5 j14-k13", &[(0, verdict("k3-m5", 14))]);
    let review = visitor.review().report();
    assert!(visitor.moments().is_empty());
    assert_eq!(
        [Player::FIRST, Player::ALL[1]].map(|player| review.accuracy(player)),
        [Some(71), Some(100)]
    );
}

#[test]
fn next_goes_round_the_moments_and_a_tap_near_one_finds_it() {
    let mut visitor = Visitor::reviewed(&[SHUFFLE; 4].join(" "), &four_mistakes());
    let mut turn_after = |study| {
        visitor.send(study);
        visitor.table.session().shown().turns().len()
    };
    assert_eq!([(); 5].map(|()| turn_after(Study::Next)), [6, 2, 0, 33, 6]);
    assert_eq!(
        [
            Study::Previous,
            Study::Near(8),
            Study::Near(21),
            Study::Previous
        ]
        .map(turn_after),
        [33, 6, 20, 6]
    );
}

#[test]
fn next_finds_a_worse_mistake_that_came_in_meanwhile() {
    let mut visitor = Visitor::reviewing(SHUFFLE);
    visitor.judge(&four_mistakes());
    visitor.send(Study::Next);
    while visitor.question.is_some() {
        visitor.judge(&four_mistakes());
    }
    for turn in [6, 2] {
        visitor.send(Study::Next);
        assert!(matches!(visitor.coaching(), Coaching::Remark(remark) if remark.turn == turn));
    }
    assert_eq!(visitor.review().unseen(), None);
}

#[test]
fn reaching_for_a_piece_begins_a_try() {
    let mut visitor = Visitor::reviewed(SHUFFLE, &four_mistakes());
    visitor.send(Intent::View(2));
    for (tried, retry) in [("k5-j4", Retry::Same), ("k3-m5", Retry::Best)] {
        visitor.click(tried);
        assert_eq!(visitor.retry(), Some(retry));
    }
}

#[test]
fn a_try_gets_a_verdict_and_the_review_goes_on() {
    let mut visitor = Visitor::reviewed(SHUFFLE, &four_mistakes());
    visitor.outputs.clear();
    visitor.send(Intent::View(2));
    for (tried, retry) in [("k3-m5", Retry::Best), ("k5-j4", Retry::Same)] {
        visitor.send(Study::TryAgain);
        assert_eq!(visitor.arrows(), [(Arrow::Bad, "k5-j4".into())]);
        visitor.click(tried);
        assert_eq!((visitor.retry(), visitor.request()), (Some(retry), None));
    }
    for (loss, retry) in [
        (3, Retry::Best),
        (12, Retry::Good),
        (30, Retry::Better),
        (40, Retry::NoBetter),
    ] {
        visitor.send(Study::TryAgain);
        visitor.click("k5-l6");
        assert!(matches!(
            visitor.request(),
            Some(Request::Try { turns: 2, .. })
        ));
        visitor.reply(Reply::Review(vec![verdict("k3-m5", loss)]));
        assert_eq!(visitor.retry(), Some(retry));
        assert!(visitor.table.mode().in_hand().is_empty());
    }
    visitor.send(Study::Next);
    assert!(matches!(visitor.coaching(), Coaching::Remark(remark) if remark.turn == 6));
    visitor.send(Command::Back);
    assert_eq!(
        (visitor.turns(), visitor.entries().len()),
        (format!("{SHUFFLE} resign1"), 1)
    );
    assert!(visitor.events().is_empty());
}

#[test]
fn a_review_is_kept_when_it_is_closed_and_while_one_explores() {
    let mut visitor = Visitor::reviewed(SHUFFLE, &four_mistakes());
    visitor.send(Study::Next);
    visitor.send(Action::Explore);
    visitor.click("k3-m5");
    visitor.send(Command::Back);
    assert!(matches!(visitor.coaching(), Coaching::Remark(remark) if remark.turn == 6));
    visitor.send(Command::Back);
    visitor.send(Command::Back);
    visitor.press("Review");
    assert_eq!(
        (visitor.moments(), visitor.request()),
        (vec![6, 2, 0], None)
    );
}

#[test]
fn a_saved_game_is_reviewed_and_then_shown_again() {
    let mut visitor = Visitor::reviewing(SHUFFLE);
    let id = visitor.table.game_id().to_owned();
    visitor.send(Command::NewGame);
    assert_eq!(visitor.request(), None);
    visitor.send(Command::Replay(id));
    visitor.send(Intent::View(usize::MAX));
    visitor.press("Review");
    visitor.judge(&four_mistakes());
    visitor.send(Command::Back);
    assert_eq!(
        (visitor.table.activity(), visitor.request()),
        (Activity::Replay, None)
    );
}

#[test]
fn a_reply_that_does_not_fit_is_reported_and_asked_for_again() {
    let mut visitor = Visitor::reviewing(SHUFFLE);
    visitor.reply(Reply::Review(Vec::new()));
    assert!(matches!(
        visitor.table.messages()[..],
        [Message::ComputerFailed(_)]
    ));
    visitor.press("Try again");
    visitor.judge(&four_mistakes());
    assert_eq!(
        (visitor.moments(), visitor.table.messages()),
        (vec![0], Vec::new())
    );
}

/// What the coach says of the first player's move among these pieces, and the move that it draws in white.
fn opinion(own: &str, rivals: &str, played: &str, verdict: Verdict) -> (Opinion, Option<String>) {
    let mut board = Board::EMPTY;
    for (holes, colour) in [(own, 0), (rivals, 3)] {
        holes
            .split(' ')
            .for_each(|hole| board.set(hole.parse().unwrap(), Some(Colour::ALL[colour])));
    }
    let mut visitor = Visitor::new("seats=human");
    visitor.import(&format!(
        "[Layout \"free 1/4\"] [Position \"{board} 1\"] {played} resign2"
    ));
    visitor.press("Review");
    visitor.judge(&[(0, verdict)]);
    visitor.send(Intent::View(0));
    let Coaching::Remark(remark) = visitor.coaching() else {
        panic!("{:?}", visitor.coaching())
    };
    (
        remark.opinion,
        visitor
            .arrows()
            .into_iter()
            .find(|(kind, _)| *kind == Arrow::Preview)
            .map(|(_, mv)| mv),
    )
}

#[test]
fn a_mistake_is_given_its_reason() {
    let cases = [
        (
            "m5 n6 p8 h6",
            "m17",
            "h6-i7",
            "m5-q9",
            Flaw::LongerChain(4),
            None,
        ),
        (
            "m5 n6 p8 h6",
            "m17",
            "n6-m7",
            "h6-i7",
            Flaw::LadderBroken(4),
            Some("m5-q9"),
        ),
        (
            "m5 n6 o7 h6",
            "m17",
            "h6-i7",
            "o7-p8",
            Flaw::LadderMissed(4),
            Some("m5-q9"),
        ),
        (
            "k9 t6",
            "m13 l12",
            "k9-j10",
            "t6-s7",
            Flaw::LadderGiven(4),
            Some("m13-i9"),
        ),
        (
            "j10 h8 t6",
            "m13 l12",
            "t6-s7",
            "h8-i9",
            Flaw::LadderLeft(6),
            Some("m13-g7"),
        ),
        (
            "m1 i11 q11",
            "m17",
            "i11-j12",
            "m1-l2",
            Flaw::LeftBehind,
            None,
        ),
        (
            "i11 q11",
            "m17",
            "i11-h12",
            "q11-p12",
            Flaw::Scattering,
            None,
        ),
        ("i11 q11", "m17", "i11-j12", "q11-p12", Flaw::Slower, None),
        (
            "m13 m15",
            "m5",
            "m13-k13",
            "m13-l14",
            Flaw::MissedFinish,
            None,
        ),
    ];
    for (own, rivals, played, best, flaw, drawn) in cases {
        assert_eq!(
            opinion(own, rivals, played, verdict(best, 30)),
            (Opinion::Mistake(flaw), drawn.map(String::from))
        );
    }
    let stranding = Verdict {
        strands: true,
        ..verdict("m1-l2", 150)
    };
    assert_eq!(
        opinion("m1 i11", "m17", "i11-j12", stranding).0,
        Opinion::Mistake(Flaw::Stranded)
    );
}

#[test]
fn a_fine_move_is_praised_only_if_it_was_the_best() {
    let cases = [
        (
            "m5 n6 p8 p10",
            "m17",
            "m5-o11",
            Merit::Chain { jumps: 3, steps: 6 },
        ),
        ("m5 n6 o7 p10", "m17", "o7-p8", Merit::LadderBuilt(6)),
        ("j10 j8 j12", "m13 l12", "j12-k11", Merit::LadderBlocked(6)),
    ];
    for (own, rivals, played, merit) in cases {
        assert_eq!(
            opinion(own, rivals, played, verdict(played, 0)).0,
            Opinion::Praise(merit)
        );
    }
    assert_eq!(
        opinion("m5 n6 p8 p10", "m17", "m5-o11", verdict("m5-q9", 12)).0,
        Opinion::Slip
    );
}
