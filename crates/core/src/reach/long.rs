//! Long jumps. Each depends on a whole line of holes, so the board is kept line by line.

use crate::{Hole, Holes};

/// The longest line has 13 holes.
const AHEAD: usize = 12;
const LINES: usize = 16;

/// How far away the piece is that can be jumped over, or 0; by which of the holes ahead are empty, the nearest in the
/// lowest bit. A hole beyond the edge is not empty.
static DISTANCE: [u8; 1 << AHEAD] = {
    let mut table = [0; 1 << AHEAD];
    let mut empty = 0_usize;
    while empty < table.len() {
        let distance = empty.trailing_ones() + 1;
        if (empty >> distance).trailing_ones() >= distance {
            table[empty] = distance as u8;
        }
        empty += 1;
    }
    table
};

/// For each direction: what a jump over a neighbour adds to a hole's bit within its class (see [`Hole::slot`]), the
/// line that `hole` is on, and how far along that line it is, from 0 to 16. The two outermost of the 17 lines are
/// tips alone, with no jump along them, and share a number.
#[inline(always)]
const fn bearings(hole: Hole) -> [(i32, usize, u32); 6] {
    let (x, y) = (hole.x() as i32, hole.y() as i32);
    let (q, r, s) = (
        (x - y + 16) as u32 / 2,
        (y + 8) as u32,
        (x + y + 16) as u32 / 2,
    );
    let (row, rising, falling) = (r as usize % LINES, q as usize % LINES, s as usize % LINES);
    [
        (1, row, q),
        (-1, row, 16 - q),
        (7, rising, r),
        (-7, rising, 16 - r),
        (6, falling, r),
        (-6, falling, 16 - r),
    ]
}

/// The empty holes of every line, as seen in each of the six directions. No hole lies behind the one that is 0 along a
/// line, so that one needs no bit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines([[u16; LINES]; 6]);

static EMPTY_BOARD: Lines = {
    let (mut lines, mut index) = (Lines([[0; LINES]; 6]), 0);
    while let Some(hole) = Hole::from_index(index) {
        lines.toggle(hole);
        index += 1;
    }
    lines
};

impl Lines {
    pub fn new(occupied: Holes) -> Lines {
        let mut lines = EMPTY_BOARD;
        occupied.iter().for_each(|hole| lines.toggle(hole));
        lines
    }

    /// Puts a piece on `hole`, or lifts the one that is there.
    #[inline]
    pub const fn toggle(&mut self, hole: Hole) {
        let (bearings, mut direction) = (bearings(hole), 0);
        while direction < 6 {
            let (_, line, along) = bearings[direction];
            self.0[direction][line] ^= (1_u32 << along >> 1) as u16;
            direction += 1;
        }
    }

    /// Where exactly one jump from `from` leads, within its class.
    #[inline]
    pub fn hop(&self, from: Hole) -> u64 {
        let (start, mut landings) = (1_u64 << (from.slot() % 64), 0);
        for (lines, (stride, line, along)) in self.0.iter().zip(bearings(from)) {
            let distance = DISTANCE[(usize::from(lines[line]) >> along) % DISTANCE.len()];
            landings |= start.rotate_left((stride * i32::from(distance)) as u32);
        }
        landings & !start
    }

    /// Where the chains of the piece on `from` can end, within its class. That piece must have been lifted.
    #[inline]
    pub fn chains(&self, from: Hole) -> u64 {
        let (class, start) = (from.slot() / 64, 1 << (from.slot() % 64));
        let mut waiting = self.hop(from);
        let mut seen = start | waiting;
        while waiting != 0 {
            let fresh = self.hop(Hole::from_slot(
                64 * class + waiting.trailing_zeros() as usize,
            )) & !seen;
            waiting = waiting & (waiting - 1) | fresh;
            seen |= fresh;
        }
        seen & !start
    }
}
