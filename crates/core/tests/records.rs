//! Records and links as people really save, type and send them.

use halma_core::{
    Game, Layout, Player, Record, Rules,
    record::{
        Fault, MAX_BYTES, MAX_TURNS,
        link::{self, LinkError},
    },
};

const CLEAN: &str = "[Layout \"2x10\"]\n[Clock \"60\"]\n[Player1 \"Аня\"]\n\n1. k3-m5 k15-m13\n2. m5-l6 timeout\n3. m1-k3-m5 m13-l12\n";

fn clean() -> Record {
    CLEAN.parse().unwrap()
}

#[test]
fn every_way_of_typing_gives_the_clean_record() {
    let changes: [&[(&str, &str)]; 17] = [
        &[("\n", "\r\n")],
        &[("\n", "\r")],
        &[("\n", "\n\n \n")],
        &[("\n", " ")],
        &[(" ", "\t")],
        &[(" ", "\u{a0}")],
        &[
            ("k3-m5 ", "K3-M5 "),
            ("timeout", "TIMEOUT"),
            ("Layout", "LAYOUT"),
            ("Player1", "player1"),
            ("2x10", "2X10"),
        ],
        &[("k3", "к3"), ("m5", "м5"), ("m1", "М1")],
        &[("2x10", "2х10")],
        &[("2x10", "2×10")],
        &[("-", "–")],
        &[("-", " — ")],
        &[("-", "- ")],
        &[(" \"", " «"), ("\"]", "»]")],
        &[(" \"", " “"), ("\"]", "”]")],
        &[(". ", ".")],
        &[("m5 ", "m5, "), ("13\n", "13,"), ("l12", "l12.")],
    ];
    for change in changes {
        let typed = change
            .iter()
            .fold(CLEAN.to_owned(), |text, (from, to)| text.replace(from, to));
        assert_ne!(typed, CLEAN);
        assert_eq!(typed.parse(), Ok(clean()), "{typed}");
    }
}

#[test]
fn every_encoding_gives_the_clean_record() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{CLEAN}");
    let (before, after) = CLEAN.split_once("\"Аня\"").unwrap();
    let windows = [
        before.as_bytes(),
        b"\xab\xc0\xed\xff\xbb",
        after.replace('-', "~").as_bytes(),
    ]
    .concat();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        windows
            .into_iter()
            .map(|byte| if byte == b'~' { 0x96 } else { byte })
            .collect(),
    ] {
        assert_eq!(Record::from_bytes(&bytes), Ok(clean()));
    }
}

#[test]
fn what_is_not_text_is_refused_rather_than_misread() {
    for bytes in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        b"\xff\xfek",
        &[CLEAN.as_bytes(), b"{\xd0}"].concat(),
    ] {
        assert_eq!(Record::from_bytes(bytes).unwrap_err().fault, Fault::NotText);
    }
}

#[test]
fn a_title_above_the_tags_is_kept() {
    for title in [
        "Партия №3, Аня — Боря",
        "Draw in the final",
        "Game 2x10, 25.12.2026",
        "25.12.2026",
        "Аня - Боря, тур 2",
    ] {
        let record: Record = format!("{title}\n\n{CLEAN}").parse().unwrap();
        assert_eq!(
            (record.game(), record.tags()),
            (
                clean().game(),
                &[("Title".to_owned(), title.to_owned())][..]
            )
        );
    }
}

#[test]
fn a_fault_is_reported_with_its_line_and_its_word_as_typed() {
    for (text, message) in [
        (
            "k3-m5\r\nК15 – м9",
            "line 2: \"К15 – м9\": no step or chain of jumps leads there",
        ),
        (
            "k3-m5\rk15-m14",
            "line 2: \"k15-m14\": the board has no such hole",
        ),
        ("k3 m5 k15-m13", "line 1: \"k3\": expected a move"),
        (
            "k3m5\n[Layout \"2x10\"]",
            "line 2: \"[Layout \"2x10\"]\": tags must come before",
        ),
        (
            "k3-n5\n[Layout \"2x10\"]",
            "line 1: \"k3-n5\": the board has no such hole",
        ),
        (
            "1. kk-mm\n[Layout \"2x10\"]",
            "line 1: \"kk-mm\": expected a move",
        ),
        (
            "[Layout \"2x10\"]\nMy game\nk3-m5",
            "line 2: \"My\": expected a move",
        ),
        (
            "Layout \"2x10\"]\n[Clock \"60\"]",
            "line 1: \"Layout\": expected a move",
        ),
        (
            "k3-m5\n[Layout \"2x10\"]",
            "line 2: \"[Layout \"2x10\"]\": tags must come before",
        ),
        (
            "\n[Layout \"5x10\"]",
            "line 2: \"[Layout \"5x10\"]\": Layout must be one of 2x30, 3x20",
        ),
        (
            "[Layout 2x10\n[Clock \"60\"]",
            "line 1: \"[Layout 2x10\": a tag must look like",
        ),
        (
            "[Clock \"60\"]\n[clock \"90\"]",
            "line 2: \"[clock \"90\"]\": this tag was already given",
        ),
        (
            "[Clock \"4\"]",
            "line 1: \"[Clock \"4\"]\": Clock must be 0 (off) or from 5 to 3600",
        ),
        (
            "[Layout \"3x10\"]\n[OnTimeout \"lose\"]",
            "line 2: \"[OnTimeout \"lose\"]\": OnTimeout \"lose\" is only",
        ),
        (
            "[Position \"4/444 1\"]",
            "line 1: \"[Position \"4/444 1\"]\": a position is 17 rows",
        ),
        (
            "k3-m5 {never closed\nk15-m13",
            "line 1: \"{never closed\": this comment has no closing",
        ),
        ("draw k3-m5", "line 1: \"k3-m5\": the game is already over"),
    ] {
        let found = text.parse::<Record>().unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn a_refused_record_offers_the_game_up_to_its_fault() {
    let error = format!("{CLEAN}4. m5-m17").parse::<Record>().unwrap_err();
    assert_eq!(error.sound_part.as_deref(), Some(&clean()));
}

#[test]
fn each_limit_is_the_last_size_that_opens() {
    let shuffle = format!(
        "[Stall \"0\"] {}",
        "j4-k5 j14-k13 k5-j4 k13-j14 ".repeat(MAX_TURNS / 4)
    );
    assert_eq!(
        shuffle.parse::<Record>().unwrap().game().turns().len(),
        MAX_TURNS
    );
    assert_eq!(
        (shuffle + "draw").parse::<Record>().unwrap_err().fault,
        Fault::TooManyTurns
    );
    let named = |length| {
        format!("[Player1 \"{}\"]", "я".repeat(length))
            .parse::<Record>()
            .map(drop)
            .map_err(|e| e.fault)
    };
    assert_eq!((named(200), named(201)), (Ok(()), Err(Fault::NameTooLong)));
    let blank = |length| {
        Record::from_bytes(&vec![b' '; length])
            .map(drop)
            .map_err(|error| error.fault)
    };
    assert_eq!(
        (blank(MAX_BYTES), blank(MAX_BYTES + 1)),
        (Ok(()), Err(Fault::TooLarge))
    );
}

#[test]
fn a_link_to_250_turns_is_short_and_all_letters_and_digits() {
    let mut rules = Rules::new(Layout::Leaflet6);
    (rules.stall, rules.clock) = (0, 120);
    let mut record = Record::new(Game::new(rules).unwrap());
    Player::ALL
        .into_iter()
        .for_each(|player| record.set_name(player, "Александра").unwrap());
    (0..250).for_each(|_| {
        record
            .play(record.game().state().legal_moves()[0].into())
            .unwrap()
    });
    let fragment = link::encode(&record);
    assert!(fragment.len() < 850, "{}", fragment.len());
    assert!(
        fragment
            .strip_prefix("game=")
            .unwrap()
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric())
    );
    assert_eq!(
        link::decode(&format!("https://example.com/halma/#{fragment}).\n")),
        Ok(record)
    );
}

#[test]
fn no_cut_or_altered_link_opens() {
    let whole = link::encode(&clean());
    for at in "game=".len()..whole.len() {
        assert_eq!(link::decode(&whole[..at]), Err(LinkError::Damaged));
        for other in ('0'..='9')
            .chain('a'..='z')
            .chain('A'..='Z')
            .filter(|&other| !whole[at..].starts_with(other))
        {
            assert_eq!(
                link::decode(&format!("{}{other}{}", &whole[..at], &whole[at + 1..])),
                Err(LinkError::Damaged)
            );
        }
    }
}

#[test]
fn the_frozen_record_and_link_of_version_1_open_whole() {
    let record: Record = include_str!("data/frozen/record-1.halma").parse().unwrap();
    let rules = record.game().rules();
    assert_eq!(
        (
            rules.stall,
            rules.clock,
            rules.advance,
            rules.dawdle,
            rules.last_turn
        ),
        (12, 60, 15, 3, false)
    );
    assert_eq!(
        (record.name(Player::ALL[0]), record.name(Player::ALL[1])),
        ("Аня \"<b>\" ]", "two\nlines \\")
    );
    assert_eq!(
        record.comments_after(3).collect::<Vec<_>>(),
        ["a } and a \"quote\""]
    );
    let turns: Vec<_> = record
        .game()
        .turns()
        .iter()
        .map(|played| played.turn().to_string())
        .collect();
    assert_eq!(
        turns,
        ["k15-m13", "k3-m5", "timeout", "m1-k3", "m13-l12", "resign2"]
    );
    assert_eq!(
        link::decode(include_str!("data/frozen/link-1.txt")),
        Ok(record)
    );
}

#[test]
fn no_way_in_lets_a_nul_make_a_file_that_does_not_open() {
    assert_eq!(
        "[Event \"a\0\"]"
            .parse::<Record>()
            .map_err(|error| error.fault),
        Err(Fault::NotText)
    );
    let mut record: Record = "k3-m5".parse().unwrap();
    record.set_name(halma_core::Player::FIRST, "a\0").unwrap();
    record.comment("\0");
    assert_eq!(
        record.to_string(),
        "[Layout \"2x30\"]\n[Player1 \"a\u{fffd}\"]\n\n1. k3-m5 {\u{fffd}}\n"
    );
    let by_link = link::decode("#game=HWaqmK70000ONtYr2").unwrap();
    assert_eq!(by_link.name(halma_core::Player::FIRST), "a\u{fffd}");
}
