//! Where the keyboard's cursor goes, with no DOM.

use halma_art::Facing;
use halma_core::{Hole, Holes, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
}

/// The piece of the player to move that is nearest to the centre.
pub fn first(state: &State) -> Hole {
    let centre = Hole::at(0, 0).expect("the star has a centre");
    let pieces = state
        .to_move()
        .map_or(Holes::NONE, |player| state.pieces(player));
    pieces
        .iter()
        .min_by_key(|hole| hole.steps_to(centre))
        .unwrap_or(centre)
}

/// The hole that an arrow key leads to. Rows are staggered, so up and down zigzag about one column; at the star's edge
/// they take the nearest hole.
pub fn walk(from: Hole, way: Way, Facing(sixths): Facing) -> Hole {
    let at = from.turned(sixths);
    let zigzag = if at.y() % 2 == 0 { 1 } else { -1 };
    let (right, up) = match way {
        Way::Left => (-2, 0),
        Way::Right => (2, 0),
        Way::Up => (zigzag, 1),
        Way::Down => (zigzag, -1),
    };
    let row = Hole::all().filter(|hole| hole.y() == at.y() + up);
    row.min_by_key(|hole| hole.x().abs_diff(at.x() + right))
        .unwrap_or(at)
        .turned(6 - sixths)
}

/// The hole of `among` that follows `from` in reading order, going round.
pub fn next(from: Hole, among: Holes) -> Option<Hole> {
    among.iter().min_by_key(|&hole| holes_between(from, hole))
}

pub fn previous(from: Hole, among: Holes) -> Option<Hole> {
    among.iter().min_by_key(|&hole| holes_between(hole, from))
}

fn holes_between(earlier: Hole, later: Hole) -> usize {
    (later.index() + Hole::COUNT - earlier.index() - 1) % Hole::COUNT
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hole(name: &str) -> Hole {
        name.parse().unwrap()
    }

    #[test]
    fn the_arrows_reach_every_hole_however_the_board_is_turned() {
        for sixths in 0..6 {
            let mut seen = Holes::from(hole("m9"));
            for _ in 0..30 {
                let onward = |from| {
                    [Way::Left, Way::Right, Way::Up, Way::Down]
                        .map(|way| walk(from, way, Facing(sixths)))
                };
                seen |= seen.iter().flat_map(onward).collect();
            }
            assert_eq!(seen, Holes::ALL);
        }
        assert_eq!(
            walk(walk(hole("m9"), Way::Up, Facing(0)), Way::Down, Facing(0)),
            hole("m9")
        );
    }

    #[test]
    fn cycling_goes_round_in_both_directions() {
        let among = ["m17", "m9", "m1"].map(hole).into_iter().collect();
        assert_eq!(
            [next(hole("m9"), among), next(hole("m1"), among)],
            [Some(hole("m1")), Some(hole("m17"))]
        );
        assert_eq!(
            [previous(hole("m9"), among), previous(hole("m17"), among)],
            [Some(hole("m17")), Some(hole("m1"))]
        );
    }
}
