//! The standing and the best line.

mod support;

use halma_core::{Layout, Player, Rules, State};
use halma_engine::{Analysis, Weights};
use support::{game, level, play, wins};

fn analysed(state: &State) -> Analysis {
    let mut analysis = Analysis::new(state, 0, &Weights::built_in(state));
    while !analysis.think() {}
    analysis
}

#[test]
fn the_line_is_legal_and_the_chances_add_up_in_every_layout() {
    for layout in Layout::ALL {
        let mut state = State::new(Rules::new(layout)).unwrap();
        let analysis = analysed(&state);
        assert_eq!(analysis.line().len(), 6);
        analysis
            .line()
            .iter()
            .for_each(|&turn| state.play(turn).unwrap());
        let all: u32 = Player::ALL
            .into_iter()
            .map(|player| u32::from(analysis.chance(player)))
            .sum();
        assert!((97..=103).contains(&all), "{layout}: {all}");
    }
}

#[test]
fn the_line_ends_with_the_game() {
    let position = "1/11/111/.111/....1......../............/.........../........../........./........../.........../\
                    ...44444..../....44444..../..../.../../. 1";
    let analysis = analysed(game(&format!("[Layout \"2x10\"] [Position \"{position}\"]")).state());
    assert_eq!(
        (analysis.line()[0].to_string(), analysis.line().len()),
        ("i13-j14".into(), 1)
    );
    assert_eq!(analysis.chance(Player::FIRST), 100);
    assert!(analysis.lead(Player::FIRST) > Some(9.0) && analysis.lead(Player::ALL[1]) < Some(-9.0));
    assert!(analysed(game("draw").state()).line().is_empty());
}

#[test]
fn favourites_win_about_as_often_as_they_are_said_to() {
    let (mut promised, mut won, mut count) = (0, 0, 0);
    for seed in 0..300 {
        let mut favourite = None;
        let end = play(
            State::new(Rules::new(Layout::Classic2)).unwrap(),
            |state, player| {
                if player == Player::FIRST && state.round() == 10 + seed % 20 {
                    let analysis = analysed(state);
                    favourite = Player::ALL
                        .into_iter()
                        .map(|player| (analysis.chance(player), player))
                        .max();
                }
                level(1, state, seed)
            },
        );
        let (chance, player) = favourite.unwrap();
        promised += i32::from(chance);
        won += if end.outcome().unwrap().is_draw() {
            50
        } else {
            100 * i32::from(wins(&end, player))
        };
        count += 1;
    }
    assert!(
        promised / count > 60 && (promised - won).abs() / count <= 6,
        "{promised} against {won} in {count}"
    );
}
