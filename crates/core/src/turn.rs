use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::{Hole, Player, typed};

/// A piece's first and last hole. Chains that share both are the same move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Hole,
    /// Where it stops.
    pub to: Hole,
}

impl Move {
    /// Whether it goes to a neighbouring hole. No chain of jumps ends on one.
    pub const fn is_step(self) -> bool {
        self.from.steps_to(self.to) == 1
    }

    /// The same move backwards.
    #[must_use]
    pub const fn reversed(self) -> Move {
        Move {
            from: self.to,
            to: self.from,
        }
    }
}

/// One entry in a game's list of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// A step or a chain of jumps.
    Move(Move),
    /// The player has no move.
    Pass,
    /// The player's clock ran out.
    Timeout,
    /// All agree a draw.
    Agreement,
    /// This player resigns, whoever is to move.
    Resign(Player),
}

impl Turn {
    /// The move, if this turn is one.
    pub const fn as_move(self) -> Option<Move> {
        if let Turn::Move(mv) = self {
            Some(mv)
        } else {
            None
        }
    }
}

impl From<Move> for Turn {
    fn from(mv: Move) -> Turn {
        Turn::Move(mv)
    }
}

/// A turn as somebody wrote it, which may spell out a chain. See [`State::check_written`](crate::State::check_written).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenTurn {
    /// The turn.
    pub turn: Turn,
    /// The holes named between a move's first and last.
    pub via: Vec<Hole>,
}

/// Why a text is no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotATurn {
    /// It is neither holes joined by dashes nor one of the words for a turn.
    Unknown,
    /// It names a hole that the board does not have.
    NoSuchHole,
}

/// Why a turn was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The first hole is empty.
    NoPiece,
    /// The piece is not one of the player to move.
    NotYourPiece,
    /// The move ends where it began.
    SameHole,
    /// A piece stands on the last hole.
    Occupied,
    /// No step and no chain of jumps leads there.
    OutOfReach,
    /// The path that was spelled out is no chain of jumps.
    BrokenChain,
    /// Mandatory advance is in force, and another move does advance.
    MustAdvance,
    /// The player has made all the idle moves that are allowed in a row.
    Dawdling,
    /// A player who has a move may not pass.
    MustMove,
    /// A timeout needs a clock.
    NoClock,
    /// Only a player in a game of two can resign.
    CannotResign,
    /// Corners are closed, and this one is neither the piece's home nor its target.
    ClosedCorner,
}

impl FromStr for WrittenTurn {
    type Err = NotATurn;

    /// Takes any case, any kind of dash with or without spaces round it, and Cyrillic look-alike letters.
    fn from_str(text: &str) -> Result<WrittenTurn, NotATurn> {
        let words = [
            ("pass", Turn::Pass),
            ("timeout", Turn::Timeout),
            ("draw", Turn::Agreement),
            ("resign1", Turn::Resign(Player::ALL[0])),
            ("resign2", Turn::Resign(Player::ALL[1])),
        ];
        if let Some(&(_, turn)) = words
            .iter()
            .find(|(word, _)| typed::reads_as(typed::trim(text), word))
        {
            return Ok(WrittenTurn {
                turn,
                via: Vec::new(),
            });
        }
        let hole = |name| {
            let name = typed::trim(name);
            name.parse().map_err(|_| {
                if looks_like_hole(name) {
                    NotATurn::NoSuchHole
                } else {
                    NotATurn::Unknown
                }
            })
        };
        match text
            .split(typed::is_dash)
            .map(hole)
            .collect::<Result<Vec<Hole>, _>>()?[..]
        {
            [from, ref via @ .., to] => Ok(WrittenTurn {
                turn: Move { from, to }.into(),
                via: via.to_vec(),
            }),
            _ => Err(NotATurn::Unknown),
        }
    }
}

/// One sign that is no digit, then a number.
pub(crate) fn looks_like_hole(word: &str) -> bool {
    let mut chars = word.chars();
    chars.next().is_some_and(|c| !c.is_ascii_digit()) && typed::number(chars.as_str()).is_some()
}

impl FromStr for Turn {
    type Err = NotATurn;

    /// Reads `from-to` or a word. A spelled-out chain must be checked against a board, so it is a [`WrittenTurn`].
    fn from_str(text: &str) -> Result<Turn, NotATurn> {
        let WrittenTurn { turn, via } = text.parse()?;
        if via.is_empty() {
            Ok(turn)
        } else {
            Err(NotATurn::Unknown)
        }
    }
}

impl FromStr for Move {
    type Err = NotATurn;

    fn from_str(text: &str) -> Result<Move, NotATurn> {
        text.parse::<Turn>()?.as_move().ok_or(NotATurn::Unknown)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Turn::Move(mv) => mv.fmt(f),
            Turn::Pass => f.write_str("pass"),
            Turn::Timeout => f.write_str("timeout"),
            Turn::Agreement => f.write_str("draw"),
            Turn::Resign(player) => write!(f, "resign{}", player.number()),
        }
    }
}

impl fmt::Display for NotATurn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            NotATurn::Unknown => {
                "expected a move such as k3-m5, or pass, timeout, draw, resign1 or resign2"
            }
            NotATurn::NoSuchHole => "the board has no such hole",
        })
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            IllegalMove::GameOver => "the game is already over",
            IllegalMove::NoPiece => "no piece stands on the first hole",
            IllegalMove::NotYourPiece => "that piece does not belong to the player to move",
            IllegalMove::SameHole => "a move cannot end where it began",
            IllegalMove::Occupied => "the last hole is occupied",
            IllegalMove::OutOfReach => "no step or chain of jumps leads there",
            IllegalMove::BrokenChain => "the path is not a chain of jumps",
            IllegalMove::MustAdvance => {
                "mandatory advance is in force, and this move does not advance"
            }
            IllegalMove::Dawdling => "no dawdling: one more idle move at home is not allowed",
            IllegalMove::MustMove => "a player who has a move may not pass",
            IllegalMove::NoClock => "a timeout needs a Clock tag",
            IllegalMove::CannotResign => "only a player in a game of two can resign",
            IllegalMove::ClosedCorner => {
                "corners are closed, and that one is neither the piece's home nor its target"
            }
        })
    }
}

impl core::error::Error for NotATurn {}
impl core::error::Error for IllegalMove {}
