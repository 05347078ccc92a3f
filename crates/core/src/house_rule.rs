use core::fmt;

use crate::{Rules, typed};

/// A rule that is not in the leaflet, and is off unless chosen. Each is a field of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// `Jumps "long"`
    LongJumps,
    /// `Corners "closed"`
    ClosedCorners,
    /// `Places "all"`
    AllPlaces,
}

impl HouseRule {
    /// All of them, in the order in which a record has them.
    pub const ALL: &[HouseRule] = &[HouseRule::LongJumps, HouseRule::ClosedCorners, HouseRule::AllPlaces];

    /// Its tag in a game record.
    pub const fn tag(self) -> &'static str {
        match self {
            HouseRule::LongJumps => "Jumps",
            HouseRule::ClosedCorners => "Corners",
            HouseRule::AllPlaces => "Places",
        }
    }

    /// The tag's values: for off, and for on.
    pub const fn words(self) -> &'static [&'static str; 2] {
        match self {
            HouseRule::LongJumps => &["short", "long"],
            HouseRule::ClosedCorners => &["open", "closed"],
            HouseRule::AllPlaces => &["first", "all"],
        }
    }

    /// The tag's value when the rule is on, or off.
    pub const fn word(self, on: bool) -> &'static str {
        self.words()[on as usize]
    }

    /// Whether `value`, in any case, turns the rule on.
    ///
    /// # Errors
    /// If it is neither of the rule's [`words`](Self::words).
    pub fn read(self, value: &str) -> Result<bool, BadHouseValue> {
        let means = |&on: &bool| typed::reads_as(typed::trim(value), self.word(on));
        [false, true].into_iter().find(means).ok_or(BadHouseValue(self))
    }
}

/// The value is not one that this rule takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadHouseValue(HouseRule);

impl BadHouseValue {
    /// The rule that was given the value.
    pub const fn rule(self) -> HouseRule {
        self.0
    }
}

impl fmt::Display for BadHouseValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} must be one of {}, {}", self.0.tag(), self.0.word(false), self.0.word(true))
    }
}

impl core::error::Error for BadHouseValue {}

impl Rules {
    /// Whether `rule` is on.
    pub const fn has(&self, rule: HouseRule) -> bool {
        match rule {
            HouseRule::LongJumps => self.long_jumps,
            HouseRule::ClosedCorners => self.closed_corners,
            HouseRule::AllPlaces => self.all_places,
        }
    }

    /// Turns `rule` on or off.
    pub const fn switch(&mut self, rule: HouseRule, on: bool) {
        match rule {
            HouseRule::LongJumps => self.long_jumps = on,
            HouseRule::ClosedCorners => self.closed_corners = on,
            HouseRule::AllPlaces => self.all_places = on,
        }
    }

    /// The house rules that are on.
    pub fn house_rules(&self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(|&rule| self.has(rule))
    }
}
