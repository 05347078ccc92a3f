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
    /// The armies are in each other's way.
    Contact,
    /// They have passed, and only speed counts.
    Race,
    /// Rivals shut a target hole, and the rules make being held up a win.
    Siege,
}

impl Plan {
    /// One who `is_wary` lays siege as soon as rivals stand still or park pieces, and does not wait to be stopped.
    pub fn of(state: &State, context: &Context, me: Player, is_wary: bool) -> Plan {
        let (quiet, army) = (state.quiet_turns(me), context.army(context.me));
        let is_near = army.iter().all(|&(colour, hole)| FRAMES[colour.index()].distance(hole) <= NEAR);
        let is_stuck = quiet >= PATIENCE || (is_near && quiet > 0);
        // Among three, a search sees too few of a player's own moves to bring the last pieces in by the shortest way.
        let is_nearly_in = context.players == 3 && 10 * state.outside(me).len() <= 3 * army.len();
        let block_wins = state.rules().block == BlockRule::Blocked;
        let stands_still = |rival| state.quiet_turns(rival) >= 2 * PATIENCE;
        let all_stand_still = state.still_playing().without(me).iter().all(stands_still);
        let is_spoiled = is_wary && block_wins && (all_stand_still || has_parked_rival(state, me));
        if (is_stuck || is_spoiled) && is_barred(state, me) {
            if block_wins { Plan::Siege } else { Plan::Contact }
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
        let alike = if rules.targets == Targets::Any { mine } else { state.board().pieces(colour) };
        (open & rules.target(colour)).len() < alike.len()
    })
}

/// Whether a rival has left a piece deep in the player's target, though the rest of its colour are past the middle.
/// Only between two small armies: in a large one that is usual, and a siege for it measured worse.
fn has_parked_rival(state: &State, me: Player) -> bool {
    let is_parked = |colour: Colour| {
        let (pieces, frame) = (state.board().pieces(colour), &FRAMES[colour.index()]);
        let stay = pieces & colour.home().holes();
        let gone = pieces.filter(|hole| frame.distance(hole) <= MIDDLE);
        stay.iter().any(|hole| frame.distance(hole) >= DEEP)
            && gone.len() + stay.len() == pieces.len()
            && gone.len() >= 3
    };
    let mut colours = state.rules().sides().colours(me);
    match (state.rules().sides().count(), colours.next(), colours.next()) {
        (2, Some(mine), None) => is_parked(mine.home().opposite().colour()),
        _ => false,
    }
}

/// Whether no piece that is still under way lies on or beside the way of a rival's piece that is.
fn have_passed(context: &Context) -> bool {
    let me = context.me;
    let under_way =
        |player: usize| context.army(player).iter().filter(|(colour, hole)| FRAMES[colour.index()].is_outside(*hole));
    let is_in_the_way = |&(colour, from): &(Colour, Hole), other: Hole| {
        let frame = &FRAMES[colour.index()];
        from.steps_to(other) + frame.distance(other) <= frame.distance(from) + 2
    };
    let mut rivals = (0..context.players).filter(|&player| player != me).flat_map(under_way);
    rivals.all(|rival| under_way(me).all(|mine| !is_in_the_way(mine, rival.1) && !is_in_the_way(rival, mine.1)))
}
