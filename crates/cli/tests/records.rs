//! `halma replay`, `perft`, `link` and `record`, as a user runs them.

mod support;

use serde_json::Value;
use support::halma;

#[test]
fn replay_prints_the_last_state_as_json() {
    let (code, output, ..) = halma(&["replay", "-"], b"[Layout \"2x10\"] j4-i5 resign1");
    let board = "4/44/444/4444/............./............/.........../........../........./........../.........../\
                 ............/....1......../.111/111/11/1";
    let result = r#"{"kind":"win","reason":"resignation","players":[2]}"#;
    assert_eq!(
        (code, output),
        (
            0,
            format!("{{\"board\":\"{board}\",\"toMove\":null,\"moves\":[],\"result\":{result}}}\n")
        )
    );
}

#[test]
fn replay_sorts_moves_as_strings() {
    let (_, output, ..) = halma(&["replay", "-"], b"[Layout \"2x10\"] k3-m5");
    assert!(
        output.contains(r#""toMove":2,"moves":["j14-i13","j14-k13","k15-i13","k15-m13","#),
        "{output}"
    );
}

#[test]
fn a_bad_record_or_file_exits_1_and_says_why() {
    let (code, output, error, _) = halma(&["replay", "-"], b"k3-m5\nm5-m7");
    assert_eq!((code, output.as_str()), (1, ""));
    assert_eq!(
        error,
        "halma: line 2: \"m5-m7\": that piece does not belong to the player to move\n"
    );
    let (code, _, error, _) = halma(&["replay", "no-such.halma"], b"");
    assert!(
        code == 1 && error.starts_with("halma: cannot read no-such.halma"),
        "{error}"
    );
}

#[test]
fn fifty_megabytes_are_refused_without_being_read() {
    let (code, _, error, taken) = halma(&["replay", "-"], &vec![b' '; 50 << 20]);
    assert_eq!(
        (code, error.as_str(), taken),
        (
            1,
            "halma: the record is larger than the limit of 1 MB\n",
            false
        )
    );
}

#[test]
fn a_russian_file_over_the_limit_is_too_large_even_if_reading_stops_within_a_letter() {
    for megabytes in [2, 4] {
        let (code, _, error, _) = halma(&["replay", "-"], "я".repeat(megabytes << 19).as_bytes());
        assert_eq!(
            (code, error.as_str()),
            (1, "halma: the record is larger than the limit of 1 MB\n")
        );
    }
}

#[test]
fn perft_prints_the_count_and_names_the_layouts_it_takes() {
    assert_eq!(halma(&["perft", "--layout", "3x20", "3"], b"").1, "22204\n");
    assert!(
        halma(&["perft", "--layout", "9x9", "3"], b"")
            .2
            .contains("2x30, 3x20, 6x10, 2x10, 3x10, 4x10")
    );
}

#[test]
fn a_record_becomes_a_link_and_back() {
    let record = "[Layout \"2x10\"]\n[Player1 \"Аня\"]\n\n1. k3-m5 {hello} k15-m13\n";
    let (_, link, ..) = halma(
        &["link", "--page", "https://example.com/", "-"],
        record.as_bytes(),
    );
    assert!(link.starts_with("https://example.com/#game="), "{link}");
    assert_eq!(halma(&["record", link.trim()], b"").1, record);
    assert_eq!(halma(&["record", "-"], link.as_bytes()).1, record);
    assert_eq!(
        halma(&["record", &link[..link.len() - 4]], b"").2,
        "halma: the link was cut off or altered\n"
    );
}

#[test]
fn every_command_finds_the_game_in_a_message() {
    let record = "[Layout \"2x10\"]\n\n1. k3-m5\n";
    let (_, link, ..) = halma(&["link", "-"], b"> Layout: 2x10\n> k3m5!\n\n-- \nBye");
    let message = format!("Your move (https://example.com/{})!", link.trim());
    assert_eq!(halma(&["record", &message], b"").1, record);
    assert_eq!(
        halma(&["replay", "-"], message.as_bytes()),
        halma(&["replay", "-"], record.as_bytes())
    );
    assert_eq!(
        halma(&["record", "example.com"], b"").2,
        "halma: the link has no #game= part\n"
    );
}

#[test]
fn a_doubt_or_an_empty_file_is_a_warning_and_exits_0() {
    let (code, output, error, _) = halma(&["replay", "-"], b"\n[Layot \"2x10\"]");
    assert!(
        code == 0 && output.starts_with('{') && error.starts_with("halma: warning: line 2: "),
        "{error}"
    );
    for empty in [&b""[..], b" \r\n", b"\xef\xbb\xbf"] {
        let (code, _, error, _) = halma(&["replay", "-"], empty);
        assert!(
            code == 0 && error.starts_with("halma: warning: the file is empty"),
            "{error}"
        );
    }
}

#[test]
fn a_refusal_comes_with_the_warning_that_explains_it() {
    let (code, _, error, _) = halma(&["replay", "-"], b"k3-m5 {good k15-m13\n{end} m1-k3");
    assert!(
        code == 1 && error.contains("lacks its }") && error.contains("halma: line 2: \"m1-k3\""),
        "{error}"
    );
}

#[test]
fn replay_gives_the_reference_answer_for_every_game_and_variant() {
    let files = [
        include_str!("../../core/tests/data/games.jsonl"),
        include_str!("../../core/tests/data/variants.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let case: Value = line.parse().unwrap();
        let (_, output, error, _) = halma(
            &["replay", "-"],
            case["record"].as_str().unwrap().as_bytes(),
        );
        let found: Value = output.parse().expect(&error);
        for key in ["board", "toMove", "moves", "result", "places"] {
            assert_eq!(found.get(key), case.get(key), "{key} in {}", case["name"]);
        }
    }
}

#[test]
fn perft_takes_rules_and_pieces() {
    let perft = |options: &[&str]| halma(&[&["perft", "--layout", "2x10"], options].concat(), b"");
    assert_eq!(perft(&["--rule", "Jumps=long", "4"]).1, "145924\n");
    assert_eq!(
        perft(&["--rule", "corners=closed", "--rule", "Places=all", "4"]).1,
        "110224\n"
    );
    // Ten pieces have 14 moves, and three have four steps and two jumps.
    assert_eq!(perft(&["--pieces", "10,3", "2"]).1, "84\n");
    assert_eq!(
        perft(&["--rule", "Jumps=far", "1"]).2,
        "halma: Jumps must be one of short, long\n"
    );
    assert!(
        perft(&["--pieces", "7", "1"])
            .2
            .contains("expected 10, 6 or 3")
    );
}
