//! The count under house rules, kept separate so that they do not slow the standard count.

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
        let of_colour = |colour| {
            board
                .pieces(colour)
                .iter()
                .map(move |hole| (hole, rules.open_to(colour)))
        };
        HouseCount {
            sides: rules.sides(),
            armies: Player::ALL
                .map(|player| rules.sides().colours(player).flat_map(of_colour).collect()),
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

    /// Where the chains of the piece on `from` can end, within its class.
    #[inline]
    fn jumps(&mut self, from: Hole) -> u64 {
        let Some(lines) = &mut self.lines else {
            return Reach::new(self.occupied).jumps(from).0[from.slot() / 64];
        };
        lines.toggle(from);
        let jumps = lines.chains(from);
        lines.toggle(from);
        jumps
    }

    /// The moves of `player`, counted without being listed.
    fn count_moves(&mut self, player: Player) -> u64 {
        let mut total = 0;
        for piece in 0..self.armies[player.index()].len() {
            let (from, open) = self.armies[player.index()][piece];
            let steps = (from.neighbours() & open) - self.occupied;
            total += steps.len() as u64
                + u64::from((self.jumps(from) & open.0[from.slot() / 64]).count_ones());
        }
        total
    }

    pub fn count(&mut self, player: Player, depth: u32) -> u64 {
        match depth {
            0 => return 1,
            1 => return self.count_moves(player).max(1),
            _ => {}
        }
        let (next, mut total) = (self.sides.after(player), 0);
        for piece in 0..self.armies[player.index()].len() {
            let (from, open) = self.armies[player.index()][piece];
            let ends =
                Holes::in_class_of(from, self.jumps(from)) | (from.neighbours() - self.occupied);
            self.toggle(from);
            for to in ends & open {
                self.armies[player.index()][piece].0 = to;
                self.toggle(to);
                total += self.count(next, depth - 1);
                self.toggle(to);
            }
            self.armies[player.index()][piece].0 = from;
            self.toggle(from);
        }
        if total == 0 {
            self.count(next, depth - 1)
        } else {
            total
        }
    }
}
