use core::fmt;

use super::{Memory, Podium, Run, State};
use crate::{BadValue, Board, Colour, Layout, OnTimeout, Player, Rules, Setting};

/// Why a game cannot start so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadStart {
    /// A setting is out of its range.
    Value(BadValue),
    /// Losing on time needs exactly two players.
    LoseNeedsTwo,
    /// The layout has no such player to move.
    NoSuchPlayer,
    /// A named layout has ten pieces of each of its colours, and none of another.
    #[allow(missing_docs, reason = "the names are the documentation")]
    PieceCount {
        colour: Colour,
        found: usize,
        expected: usize,
    },
    /// This player has no piece off its target.
    AlreadyFinished(Player),
}

impl State {
    /// The start of a game, with every colour at home.
    ///
    /// # Errors
    /// If the settings do not go together.
    pub fn new(rules: Rules) -> Result<State, BadStart> {
        State::from_position(rules, Board::start(rules.sides()), Player::FIRST)
    }

    /// A game that starts, in round 1, from other holes. With [`Layout::Free`] it may have any pieces.
    ///
    /// # Errors
    /// If the settings do not go together, the pieces are not the layout's, or somebody has already finished.
    pub fn from_position(rules: Rules, board: Board, to_move: Player) -> Result<State, BadStart> {
        let sides = rules.sides();
        Rules::default()
            .set(Setting::Clock, &rules.get(Setting::Clock))
            .map_err(BadStart::Value)?;
        if rules.on_timeout == OnTimeout::Lose && sides.count() != 2 {
            return Err(BadStart::LoseNeedsTwo);
        }
        if !sides.players().contains(to_move) {
            return Err(BadStart::NoSuchPlayer);
        }
        for colour in Colour::ALL {
            let (found, expected) = (
                board.pieces(colour).len(),
                sides.owner(colour).map_or(0, |_| 10),
            );
            if found != expected && !matches!(rules.layout, Layout::Free(_)) {
                return Err(BadStart::PieceCount {
                    colour,
                    found,
                    expected,
                });
            }
        }
        let memory = Memory {
            to_move,
            round: 1,
            runs: [Run::default(); 6],
            quiet: 0,
            podium: Podium::default(),
            ending: None,
        };
        let mut state = State {
            rules,
            board,
            memory,
        };
        for player in sides.players().iter() {
            if state.outside(player).is_empty() {
                return Err(BadStart::AlreadyFinished(player));
            }
            state.memory.runs[player.index()].lowest = state.total(player);
        }
        Ok(state)
    }
}

impl fmt::Display for BadStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BadStart::Value(value) => value.fmt(f),
            BadStart::LoseNeedsTwo => {
                f.write_str("OnTimeout \"lose\" is only for a game of two players")
            }
            BadStart::NoSuchPlayer => f.write_str("the layout has no such player to move"),
            BadStart::PieceCount {
                colour,
                found,
                expected,
            } => {
                write!(
                    f,
                    "the layout has {expected} pieces of colour {}, but the position has {found}",
                    colour.digit()
                )
            }
            BadStart::AlreadyFinished(player) => {
                write!(f, "player {} has already finished", player.number())
            }
        }
    }
}

impl core::error::Error for BadStart {}
