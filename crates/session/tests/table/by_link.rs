//! Two friends at two screens.

use std::rc::Rc;

use halma_art::Facing;
use halma_core::{Player, Turn, record::link};
use halma_session::{Action, Command, Intent, Message, Place, Seat, Seating, library::Storage};

use crate::support::{Memory, Visitor, computer};

const SEND: &str = "Send the link";

pub fn start(memory: &Rc<Memory>, first_move: &str) -> (Visitor, String) {
    let mut starter = Visitor::at(memory, "");
    starter.send(Command::Take(Action::Quick(
        halma_session::QuickStart::Friend,
    )));
    starter.click(first_move);
    let link = starter.share(SEND);
    (starter, link)
}

/// A new tab with a link in its address.
pub fn follow(memory: &Rc<Memory>, link: &str) -> Visitor {
    let mut visitor = Visitor::at(memory, "");
    visitor.send(Command::OpenLink(link.into()));
    visitor
}

fn answer(memory: &Rc<Memory>, link: &str, mv: &str) -> String {
    let mut visitor = follow(memory, link);
    visitor.click(mv);
    visitor.share(SEND)
}

/// As the released version made it.
fn plain_link(record: &str) -> String {
    format!(
        "#{}",
        link::encode(&format!("[Layout \"2x10\"] {record}").parse().unwrap())
    )
}

fn reseat(visitor: &mut Visitor, change: impl FnOnce(&mut Seating)) {
    let mut seating = Seating::of(visitor.table.session());
    change(&mut seating);
    visitor.send(Command::Reseat(Box::new(seating)));
}

#[test]
fn each_has_a_seat_moves_once_sends_and_waits() {
    let mut anya = Visitor::new("");
    anya.press("With a friend");
    anya.reads("make your move");
    anya.click("j4-k5");
    anya.click("j14-k13");
    assert_eq!(
        (anya.turns().as_str(), anya.status().as_str()),
        ("j4-k5", SEND)
    );
    assert!(anya.table.mode().abilities().undo);
    let link = anya.share(SEND);
    assert_eq!(
        (anya.status().as_str(), anya.table.mode().abilities().undo),
        ("Waiting for your friend", false)
    );
    assert_eq!(anya.share("Send again"), link);

    let boris = follow(&Rc::default(), &link);
    assert_eq!(
        (boris.status().as_str(), boris.title().as_str()),
        ("Your turn", "Friend – You")
    );
    let towards = |player| Facing::towards(boris.table.session().game().rules(), player);
    assert_eq!(
        (anya.table.facing(), boris.table.facing()),
        (towards(Player::FIRST), towards(Player::ALL[1]))
    );
    let can = boris.table.mode().abilities();
    assert_eq!(
        (
            can.undo,
            can.offer_draw.len(),
            can.resign.iter().collect::<Vec<_>>()
        ),
        (false, 0, vec![Player::ALL[1]])
    );
}

#[test]
fn however_links_arrive_each_has_one_entry_and_any_old_link_shows_the_latest() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let (_, first) = start(&anya, "j4-k5");
    let second = answer(&boris, &first, "j14-k13");
    let third = answer(&anya, &second, "k5-l6");

    let mut pasting = follow(&boris, &first);
    pasting.import(&format!("Твой ход: https://example.com/{third} !"));
    pasting.send(Command::Resume(pasting.entries()[0].id.clone(), 0));
    let (reloaded, plain_visit) = (follow(&boris, &first), Visitor::at(&boris, ""));
    for visitor in [
        reloaded,
        plain_visit,
        follow(&anya, &second),
        follow(&anya, &first),
        Visitor::at(&anya, ""),
    ] {
        assert_eq!(
            (visitor.turns().as_str(), visitor.entries().len()),
            ("j4-k5 j14-k13 k5-l6", 1)
        );
    }
    assert_eq!(
        [&anya, &boris].map(|memory| follow(memory, &third).status()),
        ["Waiting for your friend", "Your turn"]
    );
}

#[test]
fn two_games_that_begin_alike_stay_two() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let links = [start(&anya, "j4-k5").1, start(&anya, "j4-k5").1];
    let reply = answer(&boris, &links[0], "j14-k13");
    assert_eq!(follow(&boris, &links[1]).turns(), "j4-k5");
    assert_eq!(
        [
            follow(&anya, &reply).entries().len(),
            Visitor::at(&boris, "").entries().len()
        ],
        [2, 2]
    );
}

#[test]
fn an_absent_friend_never_runs_out_of_time() {
    let mut visitor = follow(
        &Rc::default(),
        &plain_link("[Clock \"5\"] [OnTimeout \"lose\"] j4-k5"),
    );
    visitor.click("j14-k13");
    visitor.wait(50_000);
    assert_eq!(
        (visitor.turns().as_str(), visitor.wake_at),
        ("j4-k5 j14-k13", None)
    );
}

#[test]
fn names_travel_and_ones_own_is_remembered() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let (mut starter, first) = start(&anya, "j4-k5");
    reseat(&mut starter, |seating| seating.names[0] = "Аня".into());
    let mut friend = follow(&boris, &first);
    reseat(&mut friend, |seating| seating.names[1] = "Борис".into());
    friend.click("j14-k13");
    let mut starter = follow(&anya, &friend.share(SEND));
    assert_eq!(starter.title(), "Аня – Борис");
    starter.click("k5-l6");
    starter.share(SEND);
    assert_eq!(starter.status(), "Waiting for Борис");
    assert_eq!(
        follow(&boris, &start(&anya, "l4-m5").1).title(),
        "Аня – Борис"
    );
}

#[test]
fn another_answer_to_one_move_is_kept_beside_the_first_and_said() {
    let anya = Rc::default();
    let (_, first) = start(&anya, "j4-k5");
    follow(&anya, &answer(&Rc::default(), &first, "j14-k13"));
    let other = follow(&anya, &answer(&Rc::default(), &first, "l14-m13"));
    other.reads("These moves differ");
    assert_eq!(
        (other.turns().as_str(), other.entries().len()),
        ("j4-k5 l14-m13", 1)
    );
    assert_eq!(other.branches(), ["j4-k5 l14-m13", "j4-k5 j14-k13"]);
}

#[test]
fn a_copied_link_that_comes_back_with_a_reply_makes_the_game_one_by_link() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let mut starter = Visitor::at(&anya, "layout=2x10&seats=human");
    starter.click("j4-k5");
    starter.send(Command::Take(Action::CopyLink));
    assert_eq!(starter.last_link(), plain_link("j4-k5"));
    let second = answer(&boris, &starter.last_link(), "j14-k13");
    let third = answer(&anya, &second, "k5-l6");
    assert_eq!(follow(&boris, &third).entries().len(), 1);
    let back = Visitor::at(&anya, "layout=2x10&seats=human");
    assert_eq!(
        (back.turns().as_str(), back.entries().len()),
        ("j4-k5 j14-k13 k5-l6", 1)
    );
}

#[test]
fn links_with_no_id_are_told_apart_by_their_names() {
    let memory = Rc::default();
    answer(&memory, &plain_link("[Player1 \"Аня\"] j4-k5"), "j14-k13");
    let other = follow(&memory, &plain_link("[Player1 \"Вера\"] j4-k5"));
    assert_eq!(
        (other.turns().as_str(), other.entries().len()),
        ("j4-k5", 2)
    );
}

#[test]
fn a_game_that_the_released_version_saved_from_a_link_is_played_on_in_its_seat() {
    let memory = Rc::<Memory>::default();
    let first = plain_link("j4-k5");
    let label =
        "star-halma save 1\nseats human\nseed 7\nupdated 1798160000000\norigin link 1\nturns 2";
    memory.set(
        "key:game:1",
        &format!("{label}\n\n[Layout \"2x10\"]\n\n1. j4-k5 j14-k13\n"),
    );
    assert_eq!(follow(&memory, &first).status(), SEND);
    let next = follow(&memory, &plain_link("j4-k5 j14-k13 k5-l6"));
    assert_eq!(
        (next.status().as_str(), next.entries().len()),
        ("Your turn", 1)
    );
}

#[test]
fn a_file_of_a_game_by_link_goes_to_its_entry_and_records_that_are_only_numbered_do_not() {
    let memory = Rc::default();
    let (mut visitor, _) = start(&memory, "j4-k5");
    visitor.import(&format!("{} j14-k13", visitor.table.session().record()));
    assert_eq!(
        (visitor.status().as_str(), visitor.entries().len()),
        ("Your turn", 1)
    );
    for turns in ["j4-k5", "l4-m5", "l4-m5 j14-k13"] {
        visitor.import(&format!("[Layout \"2x10\"] [Game \"1\"] {turns}"));
        assert_eq!(visitor.table.session().lineup().by_link, None);
    }
}

#[test]
fn among_three_whoever_only_looks_at_a_link_still_gets_their_own_seat() {
    let memory = Rc::default();
    let link = |turns: &str| {
        format!(
            "#{}",
            link::encode(
                &format!("[Layout \"3x10\"] [Game \"a\"] {turns}")
                    .parse()
                    .unwrap()
            )
        )
    };
    let second = follow(&memory, &link("j4-k5"));
    let reply = second.table.session().state().legal_moves()[0];
    let third = follow(&memory, &link(&format!("j4-k5 {reply}")));
    assert_eq!(
        (third.status().as_str(), third.entries().len()),
        ("Your turn", 1)
    );
}

#[test]
fn a_resignation_that_crosses_an_unsent_move_ends_the_one_game() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let (mut starter, first) = start(&anya, "j4-k5");
    follow(&boris, &first).click("j14-k13");
    starter.send(Intent::Turn(Turn::Resign(Player::FIRST)));
    let friend = follow(&boris, &starter.share(SEND));
    assert_eq!(
        (friend.status().as_str(), friend.entries().len()),
        ("You win!", 1)
    );
}

#[test]
fn a_game_that_began_under_a_shops_key_keeps_step_with_the_page_that_its_links_open() {
    let anya = Rc::<Memory>::default();
    let (_, first) = start(&anya, "j4-k5");
    let key = anya.keys().remove(0);
    anya.set("shop:game:1", &anya.get(&key).unwrap());
    anya.set(
        "friend:game:1",
        &anya
            .get(&key)
            .unwrap()
            .replace("\"here\":[1]", "\"here\":[2]"),
    );
    anya.remove(&key);
    answer(&anya, &answer(&Rc::default(), &first, "j14-k13"), "k5-l6");
    let has_move = |key| anya.get(key).unwrap().contains("k5-l6");
    assert_eq!(
        [has_move("shop:game:1"), has_move("friend:game:1")],
        [true, false]
    );
    assert!(
        anya.get("shop:game:1")
            .unwrap()
            .contains("\"origin\":\"2x30")
    );
}

#[test]
fn a_whole_link_takes_down_the_word_about_a_cut_one() {
    let link = plain_link("j4-k5");
    let mut visitor = Visitor::new("");
    visitor.import(&link[..link.len() - 3]);
    visitor.reads("cut off");
    visitor.send(Command::OpenLink(link));
    assert_eq!(visitor.table.messages(), [Message::WhoIsHere]);
}

#[test]
fn a_rematch_changes_seats_and_is_sent_before_any_move() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let mut friend = follow(&boris, &start(&anya, "j4-k5").1);
    friend.send(Intent::Turn(Turn::Resign(Player::ALL[1])));
    let mut starter = follow(&anya, &friend.share(SEND));
    assert_eq!(starter.status(), "You win!");
    starter.press("Rematch");
    let reply = answer(&boris, &starter.share(SEND), "l4-m5");
    let starter = follow(&anya, &reply);
    assert_eq!(
        (
            starter.table.session().sole_human(),
            starter.entries().len()
        ),
        (Some(Player::ALL[1]), 2)
    );
}

#[test]
fn any_seat_can_be_changed_in_mid_game_and_stays_so() {
    let memory = Rc::default();
    let (mut visitor, _) = start(&memory, "j4-k5");
    reseat(&mut visitor, |seating| seating.places[0] = Place::ByLink);
    assert_eq!(
        visitor.status(),
        "Waiting for your friend",
        "somebody must play here"
    );
    reseat(&mut visitor, |seating| {
        seating.places[1] = Place::Here(computer("3"))
    });
    visitor.answer("j14-k13");
    visitor.wait(1000);
    reseat(&mut visitor, |seating| {
        seating.places[1] = Place::Here(Seat::Human)
    });
    let mut back = Visitor::at(&memory, "");
    back.click("k5-l6 k13-l12");
    assert_eq!(
        (back.turns().as_str(), back.entries().len()),
        ("j4-k5 j14-k13 k5-l6 k13-l12", 1)
    );
}

#[test]
fn a_visit_by_a_link_still_tells_of_damaged_settings() {
    let memory = Rc::<Memory>::default();
    memory.set("key:settings", "damaged");
    assert!(
        follow(&memory, &plain_link("k3-m5"))
            .table
            .messages()
            .contains(&Message::BadSettings)
    );
}

#[test]
fn an_older_tab_follows_what_a_newer_one_has_sent_and_cannot_take_it_back() {
    let boris = Rc::default();
    let (_, first) = start(&Rc::default(), "j4-k5");
    let mut older = follow(&boris, &first);
    older.click("j14-k13");
    follow(&boris, &first).share(SEND);
    older.send(Intent::Undo);
    assert_eq!(
        (older.turns().as_str(), older.status().as_str()),
        ("j4-k5 j14-k13", "Waiting for your friend")
    );
}

#[test]
fn an_older_tab_does_not_send_a_move_that_a_newer_one_has_taken_back() {
    let boris = Rc::default();
    let (_, first) = start(&Rc::default(), "j4-k5");
    let mut older = follow(&boris, &first);
    older.click("j14-k13");
    follow(&boris, &first).send(Intent::Undo);
    older.send(Action::SendLink);
    assert_eq!(
        (older.turns().as_str(), older.last_link()),
        ("j4-k5", first)
    );
}

#[test]
fn a_link_that_was_offered_and_not_sent_is_still_to_be_sent() {
    let mut anya = Visitor::new("");
    anya.press("With a friend");
    anya.click("j4-k5");
    anya.press(SEND);
    assert_eq!(
        (anya.status().as_str(), anya.table.mode().abilities().undo),
        (SEND, true)
    );
}

#[test]
fn a_rematch_that_both_ask_for_is_one_game() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let mut friend = follow(&boris, &start(&anya, "j4-k5").1);
    friend.send(Intent::Turn(Turn::Resign(Player::ALL[1])));
    let mut starter = follow(&anya, &friend.share(SEND));
    starter.press("Rematch");
    friend.press("Rematch");
    friend.click("l4-m5");
    let (invitation, first_move) = (starter.share(SEND), friend.share(SEND));
    for (visitor, status) in [
        (follow(&anya, &first_move), "Your turn"),
        (follow(&boris, &invitation), "Waiting for your friend"),
    ] {
        assert_eq!(
            (
                visitor.turns().as_str(),
                visitor.status().as_str(),
                visitor.entries().len()
            ),
            ("l4-m5", status, 2)
        );
    }
}

#[test]
fn a_resignation_that_crosses_a_sent_move_follows_it_on_both_screens() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let (mut starter, first) = start(&anya, "j4-k5");
    let reply = answer(&boris, &first, "j14-k13");
    starter.send(Intent::Turn(Turn::Resign(Player::FIRST)));
    let resignation = starter.share(SEND);
    for visitor in [follow(&anya, &reply), follow(&boris, &resignation)] {
        assert_eq!(
            (visitor.branches(), visitor.entries().len()),
            (vec!["j4-k5 j14-k13 resign1".to_owned()], 1)
        );
        assert_eq!(
            visitor.table.actions(&visitor.table.messages()[0])[0],
            Action::Rematch
        );
    }
}

#[test]
fn a_backup_that_is_restored_after_a_link_was_opened_joins_its_game_and_gives_the_seat() {
    let (starter, first) = start(&Rc::default(), "j4-k5");
    let mut elsewhere = follow(&Rc::default(), &first);
    elsewhere.import(&starter.table.library().backup());
    assert_eq!(
        (elsewhere.status().as_str(), elsewhere.entries().len()),
        ("Waiting for your friend", 1)
    );
}

#[test]
fn ones_own_link_in_another_browser_asks_who_is_here() {
    let (_, first) = start(&Rc::default(), "j4-k5");
    let reply = answer(&Rc::default(), &first, "j14-k13");
    for says_so in [true, false] {
        let memory = Rc::default();
        let mut elsewhere = follow(&memory, &first);
        assert_eq!(elsewhere.table.messages(), [Message::WhoIsHere]);
        if says_so {
            elsewhere.send(Action::MyLink);
            assert_eq!(follow(&memory, &first).status(), "Waiting for your friend");
        }
        let later = follow(&memory, &reply);
        assert_eq!(later.table.session().sole_human(), Some(Player::FIRST));
        assert_eq!(
            later.table.messages().contains(&Message::WhoIsHere),
            !says_so
        );
    }
}

#[test]
fn nobody_is_asked_whose_name_is_in_the_link_and_no_name_goes_to_a_seat_that_is_guessed() {
    let named = || {
        let memory = Rc::<Memory>::default();
        memory.set("key:settings", "star-halma settings 1\nname Аня\n");
        memory
    };
    let known = follow(&named(), &start(&named(), "j4-k5").1);
    assert_eq!(
        (known.table.session().sole_human(), known.table.messages()),
        (Some(Player::FIRST), vec![Message::AwaitingReply])
    );

    let mut guessed = follow(&named(), &start(&Rc::default(), "j4-k5").1);
    assert_eq!(guessed.title(), "Friend – You");
    guessed.click("j14-k13");
    assert_eq!(guessed.title(), "Friend – Аня");
}

#[test]
fn a_computers_seat_travels_with_the_link() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let mut starter = Visitor::at(&anya, "layout=3x10&seats=human");
    reseat(&mut starter, |seating| {
        seating.places[1..3].fill(Place::ByLink)
    });
    starter.click("j4-k5");
    let mut friend = follow(&boris, &starter.share(SEND));
    friend.click("g13-i13");
    let mut starter = follow(&anya, &friend.share(SEND));
    reseat(&mut starter, |seating| {
        seating.places[2] = Place::Here(computer("3"))
    });
    starter.answer("s13-q13");
    starter.wait(1000);
    starter.click("k5-l6");
    let link = starter.share(SEND);
    for visitor in [follow(&boris, &link), follow(&Rc::default(), &link)] {
        assert_eq!(visitor.title(), "Friend – You – Wolf");
    }
}

#[test]
fn a_corrected_name_stays_corrected_whatever_link_is_opened() {
    let [anya, boris] = [(); 2].map(|()| Rc::<Memory>::default());
    let mut starter = Visitor::at(&anya, "");
    starter.press("With a friend");
    reseat(&mut starter, |seating| seating.names[0] = "Яня".into());
    starter.click("j4-k5");
    let first = starter.share(SEND);
    reseat(&mut starter, |seating| seating.names[0] = "Аня".into());
    let third = answer(&anya, &answer(&boris, &first, "j14-k13"), "k5-l6");
    for visitor in [
        follow(&anya, &first),
        follow(&boris, &third),
        follow(&boris, &first),
    ] {
        assert_eq!(visitor.table.session().record().name(Player::FIRST), "Аня");
    }
}

#[test]
fn the_invited_players_next_visit_shows_their_turn() {
    let boris = Rc::default();
    follow(&boris, &start(&Rc::default(), "j4-k5").1);
    let next = Visitor::at(&boris, "");
    assert_eq!(
        (next.turns().as_str(), next.status().as_str()),
        ("j4-k5", "Your turn")
    );
    assert!(Visitor::at(&boris, "layout=6x10").table.is_welcoming());
}

#[test]
fn an_exported_game_reopens_with_the_name_and_the_comment_that_were_added_and_its_unsent_move_unsent()
 {
    let mut visitor = follow(&Rc::default(), &start(&Rc::default(), "j4-k5").1);
    visitor.click("j14-k13");
    visitor.import(&format!(
        "[Player2 \"Борис\"] {} {{a good one}}",
        visitor.table.session().record()
    ));
    let record = visitor.table.session().record();
    assert_eq!(
        (record.name(Player::ALL[1]), record.comments_after(2).next()),
        ("Борис", Some("a good one"))
    );
    assert_eq!(
        (visitor.status().as_str(), visitor.entries().len()),
        (SEND, 1)
    );
}

#[test]
fn a_link_holds_nothing_that_the_sender_cannot_see() {
    let mut visitor = Visitor::new("seats=human");
    visitor.import(
        "My PIN is 1234\n[Layout \"2x10\"] [Player1 \"Ann\"] [Player5 \"x\"] [Phone \"5\"] [Game \"7\"] j4-k5 {secret}",
    );
    assert!(visitor.table.session().record().to_string().contains("PIN"));
    assert_eq!(
        format!("#{}", visitor.table.link().fragment),
        plain_link("[Player1 \"Ann\"] j4-k5")
    );
}

#[test]
fn a_name_that_is_corrected_and_sent_again_is_corrected_for_the_friend() {
    let (mut starter, _) = start(&Rc::default(), "j4-k5");
    let boris = Rc::default();
    for name in ["Anya Smirnova", "Anya", "Anya S."] {
        reseat(&mut starter, |seating| seating.names[0] = name.into());
        let friend = follow(&boris, &starter.share("Send again"));
        assert_eq!(friend.table.session().record().name(Player::FIRST), name);
    }
}

#[test]
fn a_file_of_a_game_by_link_is_that_game_on_another_device() {
    let (starter, link) = start(&Rc::default(), "j4-k5");
    let device = Rc::default();
    let mut visitor = Visitor::at(&device, "");
    visitor.import(&starter.table.session().record().to_string());
    visitor.press("I sent this link");
    let answered = follow(&device, &answer(&Rc::default(), &link, "j14-k13"));
    assert_eq!(
        (answered.entries().len(), answered.status().as_str()),
        (1, "Your turn")
    );
}

#[test]
fn a_link_does_not_take_over_a_game_at_one_screen_that_it_does_not_answer() {
    for (undoes, link) in [
        (true, "j4-k5 j14-k13"),
        (false, "[Player1 \"Stranger\"] j4-k5 j14-k13"),
    ] {
        let memory = Rc::default();
        let mut own = Visitor::at(&memory, "layout=2x10&seats=human");
        own.click("j4-k5");
        if undoes {
            own.click("j14-k13");
            own.send(Intent::Undo);
        }
        assert_eq!(follow(&memory, &plain_link(link)).entries().len(), 2);
        own.send(Command::Refresh);
        assert_eq!(
            (own.turns().as_str(), own.table.session().lineup().by_link),
            ("j4-k5", None)
        );
    }
}
