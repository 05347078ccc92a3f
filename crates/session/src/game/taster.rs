//! A game of under a minute for a newcomer: the end of a race against the easiest rival, which begins with a chain of
//! six jumps and can be won in four moves.

use halma_core::{Board, Game, Holes, Layout, Player, Record, Rules};

use super::session::Session;
use crate::{message::Message, seat::Seats};

const BOARD: &str = "1/11/.11/.11./.....1......./......1...../.........../......4.../.....4.../....4...../\
                     .........../.....4....../......1....../..../444/44/4";
const CHAIN: &str = "m5-k15";

fn game() -> Game {
    let board = Board::parse(BOARD).expect("the taster has 121 holes");
    Game::from_position(Rules::new(Layout::Classic2), board, Player::FIRST).expect("the taster has all its pieces")
}

pub(crate) fn record() -> Record {
    Record::new(game())
}

pub(crate) fn seats() -> Seats {
    Seats::against(1)
}

/// Whether a person has played `other` against the computer from the taster's position.
pub(crate) fn is_taster(other: &Game, seats: Seats) -> bool {
    other.start() == game().start() && seats.sole_human(other.rules().sides().players()) == Some(Player::FIRST)
}

impl Session {
    /// What to do on this turn of the taster.
    pub(crate) fn taster_advice(&self) -> Option<Message> {
        let player = self.hand().filter(|_| self.is_taster())?;
        let state = self.state();
        if state.round() == 1 {
            return CHAIN.parse().ok().map(Message::TasterChain);
        }
        let pieces = state.rules().sides().colours(player).flat_map(|colour| state.board().pieces(colour));
        let outside: Holes = pieces.filter(|&hole| !state.rules().targets_of(player).contains(hole)).collect();
        Some(Message::TasterRace(outside))
    }
}
