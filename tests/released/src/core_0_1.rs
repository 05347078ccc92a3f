//! The public items of `halma-core` 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};
use std::str::FromStr;

use halma_core::record::link::LinkError;
use halma_core::record::{Fault, Record, RecordError};
use halma_core::{
    Allowed, BadStart, BadValue, BlockRule, Board, Colour, Corner, Direction, Game, Hole, HoleIter, Holes, IllegalMove,
    Layout, Move, NotAHole, NotATurn, OnTimeout, Outcome, Played, Player, Players, Reach, Reason, Rules, Setting, Shut,
    Sides, State, Straggler, Targets, Turn, WrittenTurn,
};

use crate::Auto;

const _: fn(&Record) -> String = halma_core::record::link::encode;
const _: fn(&str) -> Result<Record, LinkError> = halma_core::record::link::decode;
const _: fn(&[u8]) -> Result<String, RecordError> = halma_core::record::decode;
const _: usize = halma_core::record::MAX_BYTES;
const _: usize = halma_core::record::MAX_TURNS;
const _: usize = halma_core::record::MAX_NAME;
const _: u16 = halma_core::BLOCK_WAIT;
const _: fn(&State, u32) -> u64 = halma_core::perft;
const _: fn(Holes, Move) -> Option<Vec<Hole>> = halma_core::shortest_path;

mod a_move {
    use super::*;

    implements!(Move: Auto + Clone + Copy + Debug + Display + Eq + FromStr<Err = NotATurn> + Hash + Ord + PartialEq + PartialOrd);
    field!(Move.from: Hole);
    field!(Move.to: Hole);
    fn build(from: Hole, to: Hole) -> Move {
        Move { from, to }
    }
    const_fn!(Move::is_step, fn(this: Move) -> bool);
    const_fn!(Move::reversed, fn(this: Move) -> Move);
}

mod allowed {
    use super::*;

    implements!(Allowed: Auto + Clone + Copy + Debug + Eq + PartialEq);
    const _: fn(&'static [&'static str]) -> Allowed = Allowed::Words;
    const _: fn(u16, u16) -> Allowed = Allowed::Numbers;
    fn exhaustive(value: Allowed) {
        let (Allowed::Words(..) | Allowed::Numbers(..)) = value;
    }
}

mod bad_start {
    use super::*;

    implements!(BadStart: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    const _: fn(BadValue) -> BadStart = BadStart::Value;
    const _: fn(Colour, usize, usize) -> BadStart =
        |colour, found, expected| BadStart::PieceCount { colour, found, expected };
    const _: fn(Player) -> BadStart = BadStart::AlreadyFinished;
    const _: &[BadStart] = &[BadStart::LoseNeedsTwo, BadStart::NoSuchPlayer];
}

mod bad_value {
    use super::*;

    implements!(BadValue: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    field!(BadValue.0: Setting);
    const _: fn(Setting) -> BadValue = BadValue;
}

mod block_rule {
    use super::*;

    implements!(BlockRule: Auto + Clone + Copy + Debug + Default + Eq + Hash + PartialEq);
    fn exhaustive(value: BlockRule) {
        let (BlockRule::Blocked | BlockRule::Blocker | BlockRule::Off) = value;
    }
    numbered!(BlockRule::Blocked, BlockRule::Blocker, BlockRule::Off);
}

mod board {
    use super::*;

    implements!(Board: Auto + Clone + Copy + Debug + Default + Display + Eq + Hash + PartialEq);
    const _: Board = Board::EMPTY;
    const _: fn(Sides) -> Board = Board::start;
    const _: fn(&str) -> Result<Board, usize> = Board::parse;
    const _: fn(&Board, Hole) -> Option<Colour> = Board::get;
    const _: fn(&mut Board, Hole, Option<Colour>) = Board::set;
    const _: fn(&Board, Colour) -> Holes = Board::pieces;
    const _: fn(&Board) -> Holes = Board::occupied;
}

mod colour {
    use super::*;

    implements!(Colour: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
    const _: [Colour; 6] = Colour::ALL;
    const _: fn(char) -> Option<Colour> = Colour::from_digit;
    const_fn!(Colour::digit, fn(this: Colour) -> char);
    const_fn!(Colour::index, fn(this: Colour) -> usize);
    const_fn!(Colour::home, fn(this: Colour) -> Corner);
}

mod corner {
    use super::*;

    implements!(Corner: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
    const _: [Corner; 6] = Corner::ALL;
    const _: fn(Hole) -> Option<Corner> = Corner::of;
    const_fn!(Corner::index, fn(this: Corner) -> usize);
    const_fn!(Corner::tip, fn(this: Corner) -> Hole);
    const_fn!(Corner::holes, fn(this: Corner) -> Holes);
    const_fn!(Corner::opposite, fn(this: Corner) -> Corner);
    const_fn!(Corner::colour, fn(this: Corner) -> Colour);
}

mod direction {
    use super::*;

    implements!(Direction: Auto + Clone + Copy + Debug + Eq + PartialEq);
    fn exhaustive(value: Direction) {
        let (Direction::Right
        | Direction::UpRight
        | Direction::UpLeft
        | Direction::Left
        | Direction::DownLeft
        | Direction::DownRight) = value;
    }
    numbered!(
        Direction::Right,
        Direction::UpRight,
        Direction::UpLeft,
        Direction::Left,
        Direction::DownLeft,
        Direction::DownRight
    );
    const _: [Direction; 6] = Direction::ALL;
    const_fn!(Direction::offset, fn(this: Direction) -> (i8, i8));
}

mod fault {
    use super::*;

    implements!(Fault: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    const _: fn(BadValue) -> Fault = Fault::Value;
    const _: fn(usize) -> Fault = Fault::PositionRow;
    const _: fn(BadStart) -> Fault = Fault::Start;
    const _: fn(NotATurn) -> Fault = Fault::NotATurn;
    const _: fn(IllegalMove) -> Fault = Fault::Illegal;
    const _: &[Fault] = &[
        Fault::TooLarge,
        Fault::TooManyTurns,
        Fault::NameTooLong,
        Fault::NotText,
        Fault::BadTag,
        Fault::RepeatedTag,
        Fault::LateTag,
        Fault::OpenComment,
    ];
}

mod game {
    use super::*;

    implements!(Game: Auto + Clone + Debug + Eq + PartialEq);
    const _: fn(Rules) -> Result<Game, BadStart> = Game::new;
    const _: fn(Rules, Board, Player) -> Result<Game, BadStart> = Game::from_position;
    const _: fn(&Game) -> Game = Game::restarted;
    const _: fn(&Game) -> &Rules = Game::rules;
    const _: fn(&Game) -> &State = Game::start;
    const _: fn(&Game) -> &State = Game::state;
    const _: fn(&Game) -> &[Played] = Game::turns;
    const _: fn(&Game, usize) -> State = Game::state_after;
    const _: fn(&mut Game, Turn) -> Result<(), IllegalMove> = Game::play;
    const _: fn(&mut Game) -> Option<Played> = Game::undo;
}

mod hole {
    use super::*;

    implements!(Hole: Auto + Clone + Copy + Debug + Display + Eq + FromStr<Err = NotAHole> + Hash + Ord + PartialEq + PartialOrd);
    const _: usize = Hole::COUNT;
    fn all() -> impl DoubleEndedIterator<Item = Hole> + Clone {
        Hole::all()
    }
    const_fn!(Hole::at, fn(x: i8, y: i8) -> Option<Hole>);
    const_fn!(Hole::from_index, fn(index: usize) -> Option<Hole>);
    const_fn!(Hole::index, fn(this: Hole) -> usize);
    const_fn!(Hole::slot, fn(this: Hole) -> usize);
    const_fn!(Hole::x, fn(this: Hole) -> i8);
    const_fn!(Hole::y, fn(this: Hole) -> i8);
    const_fn!(Hole::neighbour, fn(this: Hole, direction: Direction) -> Option<Hole>);
    const_fn!(Hole::steps_to, fn(this: Hole, other: Hole) -> u8);
    const_fn!(Hole::turned, fn(this: Hole, sixths: usize) -> Hole);
    const_fn!(Hole::mirrored, fn(this: Hole) -> Hole);
    const _: fn(Hole) -> Holes = Hole::neighbours;
}

mod hole_iter {
    use super::*;

    implements!(HoleIter: Auto + Clone + Debug + Iterator<Item = Hole>);
}

mod holes {
    use super::*;

    implements!(Holes: Auto + BitAnd<Output = Holes> + BitOr<Output = Holes> + BitOrAssign + BitXor<Output = Holes> + Clone + Copy + Debug + Default + Eq + From<Hole> + FromIterator<Hole> + FromIterator<Holes> + Hash + IntoIterator<Item = Hole, IntoIter = HoleIter> + PartialEq + Sub<Output = Holes>);
    const _: Holes = Holes::NONE;
    const _: Holes = Holes::ALL;
    const _: Holes = Holes::HEXAGON;
    const_fn!(Holes::around, fn(centre: Hole, steps: u8) -> Holes);
    const_fn!(Holes::contains, fn(this: Holes, hole: Hole) -> bool);
    const_fn!(Holes::insert, fn(this: &mut Holes, hole: Hole));
    const_fn!(Holes::toggle, fn(this: &mut Holes, hole: Hole));
    const _: fn(Holes) -> usize = Holes::len;
    const_fn!(Holes::is_empty, fn(this: Holes) -> bool);
    const _: fn(Holes) -> HoleIter = Holes::iter;
    fn filter(this: Holes, keep: impl FnMut(Hole) -> bool) -> Holes {
        Holes::filter(this, keep)
    }
}

mod illegal_move {
    use super::*;

    implements!(IllegalMove: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    const _: &[IllegalMove] = &[
        IllegalMove::GameOver,
        IllegalMove::NoPiece,
        IllegalMove::NotYourPiece,
        IllegalMove::SameHole,
        IllegalMove::Occupied,
        IllegalMove::OutOfReach,
        IllegalMove::BrokenChain,
        IllegalMove::MustAdvance,
        IllegalMove::Dawdling,
        IllegalMove::MustMove,
        IllegalMove::NoClock,
        IllegalMove::CannotResign,
    ];
}

mod layout {
    use super::*;

    implements!(Layout: Auto + Clone + Copy + Debug + Default + Display + Eq + Hash + PartialEq);
    const _: fn(Sides) -> Layout = Layout::Free;
    fn exhaustive(value: Layout) {
        let (Layout::Leaflet2
        | Layout::Leaflet3
        | Layout::Leaflet6
        | Layout::Classic2
        | Layout::Classic3
        | Layout::Classic4
        | Layout::Free(..)) = value;
    }
    const _: [Layout; 6] = Layout::ALL;
    const _: fn(&str) -> Option<Layout> = Layout::parse;
    const_fn!(Layout::sides, fn(this: Layout) -> Sides);
}

mod link_error {
    use super::*;

    implements!(LinkError: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    const _: &[LinkError] = &[LinkError::NoGame, LinkError::Damaged, LinkError::Newer, LinkError::TooLarge];
}

mod not_a_hole {
    use super::*;

    implements!(NotAHole: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    const _: NotAHole = NotAHole;
}

mod not_a_turn {
    use super::*;

    implements!(NotATurn: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
    fn exhaustive(value: NotATurn) {
        let (NotATurn::Unknown | NotATurn::NoSuchHole) = value;
    }
    numbered!(NotATurn::Unknown, NotATurn::NoSuchHole);
}

mod on_timeout {
    use super::*;

    implements!(OnTimeout: Auto + Clone + Copy + Debug + Default + Eq + Hash + PartialEq);
    fn exhaustive(value: OnTimeout) {
        let (OnTimeout::Skip | OnTimeout::Lose) = value;
    }
    numbered!(OnTimeout::Skip, OnTimeout::Lose);
}

mod outcome {
    use super::*;

    implements!(Outcome: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
    field!(Outcome.reason: Reason);
    field!(Outcome.players: Players);
    fn build(reason: Reason, players: Players) -> Outcome {
        Outcome { reason, players }
    }
    const_fn!(Outcome::is_draw, fn(this: Outcome) -> bool);
}

mod played {
    use super::*;

    implements!(Played: Auto + Clone + Copy + Debug + Eq + PartialEq);
    const _: fn(&Played) -> Turn = Played::turn;
    const _: fn(&Played) -> Player = Played::player;
    const _: fn(&Played) -> u32 = Played::round;
}

mod player {
    use super::*;

    implements!(Player: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
    const _: Player = Player::FIRST;
    const _: [Player; 6] = Player::ALL;
    const _: fn(usize) -> Option<Player> = Player::from_number;
    const_fn!(Player::number, fn(this: Player) -> usize);
    const_fn!(Player::index, fn(this: Player) -> usize);
}

mod players {
    use super::*;

    implements!(Players: Auto + Clone + Copy + Debug + Default + Eq + FromIterator<Player> + Hash + PartialEq);
    const _: Players = Players::NONE;
    const_fn!(Players::with, fn(this: Players, player: Player) -> Players);
    const_fn!(Players::without, fn(this: Players, player: Player) -> Players);
    const_fn!(Players::contains, fn(this: Players, player: Player) -> bool);
    const_fn!(Players::len, fn(this: Players) -> usize);
    const_fn!(Players::is_empty, fn(this: Players) -> bool);
    fn iter(this: Players) -> impl Iterator<Item = Player> + Clone {
        Players::iter(this)
    }
}

mod reach {
    use super::*;

    implements!(Reach: Auto + Clone + Copy + Debug);
    const _: fn(Holes) -> Reach = Reach::new;
    const _: fn(&Reach, Hole) -> Holes = Reach::steps;
    const _: fn(&Reach, Hole) -> Holes = Reach::single_jumps;
    const _: fn(&Reach, Hole) -> Holes = Reach::jumps;
    fn each_destination(this: &Reach, from: Hole, wanted: Holes, visit: impl FnMut(Hole)) {
        Reach::each_destination(this, from, wanted, visit)
    }
    const _: fn(&Reach, Hole) -> Holes = Reach::destinations;
    const _: fn(&Reach, Holes) -> Holes = Reach::region;
}

mod reason {
    use super::*;

    implements!(Reason: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
    fn exhaustive(value: Reason) {
        let (Reason::Finish
        | Reason::Simultaneous
        | Reason::Block
        | Reason::Stall
        | Reason::Agreement
        | Reason::Resignation
        | Reason::Time) = value;
    }
    numbered!(
        Reason::Finish,
        Reason::Simultaneous,
        Reason::Block,
        Reason::Stall,
        Reason::Agreement,
        Reason::Resignation,
        Reason::Time
    );
    const_fn!(Reason::name, fn(this: Reason) -> &'static str);
}

mod record {
    use super::*;

    implements!(Record: Auto + Clone + Debug + Display + Eq + FromStr<Err = RecordError> + PartialEq);
    const _: fn(Game) -> Record = Record::new;
    const _: fn(&[u8]) -> Result<Record, RecordError> = Record::from_bytes;
    const _: fn(&Record) -> &Game = Record::game;
    const _: fn(&mut Record, Turn) -> Result<(), IllegalMove> = Record::play;
    const _: fn(&mut Record) -> Option<Played> = Record::undo;
    const _: fn(&Record, Player) -> &str = Record::name;
    const _: fn(&mut Record, Player, &str) -> Result<(), Fault> = Record::set_name;
    const _: fn(&Record) -> &[(String, String)] = Record::tags;
    fn comments_after(this: &Record, turns: usize) -> impl Iterator<Item = &str> {
        Record::comments_after(this, turns)
    }
    const _: fn(&mut Record, &str) = Record::comment;
    const _: fn(Record) -> halma_core::Record = |same| same;
}

mod record_error {
    use super::*;

    implements!(RecordError: Auto + Clone + Debug + Display + Eq + Error + PartialEq);
    field!(RecordError.line: usize);
    field!(RecordError.word: String);
    field!(RecordError.fault: Fault);
    field!(RecordError.sound_part: Option<Box<Record>>);
}

mod rules {
    use super::*;

    implements!(Rules: Auto + Clone + Copy + Debug + Default + Eq + Hash + PartialEq);
    field!(Rules.layout: Layout);
    field!(Rules.targets: Targets);
    field!(Rules.last_turn: bool);
    field!(Rules.block: BlockRule);
    field!(Rules.stall: u16);
    field!(Rules.clock: u16);
    field!(Rules.on_timeout: OnTimeout);
    field!(Rules.advance: u16);
    field!(Rules.dawdle: u16);
    const_fn!(Rules::new, fn(layout: Layout) -> Rules);
    const_fn!(Rules::sides, fn(this: &Rules) -> Sides);
    fn target_corners(this: &Rules, colour: Colour) -> impl Iterator<Item = Corner> + use<> {
        Rules::target_corners(this, colour)
    }
    const _: fn(&Rules, Colour) -> Holes = Rules::target;
    const _: fn(&Rules, Colour, Hole) -> u8 = Rules::distance;
    const _: fn(&Rules, Player) -> Holes = Rules::homes;
    const _: fn(&Rules, Player) -> Holes = Rules::targets_of;
    const _: fn(&mut Rules, Setting, &str) -> Result<(), BadValue> = Rules::set;
    const _: fn(&Rules, Setting) -> String = Rules::get;
}

mod setting {
    use super::*;

    implements!(Setting: Auto + Clone + Copy + Debug + Eq + PartialEq);
    fn exhaustive(value: Setting) {
        let (Setting::Layout
        | Setting::Targets
        | Setting::LastTurn
        | Setting::Block
        | Setting::Stall
        | Setting::Clock
        | Setting::OnTimeout
        | Setting::Advance
        | Setting::Dawdle) = value;
    }
    numbered!(
        Setting::Layout,
        Setting::Targets,
        Setting::LastTurn,
        Setting::Block,
        Setting::Stall,
        Setting::Clock,
        Setting::OnTimeout,
        Setting::Advance,
        Setting::Dawdle
    );
    const _: [Setting; 9] = Setting::ALL;
    const_fn!(Setting::tag, fn(this: Setting) -> &'static str);
    const_fn!(Setting::allowed, fn(this: Setting) -> Allowed);
}

mod shut {
    use super::*;

    implements!(Shut: Auto + Clone + Copy + Debug + Eq + PartialEq);
    field!(Shut.hole: Hole);
    field!(Shut.by: Holes);
    fn build(hole: Hole, by: Holes) -> Shut {
        Shut { hole, by }
    }
}

mod sides {
    use super::*;

    implements!(Sides: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
    const_fn!(Sides::parse, fn(text: &str) -> Option<Sides>);
    const_fn!(Sides::count, fn(this: Sides) -> usize);
    const _: fn(Sides) -> Players = Sides::players;
    const_fn!(Sides::after, fn(this: Sides, player: Player) -> Player);
    const _: fn(Sides, Colour) -> Option<Player> = Sides::owner;
    fn colours(this: Sides, player: Player) -> impl Iterator<Item = Colour> + Clone {
        Sides::colours(this, player)
    }
}

mod state {
    use super::*;

    implements!(State: Auto + Clone + Copy + Debug + Eq + PartialEq);
    const _: fn(&State, Player) -> bool = State::is_at_shut_door;
    const _: fn(&State, Player) -> bool = State::is_held_up;
    const _: fn(&State, Player) -> Players = State::blockers;
    const _: fn(&State, Player) -> Option<u16> = State::turns_until_block;
    const _: fn(&State, Player) -> Vec<Shut> = State::shut_holes;
    const _: fn(&State, Player) -> Vec<Straggler> = State::stragglers;
    const _: fn(&State, Player) -> u16 = State::steps_left;
    const _: fn(&State, Player) -> bool = State::is_clear_run;
    const _: fn(&State, Move) -> bool = State::finishes;
    const _: fn(&State) -> Option<u32> = State::turns_until_stall;
    const _: fn(&State) -> Reach = State::reach;
    const _: fn(&State) -> bool = State::advance_in_force;
    const _: fn(&State) -> Vec<Move> = State::legal_moves;
    const _: fn(&State, Hole) -> Holes = State::destinations;
    const _: fn(&State) -> bool = State::must_pass;
    const _: fn(&State, Move) -> Option<Vec<Hole>> = State::path;
    const _: fn(&State, Turn) -> Result<(), IllegalMove> = State::check;
    const _: fn(&State, &WrittenTurn) -> Result<Turn, IllegalMove> = State::check_written;
    const _: fn(Rules) -> Result<State, BadStart> = State::new;
    const _: fn(Rules, Board, Player) -> Result<State, BadStart> = State::from_position;
    const _: fn(&State) -> &Rules = State::rules;
    const _: fn(&State) -> &Board = State::board;
    const _: fn(&State) -> Option<Player> = State::to_move;
    const _: fn(&State) -> u32 = State::round;
    const _: fn(&State) -> Option<Outcome> = State::outcome;
    const _: fn(&State) -> Players = State::finishers;
    const _: fn(&State, Player) -> Holes = State::pieces;
    const _: fn(&State, Player) -> Holes = State::outside;
    const _: fn(&State, Player) -> u16 = State::total;
    const _: fn(&State, Player) -> u16 = State::lowest_total;
    const _: fn(&State, Player) -> u16 = State::quiet_turns;
    const _: fn(&State, Move) -> i8 = State::gain;
    const _: fn(&mut State, Turn) -> Result<(), IllegalMove> = State::play;
}

mod straggler {
    use super::*;

    implements!(Straggler: Auto + Clone + Copy + Debug + Eq + PartialEq);
    field!(Straggler.hole: Hole);
    field!(Straggler.walled_in: bool);
    fn build(hole: Hole, walled_in: bool) -> Straggler {
        Straggler { hole, walled_in }
    }
}

mod targets {
    use super::*;

    implements!(Targets: Auto + Clone + Copy + Debug + Default + Eq + Hash + PartialEq);
    fn exhaustive(value: Targets) {
        let (Targets::Own | Targets::Any) = value;
    }
    numbered!(Targets::Own, Targets::Any);
}

mod turn {
    use super::*;

    implements!(Turn: Auto + Clone + Copy + Debug + Display + Eq + From<Move> + FromStr<Err = NotATurn> + Hash + PartialEq);
    const _: fn(Move) -> Turn = Turn::Move;
    const _: fn(Player) -> Turn = Turn::Resign;
    fn exhaustive(value: Turn) {
        let (Turn::Move(..) | Turn::Pass | Turn::Timeout | Turn::Agreement | Turn::Resign(..)) = value;
    }
    const_fn!(Turn::as_move, fn(this: Turn) -> Option<Move>);
}

mod written_turn {
    use super::*;

    implements!(WrittenTurn: Auto + Clone + Debug + Eq + FromStr<Err = NotATurn> + PartialEq);
    field!(WrittenTurn.turn: Turn);
    field!(WrittenTurn.via: Vec<Hole>);
    fn build(turn: Turn, via: Vec<Hole>) -> WrittenTurn {
        WrittenTurn { turn, via }
    }
}

#[cfg(feature = "serde")]
mod with_serde {
    use serde::{Serialize, de::DeserializeOwned};

    use super::*;

    implements!(Board: DeserializeOwned + Serialize);
    implements!(Hole: DeserializeOwned + Serialize);
    implements!(Move: DeserializeOwned + Serialize);
    implements!(Outcome: Serialize);
    implements!(Player: DeserializeOwned + Serialize);
    implements!(Players: Serialize);
    implements!(Record: DeserializeOwned + Serialize);
    implements!(Turn: DeserializeOwned + Serialize);
}
