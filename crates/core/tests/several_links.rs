//! `find`: which link opens when a message has several.

use halma_core::{
    Record,
    record::{
        self, NotFound,
        link::{self, LinkError},
    },
};

const OLD: &str = "[Layout \"2x10\"] [Game \"a\"] k3-m5";
const NEW: &str = "[Layout \"2x10\"] [Game \"a\"] k3-m5 k15-m13";

/// Replies. `MINE` is what the sender has just written, and `QUOTED` what they answer.
const REPLIES: &[&str] = &[
    "MINE\n\n> QUOTED",
    "> QUOTED\n\nMINE",
    "> MINE\n>\n> > QUOTED",
    "On Monday Anna wrote:\n> QUOTED\n\nMINE",
    "MINE\r\n-- \r\nBoris\r\n\r\nOn Monday Anna wrote:\r\n> QUOTED",
    "MINE\n\n-- \nQUOTED",
];
/// The same with no marks of quoting.
const UNMARKED_REPLIES: &[&str] = &[
    "MINE\n\nOn Monday Anna wrote:\nQUOTED",
    "MINE\n\n-----Original Message-----\nFrom: Anna\nSent: Monday\n\nQUOTED",
    "MINE\n\nчт, 31 дек. 2026 г. в 09:15, Аня <anna@example.com>:\nQUOTED",
    "[14:32] Аня: QUOTED\n[14:35] Боря: MINE",
    "QUOTED\nMINE",
];

fn parse(record: &str) -> Record {
    record.parse().unwrap()
}

fn address(record: &str) -> String {
    format!("https://example.com/#{}", link::encode(&parse(record)))
}

fn opened(reply: &str, mine: &str, quoted: &str) -> Result<Record, NotFound> {
    record::find(&reply.replace("MINE", mine).replace("QUOTED", quoted)).map(|found| found.record)
}

fn all_replies() -> impl Iterator<Item = &'static &'static str> {
    REPLIES.iter().chain(UNMARKED_REPLIES)
}

/// The address cut at each place in its code, and with one letter changed.
fn damaged(address: &str) -> impl Iterator<Item = String> {
    let code = address.find('=').unwrap() + 1;
    (code..address.len())
        .map(|length| address[..length].to_owned())
        .chain([address.replacen('F', "G", 1)])
}

#[test]
fn a_reply_on_top_opens_its_own_link() {
    let mail = include_str!("data/reply-on-top.txt");
    let [new, old] = [1, 5].map(|line| link::decode(mail.lines().nth(line).unwrap()).unwrap());
    assert_eq!(new.game().turns().len(), old.game().turns().len() + 1);
    assert_eq!(record::find(mail).unwrap().record, new);
}

#[test]
fn the_link_that_continues_the_others_opens_wherever_it_stands() {
    for reply in all_replies().chain(&["MINE QUOTED"]) {
        assert_eq!(
            opened(reply, &address(NEW), &address(OLD)),
            Ok(parse(NEW)),
            "{reply}"
        );
        assert_eq!(
            opened(reply, &address(OLD), &address(NEW)),
            Ok(parse(NEW)),
            "{reply}"
        );
    }
}

#[test]
fn of_unrelated_links_the_one_that_is_not_quoted_opens() {
    let rematch = "[Layout \"2x10\"] [Game \"b\"]";
    let other_move = "[Layout \"2x10\"] [Game \"a\"] j4-i5";
    let renamed = &format!("[Player1 \"Anna\"] {NEW}");
    for reply in all_replies() {
        for mine in [rematch, other_move, renamed, "[Layout \"3x10\"]"] {
            assert_eq!(
                opened(reply, &address(mine), &address(NEW)),
                Ok(parse(mine)),
                "{reply}"
            );
        }
    }
}

#[test]
fn a_damaged_newest_link_is_refused_beside_a_whole_old_one() {
    for reply in all_replies() {
        for mine in damaged(&address(NEW)) {
            assert_eq!(
                opened(reply, &mine, &address(OLD)),
                Err(NotFound::Link(LinkError::Damaged)),
                "{reply} {mine}"
            );
        }
    }
}

#[test]
fn a_damaged_link_does_no_harm_if_it_is_quoted() {
    for reply in REPLIES {
        for quoted in damaged(&address(OLD)) {
            assert_eq!(
                opened(reply, &address(NEW), &quoted),
                Ok(parse(NEW)),
                "{reply} {quoted}"
            );
        }
    }
}

#[test]
fn a_cut_link_does_no_harm_if_it_is_sent_again_whole() {
    let whole = address(NEW);
    assert_eq!(
        opened(
            "QUOTED\nSorry, once more:\nMINE",
            &whole,
            &whole[..whole.len() - 3]
        ),
        Ok(parse(NEW))
    );
}
