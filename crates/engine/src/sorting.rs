//! With `Targets "any"` a player's pieces are all alike. The search still wants one target for each, so they are
//! sorted into colours afresh before every thought.

use alloc::vec::Vec;

use halma_core::{Colour, Hole};

use crate::geometry::FRAMES;

fn cost(colour: Colour, hole: Hole) -> i32 {
    let frame = &FRAMES[colour.index()];
    let distance = i32::from(frame.distance(hole));
    distance * (distance + 24) + if frame.is_outside(hole) { 60 } else { 0 }
}

/// Exchanges the colours of pairs of one player's pieces for as long as that shortens their ways.
pub fn sort_into_colours(pieces: &mut [(Colour, Hole)]) {
    let mut costs: Vec<_> = pieces
        .iter()
        .map(|&(_, hole)| Colour::ALL.map(|colour| cost(colour, hole)))
        .collect();
    let mut improved = true;
    while core::mem::take(&mut improved) {
        for second in 1..pieces.len() {
            for first in 0..second {
                let (a, b) = (pieces[first].0.index(), pieces[second].0.index());
                if costs[second][a] + costs[first][b] < costs[first][a] + costs[second][b] {
                    (pieces[first].1, pieces[second].1) = (pieces[second].1, pieces[first].1);
                    costs.swap(first, second);
                    improved = true;
                }
            }
        }
    }
}
