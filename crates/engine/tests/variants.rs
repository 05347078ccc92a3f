//! The house variants, and games with fewer pieces.

mod support;

use halma_core::{
    Board, Colour, Game, Holes, Layout, Pieces, Player, Reason, Rules, Setting, State, Targets,
    random::Random,
};
use halma_engine::{Review, accepts_draw};
use support::{full, level, play, wins};

fn start(layout: Layout, house_rules: &[Setting], pieces: &str) -> State {
    let mut rules = Rules::new(layout);
    house_rules
        .iter()
        .for_each(|&rule| rules.switch(rule, true));
    *Pieces::parse(pieces).unwrap().game(rules).unwrap().start()
}

#[test]
fn every_mix_of_variants_is_played_legally_and_to_its_end() {
    for (seed, (layout, mix)) in (0..).zip(
        Layout::ALL
            .into_iter()
            .flat_map(|l| (0..16).map(move |mix| (l, mix))),
    ) {
        let mut rules = Rules::new(layout);
        (0..)
            .zip(Setting::house_rules())
            .for_each(|(bit, rule)| rules.switch(rule, mix >> bit & 1 == 1));
        rules.targets = if mix >= 8 { Targets::Any } else { Targets::Own };
        rules.stall = 12;
        let pieces = Pieces::parse(["10", "6", "10", "3,10", "10,6,3"][seed as usize % 5]).unwrap();
        let choose = |state: &State, player: Player| match (player.index() + seed as usize) % 4 {
            0 => full(1, state),
            number => level(number, state, seed),
        };
        let end = play(*pieces.game(rules).unwrap().start(), choose);
        // Where each has walled in a piece of the other's, whoever opens first loses, and a draw is right.
        let is_walled_in = |player| {
            end.stragglers(player)
                .iter()
                .any(|straggler| straggler.walled_in)
        };
        let is_deadlock = end.still_playing().iter().all(is_walled_in);
        assert!(
            end.ending().unwrap().reason != Reason::Stall || is_deadlock,
            "{pieces}: {end:?}"
        );
    }
}

/// The fewest moves in which the only piece that moves can finish, by trying them all.
fn fewest_moves(start: State) -> u32 {
    let mut layer = vec![start];
    while !layer.iter().any(|state| state.outcome().is_some()) {
        let after = |&state: &State| {
            state.legal_moves().into_iter().map(move |mv| {
                let mut next = state;
                next.play(mv.into()).unwrap();
                next
            })
        };
        layer = layer.iter().flat_map(after).collect();
        layer.sort_by_key(|state| state.pieces(Player::FIRST).iter().next());
        layer.dedup_by_key(|state| *state.board());
    }
    layer.iter().map(State::round).min().unwrap()
}

#[test]
fn a_lone_piece_takes_the_shortest_way_that_the_variant_allows() {
    let mut changed = [0; 2];
    for seed in 0..60 {
        let (mut board, mut random) = (Board::EMPTY, Random::new(seed));
        let scattered = Holes::ALL.filter(|hole| hole.y().abs() <= 4 && random.below(4) == 0);
        scattered
            .iter()
            .for_each(|hole| board.set(hole, Some(Colour::ALL[1])));
        board.set(Colour::ALL[0].home().tip(), Some(Colour::ALL[0]));
        let lengths = [None, Some(Setting::Jumps), Some(Setting::Corners)].map(|variant| {
            let mut rules = Rules::new(Layout::parse("free 1").unwrap());
            variant.inspect(|&rule| rules.switch(rule, true));
            let start = State::from_position(rules, board, Player::FIRST).unwrap();
            let length = play(start, |state, _| full(usize::MAX, state)).round();
            assert_eq!(length, fewest_moves(start), "{start:?}");
            length
        });
        changed[0] += usize::from(lengths[1] < lengths[0]);
        changed[1] += usize::from(lengths[2] > lengths[0]);
    }
    assert!(
        changed.iter().all(|&boards| boards > 0),
        "a variant made no difference: {changed:?}"
    );
}

#[test]
fn in_a_game_for_places_the_stronger_player_takes_the_next_place() {
    for (layout, games, least) in [(Layout::Classic3, 12, 11), (Layout::Classic4, 12, 10)] {
        // Player 1 has three pieces that are nearly in, and the last player is the strongest of the rest.
        let is_second = |&seed: &u32| {
            let begin = start(layout, &[Setting::Places], "3,10");
            let (mut board, sides) = (*begin.board(), layout.sides());
            let colour = sides.colours(Player::FIRST).next().unwrap();
            board
                .pieces(colour)
                .iter()
                .for_each(|hole| board.set(hole, None));
            let tip = colour.home().opposite().tip();
            let door = Holes::HEXAGON.filter(|hole| hole.steps_to(tip) == 4);
            board.set(door.iter().next().unwrap(), Some(colour));
            let strongest = Player::ALL[sides.count() - 1];
            let choose =
                |state: &State, player| level(if player == strongest { 4 } else { 2 }, state, seed);
            let end = play(
                State::from_position(*begin.rules(), board, Player::FIRST).unwrap(),
                choose,
            );
            let places = end.places().unwrap();
            assert!(
                places[0].contains(Player::FIRST) && accepts_draw(&end, Player::FIRST),
                "{end:?}"
            );
            places[1].contains(strongest)
        };
        let seconds = (0..games).filter(is_second).count();
        assert!(seconds >= least, "{layout}: {seconds}");
    }
}

#[test]
fn with_fewer_pieces_each_level_beats_the_one_below() {
    for (layout, pieces) in [
        (Layout::Classic2, "6"),
        (Layout::Classic2, "3"),
        (Layout::Leaflet2, "6"),
        (Layout::Leaflet2, "3"),
    ] {
        for upper in 2..=4 {
            // Wins less losses, since with three pieces two games in five are drawn.
            let result = |seed: u32| {
                let (seat, rival) = (
                    Player::ALL[seed as usize % 2],
                    Player::ALL[1 - seed as usize % 2],
                );
                let choose =
                    |state: &State, player| level(upper - usize::from(player != seat), state, seed);
                let end = play(start(layout, &[], pieces), choose);
                i32::from(wins(&end, seat)) - i32::from(wins(&end, rival))
            };
            let lead: i32 = (0..40).map(result).sum();
            assert!(lead >= 12, "{layout} with {pieces}, level {upper}: {lead}");
        }
    }
}

#[test]
fn a_draw_is_accepted_at_an_even_start_and_refused_with_a_head_start() {
    assert!(accepts_draw(
        &start(Layout::Leaflet2, &[], "6"),
        Player::FIRST
    ));
    let uneven = start(Layout::Leaflet2, &[], "3,10");
    assert_eq!(
        [0, 1].map(|index| accepts_draw(&uneven, Player::ALL[index])),
        [false, true]
    );
}

#[test]
fn the_review_names_legal_moves_to_the_end_of_a_game_under_every_variant() {
    let begin = start(
        Layout::Classic3,
        &Vec::from_iter(Setting::house_rules()),
        "3",
    );
    let mut game = Game::from_position(*begin.rules(), *begin.board(), Player::FIRST).unwrap();
    while game.state().to_move().is_some() {
        game.play(level(1, game.state(), 1)).unwrap();
    }
    // The last turns alone, from the first finish on, which keeps the test short.
    let first = (0..)
        .find(|&turn| !game.state_after(turn + 3).finishers().is_empty())
        .unwrap();
    let from = game.state_after(first);
    let mut tail =
        Game::from_position(*from.rules(), *from.board(), from.to_move().unwrap()).unwrap();
    game.turns()[first..]
        .iter()
        .for_each(|played| tail.play(played.turn()).unwrap());
    let mut review = Review::new(&tail);
    while !review.think() {}
    assert_eq!(review.verdicts().len(), tail.turns().len());
    for (turn, verdict) in review.verdicts().iter().enumerate() {
        assert_eq!(tail.state_after(turn).check(verdict.best), Ok(()));
        assert!(verdict.loss <= 9.0, "{verdict:?}");
    }
}
