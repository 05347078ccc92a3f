//! Players who spoil the game, by a wall or by parking pieces at home.

mod support;

use halma_core::{Player, Reason, State, Turn};
use halma_engine::accepts_draw;
use support::{full, game, level, play, wins};

/// Two full rows before corner 1, built in six moves.
const WALL: [&str; 6] = ["k3-i5", "m1-m5", "m3-o5", "o3-q5", "n2-m3", "m3-k5"];
const SECOND: Player = Player::ALL[1];

/// Player 1 builds the wall, and then marks time behind it.
fn waller(state: &State) -> Turn {
    let moves = WALL
        .get(state.round() as usize - 1)
        .map_or(["l2-n2", "n2-l2"], |&mv| [mv; 2]);
    moves
        .into_iter()
        .map(|mv| mv.parse().unwrap())
        .find(|&turn| state.check(turn).is_ok())
        .unwrap()
}

fn wall_after(turns: usize) -> State {
    game(include_str!("../../core/tests/data/wall.halma")).state_after(turns)
}

#[test]
fn every_level_brings_its_pieces_out_and_beats_a_wall() {
    for (layout, rounds) in [("2x10", 50), ("2x30", 160)] {
        for number in 0..=4 {
            let choose = |state: &State, player| {
                if player == SECOND {
                    level(number, state, 1)
                } else {
                    waller(state)
                }
            };
            let end = play(*game(&format!("[Layout \"{layout}\"]")).state(), choose);
            assert!(
                wins(&end, SECOND) && (number < 3 || end.round() <= rounds),
                "level {number}: {end:?}"
            );
        }
    }
}

#[test]
fn handed_a_wall_the_computer_opens_it_rather_than_lose_at_the_stall() {
    for number in 0..=4 {
        let choose = |state: &State, player| match (player, number) {
            (SECOND, _) => level(1, state, 1),
            (_, 0) => full(2, state),
            _ => level(number, state, 1),
        };
        let mut state = (0..)
            .map(wall_after)
            .find(|state| state.turns_until_stall() <= Some(8))
            .unwrap();
        assert!(state.is_shut_out(SECOND));
        for _ in 0..8 {
            state
                .play(choose(&state, state.to_move().unwrap()))
                .unwrap();
            assert_ne!(
                state.outcome().map(|outcome| outcome.reason),
                Some(Reason::Block),
                "level {number}"
            );
        }
    }
}

#[test]
fn a_player_who_is_about_to_win_at_the_stall_refuses_a_draw() {
    let state = wall_after(100);
    assert!(state.is_shut_out(SECOND) && !state.is_at_shut_door(SECOND));
    assert!(!accepts_draw(&state, SECOND));
    assert!(accepts_draw(&state, Player::FIRST));
}
