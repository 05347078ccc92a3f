//! The page's attributes and the player's preferences, and what is in force between them.

use halma_art::{Facing, PieceSet};
use halma_core::Player;

use super::Table;
use crate::{
    attribute::BadAttribute,
    library::Shelf,
    message::Message,
    options::{Options, Start},
    output::Output,
    preferences::{Override, Preference, Preferences, Settings},
    time::Now,
};

impl Table {
    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn settings(&self) -> Settings {
        let Table { options, preferences, .. } = self;
        Settings {
            lang: Override::apply(preferences.lang, options.lang),
            theme: Override::apply(preferences.theme, options.theme),
            sound: Override::apply(preferences.sound, options.sound),
            set: PieceSet {
                look: Override::apply(preferences.look, options.set.look),
                symbols: Override::apply(preferences.symbols, options.set.symbols),
            },
            turned: preferences.turned.unwrap_or(self.game.sole_human().is_some()),
            names: preferences.names.unwrap_or(false),
        }
    }

    /// How the board lies. Unless it turns to each person, it faces whoever plays here in a game by link, and a
    /// rematch turns it so that all stay on their own side.
    pub fn facing(&self) -> Facing {
        let session = self.session();
        let humans = session.humans();
        let viewer = if self.settings().turned {
            let movers = session.game().turns().iter().rev().map(|played| played.player());
            let mut candidates = session.state().to_move().into_iter().chain(movers).chain(humans.iter());
            candidates.find(|&player| humans.contains(player))
        } else {
            let numbers = session.cast().numbers;
            let sat_first = |player: &Player| session.series().is_rematch() && numbers[player.index()] == 1;
            session.by_link().and(humans.iter().next()).or(session.players().iter().find(sat_first))
        };
        viewer
            .filter(|_| session.task().is_none())
            .map_or(Facing::default(), |viewer| Facing::towards(session.game().rules(), viewer))
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        let Options { lang, theme, sound, set, .. } = self.options;
        self.change_preferences(&|preferences| match preference {
            Preference::Lang(chosen) => preferences.lang = Some(Override { asked: lang, chosen }),
            Preference::Theme(chosen) => preferences.theme = Some(Override { asked: theme, chosen }),
            Preference::Sound(chosen) => preferences.sound = Some(Override { asked: sound, chosen }),
            Preference::Look(chosen) => preferences.look = Some(Override { asked: set.look, chosen }),
            Preference::Symbols(chosen) => preferences.symbols = Some(Override { asked: set.symbols, chosen }),
            Preference::Turned(on) => preferences.turned = Some(on),
            Preference::Names(on) => preferences.names = Some(on),
        });
    }

    pub(super) fn read_preferences(&mut self) {
        let stored = self.keeper.shelf.preferences();
        if stored.is_none() {
            self.outbox.alert(Message::BadSettings);
        }
        self.preferences = stored.unwrap_or_default();
    }

    /// Reads the preferences anew before changing them, as another tab may have solved a puzzle meanwhile.
    pub(super) fn change_preferences(&mut self, change: &dyn Fn(&mut Preferences)) {
        let Some(mut stored) = self.keeper.shelf.preferences() else { return change(&mut self.preferences) };
        change(&mut stored);
        self.keeper.shelf.put_preferences(&stored);
        self.preferences = stored;
    }

    pub(super) fn configure(&mut self, options: Options) {
        let old = std::mem::replace(&mut self.options, options);
        if old.faults != self.options.faults {
            self.report_faults(&old.faults);
        }
        if old.setup.signature() != self.options.setup.signature() {
            self.put_game_away();
            self.come_back();
        }
        if old.start == Start::Taster && self.options.start != Start::Taster && self.game.is_taster() {
            self.new_game();
        }
        if old.start != self.options.start {
            self.open_start();
        }
    }

    /// Shows every bad attribute to the player, and reports to the page's owner those that are not `known`.
    pub(super) fn report_faults(&mut self, known: &[BadAttribute]) {
        self.outbox.withdraw(|alert| matches!(alert, Message::BadAttribute(_)));
        for fault in &self.options.faults {
            self.outbox.alert(Message::BadAttribute(fault.clone()));
            if !known.contains(fault) {
                self.outbox.outputs.push(Output::Report(Message::BadAttribute(fault.clone())));
            }
        }
    }

    /// Goes over to another storage key. The outputs come with those of the next command.
    pub fn change_shelf(&mut self, shelf: Shelf, now: Now) {
        self.now = now;
        self.put_game_away();
        self.keeper.shelf = shelf;
        self.read_preferences();
        self.come_back();
    }
}
