//! The house rules, fewer pieces and the wall, and how they are stored.

use halma_core::{
    Hole, Holes, IllegalMove, Layout, Pieces, Player, Players, Reason, Record, Rules, Setting,
    State,
    record::{self, Doubt, Fault, link},
};
use serde_json::Value;

fn read(text: &str) -> Record {
    text.parse().unwrap()
}

fn state(text: &str) -> State {
    *read(text).game().state()
}

fn case(name: &str) -> Record {
    let mut lines = include_str!("data/games.jsonl")
        .lines()
        .chain(include_str!("data/variants.jsonl").lines());
    read(
        lines
            .find(|line| line.contains(name))
            .unwrap()
            .parse::<Value>()
            .unwrap()["record"]
            .as_str()
            .unwrap(),
    )
}

fn only(number: usize) -> Players {
    Players::NONE.with(Player::from_number(number).unwrap())
}

#[test]
fn a_wall_loses_at_the_stall_and_is_counted_down_before() {
    let record = read(include_str!("data/wall.halma"));
    let (game, walled_out) = (record.game(), Player::ALL[1]);
    let outcome = game.state().outcome().unwrap();
    assert_eq!((outcome.reason, outcome.players), (Reason::Block, only(2)));
    assert_eq!(game.state().shut_holes(walled_out).len(), 10);

    let shut_out = game
        .state_after(game.turns().len() - 6)
        .shut_out(walled_out)
        .unwrap();
    assert_eq!(
        (shut_out.rounds, shut_out.winners, shut_out.at_home),
        (3, only(2), Holes::NONE)
    );
    assert_eq!(
        game.state_after(game.turns().len() - 6)
            .shut_out(Player::FIRST),
        None
    );
}

#[test]
fn a_shut_out_player_is_told_of_the_piece_that_is_still_at_home() {
    let start = *case("with a piece still at home it is a stall")
        .game()
        .start();
    assert_eq!(start.shut_out(Player::FIRST).unwrap().at_home.len(), 1);
    assert!(!start.is_shut_out(Player::FIRST));
}

#[test]
fn a_closed_corner_has_its_own_refusal() {
    let turns = "j4-i5 j14-i13";
    let into_corner = "i5-g5".parse().unwrap();
    assert_eq!(
        state(&format!("[Layout \"2x10\"] {turns}")).check(into_corner),
        Ok(())
    );
    let closed = state(&format!("[Layout \"2x10\"] [Corners \"closed\"] {turns}"));
    assert_eq!(closed.check(into_corner), Err(IllegalMove::ClosedCorner));
}

#[test]
fn playing_on_keeps_the_turns_up_to_the_first_finish() {
    let for_places = case("one round, one place");
    let mut ended = read(&for_places.to_string().replace("[Places \"all\"]", ""));
    ended.comment("the last turn");
    assert_eq!(
        (ended.game().turns().len(), ended.game().state().places()),
        (3, None)
    );

    let resumed = ended.for_places();
    let state = resumed.game().state();
    assert_eq!(
        (resumed.game().turns().len(), state.to_move()),
        (1, Some(Player::ALL[1]))
    );
    assert_eq!(state.places(), Some(vec![only(1)]));
    assert_eq!(read(&resumed.to_string()), resumed);
    assert!(!resumed.to_string().contains("the last turn"));
}

#[test]
fn fewer_pieces_stand_nearest_the_tip_and_the_last_entry_fills_the_rest() {
    let game = Pieces::parse("3, 6")
        .unwrap()
        .game(Rules::new(Layout::Classic3))
        .unwrap();
    let holes = |names: &str| {
        names
            .split(' ')
            .map(|name| name.parse::<Hole>().unwrap())
            .collect::<Holes>()
    };
    assert_eq!(game.state().pieces(Player::ALL[0]), holes("m1 l2 n2"));
    assert_eq!(
        game.state().pieces(Player::ALL[1]),
        holes("a13 c13 e13 b12 d12 c11")
    );
    assert_eq!(game.state().pieces(Player::ALL[2]).len(), 6);
    assert_eq!(Record::new(game).version(), 1);

    let full = Pieces::parse("10,10,3")
        .unwrap()
        .game(Rules::new(Layout::Classic2))
        .unwrap();
    assert_eq!(full.rules().layout, Layout::Classic2);
    for bad in ["", "7", "6,", "6;3", "3,3,3,3,3,3,3", "-3", "266"] {
        assert_eq!(Pieces::parse(bad), None, "{bad}");
    }
}

const WITH_SEATS: &str =
    r#"[Layout "3x10"] [Player1 "Аня"] [Game "a1b2"] [Seats "human,human,3"] k3-m5 g13-i13"#;

#[test]
fn the_frozen_record_and_link_of_version_2_open_whole() {
    let text = include_str!("data/frozen/record-2.halma");
    let record = read(text);
    assert!(
        record
            .game()
            .rules()
            .house_rules()
            .eq(Setting::house_rules())
    );
    assert_eq!((record.version(), record.game().turns().len()), (2, 8));
    assert_eq!(record.to_string(), text);
    assert_eq!(
        link::decode(include_str!("data/frozen/link-2.txt")),
        Ok(record)
    );
}

#[test]
fn the_frozen_link_of_version_3_opens_whole() {
    let (frozen, record) = (
        include_str!("data/frozen/link-3.txt").trim(),
        read(WITH_SEATS),
    );
    assert_eq!(link::decode(frozen), Ok(record.clone()));
    assert_eq!(format!("#{}", link::encode(&record)), frozen);
}

#[test]
fn only_a_link_with_a_house_rule_takes_the_new_version() {
    let first_link = include_str!("data/frozen/link-1.txt").trim();
    let record = read(&format!(
        "[Jumps \"short\"] {}",
        include_str!("data/frozen/record-1.halma")
    ));
    assert_eq!(format!("#{}", link::encode(&record)), first_link);
    for rule in Setting::house_rules() {
        assert_eq!(
            read(&format!("[{} \"{}\"]", rule.tag(), rule.words()[1])).version(),
            2
        );
    }
}

#[test]
fn a_tag_that_the_first_release_only_kept_stays_without_a_meaning() {
    for line in include_str!("data/frozen/house-tags-1.jsonl").lines() {
        let sample: Value = line.parse().unwrap();
        let (text, fragment) = (
            sample["text"].as_str().unwrap(),
            sample["link"].as_str().unwrap(),
        );
        let record = record::read_version(text, 1).unwrap();
        assert_eq!((record.version(), record.tags().is_empty()), (1, false));
        assert_eq!(link::decode(fragment).as_ref(), Ok(&record));
        assert_eq!(format!("#{}", link::encode(&record)), fragment);
        assert_eq!(read(&record.to_string()), record);
        assert_eq!(
            record::find(text).unwrap().record.game().turns().len(),
            record.game().turns().len()
        );
    }
}

#[test]
fn a_mistyped_house_rule_is_refused_or_named_and_an_ordinary_tag_is_not() {
    let error = "[Layout \"2x10\"] [Jumps \"far\"] k3-m5"
        .parse::<Record>()
        .unwrap_err();
    assert!(matches!(error.fault, Fault::Value(bad) if bad.0.is_house_rule()));
    assert!(
        error
            .to_string()
            .ends_with("Jumps must be one of short, long"),
        "{error}"
    );

    let doubts = |text| {
        record::read(text)
            .unwrap()
            .warnings
            .iter()
            .map(|warning| warning.doubt)
            .collect::<Vec<_>>()
    };
    assert_eq!(doubts("[Jump \"long\"]"), [Doubt::MisspeltTag("Jumps")]);
    assert_eq!(
        doubts("Places: Tver and Kostroma\n[Place \"Tver\"] [Players \"2\"]"),
        []
    );
    assert!(
        state("corners: Closed\n[Jumps=long]")
            .rules()
            .house_rules()
            .count()
            == 2
    );
}
