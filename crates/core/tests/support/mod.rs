//! Seeded games for property tests.

use halma_core::{Game, Layout, Pieces, Player, Rules, Setting, Turn};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(121),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn rules() -> impl Strategy<Value = Rules> {
    let settings = [
        (Setting::Targets, vec!["own", "any"]),
        (Setting::LastTurn, vec!["on", "off"]),
        (Setting::Block, vec!["blocked", "blocker", "off"]),
        (Setting::Stall, vec!["30", "0", "4"]),
        (Setting::Clock, vec!["0", "60"]),
        (Setting::Advance, vec!["0", "3", "15"]),
        (Setting::Dawdle, vec!["0", "1", "3"]),
    ];
    let choices = settings.map(|(setting, values)| (Just(setting), select(values)));
    (select(Layout::ALL.to_vec()), choices, any::<[bool; 3]>()).prop_map(
        |(layout, choices, house)| {
            let mut rules = Rules::new(layout);
            choices
                .into_iter()
                .for_each(|(setting, value)| rules.set(setting, value).unwrap());
            Setting::house_rules()
                .zip(house)
                .for_each(|(rule, on)| rules.switch(rule, on));
            rules
        },
    )
}

fn pieces() -> impl Strategy<Value = Pieces> {
    let with = |pieces: Pieces, (player, count)| pieces.with(player, count).unwrap();
    let mixed = prop::array::uniform6(select(Pieces::COUNTS.to_vec()))
        .prop_map(move |counts| Player::ALL.into_iter().zip(counts).fold(Pieces::FULL, with));
    prop_oneof![2 => Just(Pieces::FULL), 1 => mixed]
}

/// Games under any rules, of mostly greedy moves, so that they reach their ends.
pub fn games() -> impl Strategy<Value = Game> {
    (
        rules(),
        pieces(),
        prop::collection::vec(any::<u16>(), 0..400),
    )
        .prop_map(|(rules, pieces, dice)| {
            let mut game = pieces.game(rules).unwrap();
            for die in dice.into_iter().map(usize::from) {
                let (state, mut moves) = (*game.state(), game.state().legal_moves());
                moves.sort_by_key(|&mv| (-state.gain(mv), mv));
                let turn = match moves.len() {
                    _ if state.outcome().is_some() => break,
                    _ if die % 37 == 0 && rules.clock != 0 => Turn::Timeout,
                    0 => Turn::Pass,
                    count => {
                        moves[die / 8 % if die % 8 == 0 { count } else { count.min(3) }].into()
                    }
                };
                game.play(turn).unwrap();
            }
            game
        })
}
