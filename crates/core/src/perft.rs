mod house;

use self::house::HouseCount;
use crate::{Holes, Player, Reach, State};

/// The number of move sequences of length `depth` from `state`: a check of the move generator and its speed.
///
/// Long jumps and closed corners count; the end of the game and the rules by agreement do not. A player with no move passes, which counts as one.
pub fn perft(state: &State, depth: u32) -> u64 {
    let (rules, sides) = (state.rules(), state.rules().sides());
    if rules.long_jumps || rules.closed_corners {
        return HouseCount::new(state).count(state.to_move().unwrap_or(Player::FIRST), depth);
    }
    let mut pieces = [Holes::NONE; 6];
    sides
        .players()
        .iter()
        .for_each(|player| pieces[player.index()] = state.pieces(player));
    count(
        state.board().occupied(),
        &mut pieces[..sides.count()],
        state.to_move().map_or(0, |p| p.index()),
        depth,
    )
}

fn count(occupied: Holes, pieces: &mut [Holes], player: usize, depth: u32) -> u64 {
    let (own, next) = (pieces[player], (player + 1) % pieces.len());
    let (reach, mut total) = (Reach::new(occupied), 0);
    match depth {
        0 => return 1,
        2 if next != player => total = count_with_replies(occupied, own, pieces[next]),
        _ => {
            for from in own {
                for to in reach.destinations(from) {
                    let change = Holes::from(from) | to.into();
                    pieces[player] = own ^ change;
                    total += count(occupied ^ change, pieces, next, depth - 1);
                }
            }
            pieces[player] = own;
        }
    }
    if total == 0 {
        count(occupied, pieces, next, depth - 1)
    } else {
        total
    }
}

/// The pairs of a move of `own` and a reply of `rival`. The replies are counted without being listed.
fn count_with_replies(occupied: Holes, own: Holes, rival: Holes) -> u64 {
    // A move opens the rival's steps into one hole and closes those into another; the rest stay as they are.
    let (mut steps_into, mut steps) = ([0_u8; 256], 0);
    for piece in rival {
        piece
            .neighbours()
            .iter()
            .for_each(|hole| steps_into[hole.slot()] += 1);
        steps += (piece.neighbours() - occupied).len() as u64;
    }
    let (reach, mut total) = (Reach::new(occupied), 0);
    for from in own {
        let (lifted, steps) = (
            occupied ^ from.into(),
            steps + u64::from(steps_into[from.slot()]),
        );
        reach.each_destination(from, Holes::ALL, |to| {
            let jumps = Reach::new(lifted | to.into()).count_jumps(rival);
            total += (steps - u64::from(steps_into[to.slot()]) + jumps).max(1);
        });
    }
    total
}
