//! The new-game form.

use halma_core::{BadValue, Layout, Pieces, Player, Rules, Setting};
use halma_library::{Seat, Seats};

use crate::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Each setting as it is typed, which may be wrong.
    values: Vec<(Setting, String)>,
    pub pieces: Pieces,
    pub seats: Seats,
    pub names: [String; 6],
}

impl Draft {
    pub fn new(
        Setup {
            rules,
            pieces,
            seats,
        }: Setup,
        names: [String; 6],
    ) -> Draft {
        let rules = if matches!(rules.layout, Layout::Free(_)) {
            Rules::default()
        } else {
            rules
        };
        let values = Setting::all()
            .map(|setting| (setting, rules.get(setting)))
            .collect();
        Draft {
            values,
            pieces,
            seats,
            names,
        }
    }

    /// What the form proposes when a rule with a number is switched on.
    pub fn proposal(setting: Setting) -> u16 {
        match setting {
            Setting::Clock => 60,
            Setting::Advance => 15,
            Setting::Dawdle => 3,
            Setting::Stall => 30,
            _ => 0,
        }
    }

    pub fn get(&self, setting: Setting) -> &str {
        self.values
            .iter()
            .find(|(known, _)| *known == setting)
            .map_or("", |(_, value)| value)
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        if let Some((_, old)) = self.values.iter_mut().find(|(known, _)| *known == setting) {
            *old = value.into();
        }
    }

    /// Turns a house rule on or off.
    pub fn switch(&mut self, rule: Setting, on: bool) {
        self.set(rule, rule.words()[usize::from(on)]);
    }

    /// Whoever is given a name is a person.
    pub fn set_name(&mut self, player: Player, name: String) {
        if !name.trim().is_empty() {
            self.seats.0[player.index()] = Seat::Human;
        }
        self.names[player.index()] = name;
    }

    /// The rules so far. A setting that is typed wrongly, or is not offered, has its default.
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        for (setting, value) in self
            .values
            .iter()
            .filter(|(setting, _)| self.offers(*setting))
        {
            _ = rules.set(*setting, value);
        }
        rules
    }

    /// Whether there is a choice to make. Only two can lose on time, and two have no places to play on for.
    pub fn offers(&self, setting: Setting) -> bool {
        let is_for_two = Layout::parse(self.get(Setting::Layout))
            .is_some_and(|layout| layout.sides().count() == 2);
        match setting {
            Setting::OnTimeout => is_for_two && self.get(Setting::Clock) != "0",
            Setting::Places => !is_for_two,
            _ => true,
        }
    }

    pub fn setup(&self) -> Result<Setup, BadValue> {
        for (setting, value) in &self.values {
            Rules::default().set(*setting, value)?;
        }
        Ok(Setup {
            rules: self.rules(),
            pieces: self.pieces,
            seats: self.seats,
        })
    }
}
