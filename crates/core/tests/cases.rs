//! Games and move counts with answers from elsewhere.

use halma_core::{Move, Players, Record, perft};
use serde_json::{Value, json};

#[test]
fn every_reference_game_ends_in_the_reference_state() {
    let lines = include_str!("data/games.jsonl")
        .lines()
        .chain(include_str!("data/variants.jsonl").lines());
    let cases: Vec<Value> = lines.map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 113 + 135);
    for case in cases {
        let record: Record = case["record"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap_or_else(|e| panic!("{}: {e}", case["name"]));
        let state = record.game().state();
        let mut moves: Vec<_> = state.legal_moves().iter().map(Move::to_string).collect();
        moves.sort();
        let numbers = |players: Players| {
            players
                .iter()
                .map(|player| player.number())
                .collect::<Vec<_>>()
        };
        let places = state
            .places()
            .map(|places| places.into_iter().map(numbers).collect::<Vec<_>>());
        assert_eq!(json!(places), case["places"], "{}", case["name"]);
        let result = state.outcome().map(|outcome| {
            let players = numbers(outcome.players);
            json!({"kind": if outcome.is_draw() { "draw" } else { "win" }, "reason": outcome.reason.name(), "players": players})
        });
        let found = json!([
            state.board().to_string(),
            state.to_move().map(|player| player.number()),
            moves,
            result
        ]);
        assert_eq!(
            found,
            json!([case["board"], case["toMove"], case["moves"], case["result"]]),
            "{}",
            case["name"]
        );
    }
}

#[test]
fn move_trees_have_the_known_sizes() {
    for line in include_str!("data/perft.txt").lines() {
        let (tags, counts) = line.split_at(line.rfind(']').unwrap() + 1);
        let start = *tags.parse::<Record>().unwrap().game().start();
        for (count, depth) in counts.split_whitespace().zip(1..) {
            assert_eq!(
                perft(&start, depth).to_string(),
                count,
                "{tags} to depth {depth}"
            );
        }
    }
}

#[test]
fn one_player_alone_crosses_in_27_moves() {
    let record: Record = format!(
        "[Layout \"free 1\"] {}",
        include_str!("data/transfer-27.txt")
    )
    .parse()
    .unwrap();
    let outcome = record.game().state().outcome().unwrap();
    assert_eq!(
        (
            record.game().turns().len(),
            outcome.reason.name(),
            outcome.is_draw()
        ),
        (27, "finish", false)
    );
}
