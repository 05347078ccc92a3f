//! The distance from finishing, for armies of every size and for shared targets.

mod support;

use halma_core::{
    Board, Colour, Corner, Holes, Layout, Pieces, Player, Rules, Setting, State, Targets,
};
use proptest::prelude::*;
use support::{games, seeded};

fn holes(names: &str) -> Holes {
    names
        .split(' ')
        .map(|name| name.parse::<halma_core::Hole>().unwrap())
        .collect()
}

/// Of a lone player with these colours, all of whose pieces are of colour 1 and so bound for the top corner.
fn steps_left(colours: &str, targets: Targets, pieces: Holes) -> u16 {
    let mut rules = Rules::default();
    rules.targets = targets;
    rules
        .set(Setting::Layout, &format!("free {colours}"))
        .unwrap();
    let mut board = Board::EMPTY;
    pieces
        .iter()
        .for_each(|hole| board.set(hole, Some(Colour::ALL[0])));
    State::from_position(rules, board, Player::FIRST)
        .unwrap()
        .steps_left(Player::FIRST)
}

#[test]
fn a_small_army_counts_to_the_front_rows() {
    for (pieces, steps) in [("10", 120), ("6", 72), ("3", 37)] {
        let game = Pieces::parse(pieces)
            .unwrap()
            .game(Rules::new(Layout::Classic2))
            .unwrap();
        assert_eq!(game.state().steps_left(Player::FIRST), steps);
    }
    assert_eq!(steps_left("1", Targets::Own, holes("j14 l14 m13")), 1);
    assert_eq!(steps_left("1", Targets::Own, holes("m17 l16 m9")), 5);
    // The front row is full, so one piece must make room.
    assert_eq!(
        steps_left("1", Targets::Own, holes("j14 l14 n14 p14 m13")),
        2
    );
}

#[test]
fn with_shared_targets_a_piece_counts_to_the_nearest_corner_that_has_room() {
    assert_eq!(steps_left("12", Targets::Own, holes("u9")), 5);
    assert_eq!(steps_left("12", Targets::Any, holes("u9")), 1);
    assert_eq!(steps_left("12", Targets::Any, holes("i13")), 1);
    // The top corner is full, so the piece on p14 takes two steps into the next one.
    assert_eq!(
        steps_left("12", Targets::Any, Corner::ALL[3].holes() | holes("i13")),
        3
    );
}

#[test]
fn an_army_that_outnumbers_its_holes_is_never_done() {
    assert_eq!(
        steps_left("1", Targets::Own, Corner::ALL[3].holes() | holes("m13")),
        1
    );
    assert_eq!(
        steps_left(
            "12",
            Targets::Any,
            Corner::ALL[3].holes() | Corner::ALL[4].holes() | holes("m13")
        ),
        1
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_step_is_left_exactly_when_a_player_has_finished(game in games()) {
        for state in (0..=game.turns().len()).rev().step_by(7).map(|count| game.state_after(count)) {
            let (rules, sides) = (state.rules(), state.rules().sides());
            for player in sides.players().iter() {
                prop_assert_eq!(state.steps_left(player) == 0, state.finishers().contains(player));
                let colours = sides.colours(player).count();
                if rules.targets == Targets::Own && state.pieces(player).len() == 10 * colours {
                    prop_assert_eq!(usize::from(state.steps_left(player)), usize::from(state.total(player)) - 20 * colours);
                }
            }
        }
    }
}
