use halma_core::{Layout, Turn};
use halma_session::{
    Level, Message, Speech, Status, Word, game::Trail, learning::Chapter, preferences::Lang,
};
use halma_text::{Catalogue, games, players, rules};

use crate::support::{FIRST, SECOND, game_catalogue, only, scene};

fn catalogue(code: &str) -> Catalogue {
    game_catalogue(Lang::parse(code).unwrap())
}

#[test]
fn russian_numbers_take_the_right_form() {
    let russian = catalogue("ru");
    let counted = [0, 1, 2, 5, 11, 12, 21, 22, 111]
        .map(|turns| russian.format(&games::turns(turns)))
        .join(", ");
    assert_eq!(
        counted,
        "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 12 ходов, 21 ход, 22 хода, 111 ходов"
    );
}

#[test]
fn a_level_has_its_languages_decimal_sign() {
    let level =
        |code, tenths| catalogue(code).format(&players::level(Level::from_tenths(tenths).unwrap()));
    assert_eq!(
        [level("en", 23), level("ru", 23), level("ru", 20)],
        ["level 2.3", "ур. 2,3", "ур. 2"]
    );
}

#[test]
fn a_typed_name_stays_text() {
    for name in ["you", "friend", "{ undo }", "{ $name }", "<b>"] {
        let scene = scene(Layout::Classic2, "human,human", only(FIRST), name);
        let said =
            [Status::ToMove(SECOND), Status::Awaiting(SECOND)].map(|status| scene.status(status));
        assert_eq!(
            said.map(|status| catalogue("en").format(&status)),
            [format!("{name} to move"), format!("Waiting for {name}")]
        );
    }
}

#[test]
fn a_screen_reader_is_told_of_a_pass() {
    let scene = scene(Layout::Classic2, "human,2", only(FIRST), "");
    let pass = Speech::Turn(Trail {
        player: SECOND,
        turn: Turn::Pass,
        path: None,
    });
    assert_eq!(
        catalogue("en").format(&scene.speech(&pass)),
        "Cat has no move and passes."
    );
}

#[test]
fn a_list_ends_with_its_languages_and() {
    let scene = scene(Layout::Classic4, "human,0,1,2", only(FIRST), "");
    let finishers = scene.cast.players.without(SECOND);
    let said = catalogue("en").format(&scene.message(&Message::LastTurn {
        finishers,
        player: SECOND,
    }));
    assert!(
        said.starts_with("All pieces are in for you, Hare and Cat! Chick gets"),
        "{said}"
    );
    assert_eq!(
        catalogue("ru").format(&scene.names(finishers)),
        "Вы, Заяц и Кот"
    );
}

#[test]
fn every_paragraph_of_the_rules_is_in_every_language() {
    let lengths = |lang| {
        let catalogue = game_catalogue(lang);
        Chapter::ALL.map(|chapter| {
            catalogue
                .format(&rules::chapter_text(chapter))
                .lines()
                .count()
        })
    };
    assert!(
        Lang::ALL
            .iter()
            .all(|&lang| lengths(lang) == lengths(Lang::default()))
    );
    assert_eq!(lengths(Lang::default())[0], 5);
}
