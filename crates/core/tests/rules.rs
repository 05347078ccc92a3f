//! Single rules, and the reasons given for refusals.

use halma_core::{
    BadStart, Board, Colour, Game, Hole, Holes, IllegalMove, Layout, Player, Record, Rules, State,
    Turn,
};

fn state(record: &str) -> State {
    *record.parse::<Record>().unwrap().game().state()
}

fn case(name: &str) -> State {
    let line = include_str!("data/games.jsonl")
        .lines()
        .find(|line| line.contains(name))
        .unwrap();
    state(
        line.parse::<serde_json::Value>().unwrap()["record"]
            .as_str()
            .unwrap(),
    )
}

fn holes(names: &str) -> Holes {
    names
        .split(' ')
        .map(|name| name.parse::<Hole>().unwrap())
        .collect()
}

#[test]
fn each_refusal_has_its_own_reason_and_changes_nothing() {
    let idled = "[Layout \"2x10\"] [Dawdle \"1\"] j4-i5 j14-i13 l4-j4 i13-j14";
    for (record, turn, why) in [
        ("draw", "k3-m5", IllegalMove::GameOver),
        ("", "m9-n10", IllegalMove::NoPiece),
        ("", "j14-k13", IllegalMove::NotYourPiece),
        ("", "j4-j4", IllegalMove::SameHole),
        ("", "j4-l4", IllegalMove::Occupied),
        ("", "j4-l6", IllegalMove::OutOfReach),
        (
            "[Advance \"1\"] j4-k5 j14-k13",
            "k5-m5",
            IllegalMove::MustAdvance,
        ),
        (idled, "j4-l4", IllegalMove::Dawdling),
        ("", "pass", IllegalMove::MustMove),
        ("", "timeout", IllegalMove::NoClock),
        ("[Layout \"3x10\"]", "resign1", IllegalMove::CannotResign),
    ] {
        let mut tried = state(record);
        assert_eq!(
            tried.play(turn.parse().unwrap()),
            Err(why),
            "{record} {turn}"
        );
        assert_eq!(tried, state(record));
    }
}

#[test]
fn a_spelled_out_chain_may_pass_its_first_hole_but_must_be_all_jumps() {
    let after = state("[Layout \"2x10\"] k3-m5 k15-m13 m5-l6 m13-l12");
    let check = |text: &str| after.check_written(&text.parse().unwrap());
    assert_eq!(check("m1-k3-m5"), Ok("m1-m5".parse().unwrap()));
    assert_eq!(check("m1-k3-m1-k3-m5"), Ok("m1-m5".parse().unwrap()));
    assert_eq!(check("m1-o3-m5"), Err(IllegalMove::BrokenChain));
    assert_eq!(check("l4-k5-m5"), Err(IllegalMove::BrokenChain));
}

#[test]
fn a_new_round_begins_when_player_1_is_to_move() {
    let board = Board::start(Layout::Classic3.sides());
    let mut game =
        Game::from_position(Rules::new(Layout::Classic3), board, Player::ALL[2]).unwrap();
    assert_eq!(game.state().round(), 1);
    game.play("s13-q13".parse().unwrap()).unwrap();
    assert_eq!(
        (game.state().round(), game.state().to_move()),
        (2, Some(Player::FIRST))
    );
}

#[test]
fn a_free_game_takes_any_pieces_and_a_named_one_does_not() {
    let mut board = Board::EMPTY;
    board.set("m11".parse().unwrap(), Some(Colour::ALL[0]));
    board.set("n12".parse().unwrap(), Some(Colour::ALL[3]));
    let mut game = Game::from_position(
        Rules::new(Layout::parse("free 1").unwrap()),
        board,
        Player::FIRST,
    )
    .unwrap();
    for mv in ["m11-o13", "o13-p14"] {
        assert_eq!(game.state().to_move(), Some(Player::FIRST));
        game.play(mv.parse::<Turn>().unwrap()).unwrap();
    }
    assert_eq!(game.state().outcome().unwrap().reason.name(), "finish");
    assert_eq!(
        Record::new(game.clone())
            .to_string()
            .parse::<Record>()
            .unwrap()
            .game(),
        &game
    );
    let named = Game::from_position(Rules::new(Layout::Classic2), board, Player::FIRST);
    assert_eq!(
        named,
        Err(BadStart::PieceCount {
            colour: Colour::ALL[0],
            found: 1,
            expected: 10
        })
    );
}

#[test]
fn a_block_is_counted_down_and_names_the_pieces_that_shut_each_hole() {
    assert_eq!(
        case("a parked rival is not yet the only reason").turns_until_block(Player::FIRST),
        None
    );
    assert_eq!(
        case("four turns at the door").turns_until_block(Player::FIRST),
        Some(1)
    );
    assert_eq!(
        case("held up, with the rule off").turns_until_block(Player::FIRST),
        None
    );
    let shut = case("four rivals seal an empty tip").shut_holes(Player::FIRST);
    assert_eq!(
        shut.iter().map(|shut| shut.hole).collect::<Holes>(),
        holes("m17 l16 n16 k15 o15")
    );
    assert_eq!(
        (shut[0].by, shut[1].by),
        (holes("l16 n16 k15 o15"), holes("l16"))
    );
}

#[test]
fn the_race_is_clear_only_once_the_rivals_have_passed() {
    assert!(!state("[Layout \"2x10\"]").is_clear_run(Player::FIRST));
    assert!(case("a later player one move short").is_clear_run(Player::ALL[1]));
    assert!(!case("four turns at the door").is_clear_run(Player::FIRST));
    assert_eq!(state("[Layout \"2x10\"]").steps_left(Player::FIRST), 120);
}

#[test]
fn a_rival_is_an_intruder_only_in_a_corner_that_looks_finished() {
    assert_eq!(
        case("four turns at the door").intruders(Player::FIRST),
        holes("m17")
    );
    assert_eq!(state("").intruders(Player::FIRST), Holes::NONE);
}

#[test]
fn idle_moves_are_counted_down() {
    let left = |record| state(record).idle_moves_left(Player::FIRST);
    assert_eq!(left("j4-i5 j14-i13 l4-j4"), None);
    assert_eq!(left("[Dawdle \"2\"] j4-i5"), Some(2));
    assert_eq!(left("[Dawdle \"2\"] j4-i5 j14-i13 l4-j4"), Some(1));
}
