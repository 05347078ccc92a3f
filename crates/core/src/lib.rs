#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod block;
mod board;
mod corner;
mod game;
mod hole;
mod holes;
mod layout;
mod outcome;
mod perft;
mod pieces;
mod player;
mod race;
pub mod random;
mod reach;
pub mod record;
mod rules;
#[cfg(feature = "serde")]
mod serde_impls;
mod setting;
mod state;
mod turn;
mod typed;

pub use block::{BLOCK_WAIT, Shut, ShutOut, Straggler};
pub use board::Board;
pub use corner::{Colour, Corner};
pub use game::{Game, Played};
pub use hole::{Direction, Hole, NotAHole};
pub use holes::{HoleIter, Holes};
pub use layout::{Layout, Sides};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use pieces::Pieces;
pub use player::{Player, Players};
pub use reach::{Reach, shortest_path};
pub use record::Record;
pub use rules::{BlockRule, OnTimeout, Rules, Targets};
pub use setting::{Allowed, BadValue, Setting};
pub use state::{BadStart, State};
pub use turn::{IllegalMove, Move, NotATurn, Turn, WrittenTurn};
