//! Being held up by rivals: the rule, its cause on the board, and the warning before it.

use alloc::vec::Vec;

use crate::{BlockRule, Colour, Corner, Hole, Holes, Player, Players, Reach, State};

/// How many turns without progress a player must wait before counting as held up.
pub const BLOCK_WAIT: u16 = 5;

/// This many rivals in a corner or just outside it are one short of sealing its tip.
const ALMOST_A_WALL: usize = 3;

/// A target hole that rivals keep a player out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shut {
    /// The target hole.
    pub hole: Hole,
    /// The rival's piece that stands in it, or the pieces that bar the way to it.
    pub by: Holes,
}

/// A player whom a wall keeps from every target hole that they have yet to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShutOut {
    /// Their pieces that stand in their home corners. While any does, they do not count as held up at a stall.
    pub at_home: Holes,
    /// The rivals' pieces that shut them out.
    pub wall: Holes,
    /// Who wins if they do count so.
    pub winners: Players,
    /// How many more rounds without anybody's progress bring the stall.
    pub rounds: u32,
}

/// A piece still at home while the rival who needs that corner is arriving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Straggler {
    /// Where it stands.
    pub hole: Hole,
    /// Whether rivals already bar every way out of the corner.
    pub walled_in: bool,
}

impl State {
    fn rival_pieces(&self, player: Player) -> Holes {
        self.board().occupied() - self.pieces(player)
    }

    /// The target holes of `player` that hold no piece whose target they are.
    fn unfilled(&self, player: Player) -> Holes {
        self.rules().targets_of(player) - (self.pieces(player) - self.outside(player))
    }

    /// Whether `player` only has to wait in order to be held up: every target hole is shut or filled, and every other
    /// piece is in the hexagon with no advancing move.
    pub fn is_at_shut_door(&self, player: Player) -> bool {
        let outside = self.outside(player);
        if outside.is_empty() || !(outside - Holes::HEXAGON).is_empty() {
            return false;
        }
        !self.moves_from(outside).any(|mv| self.gain(mv) > 0) && self.are_targets_shut(player)
    }

    /// Whether each target hole of `player` is shut, or holds a piece whose target it is. Ordinary moves decide it under any house
    /// rules: steps can cross the empty stretches of a long jump, and closed corners are ignored.
    fn are_targets_shut(&self, player: Player) -> bool {
        let outside = self.outside(player);
        let (lifted, unfilled) = (Reach::new(self.rival_pieces(player)), self.unfilled(player));
        self.rules().sides().colours(player).all(|colour| {
            let region = lifted.region(self.board().pieces(colour) & outside);
            (region & self.rules().target(colour) & unfilled).is_empty()
        })
    }

    /// Whether rivals are the only reason why `player` does not finish.
    pub fn is_held_up(&self, player: Player) -> bool {
        self.quiet_turns(player) >= BLOCK_WAIT && self.is_at_shut_door(player)
    }

    /// The players who are held up, and at a stall also those who are shut out.
    pub fn held_up(&self) -> Players {
        let is_stall = self.turns_until_stall() == Some(0);
        let is_held_up =
            |&player: &Player| self.is_held_up(player) || (is_stall && self.is_shut_out(player));
        self.still_playing().iter().filter(is_held_up).collect()
    }

    /// Whether `player` would count as held up at a stall: every way in is shut, and none of their pieces is at home.
    pub fn is_shut_out(&self, player: Player) -> bool {
        self.at_home(player).is_empty()
            && self.still_playing().contains(player)
            && self.are_targets_shut(player)
    }

    fn at_home(&self, player: Player) -> Holes {
        self.pieces(player) & self.rules().homes(player)
    }

    /// What a stall would bring, if every way in is shut to `player` and that could decide the game.
    pub fn shut_out(&self, player: Player) -> Option<ShutOut> {
        let (playing, winners) = (self.still_playing(), self.block_winners(player));
        let matters = playing.contains(player) && !winners.is_empty() && !self.is_last_round();
        let rounds = self
            .turns_until_stall()
            .filter(|_| matters)?
            .div_ceil(playing.len() as u32);
        self.are_targets_shut(player).then(|| {
            let wall = self
                .unfilled_and_why(player)
                .iter()
                .map(|shut| shut.by)
                .collect();
            ShutOut {
                at_home: self.at_home(player),
                wall,
                winners,
                rounds,
            }
        })
    }

    /// Who wins if the player `held_up` is held up.
    pub(crate) fn block_winners(&self, held_up: Player) -> Players {
        match self.rules().block {
            BlockRule::Blocked => Players::NONE.with(held_up),
            BlockRule::Blocker => self.blockers(held_up),
            BlockRule::Off => Players::NONE,
        }
    }

    /// The rivals who have a piece in the target corners of `player`.
    pub fn blockers(&self, player: Player) -> Players {
        let targets = self.rules().targets_of(player);
        let rivals = self.rules().sides().players().without(player);
        rivals
            .iter()
            .filter(|&rival| !(self.pieces(rival) & targets).is_empty())
            .collect()
    }

    /// If nothing changes, after how many more turns of `player` their being held up ends the game.
    pub fn turns_until_block(&self, player: Player) -> Option<u16> {
        (!self.block_winners(player).is_empty()
            && !self.is_last_round()
            && self.is_at_shut_door(player))
        .then(|| BLOCK_WAIT.saturating_sub(self.quiet_turns(player)))
    }

    /// Which pieces shut which holes, in reading order. Empty unless `player` [is at a shut door](Self::is_at_shut_door),
    /// or [is shut out](Self::is_shut_out) at a stall.
    pub fn shut_holes(&self, player: Player) -> Vec<Shut> {
        let is_shut = self.is_at_shut_door(player) || self.held_up().contains(player);
        if is_shut {
            self.unfilled_and_why(player)
        } else {
            Vec::new()
        }
    }

    /// For a player to whom every unfilled target hole is shut.
    fn unfilled_and_why(&self, player: Player) -> Vec<Shut> {
        let rivals = self.rival_pieces(player);
        let lifted = Reach::new(rivals);
        let waiting = lifted.region(self.outside(player));
        let shut = |hole: Hole| {
            if rivals.contains(hole) {
                return Shut {
                    hole,
                    by: hole.into(),
                };
            }
            // The wall stands round the smaller of the two regions that it parts.
            let pocket = lifted.region(hole.into());
            let inside = if pocket.len() <= waiting.len() {
                pocket
            } else {
                waiting
            };
            let behind = |at: Hole| {
                let far = move |next: Hole| Hole::at(2 * next.x() - at.x(), 2 * next.y() - at.y());
                (at.neighbours() & rivals)
                    .iter()
                    .filter_map(far)
                    .collect::<Holes>()
            };
            Shut {
                hole,
                by: inside
                    .iter()
                    .map(|at| at.neighbours() | behind(at))
                    .collect::<Holes>()
                    & rivals,
            }
        };
        let unfilled = self.unfilled(player);
        Hole::all()
            .filter(|&hole| unfilled.contains(hole))
            .map(shut)
            .collect()
    }

    /// The pieces of `player` that are in danger of being walled in at home, or already are. This is advice, not a rule.
    pub fn stragglers(&self, player: Player) -> Vec<Straggler> {
        let rivals = self.rival_pieces(player);
        let mut stragglers = Vec::new();
        for corner in self.rules().sides().colours(player).map(Colour::home) {
            let near = rivals.filter(|hole| hole.steps_to(corner.tip()) <= 5);
            let arriving = near.filter(|hole| self.is_bound_for(hole, corner));
            if arriving.len() >= ALMOST_A_WALL {
                let lifted = Reach::new(rivals);
                stragglers.extend((self.outside(player) & corner.holes()).iter().map(|hole| {
                    Straggler {
                        hole,
                        walled_in: (lifted.region(hole.into()) - corner.holes()).is_empty(),
                    }
                }));
            }
        }
        stragglers
    }

    /// The rivals' pieces in those target corners of `player` that are full, and mostly of pieces that belong there.
    /// Such a corner looks finished, and is not. This is advice, not a rule.
    pub fn intruders(&self, player: Player) -> Holes {
        let arrived = self.pieces(player) - self.outside(player);
        let looks_finished = |corner: &Holes| {
            (*corner - self.board().occupied()).is_empty()
                && 2 * (*corner & arrived).len() > corner.len()
        };
        Corner::ALL
            .into_iter()
            .map(Corner::holes)
            .filter(looks_finished)
            .collect::<Holes>()
            & self.rival_pieces(player)
    }

    fn is_bound_for(&self, piece: Hole, corner: Corner) -> bool {
        self.board()
            .get(piece)
            .is_some_and(|colour| self.rules().target(colour).contains(corner.tip()))
    }
}
