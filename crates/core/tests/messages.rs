//! `find`: records and links inside the messages that carry them.

use halma_core::{
    NotATurn, Record,
    record::{
        self, Doubt, Fault, NotFound,
        link::{self, LinkError},
    },
};

const RECORD: &str = "[Layout \"2x10\"]\n\n1. k3-m5 k15-m13\n2. m1-k3 m17-k15\n";

/// `URL` is the whole address, `CODE` its code, `HEAD` and `TAIL` that code's halves, and `OLD` an earlier link.
const WAYS_TO_PASTE: &[&str] = &[
    "URL",
    "#game=CODE",
    "game=CODE",
    "  URL \r\n",
    "Your move: URL",
    "URL your move",
    "URL твой ход!",
    "Твой ход:URL.",
    "URLтвой ход",
    "URL🙂",
    "URL…",
    "URL's the one",
    "(URL)",
    "<URL>",
    "[URL]",
    "{URL}",
    "«URL»",
    "“URL”,",
    "'URL'",
    "`URL`",
    "**URL**",
    "_URL_",
    "URL/",
    "URL?fbclid=abc",
    "URL&utm_source=chat",
    "URL%20text",
    "URL#more",
    "\u{202a}URL\u{202c}",
    "https://example.com/?game=7#game=CODE",
    "https://example.com/#GAME=CODE",
    "https://example.com/%23game=CODE",
    "https://example.com/%23game%3DCODE",
    "https://example.org/away?to=https%3A%2F%2Fexample.com%2F%23game%3dCODE&from=chat",
    "https://example.org/?u=https%253A%252F%252Fexample.com%252F%2523game%253DCODE%2526x",
    "<a href=\"URL\">play</a>",
    "<a href=\"https://example.com/&#35;game&#61;CODE\">https://example.com/#game=HEAD…</a>",
    "https://example.com/#game=HEAD<wbr>TAIL",
    "[play](URL)",
    "[Layout 2x10](URL)",
    "[URL](URL)",
    "[url=URL]play[/url]",
    "[url=\"URL\"]play[/url]",
    "<URL|play>",
    "{\"text\": \"URL\"}",
    "[25.12.2026 14:32] Аня: URL",
    "Аня, [25.12.2026 14:32]\nURL",
    "25/12/2026, 14:32 - Аня: URL",
    "k3-m5! URL",
    "k3-m5\nURL",
    "URL\n[image: logo]",
    "URL\nStar Halma\nChinese checkers in the browser",
    "Hello,\n\nURL\n\n-- \nАня\nhttps://example.org/",
    "https://example.com/#game=HEAD\nTAIL",
    "https://example.com/#game=HEAD\r\n  TAIL\r\nyour move",
    "https://example.com/#game=HEAD TAIL",
    "https://example.com/#game=HEAD-\nTAIL",
    "https://example.com/#game=HEAD\u{ad}TAIL",
    "https://example.com/#game=HEAD%0ATAIL",
    "> https://example.com/#game=HEAD\n> TAIL",
    "https://example.com/#game=\nCODE",
    "https://example.com/#ga\nme=CODE",
    "https://example.com/#game=3DHEAD=\r\nTAIL",
    "[14:32] Аня: https://example.com/#game=HEAD\n[14:32] Аня: TAIL",
    "OLD\nURL",
    "OLD URL https://example.com/#game=HEAD",
    "https://example.com/#game=HEAD sorry, URL",
    "URL\n\n> [Layout \"2x10\"]\n> 1. k3-m5",
];

fn clean() -> Record {
    RECORD.parse().unwrap()
}

fn pasted(way: &str, code: &str) -> String {
    let old = link::encode(&"[Layout \"2x10\"] k3-m5".parse().unwrap());
    let (head, tail) = code.split_at(code.len() / 2);
    let way = way.replace("OLD", &format!("https://example.com/#{old}"));
    way.replace("URL", "https://example.com/#game=CODE")
        .replace("CODE", code)
        .replace("HEAD", head)
        .replace("TAIL", tail)
}

fn code() -> String {
    link::encode(&clean()).split_off("game=".len())
}

#[test]
fn a_whole_link_opens_however_it_is_pasted() {
    let opens = |way: &&str| {
        record::find(&pasted(way, &code()))
            .is_ok_and(|found| found.from_link && found.record == clean())
    };
    assert_eq!(
        WAYS_TO_PASTE
            .iter()
            .copied()
            .filter(|way| !opens(way))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_cut_or_altered_link_is_damaged_however_it_is_pasted() {
    let code = code();
    let cut = (1..code.len()).map(|length| code[..length].to_owned());
    for damaged in cut.chain([
        code.replacen('F', "G", 1),
        code.replacen('F', "", 1),
        format!("{code}x"),
    ]) {
        for way in WAYS_TO_PASTE
            .iter()
            .filter(|way| !way.contains("OLD") && !way.contains("[Layout \""))
        {
            let text = pasted(way, &damaged);
            assert_eq!(
                record::find(&text).map(drop),
                Err(NotFound::Link(LinkError::Damaged)),
                "{text}"
            );
        }
    }
    assert_eq!(
        record::find("https://example.com/?game=7"),
        Err(NotFound::Link(LinkError::NoGame))
    );
}

#[test]
fn a_long_link_opens_wrapped_at_any_width() {
    let mut record = clean();
    record.comment(&"long ".repeat(2000));
    let address = format!("https://example.com/#{}", link::encode(&record));
    for width in (1..30).chain([72, 76]) {
        let lines: Vec<_> = address
            .as_bytes()
            .chunks(width)
            .map(String::from_utf8_lossy)
            .collect();
        assert!(
            record::find(&lines.join("\n> ")).is_ok_and(|found| found.record == record),
            "{width}"
        );
    }
}

#[test]
fn a_fragment_opens_with_junk_after_its_code() {
    for junk in ["&utm_source=chat", "%20text", "?x=1", "#more", "”"] {
        assert_eq!(
            link::decode(&format!("#game={}{junk}", code())),
            Ok(clean())
        );
    }
}

#[test]
fn a_record_that_holds_a_link_is_a_record() {
    for way in [
        "l4-m5 {URL}",
        "> l4-m5 {see\n> URL\n> }",
        "[Site \"URL\"]\nl4-m5",
        "From URL\n[Event \"x\"]\nl4-m5",
        "l4-m5\n-- \nURL",
    ] {
        let found = record::find(&pasted(way, &code())).unwrap();
        assert_eq!(
            (found.from_link, found.record.game().turns().len()),
            (false, 1),
            "{way}"
        );
    }
    let broken = record::find(&pasted("[Site \"URL\"]\nl4-m9", &code()));
    assert!(matches!(broken, Err(NotFound::Record(error)) if error.line == 2));
}

#[test]
fn what_surrounds_a_record_is_left_out() {
    let quoted = |prefix| {
        RECORD
            .lines()
            .map(|line| format!("{prefix}{line}\n"))
            .collect::<String>()
    };
    let ways = [
        "@\n-- \nАня\n+7 900 000-00-00\n[image: logo]",
        "@--\nАня",
        "@-- Аня",
        "@-- \nАня\nPosition: manager",
        "@Result: 1-0",
        "Аня, [25 дек. 2026 г., 10:15:00]:\n@",
        "[10:15] Аня:\n@",
        "@\nSent from my phone",
        "@Отправлено с телефона",
        "@\nYour move!\n\nBest regards,\nАня",
        "@С уважением,\nАня",
        "@________\nNot for anybody else.",
        "Here it is:\n```text\n@```\nWhat do you think?",
        "~~~\n@~~~",
        "```@```",
        "Аня, [25.12.2026 10:15]\n@",
        "[10:15, 25/12/2026] Аня: @[10:16, 25/12/2026] Боря: nice",
        "\u{200e}[25/12/26, 10:15:07 AM] Аня: @",
        "25/12/2026, 10:15 - Аня: @",
        "Аня: @",
        "---------- Forwarded message ---------\nFrom: a\nDate: 25-12-2026 10:15\nTo: b\n\n@",
    ];
    let more = [
        quoted(">"),
        RECORD.replace("[Layout \"2x10\"]", "Layout: 2x10\nDate: today"),
        quoted("> > "),
        format!(
            "Well played.\n\nOn Fri, 25 Dec 2026 at 10:15, Аня wrote:\n{}Until Monday.",
            quoted("> ")
        ),
        quoted("[25.12.2026 10:15] Аня: "),
        RECORD.replace("2. ", "\nБоря, [25.12.2026 10:16]\n2. "),
    ];
    for text in ways
        .map(|way| way.replace('@', RECORD))
        .into_iter()
        .chain(more)
    {
        for line_end in ["\n", "\r\n", "\r"] {
            let found = record::find(&text.replace('\n', line_end)).map_err(|why| why.to_string());
            let found =
                found.map(|found| (found.record.to_string(), found.warnings, found.from_link));
            assert_eq!(found, Ok((RECORD.into(), Vec::new(), false)), "{text}");
        }
    }
}

#[test]
fn a_title_and_a_comment_of_several_lines_are_no_surroundings() {
    let text =
        "Final, 25.12.2026 10:15\n\n[Layout \"2x10\"]\nk3-m5 {one\n\n-- \n> Thanks:\n} k15-m13";
    assert_eq!(record::find(text).unwrap(), record::read(text).unwrap());
}

#[test]
fn lines_keep_their_numbers() {
    let error =
        record::find("Look:\r\n\r\n> ```\r\n> [Clok \"60\"]\r\n> 1. k3-m9\r\n> ```").unwrap_err();
    let NotFound::Record(error) = error else {
        panic!("{error}")
    };
    assert_eq!(
        (error.line, error.word.as_str(), error.warnings[0].line),
        (5, "k3-m9", 4)
    );
}

#[test]
fn nothing_that_may_belong_to_the_game_is_left_out_in_silence() {
    for (text, line, doubt) in [
        ("k3-m5\n\nthen k15-m13", 3, Doubt::SkippedTurns),
        ("k3-m5\n\nresgn1", 3, Doubt::SkippedTurns),
        ("k3-m5\n\nfrom k15 to m13", 3, Doubt::SkippedTurns),
        ("k3-m5\n\nI resign", 3, Doubt::SkippedTurns),
        ("k3-m5\n\n2. kk-mm", 3, Doubt::SkippedTurns),
        ("My move is k15 - m13\n> k3-m5", 1, Doubt::SkippedTurns),
        (
            "[Event \"x\"]\nClok: 60\nk3-m5",
            2,
            Doubt::MisspeltTag("Clock"),
        ),
        ("Layot: 2x10\nk3-m5", 1, Doubt::MisspeltTag("Layout")),
        (
            "We played 2x10:\n```\nk3-m5\n```",
            1,
            Doubt::MisspeltTag("Layout"),
        ),
    ] {
        let warnings = record::find(text).unwrap().warnings;
        assert_eq!(
            warnings
                .iter()
                .map(|warning| (warning.line, warning.doubt))
                .collect::<Vec<_>>(),
            [(line, doubt)]
        );
    }
    for text in [
        "k3-m5\nresgn1",
        "k3-m5\n\nk15-m14",
        "kk-mm\nk3-m5",
        "k3 m5\nk15-m13",
        "Hello",
        "```\n```",
        "k3-m5\nk15:13",
    ] {
        assert!(
            !record::find(text).is_ok_and(|found| found.warnings.is_empty()),
            "{text}"
        );
    }
}

#[test]
fn text_with_no_tag_and_no_turn_is_refused() {
    for (text, line, word) in [
        ("12345", 1, "12345"),
        ("\r\n 7 \r\n8", 2, "7"),
        ("1-0", 1, "1-0"),
        ("*", 1, "*"),
        ("1. 2. 3.", 1, "1. 2. 3."),
        ("1.\n2.\n½-½", 1, "1."),
        (",", 1, ","),
        ("{a comment}", 1, "{a comment}"),
        ("Hello,\n\n> {a comment}", 3, "{a comment}"),
    ] {
        let Err(NotFound::Record(error)) = record::find(text) else {
            panic!("{text}")
        };
        assert_eq!(
            (error.line, error.word.as_str(), error.fault),
            (line, word, Fault::NotATurn(NotATurn::Unknown))
        );
        assert!(record::read(word).is_ok(), "{word}");
    }
    for text in [
        "[Layout \"2x30\"]",
        "{new} [Layout \"2x30\"] *",
        "Final\n[Event \"x\"]",
        "Clock: 60",
        "draw",
    ] {
        assert_eq!(record::find(text).unwrap(), record::read(text).unwrap());
    }
}
