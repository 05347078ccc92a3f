//! What `read` takes, what it warns of, and what was stored before it did either.

use halma_core::{
    Player, Record,
    record::{
        self, Doubt, Fault, MAX_BYTES, MAX_TURNS,
        link::{self, LinkError},
    },
};
use serde_json::Value;

const TURNS: &str = "1. k3-m5 k15-m13\n2. m1-k3 m17-k15\n";

fn lines(jsonl: &str) -> impl Iterator<Item = Value> {
    jsonl
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

fn doubts(text: &str) -> Vec<(usize, Doubt)> {
    let warnings =
        record::read(text).map_or_else(|error| error.warnings, |reading| reading.warnings);
    warnings
        .iter()
        .map(|warning| (warning.line, warning.doubt))
        .collect()
}

#[track_caller]
fn assert_reads_as(typed: &str, clean: &str) {
    for reading in [
        record::read(typed).map_err(|e| e.to_string()),
        record::find(typed).map_err(|e| e.to_string()),
    ] {
        let found = reading.map(|reading| (reading.record.to_string(), reading.warnings));
        assert_eq!(
            found,
            Ok((record::read_stored(clean).unwrap().to_string(), Vec::new())),
            "{typed}"
        );
    }
}

#[track_caller]
fn assert_reads_back(record: &Record) {
    for text in [record.to_string(), format!("{record:#}")] {
        assert_eq!(record::read_stored(&text).as_ref(), Ok(record));
        assert_eq!(&record::read(&text).unwrap().record, record);
        assert_eq!(&record::find(&text).unwrap().record, record);
    }
    assert_eq!(link::decode(&link::encode(record)).as_ref(), Ok(record));
}

#[test]
fn every_shared_case_gives_its_game_or_its_message() {
    for case in lines(include_str!("data/typed.jsonl")) {
        let bytes = match case["hex"].as_str() {
            Some(hex) => (0..hex.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
                .collect(),
            None => case["text"].as_str().unwrap().as_bytes().to_vec(),
        };
        let found = record::find(&record::decode(&bytes).unwrap())
            .unwrap_or_else(|why| panic!("{case}: {why}"));
        if let Some(clean) = case["same_as"].as_str() {
            let clean = record::read_stored(clean).unwrap();
            assert_eq!(
                (found.record.game(), &found.warnings[..]),
                (clean.game(), &[][..]),
                "{case}"
            );
            assert_eq!(
                Player::ALL.map(|seat| found.record.name(seat)),
                Player::ALL.map(|seat| clean.name(seat))
            );
        } else {
            assert!(
                found.warnings[0]
                    .doubt
                    .to_string()
                    .contains(case["names"].as_str().unwrap()),
                "{case}"
            );
        }
    }
}

#[test]
fn a_plain_tag_is_read_however_it_is_punctuated() {
    let forms = "[N: \"V\"]|[N:\"V\"]|[N=\"V\"]|[N = \"V\"]|[N : «V»]|[N V]|[N: V]|[N=V]|[ N V ]|[N \"V]|[N V\"]|[N «V]|\
                 N: V|N:V|N = V|N \"V\"|N: \"V\"|  N:\tV  |[\u{202a}N \"V\"]";
    let tags = [
        ("Layout", "layout", "2x10"),
        ("Clock", "Clo\u{ad}ck", "60"),
        ("LastTurn", "Last Turn", "off"),
        ("LastTurn", "last_turn", "off"),
        ("Player1", "Player 1", "Аня П."),
        ("Player2", "Player2", "O'Neil"),
    ];
    for form in forms.split('|') {
        for (name, typed, value) in tags {
            let (before, after) = form.split_once('N').unwrap();
            let line = format!("{before}{typed}{}", after.replace('V', value));
            for around in [
                "@\n",
                "@\n[Stall \"9\"]\n",
                "[Stall \"9\"]\r\n@\r\n",
                "Final\n@\n\n",
            ] {
                let clean = around.replace('@', &format!("[{name} \"{value}\"]"));
                assert_reads_as(&(around.replace('@', &line) + TURNS), &(clean + TURNS));
            }
        }
    }
    assert_reads_as(
        "Layout 2x10\n[Event Club night]",
        "[Layout \"2x10\"][Event \"Club night\"]",
    );
    assert_reads_as(
        "[Event «x]\n[Layout «2x\u{200b}10»]",
        "[Layout \"2x10\"][Event \"x\"]",
    );
}

#[test]
fn turns_are_read_in_the_notations_of_other_games() {
    let joiners = [
        ":",
        " : ",
        "→",
        " → ",
        "->",
        " -> ",
        "-->",
        "=>",
        ">",
        "➡\u{fe0f}",
        "",
        "x",
        "×",
        "х",
        "--",
    ];
    let unseen = [
        "-\u{ad}",
        "\u{200b}-\u{200b}",
        "\u{200d}-",
        "\u{2066}-\u{2069}",
    ];
    for joiner in joiners.into_iter().chain(unseen) {
        assert_reads_as(&TURNS.replace('-', joiner), TURNS);
        let before = "k3-m5 k15-m13 m5-l6 m13-l12";
        assert_reads_as(
            &format!("{before} m1{joiner}k3{joiner}m5"),
            &format!("{before} m1-m5"),
        );
    }
    for typed in [
        "k3-m5!! k15-m13?? m1-k3!? m17-k15 !",
        "1 k3-m5 k15-m13 2 m1-k3 m17-k15",
        "1 k3-m5 2 k15-m13 3 m1-k3 4 m17-k15",
        "1: k3-m5 k15-m13 2: m1-k3 m17-k15",
        "17 k3-m5 k15-m13\n18 m1-k3 m17-k15",
        "1. k3-m5 1. ... k15-m13 m1-k3+ m17-k15#",
        "k\u{200b}3-m5\u{200b}k1\u{2060}5-m13 \u{202c} m1-k3 m17-k1\u{ad}5",
    ] {
        assert_reads_as(typed, TURNS);
    }
    for result in ["*", "1-0", "0–1", "1 : 0", "1:0", "1/2-1/2", "½-½", "1-0."] {
        assert_reads_as(
            &format!("{TURNS}{result} {{end}}"),
            &format!("{TURNS}{{end}}"),
        );
    }
}

#[test]
fn what_only_resembles_those_forms_is_refused() {
    for (text, word) in [
        ("k3-m5 1-0 k15-m13", "1-0"),
        ("k3-m5 12-25", "12-25"),
        ("k3-m5 7", "7"),
        ("k3-m5-", "k3-m5-"),
        ("k3←m5", "k3←m5"),
        ("[k3-m5 k15-m13]", "[k3-m5 k15-m13]"),
        (
            "[Event \"x\" Layout \"2x10\"]",
            "[Event \"x\" Layout \"2x10\"]",
        ),
        ("[Layout: \"5x10\"]", "[Layout: \"5x10\"]"),
        ("Clock: 1 minute\n[Event \"x\"]", "Clock: 1 minute"),
        ("k3-m5\nLayout: 2x10", "Layout: 2x10"),
    ] {
        assert_eq!(
            record::read(text).map(drop).map_err(|error| error.word),
            Err(word.into())
        );
    }
}

#[test]
fn a_doubtful_tag_is_named_with_its_line_and_its_meaning() {
    for (line, doubt) in [
        ("[Layuot \"2x10\"]", Doubt::MisspeltTag("Layout")),
        ("[Layot: 2x10]", Doubt::MisspeltTag("Layout")),
        ("[Board \"2x10\"]", Doubt::MisspeltTag("Layout")),
        ("[Раскладка \"2х10\"]", Doubt::MisspeltTag("Layout")),
        ("[Target \"any\"]", Doubt::MisspeltTag("Targets")),
        ("[Timeout \"lose\"]", Doubt::MisspeltTag("OnTimeout")),
        ("[Plyer2 \"x\"]", Doubt::MisspeltTag("Player2")),
        ("[Postion \"x\"]", Doubt::MisspeltTag("Position")),
        ("Clok: 60", Doubt::MisspeltTag("Clock")),
        ("# Clock: 60", Doubt::MisspeltTag("Clock")),
        ("(Clock \"60\")", Doubt::MisspeltTag("Clock")),
        ("**Clock:** 60", Doubt::MisspeltTag("Clock")),
        ("We played 2x10!", Doubt::MisspeltTag("Layout")),
        ("{Layout: 2x10}", Doubt::TagInBraces("Layout")),
        ("{[Clock \"60\"]}", Doubt::TagInBraces("Clock")),
        ("{Player1 \"Аня\"}", Doubt::TagInBraces("Player1")),
        ("{a game\n[Layout \"2x10\"] {x}", Doubt::SwallowedTurns),
    ] {
        assert_eq!(
            doubts(&format!("\n{line}\n[Event \"x\"]\n{TURNS}")),
            [(2, doubt)],
            "{line}"
        );
    }
    let warning = &record::read("[Clok \"60\"]").unwrap().warnings[0];
    assert_eq!(
        warning.to_string(),
        "line 1: \"[Clok \"60\"]\": this has no effect; it probably means the tag [Clock \"…\"]"
    );
}

#[test]
fn a_comment_that_swallows_turns_is_named_even_when_the_record_is_refused() {
    for text in [
        "k3-m5\n{good k15-m13 m1-k3 {end}",
        "k3-m5\n{good) k15 – m13\n{end} m1-k3",
        "k3-m5\n{oh\npass{end}",
    ] {
        assert_eq!(doubts(text), [(2, Doubt::SwallowedTurns)], "{text}");
    }
}

#[test]
fn ordinary_tags_titles_and_comments_bring_no_warning() {
    let names = "Game Seats Event Site Date Round White Black Result Annotator PlyCount TimeControl Time Termination \
                 Mode FEN SetUp ECO Opening Variation Variant Board Stage Section WhiteElo BlackElo WhiteClock \
                 BlackClock UTCDate EventDate Title Players Played Location Start Link";
    for name in names.split(' ') {
        assert_eq!(doubts(&format!("[{name} \"2\"]")), [], "{name}");
    }
    let text = "Clock trouble in the 2x10 final\n[Layout \"2x10\"] {Position: even} {Player1 starts}\n\
                k3-m5 {clock 45} {better is l4-m5} {sad :-{ }";
    assert_eq!(doubts(text), []);
}

#[test]
fn what_the_first_release_stored_is_the_same_record() {
    for sample in lines(include_str!("data/frozen/stored-1.jsonl")) {
        let (text, fragment) = (
            sample["text"].as_str().unwrap(),
            sample["link"].as_str().unwrap(),
        );
        let record = record::read_stored(text).unwrap();
        assert_eq!(format!("#{}", link::encode(&record)), fragment);
        assert_eq!(link::decode(fragment).as_ref(), Ok(&record));
        assert_eq!(
            record::find(text).unwrap().record.game().turns().len(),
            record.game().turns().len()
        );
        assert_reads_back(&record);
    }
}

#[test]
fn a_saved_file_whose_kept_tag_contradicts_it_opens_with_a_warning() {
    let text = "[Layout \"2x30\"]\n[Layout: \"2x10\"]\n";
    assert_eq!(text.parse(), record::read_stored(text));
    assert_eq!(doubts(text), [(2, Doubt::MisspeltTag("Layout"))]);
}

#[test]
fn a_kept_tag_is_set_changed_and_removed() {
    let mut record: Record = "[game \"old\"] [Event \"x\"] k3-m5".parse().unwrap();
    record.set_tag("Game", "k3f9x2").unwrap();
    record.set_tag("Seats", "human,2\r\n\0").unwrap();
    assert_eq!(
        (record.tag("Game"), record.tag("seats"), record.tags().len()),
        (Some("k3f9x2"), Some("human,2\n\u{fffd}"), 3)
    );
    assert_reads_back(&record);
    for name in ["", "Layout", "clock:", "two words", "a]"] {
        assert_eq!(record.set_tag(name, "x"), Err(Fault::BadTag));
    }
    record.remove_tag("Game");
    assert_eq!((record.tag("Game"), record.tag("Event")), (None, Some("x")));
}

#[test]
fn a_record_fits_exactly_as_long_as_it_reads_back() {
    let with_comment = |length| {
        let mut record: Record = TURNS.parse().unwrap();
        record.comment(&("}".repeat(1000) + &"x".repeat(length)));
        record
    };
    let room = MAX_BYTES - with_comment(0).to_string().len();
    assert!(with_comment(room).fits());
    assert_reads_back(&with_comment(room));
    let over = with_comment(room + 1);
    assert!(!over.fits());
    assert_eq!(link::decode(&link::encode(&over)), Err(LinkError::TooLarge));

    let shuffle = format!(
        "[Stall \"0\"] {}",
        "j4-k5 j14-k13 k5-j4 k13-j14 ".repeat(MAX_TURNS / 4)
    );
    let mut long: Record = shuffle.parse().unwrap();
    assert!(long.fits());
    long.play("draw".parse().unwrap()).unwrap();
    assert!(!long.fits());
}

#[test]
fn no_reader_takes_what_would_be_written_over_the_limit() {
    let backslashes = format!("{{{}}}", "\\a".repeat(MAX_BYTES * 2 / 5));
    assert_eq!(
        record::read(&backslashes).unwrap_err().fault,
        Fault::TooLarge
    );
    assert_eq!(
        record::read_stored(&backslashes).unwrap_err().fault,
        Fault::TooLarge
    );
    assert!(record::find(&backslashes).is_err());
    let one_byte = [b"{", &b"\xe4\xe0 ".repeat(MAX_BYTES / 4)[..], b"}"].concat();
    assert_eq!(
        Record::from_bytes(&one_byte).unwrap_err().fault,
        Fault::TooLarge
    );
}
