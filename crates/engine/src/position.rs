//! The pieces as the search moves them, with the running sums of their evaluation.

use alloc::vec::Vec;

use halma_core::{Colour, Hole, Holes, Move, Reach, random::mix};

use crate::{
    field::{Field, MAX_VIEWS},
    geometry::FRAMES,
    net::Lanes,
};

/// A move, with what the search wants to know of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shift {
    /// The piece's place in [`Field::pieces`].
    pub piece: u8,
    pub colour: Colour,
    pub mv: Move,
}

impl Shift {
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
    /// Where each of [`Field::pieces`] stands.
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
    /// The start of `field`.
    pub fn new(field: &Field, mover: usize) -> Position {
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
        for (piece, &(colour, hole)) in field.pieces.iter().enumerate() {
            position.holes[piece] = hole;
            position.occupied.insert(hole);
            position.key ^= key(colour, hole);
        }
        for (player, army) in field.armies.iter().enumerate() {
            for &(colour, hole) in &field.pieces[army.clone()] {
                position.costs[player] += field.cost(colour, hole);
                position.outside[player] += u8::from(FRAMES[colour.index()].is_outside(hole));
            }
        }
        for (sums, view) in position.sums.iter_mut().zip(&field.views) {
            *sums = field.pieces.iter().fold(*field.biases(view), |sums, &(colour, hole)| {
                let input = field.input(view, colour, hole);
                core::array::from_fn(|lane| sums[lane] + input[lane])
            });
        }
        position
    }

    /// `mv` in the search's terms, if a piece of the mover stands on its first hole.
    pub fn shift(&self, field: &Field, mv: Move) -> Option<Shift> {
        let piece = field.armies[self.mover].clone().find(|&piece| self.holes[piece] == mv.from)?;
        Some(Shift { piece: piece as u8, colour: field.pieces[piece].0, mv })
    }

    /// Fills `shifts` with the mover's moves that gain at least `gain`, or with all of them if none does.
    pub fn generate(&self, field: &Field, gain: i32, shifts: &mut Vec<Shift>) {
        let reach = Reach::new(self.occupied);
        shifts.clear();
        for gain in [if field.must_advance.is_some() { i8::MIN.into() } else { gain }, i8::MIN.into()] {
            for piece in field.armies[self.mover].clone() {
                let (colour, from) = (field.pieces[piece].0, self.holes[piece]);
                reach.each_destination(from, FRAMES[colour.index()].gaining(from, gain), |to| {
                    shifts.push(Shift { piece: piece as u8, colour, mv: Move { from, to } });
                });
            }
            if !shifts.is_empty() {
                break;
            }
        }
        if let Some(distances) = &field.must_advance {
            let advances = |&Shift { colour, mv, .. }: &Shift| {
                distances[colour.index()][mv.to.slot()] < distances[colour.index()][mv.from.slot()]
            };
            if shifts.iter().any(advances) {
                shifts.retain(advances);
            }
        }
    }

    /// How many of the mover's pieces `shift` leaves off their target.
    #[inline]
    pub fn outside_after(&self, shift: Shift) -> i32 {
        i32::from(self.outside[self.mover]) - shift.entering()
    }

    /// Moves a piece. The mover stays the same.
    #[inline]
    pub fn apply(&mut self, field: &Field, shift: Shift) {
        let Shift { piece, colour, mv: Move { from, to } } = shift;
        self.holes[usize::from(piece)] = to;
        self.occupied.toggle(from);
        self.occupied.toggle(to);
        self.costs[self.mover] += field.cost(colour, to) - field.cost(colour, from);
        self.outside[self.mover] = self.outside_after(shift) as u8;
        self.turns[self.mover] += 1;
        self.key ^= shift.key();
        for (sums, view) in self.sums.iter_mut().zip(&field.views) {
            let (left, entered) = (field.input(view, colour, from), field.input(view, colour, to));
            *sums = core::array::from_fn(|lane| sums[lane] - left[lane] + entered[lane]);
        }
    }
}
