//! Looking at earlier positions, which changes nothing in the game.

use halma_core::Game;

use super::{HOP, Session};
use crate::{
    game::{Standing, Trail},
    intent::Intent,
    message::Message,
    output::{Output, Speech},
    time::Millis,
};

/// Between the moves of a replay, after each has landed.
const AUTOPLAY_PAUSE: Millis = 550;

impl Session {
    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        self.viewed.as_ref().unwrap_or(self.game())
    }

    /// About the position [shown](Self::shown).
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn is_looking_back(&self) -> bool {
        self.viewed.is_some()
    }

    pub fn is_autoplaying(&self) -> bool {
        self.next_step.is_some()
    }

    /// Does what is allowed to one who only watches, and ignores the rest.
    pub(crate) fn watch(&mut self, intent: &Intent) {
        match *intent {
            Intent::Deselect => self.deselect(),
            Intent::View(turns) => self.look_at(turns),
            Intent::Step(by) => self.look_at(self.shown().turns().len().saturating_add_signed(by)),
            Intent::Autoplay(on) => self.autoplay(on),
            _ if intent.is_by_hand() && self.is_looking_back() => {
                self.outputs
                    .push(Output::Say(Speech::Message(Message::LookingBack)));
            }
            _ => {}
        }
    }

    /// Shows the position after so many turns, or the last one if there are fewer.
    pub(crate) fn look_at(&mut self, turns: usize) {
        let all = self.game().turns().len();
        let before = self.shown().turns().len();
        let shown = turns.min(all);
        self.next_step = None;
        if shown == before {
            return;
        }
        self.view(shown);
        let last = Trail::last(self.shown());
        match &last {
            Some(trail) if shown == before + 1 => self.fly(trail, false),
            _ => self.outputs.push(Output::Rearranged),
        }
        self.outputs
            .push(Output::Say(Speech::Viewing { shown, all, last }));
    }

    /// The same in silence, in time proportional to the distance from the last view.
    pub(crate) fn view(&mut self, turns: usize) {
        let game = self.record.game();
        if turns < game.turns().len() {
            let viewed = self.viewed.get_or_insert_with(|| game.clone());
            while viewed.turns().len() > turns {
                viewed.undo();
            }
            for played in &game.turns()[viewed.turns().len()..turns] {
                viewed
                    .play(played.turn())
                    .expect("the turn was legal in the game");
            }
        } else {
            self.viewed = None;
        }
        self.shown_changed();
    }

    pub(super) fn shown_changed(&mut self) {
        self.selection = None;
        self.set_notice(None);
        self.standing = Standing::of(self.shown());
    }

    fn autoplay(&mut self, on: bool) {
        if on && !self.is_looking_back() {
            self.look_at(0);
        }
        self.next_step = (on && self.is_looking_back()).then_some(self.now + AUTOPLAY_PAUSE);
    }

    pub(crate) fn autoplay_if_due(&mut self) {
        if self.next_step.is_some_and(|at| at <= self.now) {
            self.look_at(self.shown().turns().len() + 1);
            let flight = self.standing.trails.last().map_or(0, Trail::hops) as Millis * HOP;
            self.next_step = self
                .is_looking_back()
                .then_some(self.now + flight + AUTOPLAY_PAUSE);
        }
    }
}
