//! The page's attributes and the player's preferences, and what is in force between them.

use halma_art::PieceSet;

use super::Table;
use crate::{
    attribute::BadAttribute,
    library::Saves,
    message::Message,
    mode::Mode,
    new_game::NewGame,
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
            turned: preferences.turned.unwrap_or(self.game().session().sole_human().is_some()),
            names: preferences.names.unwrap_or(false),
        }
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
        let stored = self.autosave.saves.preferences();
        if stored.is_none() {
            self.outbox.alert(Message::BadSettings);
        }
        self.preferences = stored.unwrap_or_default();
    }

    /// Reads the preferences anew before changing them, as another tab may have solved a puzzle meanwhile.
    pub(super) fn change_preferences(&mut self, change: &dyn Fn(&mut Preferences)) {
        let Some(mut stored) = self.autosave.saves.preferences() else { return change(&mut self.preferences) };
        change(&mut stored);
        self.autosave.saves.put_preferences(&stored);
        self.preferences = stored;
    }

    /// Stores where the player is, and what they have achieved there.
    pub(super) fn save_progress(&mut self) {
        let bookmark = self.bookmark();
        if std::mem::replace(&mut self.announced.bookmark, bookmark.clone()) != bookmark
            && self.preferences.doing != bookmark
        {
            self.change_preferences(&|preferences| preferences.doing.clone_from(&bookmark));
        }
        if let Some(progress) = self.mode().progress(self.context()) {
            let mut with_it = self.preferences.clone();
            progress.add_to(&mut with_it);
            if with_it != self.preferences {
                self.change_preferences(&|preferences| progress.add_to(preferences));
            }
        }
    }

    /// A game counts once, unless it is a branch of another.
    pub(super) fn rate_game(&mut self) {
        let seed = self.game().seed();
        let Some((result, rival)) = self.game().rated_result().filter(|_| !self.autosave.is_branch()) else { return };
        self.change_preferences(&|preferences| {
            if preferences.rated.replace(seed) != Some(seed) {
                preferences.rating.count(result, rival);
            }
        });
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
        if old.start == Start::Taster && self.options.start != Start::Taster && self.game().is_taster() {
            self.start(NewGame::of(&self.options.setup));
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
    pub fn change_saves(&mut self, saves: Saves, now: Now) {
        self.pass_time(now);
        self.put_game_away();
        self.autosave.saves = saves;
        self.read_preferences();
        self.come_back();
    }
}
