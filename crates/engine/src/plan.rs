//! What kind of play a state calls for.

use halma_core::{BlockRule, Colour, Hole, Player, Reach, State, Targets};

use crate::{context::Context, geometry::FRAMES};

/// After so many turns without progress a player stops trusting the network.
pub const PATIENCE: u16 = 4;
/// The distance within which a piece is about to enter its target.
pub const NEAR: u8 = 7;

/// The distances from which a piece has reached the middle of the board, and stands in the last two rows of its home.
const MIDDLE: u8 = 9;
const DEEP: u8 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// The players' pieces are in each other's way.
    Contact,
    /// They have passed, and only speed counts.
    Race,
    /// Rivals shut a target hole, so the player heads for being held up, which wins under these rules.
    Siege,
}

impl Plan {
    /// A player who `is_wary` chooses [`Plan::Siege`] as soon as rivals stop making progress or leave a piece at home.
    /// Any other waits until they are stuck.
    pub fn of(state: &State, context: &Context, me: Player, is_wary: bool) -> Plan {
        let (quiet, army) = (state.quiet_turns(me), context.army(context.me));
        let is_near = army
            .iter()
            .all(|&(colour, hole)| FRAMES[colour.index()].distance(hole) <= NEAR);
        let is_stuck = quiet >= PATIENCE || (is_near && quiet > 0);
        // Among three, a search sees too few of a player's own moves to bring the last pieces in by the shortest way.
        let is_nearly_in = context.players == 3 && 10 * state.outside(me).len() <= 3 * army.len();
        let block_wins = state.rules().block == BlockRule::Blocked;
        let stands_still = |rival| state.quiet_turns(rival) >= 2 * PATIENCE;
        let all_stand_still = state.still_playing().without(me).iter().all(stands_still);
        let is_spoiled = is_wary && block_wins && (all_stand_still || has_parked_rival(state, me));
        if (is_stuck || is_spoiled) && is_barred(state, me) {
            if block_wins {
                Plan::Siege
            } else {
                Plan::Contact
            }
        } else if is_stuck || have_passed(context) || (is_nearly_in && !is_barred(state, me)) {
            Plan::Race
        } else {
            Plan::Contact
        }
    }
}

/// Whether rivals leave too few target holes within reach for the player to finish, even with the player's own pieces
/// out of the way.
pub fn is_barred(state: &State, me: Player) -> bool {
    let (rules, mine, outside) = (state.rules(), state.pieces(me), state.outside(me));
    let open = Reach::new(state.board().occupied() - mine).region(outside) | (mine - outside);
    rules.sides().colours(me).any(|colour| {
        let alike = if rules.targets == Targets::Any {
            mine
        } else {
            state.board().pieces(colour)
        };
        (open & rules.target(colour)).len() < alike.len()
    })
}

/// Whether a rival has left a piece deep in the player's target, though all but one of those that have left are past the
/// middle. Allowing two would mistake a slow piece for a parked one, and lose races.
///
/// Only for two players with one colour each. With more colours such a piece is usual, and reacting to it plays worse.
fn has_parked_rival(state: &State, me: Player) -> bool {
    let is_parked = |colour: Colour| {
        let (pieces, frame) = (state.board().pieces(colour), &FRAMES[colour.index()]);
        let stay = pieces & colour.home().holes();
        let gone = pieces.filter(|hole| frame.distance(hole) <= MIDDLE);
        let on_the_way = pieces - stay - gone;
        stay.iter().any(|hole| frame.distance(hole) >= DEEP)
            && gone.len() >= 3
            && on_the_way.len() <= 1
    };
    let mut colours = state.rules().sides().colours(me);
    match (
        state.rules().sides().count(),
        colours.next(),
        colours.next(),
    ) {
        (2, Some(mine), None) => is_parked(mine.home().opposite().colour()),
        _ => false,
    }
}

/// Whether no piece that is still under way lies on or beside the way of a rival's piece that is.
fn have_passed(context: &Context) -> bool {
    let me = context.me;
    let under_way = |player: usize| {
        context
            .army(player)
            .iter()
            .filter(|(colour, hole)| FRAMES[colour.index()].is_outside(*hole))
    };
    let is_in_the_way = |&(colour, from): &(Colour, Hole), other: Hole| {
        let frame = &FRAMES[colour.index()];
        from.steps_to(other) + frame.distance(other) <= frame.distance(from) + 2
    };
    let mut rivals = (0..context.players)
        .filter(|&player| player != me)
        .flat_map(under_way);
    rivals.all(|rival| {
        under_way(me).all(|mine| !is_in_the_way(mine, rival.1) && !is_in_the_way(rival, mine.1))
    })
}

#[cfg(test)]
mod tests {
    use halma_core::{Board, Corner, Holes, Layout, Rules};

    use super::*;

    /// The first player has a piece on the tip of their home, `on_the_way` just outside it, and the rest past the middle.
    fn with_one_at_home(on_the_way: usize) -> State {
        let (home, away) = (Corner::ALL[0], Corner::ALL[3]);
        let row = |steps| {
            Holes::HEXAGON
                .iter()
                .filter(move |hole| hole.steps_to(home.tip()) == steps)
        };
        let pieces = [home.tip()]
            .into_iter()
            .chain(row(4).take(on_the_way))
            .chain(row(8))
            .take(10);
        let mut board = Board::EMPTY;
        pieces.for_each(|hole| board.set(hole, Some(home.colour())));
        away.holes()
            .iter()
            .for_each(|hole| board.set(hole, Some(away.colour())));
        State::from_position(Rules::new(Layout::Classic2), board, Player::FIRST).unwrap()
    }

    #[test]
    fn a_piece_is_parked_once_all_but_one_of_the_others_are_far_ahead() {
        let is_parked =
            |on_the_way| has_parked_rival(&with_one_at_home(on_the_way), Player::ALL[1]);
        assert_eq!([0, 1, 2].map(is_parked), [true, true, false]);
    }
}
