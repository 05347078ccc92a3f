mod assignment;

use alloc::vec::Vec;

use crate::{Colour, Corner, Hole, Holes, Player, State};

/// The steps from a corner's tip to each of its holes, front row first.
const ROWS: [u8; 10] = [3, 3, 3, 3, 2, 2, 2, 1, 1, 0];

impl State {
    /// How many single steps `player` is from finishing, were nothing in the way; 0 only once they have finished.
    ///
    /// Each piece is given a target hole of its own, so that the sum is least, and counts the steps to that hole's row.
    /// A small army therefore stops in the front rows, and ten pieces fill a corner to its tip.
    pub fn steps_left(&self, player: Player) -> u16 {
        let (rules, colours) = (self.rules(), || self.rules().sides().colours(player));
        let corners = |colour: Colour| rules.target_corners(colour).collect::<Vec<_>>();
        match colours().next().map(corners) {
            // The colours share their corners.
            Some(shared) if shared.len() > 1 => steps_into_any(self.pieces(player), &shared),
            _ => colours()
                .map(|colour| steps_into(self.board().pieces(colour), colour.home().opposite()))
                .sum(),
        }
    }

    /// The holes on the shortest ways, over an empty grid, from the pieces of `player` that are not in to their targets.
    fn ways(&self, player: Player) -> Holes {
        let mut ways = Holes::NONE;
        for colour in self.rules().sides().colours(player) {
            for from in self.board().pieces(colour) - self.rules().target(colour) {
                let distance = |hole| self.rules().distance(colour, hole);
                ways |= Holes::ALL
                    .filter(|hole| from.steps_to(hole) + distance(hole) == distance(from));
            }
        }
        ways
    }

    /// Whether the rest of the game is a plain race for `player`: no rival stands in their targets, and none can get in
    /// their way without turning from its own. This is advice, not a rule.
    pub fn is_clear_run(&self, player: Player) -> bool {
        let rivals = self.rules().sides().players().without(player);
        let in_the_way: Holes = rivals.iter().map(|rival| self.ways(rival)).collect();
        let ways: Holes = self
            .ways(player)
            .iter()
            .map(|hole| hole.neighbours())
            .collect();
        (in_the_way & (ways | self.rules().targets_of(player))).is_empty()
    }
}

fn steps_to_row(piece: Hole, corner: Corner, row: u8) -> u16 {
    piece.steps_to(corner.tip()).saturating_sub(row).into()
}

/// The rows of a corner's holes. A free layout may have more pieces than holes, and those count to the front row.
fn rows(spare: usize) -> impl Iterator<Item = u8> {
    core::iter::repeat_n(ROWS[0], spare).chain(ROWS)
}

/// With one corner, the least sum is that in which the pieces keep their order.
fn steps_into(pieces: Holes, corner: Corner) -> u16 {
    let mut pieces: Vec<_> = pieces.iter().collect();
    pieces.sort_unstable_by_key(|piece| piece.steps_to(corner.tip()));
    let rows = rows(pieces.len().saturating_sub(ROWS.len()));
    pieces
        .iter()
        .rev()
        .zip(rows)
        .map(|(&piece, row)| steps_to_row(piece, corner, row))
        .sum()
}

fn steps_into_any(pieces: Holes, corners: &[Corner]) -> u16 {
    let pieces: Vec<_> = pieces.iter().collect();
    let spare = pieces.len().saturating_sub(corners.len() * ROWS.len());
    let holes: Vec<_> = corners
        .iter()
        .flat_map(|&corner| rows(spare).map(move |row| (corner, row)))
        .collect();
    assignment::least_cost(pieces.len(), holes.len(), |piece, hole| {
        let (corner, row) = holes[hole];
        steps_to_row(pieces[piece], corner, row)
    })
}
