//! Positions for one player, written in the game's own notation. Tests build every one of them.

use std::str::FromStr;

use halma_core::{BlockRule, Board, Colour, Game, Layout, Player, Rules, Setting};

/// Holes or moves, with spaces between.
pub(super) fn list<T: FromStr>(text: &str) -> Vec<T> {
    text.split(' ')
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// The learner plays colour 1 on the holes `own`, and the pieces on `others` stand still.
pub(super) fn game(own: &str, others: &str, house_rule: Option<Setting>) -> Game {
    let mut board = Board::EMPTY;
    for (colour, holes) in [(Colour::ALL[0], own), (Colour::ALL[3], others)] {
        for hole in list(holes) {
            board.set(hole, Some(colour));
        }
    }
    let mut rules = Rules::new(Layout::parse("free 1").expect("a layout for one"));
    rules.stall = 0;
    rules.block = BlockRule::Off;
    if let Some(rule) = house_rule {
        rules.switch(rule, true);
    }
    Game::from_position(rules, board, Player::FIRST).expect("the learner has a piece to bring in")
}
