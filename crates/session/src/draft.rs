//! The new-game form.

use halma_core::{BadValue, HouseRule, Layout, OnTimeout, Pieces, Player, Rules, Setting};

use crate::{
    seat::{Seat, Seats},
    setup::Setup,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Each setting as it is typed, which may be wrong.
    values: Vec<(Setting, String)>,
    /// The house rules that are ticked, which a layout may not offer.
    ticked: Vec<HouseRule>,
    pub pieces: Pieces,
    pub seats: Seats,
    pub names: [String; 6],
}

impl Draft {
    pub fn new(Setup { rules, pieces, seats }: Setup, names: [String; 6]) -> Draft {
        let rules = if matches!(rules.layout, Layout::Free(_)) { Rules::default() } else { rules };
        let values = Setting::ALL.map(|setting| (setting, rules.get(setting))).into();
        Draft { values, ticked: rules.house_rules().collect(), pieces, seats, names }
    }

    /// What the form proposes when a rule with a number is switched on.
    pub fn proposal(setting: Setting) -> u16 {
        match setting {
            Setting::Clock => 60,
            Setting::Advance => 15,
            Setting::Dawdle => 3,
            Setting::Stall => 30,
            Setting::Layout | Setting::Targets | Setting::LastTurn | Setting::Block | Setting::OnTimeout => 0,
        }
    }

    pub fn get(&self, setting: Setting) -> &str {
        self.values.iter().find(|(known, _)| *known == setting).map_or("", |(_, value)| value)
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        if let Some((_, old)) = self.values.iter_mut().find(|(known, _)| *known == setting) {
            *old = value.into();
        }
    }

    pub fn switch(&mut self, rule: HouseRule, on: bool) {
        self.ticked.retain(|&ticked| ticked != rule);
        self.ticked.extend(on.then_some(rule));
    }

    /// Whoever is given a name is a person.
    pub fn set_name(&mut self, player: Player, name: String) {
        if !name.trim().is_empty() {
            self.seats.0[player.index()] = Seat::Human;
        }
        self.names[player.index()] = name;
    }

    /// The rules so far: a setting that is typed wrongly has its default.
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        for (setting, value) in &self.values {
            _ = rules.set(*setting, value);
        }
        if !self.offers(Setting::OnTimeout) {
            rules.on_timeout = OnTimeout::Skip;
        }
        for &rule in &self.ticked {
            rules.switch(rule, self.offers_house_rule(rule));
        }
        rules
    }

    fn is_for_two(&self) -> bool {
        Layout::parse(self.get(Setting::Layout)).is_some_and(|layout| layout.sides().count() == 2)
    }

    /// Two have no places to play on for.
    pub fn offers_house_rule(&self, rule: HouseRule) -> bool {
        rule != HouseRule::AllPlaces || !self.is_for_two()
    }

    /// Whether there is a choice to make. What a timeout costs is one only in a timed game for two.
    pub fn offers(&self, setting: Setting) -> bool {
        setting != Setting::OnTimeout || (self.is_for_two() && self.get(Setting::Clock) != "0")
    }

    pub fn setup(&self) -> Result<Setup, BadValue> {
        for (setting, value) in &self.values {
            Rules::default().set(*setting, value)?;
        }
        Ok(Setup { rules: self.rules(), pieces: self.pieces, seats: self.seats })
    }
}
