//! What holds in every game, checked against a slow and obvious reading of the rules.

mod support;

use std::collections::BTreeSet;

use halma_core::{
    Board, Colour, Corner, Game, Hole, Move, Pieces, Player, Reach, Record, Rules, State, Targets,
    perft, record::link,
};
use proptest::prelude::*;
use support::{games, seeded};

const STEPS: [(i8, i8); 6] = [(2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// Steps and chains by walking the grid, with the piece really lifted off the board.
fn obvious_moves(rules: &Rules, board: &Board, from: Hole) -> BTreeSet<Move> {
    let taken = |hole: Hole| hole != from && board.get(hole).is_some();
    let at = |hole: Hole, (dx, dy): (i8, i8), times: i8| {
        Hole::at(hole.x() + times * dx, hole.y() + times * dy)
    };
    let longest = if rules.long_jumps { 8 } else { 1 };
    let (mut landed, mut to_visit) = (BTreeSet::new(), vec![from]);
    while let Some(hole) = to_visit.pop() {
        for (step, distance) in STEPS
            .into_iter()
            .flat_map(|step| (1..=longest).map(move |distance| (step, distance)))
        {
            if (1..=2 * distance).all(|times| {
                at(hole, step, times).is_some_and(|on| taken(on) == (times == distance))
            }) && let Some(behind) = at(hole, step, 2 * distance)
                && landed.insert(behind)
            {
                to_visit.push(behind);
            }
        }
    }
    landed.extend(
        STEPS
            .into_iter()
            .filter_map(|step| at(from, step, 1))
            .filter(|&hole| !taken(hole)),
    );
    landed
        .into_iter()
        .filter(|&to| to != from)
        .map(|to| Move { from, to })
        .collect()
}

/// The same, but for those that end in a closed corner.
fn obvious_open_moves(state: &State, from: Hole) -> BTreeSet<Move> {
    let (rules, colour) = (state.rules(), state.board().get(from).unwrap());
    let is_alike = |other: Colour| {
        other == colour
            || (rules.targets == Targets::Any
                && rules.sides().owner(other) == rules.sides().owner(colour))
    };
    let is_open = |corner: Corner| {
        !rules.closed_corners || is_alike(corner.colour()) || is_alike(corner.opposite().colour())
    };
    obvious_moves(rules, state.board(), from)
        .into_iter()
        .filter(|mv| Corner::of(mv.to).is_none_or(is_open))
        .collect()
}

fn generated_moves(rules: &Rules, board: &Board, from: Hole) -> BTreeSet<Move> {
    Reach::under(rules, board.occupied())
        .destinations(from)
        .iter()
        .map(|to| Move { from, to })
        .collect()
}

fn states(game: &Game) -> impl Iterator<Item = State> {
    (0..=game.turns().len())
        .rev()
        .step_by(7)
        .map(|count| game.state_after(count))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_generator_finds_the_obvious_moves(game in games()) {
        for state in states(&game) {
            for from in state.board().occupied() {
                prop_assert_eq!(state.moves_from(from.into()).collect::<BTreeSet<_>>(), obvious_open_moves(&state, from));
            }
        }
    }

    #[test]
    fn it_does_so_on_any_board(
        cells in (0.05..0.5).prop_flat_map(|share| prop::collection::vec(prop::bool::weighted(share), Hole::COUNT)),
        long_jumps: bool,
    ) {
        let (mut rules, mut board) = (Rules::default(), Board::EMPTY);
        rules.long_jumps = long_jumps;
        Hole::all().zip(cells).for_each(|(hole, taken)| board.set(hole, taken.then_some(Colour::ALL[0])));
        for from in board.occupied() {
            prop_assert_eq!(generated_moves(&rules, &board, from), obvious_moves(&rules, &board, from));
        }
    }

    #[test]
    fn a_move_is_accepted_exactly_if_it_is_listed(game in games()) {
        let state = game.state();
        let all = Hole::all().flat_map(|from| Hole::all().map(move |to| Move { from, to }));
        let accepted: BTreeSet<_> = all.filter(|&mv| state.check(mv.into()).is_ok()).collect();
        prop_assert_eq!(accepted, state.legal_moves().into_iter().collect::<BTreeSet<_>>());
    }

    #[test]
    fn perft_counts_the_obvious_moves(game in games()) {
        for state in states(&game).take(4) {
            let Some(player) = state.to_move() else { continue };
            let moves: usize = state.pieces(player).iter().map(|from| obvious_open_moves(&state, from).len()).sum();
            prop_assert_eq!(perft(&state, 1), moves.max(1) as u64);
        }
    }

    #[test]
    fn everybody_has_one_place_at_the_end_and_the_first_is_the_result(game in games()) {
        let mut state = *game.for_places().state();
        while state.to_move().is_some() && state.round() < 150 {
            let longest = state.legal_moves().into_iter().max_by_key(|&mv| (state.gain(mv), mv));
            state.play(longest.map_or(halma_core::Turn::Pass, Move::into)).unwrap();
            prop_assert!(state.to_move().is_none_or(|player| !state.finishers().contains(player)));
        }
        if let (Some(outcome), Some(places)) = (state.outcome(), state.places()) {
            let mut placed: Vec<_> = places.iter().flat_map(|place| place.iter()).collect();
            placed.sort();
            prop_assert_eq!(placed, state.rules().sides().players().iter().collect::<Vec<_>>());
            prop_assert_eq!(outcome.players, places[0]);
        }
    }

    #[test]
    fn a_start_tells_its_pieces(game in games()) {
        let (rules, pieces) = Pieces::of_start(game.start()).unwrap();
        prop_assert_eq!(pieces.game(rules).unwrap(), game.restarted());
        prop_assert_eq!(Pieces::parse(&pieces.to_string()), Some(pieces));
    }

    #[test]
    fn pieces_are_conserved(game in games()) {
        for state in states(&game) {
            let counts = |state: &State| Colour::ALL.map(|colour| state.board().pieces(colour).len());
            prop_assert_eq!(counts(&state), counts(game.start()));
            prop_assert_eq!(state.board().occupied().len(), counts(&state).iter().sum::<usize>());
        }
    }

    #[test]
    fn every_move_is_reversible_and_has_a_path_that_can_be_spelled_out(game in games()) {
        for state in states(&game).take(6) {
            for mv in state.legal_moves() {
                let mut after = state;
                after.play(mv.into()).unwrap();
                prop_assert!(after.reach().destinations(mv.to).contains(mv.from));
                let path: Vec<_> = state.path(mv).unwrap().iter().map(Hole::to_string).collect();
                prop_assert_eq!(state.check_written(&path.join("-").parse().unwrap()), Ok(mv.into()));
            }
        }
    }

    #[test]
    fn turning_the_board_turns_the_moves(game in games(), sixths in 1..6_usize) {
        let (board, mut turned) = (game.state().board(), Board::EMPTY);
        Hole::all().for_each(|hole| turned.set(hole.turned(sixths), board.get(hole)));
        for from in board.occupied() {
            let turn = |Move { from, to }| Move { from: from.turned(sixths), to: to.turned(sixths) };
            let expected: BTreeSet<_> = generated_moves(game.rules(), board, from).into_iter().map(turn).collect();
            prop_assert_eq!(generated_moves(game.rules(), &turned, from.turned(sixths)), expected);
        }
    }

    #[test]
    fn undo_restores_every_earlier_state(game in games()) {
        let (mut replayed, mut earlier) = (game.restarted(), Vec::new());
        for played in game.turns() {
            earlier.push(*replayed.state());
            replayed.play(played.turn()).unwrap();
        }
        while let Some(state) = earlier.pop() {
            prop_assert!(replayed.undo().is_some());
            prop_assert_eq!(replayed.state(), &state);
        }
        prop_assert_eq!(replayed, game.restarted());
    }

    #[test]
    fn a_record_round_trips_as_text_on_one_line_and_as_a_link(
        game in games(),
        name in r#"[\]\["{}\\\n\t <>»”nЖ😀a]{0,20}"#,
        comments in prop::collection::vec(r#"[\]\["{}\\\n\t <>nЖ1.]{0,12}"#, 0..4),
    ) {
        let mut record = Record::new(game.restarted());
        record.set_name(Player::ALL[1], &name).unwrap();
        let mut comments = comments.iter();
        for played in game.turns() {
            comments.next().into_iter().for_each(|text| record.comment(text));
            record.play(played.turn()).unwrap();
        }
        prop_assert_eq!(&record.to_string().parse::<Record>().unwrap(), &record);
        let line = format!("{record:#}");
        prop_assert!(!line.contains('\n'));
        prop_assert_eq!(&line.parse::<Record>().unwrap(), &record);
        prop_assert_eq!(&link::decode(&link::encode(&record)).unwrap(), &record);
    }

    #[test]
    fn a_player_is_warned_on_a_turn_before_being_walled_in(game in games()) {
        let mut warned = [[false; 6]; 6];
        for count in 0..=game.turns().len() {
            let state = game.state_after(count);
            let Some(player) = state.to_move() else { break };
            for straggler in state.stragglers(player) {
                let seen = &mut warned[player.index()][Corner::of(straggler.hole).unwrap().index()];
                prop_assert!(*seen || !straggler.walled_in, "{} after {count} turns", straggler.hole);
                *seen |= !straggler.walled_in;
            }
        }
    }
}
