//! The checks after every turn: finish, block, stall.

use super::State;
use crate::{Move, Outcome, Player, Players, Reason};

impl State {
    /// Hands the turn on, or says how the game has ended.
    pub(super) fn end_turn(&mut self, mover: Player) -> Option<Outcome> {
        if self.outside(mover).is_empty() {
            self.memory
                .podium
                .add(mover, self.memory.round, self.rules.last_turn);
        }
        let playing = self.still_playing();
        let mut later = playing.iter().filter(|&player| player > mover);
        if self.is_last_round() {
            let Some(next) = later.find(|&player| self.rules.last_turn && self.can_finish(player))
            else {
                return Some(Outcome::of_finish(self.memory.podium.first()));
            };
            self.memory.to_move = next;
            return None;
        }
        let winners = self.held_up().iter().fold(Players::NONE, |all, held_up| {
            all | self.block_winners(held_up)
        });
        if !winners.is_empty() {
            return Some(Outcome {
                reason: Reason::Block,
                players: winners,
            });
        }
        if self.turns_until_stall() == Some(0) {
            return Some(Outcome {
                reason: Reason::Stall,
                players: playing,
            });
        }
        self.memory.to_move = later.next().or(playing.iter().next()).unwrap_or(mover);
        self.memory.round = self
            .memory
            .round
            .saturating_add((self.memory.to_move <= mover).into());
        None
    }

    /// Whether `mv` brings its player's last piece to its target.
    pub fn finishes(&self, mv: Move) -> bool {
        self.board.get(mv.from).is_some_and(|colour| {
            self.rules.target(colour).contains(mv.to)
                && self
                    .rules
                    .sides()
                    .owner(colour)
                    .is_some_and(|player| self.outside(player) == mv.from.into())
        })
    }

    /// Such a move advances, so mandatory advance never forbids it.
    fn can_finish(&self, player: Player) -> bool {
        self.moves_from(self.outside(player))
            .any(|mv| self.finishes(mv))
    }

    /// How many more turns without anybody's progress end the game; `None` if that rule is off.
    pub fn turns_until_stall(&self) -> Option<u32> {
        let limit = u32::from(self.rules.stall) * self.rules.sides().count() as u32;
        (limit != 0).then(|| limit.saturating_sub(self.memory.quiet))
    }
}
