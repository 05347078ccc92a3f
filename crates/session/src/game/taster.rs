//! A game of under a minute for a newcomer: the end of a race against level 1, which begins with a chain of
//! six jumps and can be won in four moves.

use halma_core::{Board, Game, Layout, Move, Player, Record, Rules};
use halma_library::{Seat, Seats, level};

const BOARD: &str = "1/11/.11/.11./.....1......./......1...../.........../......4.../.....4.../....4...../\
                     .........../.....4....../......1....../..../444/44/4";
const CHAIN: &str = "m5-k15";

fn game() -> Game {
    let board = Board::parse(BOARD).expect("the taster has 121 holes");
    Game::from_position(Rules::new(Layout::Classic2), board, Player::FIRST)
        .expect("the taster has all its pieces")
}

pub(crate) fn record() -> Record {
    Record::new(game())
}

pub(crate) fn seats() -> Seats {
    Seats::against(Seat::Computer(level(10)))
}

/// Whether a person has played `other` against the computer from the taster's position.
pub(crate) fn is_taster(other: &Game, seats: Seats) -> bool {
    seats.sole_human(other.rules().sides().players()) == Some(Player::FIRST)
        && other.start() == game().start()
}

/// The first move that it suggests.
pub(crate) fn chain() -> Move {
    CHAIN.parse().expect("the taster's chain is a move")
}
