//! The pieces as the search moves them, with the running sums of their evaluation.

use alloc::vec::Vec;

use halma_core::{Colour, Hole, Holes, Move, Reach, random::mix};

use crate::{
    context::{Context, MAX_VIEWS},
    geometry::FRAMES,
    net::Lanes,
};

/// A move, with what the search wants to know of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PieceMove {
    /// The piece's place in [`Context::pieces`].
    pub piece: u8,
    pub colour: Colour,
    pub mv: Move,
}

impl PieceMove {
    #[inline]
    pub fn gain(self) -> i32 {
        let frame = &FRAMES[self.colour.index()];
        i32::from(frame.distance(self.mv.from)) - i32::from(frame.distance(self.mv.to))
    }

    /// 1 if it enters the target, -1 if it leaves it.
    #[inline]
    fn entering(self) -> i32 {
        let frame = &FRAMES[self.colour.index()];
        i32::from(frame.is_outside(self.mv.from)) - i32::from(frame.is_outside(self.mv.to))
    }

    /// What it changes in [`Position::key`].
    #[inline]
    pub fn key(self) -> u64 {
        key(self.colour, self.mv.from) ^ key(self.colour, self.mv.to)
    }
}

#[inline]
fn key(colour: Colour, hole: Hole) -> u64 {
    mix((256 * (colour.index() + 1) + hole.slot()) as u64)
}

#[derive(Clone, Copy)]
pub struct Position {
    /// By view: the sums of the hidden units.
    pub sums: [Lanes; MAX_VIEWS],
    /// Where each of [`Context::pieces`] stands.
    pub holes: [Hole; Hole::COUNT],
    occupied: Holes,
    /// By player: the sum of the table over their pieces.
    pub costs: [i32; 6],
    /// By player: the turns taken since the round began in which the thought did.
    pub turns: [u8; 6],
    /// By player: how many pieces are not on their target.
    pub outside: [u8; 6],
    /// A hash of the pieces.
    pub key: u64,
    pub mover: usize,
}

impl Position {
    /// The start of `context`.
    pub fn new(context: &Context, mover: usize) -> Position {
        let mut position = Position {
            sums: Default::default(),
            holes: [Colour::ALL[0].home().tip(); Hole::COUNT],
            occupied: Holes::NONE,
            costs: [0; 6],
            turns: core::array::from_fn(|player| (player < mover).into()),
            outside: [0; 6],
            key: 0,
            mover,
        };
        for (piece, &(colour, hole)) in context.pieces.iter().enumerate() {
            position.holes[piece] = hole;
            position.occupied.insert(hole);
            position.key ^= key(colour, hole);
        }
        for (player, army) in context.armies.iter().enumerate() {
            for &(colour, hole) in &context.pieces[army.clone()] {
                position.costs[player] += context.cost(colour, hole);
                position.outside[player] += u8::from(FRAMES[colour.index()].is_outside(hole));
            }
        }
        for (sums, view) in position.sums.iter_mut().zip(&context.views) {
            *sums = context.pieces.iter().fold(*context.biases(view), |sums, &(colour, hole)| {
                let input = context.input(view, colour, hole);
                core::array::from_fn(|lane| sums[lane] + input[lane])
            });
        }
        position
    }

    /// `mv` in the search's terms, if a piece of the mover stands on its first hole.
    pub fn piece_move(&self, context: &Context, mv: Move) -> Option<PieceMove> {
        let piece = context.armies[self.mover].clone().find(|&piece| self.holes[piece] == mv.from)?;
        Some(PieceMove { piece: piece as u8, colour: context.pieces[piece].0, mv })
    }

    /// Fills `piece_moves` with the mover's moves that gain at least `gain`, or with all of them if none does.
    pub fn generate(&self, context: &Context, gain: i32, piece_moves: &mut Vec<PieceMove>) {
        let reach = Reach::new(self.occupied);
        piece_moves.clear();
        for gain in [if context.must_advance.is_some() { i8::MIN.into() } else { gain }, i8::MIN.into()] {
            for piece in context.armies[self.mover].clone() {
                let (colour, from) = (context.pieces[piece].0, self.holes[piece]);
                reach.each_destination(from, FRAMES[colour.index()].gaining(from, gain), |to| {
                    piece_moves.push(PieceMove { piece: piece as u8, colour, mv: Move { from, to } });
                });
            }
            if !piece_moves.is_empty() {
                break;
            }
        }
        if let Some(distances) = &context.must_advance {
            let advances = |&PieceMove { colour, mv, .. }: &PieceMove| {
                distances[colour.index()][mv.to.slot()] < distances[colour.index()][mv.from.slot()]
            };
            if piece_moves.iter().any(advances) {
                piece_moves.retain(advances);
            }
        }
    }

    /// How many of the mover's pieces `piece_move` leaves off their target.
    #[inline]
    pub fn outside_after(&self, piece_move: PieceMove) -> i32 {
        i32::from(self.outside[self.mover]) - piece_move.entering()
    }

    /// Moves a piece. The mover stays the same.
    #[inline]
    pub fn apply(&mut self, context: &Context, piece_move: PieceMove) {
        let PieceMove { piece, colour, mv: Move { from, to } } = piece_move;
        self.holes[usize::from(piece)] = to;
        self.occupied.toggle(from);
        self.occupied.toggle(to);
        self.costs[self.mover] += context.cost(colour, to) - context.cost(colour, from);
        self.outside[self.mover] = self.outside_after(piece_move) as u8;
        self.turns[self.mover] += 1;
        self.key ^= piece_move.key();
        for (sums, view) in self.sums.iter_mut().zip(&context.views) {
            let (left, entered) = (context.input(view, colour, from), context.input(view, colour, to));
            *sums = core::array::from_fn(|lane| sums[lane] - left[lane] + entered[lane]);
        }
    }
}
