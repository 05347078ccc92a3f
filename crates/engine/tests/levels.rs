//! Levels in tenths.

mod support;

use halma_core::{Layout, Player, Rules, State};
use halma_engine::Level;
use support::{play, tenths, wins};

#[test]
fn every_level_reads_as_it_is_written() {
    for level in (0..=50).map(|tenths| Level::from_tenths(tenths).unwrap()) {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert_eq!(
        Level::ALL.map(|level| level.to_string()),
        ["1", "2", "3", "4", "5"]
    );
    assert_eq!("0.5".parse().map(Level::tenths), Ok(5));
    assert_eq!("2.0".parse().ok(), Level::from_number(2));
}

#[test]
fn nothing_else_is_a_level() {
    for text in [
        "", ".", "2.", ".5", "5.1", "6", "26", "-1", "2.25", "2,5", "1e0", "two",
    ] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
    assert_eq!(
        (Level::from_tenths(51), Level::from_number(0)),
        (None, None)
    );
}

#[test]
fn each_half_level_beats_the_one_below() {
    for upper in (5..=35).step_by(5) {
        let won = |&seed: &u32| {
            let seat = Player::ALL[seed as usize % 2];
            let choose = |state: &State, player| {
                tenths(if player == seat { upper } else { upper - 5 }, state, seed)
            };
            wins(
                &play(State::new(Rules::new(Layout::Classic2)).unwrap(), choose),
                seat,
            )
        };
        let wins = (0..60).filter(won).count();
        assert!(wins >= 34, "{upper} tenths: {wins} wins");
    }
}
