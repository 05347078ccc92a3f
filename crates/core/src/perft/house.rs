//! The count under house rules, apart from the standard one so that that pays nothing for them.

use alloc::vec::Vec;

use crate::{Hole, Holes, Player, Reach, Sides, State, reach::Lines};

/// A board on which moves are made and taken back.
pub(super) struct HouseCount {
    sides: Sides,
    /// By player: each piece, with the holes in which it may end a move.
    armies: [Vec<(Hole, Holes)>; 6],
    occupied: Holes,
    /// Only if jumps are long.
    lines: Option<Lines>,
}

impl HouseCount {
    pub fn new(state: &State) -> HouseCount {
        let (rules, board) = (state.rules(), state.board());
        let of_colour = |colour| board.pieces(colour).iter().map(move |hole| (hole, rules.open_to(colour)));
        HouseCount {
            sides: rules.sides(),
            armies: Player::ALL.map(|player| rules.sides().colours(player).flat_map(of_colour).collect()),
            occupied: board.occupied(),
            lines: rules.long_jumps.then(|| Lines::new(board.occupied())),
        }
    }

    #[inline]
    fn toggle(&mut self, hole: Hole) {
        self.occupied.toggle(hole);
        if let Some(lines) = &mut self.lines {
            lines.toggle(hole);
        }
    }

    /// Where the piece that was lifted from `from` can go.
    #[inline]
    fn destinations(&self, from: Hole) -> Holes {
        let jumps = match &self.lines {
            Some(lines) => Holes::in_class_of(from, lines.chains(from)),
            None => Reach::new(self.occupied).jumps(from),
        };
        jumps | (from.neighbours() - self.occupied)
    }

    pub fn count(&mut self, player: Player, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let (next, mut total) = (self.sides.after(player), 0);
        for piece in 0..self.armies[player.index()].len() {
            let (from, open) = self.armies[player.index()][piece];
            self.toggle(from);
            let ends = self.destinations(from) & open;
            if depth == 1 {
                total += ends.len() as u64;
            } else {
                for to in ends {
                    self.armies[player.index()][piece].0 = to;
                    self.toggle(to);
                    total += self.count(next, depth - 1);
                    self.toggle(to);
                }
                self.armies[player.index()][piece].0 = from;
            }
            self.toggle(from);
        }
        if total == 0 { self.count(next, depth - 1) } else { total }
    }
}
