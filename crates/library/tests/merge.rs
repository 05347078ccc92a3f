//! The merge does not depend on order or repetition, and a save holds all that the merge needs.

use halma_core::{Game, Layout, Player, Players, Record, Rules, Turn};
use halma_library::{ByLink, Lineup, Saved, Seats, merge};
use proptest::{prelude::*, test_runner::RngSeed};

fn merged(a: &Saved, b: &Saved) -> Saved {
    merge(a, b).unwrap()
}

/// Three copies of one game, after each die has done something to one of them.
fn copies(dice: &[(usize, usize, usize)]) -> [Saved; 3] {
    let lineup = Lineup {
        by_link: Some(ByLink::starting_with(Players::NONE.with(Player::FIRST))),
        ..Lineup::new(Seats::HUMANS)
    };
    let start = Saved::new(
        &Record::new(Game::new(Rules::new(Layout::Classic2)).unwrap()),
        lineup,
        1,
    );
    let mut copies = [(); 3].map(|()| start.clone());
    for &(copy, what, die) in dice {
        let branches = copies[copy].branches();
        let mut branch = branches[die % branches.len()].clone();
        let (before, record) = (branch.record.game().clone(), &mut branch.record);
        match what {
            0..4 => {
                _ = before
                    .state()
                    .legal_moves()
                    .get(die % 2)
                    .map(|&mv| record.play(mv.into()))
            }
            4 => _ = record.undo(),
            5 => _ = record.play(Turn::Resign(Player::ALL[die % 2])),
            6 => record
                .set_name(Player::ALL[die % 2], ["", "Аня", "Ann"][die % 3])
                .unwrap(),
            7 => record.comment(["a", "b"][die % 2]),
            8 => record
                .keep_tag(["Event", "Jumps"][die % 2], ["a", "b", "c"][die % 3])
                .unwrap(),
            9 => {
                let by_link = Some(ByLink::receiving(record, Seats::HUMANS, ""));
                copies[die % 3] = merged(
                    &copies[die % 3],
                    &Saved::new(record, Lineup { by_link, ..lineup }, 0),
                );
            }
            _ => copies[die % 3] = merged(&copies[die % 3], &copies[copy]),
        }
        // The devices' clocks disagree, and often tie.
        copies[copy].update(&before, &branch.record, branch.lineup, 1 + die as u64 % 4);
    }
    copies
}

fn dice() -> impl Strategy<Value = Vec<(usize, usize, usize)>> {
    prop::collection::vec((0..3_usize, 0..11_usize, 0..1000_usize), 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(121), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn order_and_repetition_do_not_matter(dice in dice()) {
        let [a, b, c] = copies(&dice);
        let all = merged(&merged(&a, &b), &c);
        prop_assert_eq!(&all, &merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&all, &merged(&merged(&c, &a), &b));
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(&all, &merged(&all, &b));
    }

    #[test]
    fn a_save_reads_as_it_was_written(dice in dice()) {
        let [a, b, _] = copies(&dice);
        let saved = merged(&a, &b);
        prop_assert!(saved.branch_count() > 0);
        prop_assert_eq!(Saved::read(&saved.write()), Ok(saved));
    }
}

#[test]
fn games_with_other_starts_do_not_merge() {
    let saved = |text: &str| Saved::new(&text.parse().unwrap(), Lineup::new(Seats::HUMANS), 1);
    assert_eq!(
        merge(
            &saved("[Layout \"2x10\"]"),
            &saved("[Layout \"2x10\"] [Clock \"60\"]")
        ),
        None
    );
}
