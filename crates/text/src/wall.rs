//! Warnings that a block or a wall is about to decide the game.

use halma_core::{BlockRule, Player, ShutOut};

use crate::{
    phrase::{Phrase, phrase},
    scene::Scene,
};

impl Scene {
    pub(crate) fn block_soon(&self, player: Player, turns: u16) -> Phrase {
        self.about(player, phrase("block-soon"))
            .with("turns", turns)
            .with("then", self.after_block())
    }

    pub(crate) fn shut_out(&self, player: Player, out: &ShutOut) -> Phrase {
        let wins = out.winners.contains(player);
        let is_your_only_rival =
            self.cast.here.len() == 1 && self.cast.players.without(player) == self.cast.here;
        let message = if !out.at_home.is_empty() {
            phrase("wall-leave-home")
        } else if self.is_you(player) {
            if wins {
                phrase("wall-you-win")
            } else {
                phrase("wall-you-lose")
            }
        } else if wins && is_your_only_rival {
            phrase("wall-yours")
        } else {
            phrase("shut-out").with("then", self.after_block())
        };
        self.about(player, message).with("rounds", out.rounds)
    }

    fn after_block(&self) -> &'static str {
        match self.rules.block {
            _ if self.rules.all_places => "game-ends",
            BlockRule::Blocker => "blocker-wins",
            BlockRule::Blocked | BlockRule::Off => "blocked-wins",
        }
    }
}
