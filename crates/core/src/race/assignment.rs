//! The assignment problem, by the Hungarian method.

use alloc::vec;

/// The least total cost of giving each of the `pieces` a hole of its own. There must be at least as many `holes`.
pub fn least_cost(pieces: usize, holes: usize, cost: impl Fn(usize, usize) -> u16) -> u16 {
    // Each new piece waits in one more hole, until a chain of pieces has moved up to make room for it.
    let waiting = holes;
    let mut occupant = vec![None; holes + 1];
    let (mut piece_potential, mut hole_potential) = (vec![0; pieces], vec![0; holes + 1]);
    for new in 0..pieces {
        occupant[waiting] = Some(new);
        let mut slack = vec![i32::MAX; holes + 1];
        let mut reached_from = vec![waiting; holes + 1];
        let mut is_reached = vec![false; holes + 1];
        let mut at = waiting;
        while let Some(piece) = occupant[at] {
            is_reached[at] = true;
            let mut nearest = waiting;
            for hole in (0..holes).filter(|&hole| !is_reached[hole]) {
                let reduced =
                    i32::from(cost(piece, hole)) - piece_potential[piece] - hole_potential[hole];
                if reduced < slack[hole] {
                    (slack[hole], reached_from[hole]) = (reduced, at);
                }
                if slack[hole] < slack[nearest] {
                    nearest = hole;
                }
            }
            let least = slack[nearest];
            for hole in 0..=holes {
                if let Some(piece) = occupant[hole].filter(|_| is_reached[hole]) {
                    piece_potential[piece] += least;
                    hole_potential[hole] -= least;
                } else {
                    slack[hole] -= least;
                }
            }
            at = nearest;
        }
        while at != waiting {
            occupant[at] = occupant[reached_from[at]];
            at = reached_from[at];
        }
    }
    (0..holes)
        .filter_map(|hole| Some(cost(occupant[hole]?, hole)))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every way.
    fn obvious(costs: &[[u16; 6]], taken: u8) -> u16 {
        let Some((first, rest)) = costs.split_first() else {
            return 0;
        };
        let free = (0..6).filter(|hole| taken >> hole & 1 == 0);
        free.map(|hole| first[hole] + obvious(rest, taken | 1 << hole))
            .min()
            .unwrap()
    }

    #[test]
    fn no_other_assignment_costs_less() {
        for seed in 0..700 {
            let mut random = crate::random::Random::new(seed as u64);
            let costs = [[(); 6]; 6].map(|row| row.map(|()| (random.next_u32() % 13) as u16));
            let cost = |piece: usize, hole: usize| costs[piece][hole];
            let pieces = seed % 7;
            assert_eq!(
                least_cost(pieces, 6, cost),
                obvious(&costs[..pieces], 0),
                "{seed}"
            );
        }
    }
}
