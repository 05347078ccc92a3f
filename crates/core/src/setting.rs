use alloc::string::{String, ToString};
use core::fmt;

use crate::{BlockRule, Layout, OnTimeout, Rules, Targets, typed};

/// One field of [`Rules`], as it is named and written in records, attributes and forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is documented as a field of `Rules`")]
pub enum Setting {
    Layout,
    Targets,
    LastTurn,
    Block,
    Stall,
    Clock,
    OnTimeout,
    Advance,
    Dawdle,
    Jumps,
    Corners,
    Places,
}

/// The values that a [`Setting`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowed {
    /// One of these words; the first is the default.
    Words(&'static [&'static str]),
    /// 0 for off, or a whole number from the first to the second.
    Numbers(u16, u16),
}

/// A line of the table of rules.
struct Row {
    setting: Setting,
    tag: &'static str,
    allowed: Allowed,
    is_house_rule: bool,
}

const fn leaflet(setting: Setting, tag: &'static str, allowed: Allowed) -> Row {
    Row {
        setting,
        tag,
        allowed,
        is_house_rule: false,
    }
}

/// Its two words are for off and for on.
const fn house(setting: Setting, tag: &'static str, words: &'static [&'static str; 2]) -> Row {
    Row {
        setting,
        tag,
        allowed: Allowed::Words(words),
        is_house_rule: true,
    }
}

/// In the order of [`Setting`]'s variants, which is that of a record's tags.
const TABLE: &[Row] = &[
    leaflet(Setting::Layout, "Layout", Allowed::Words(&Layout::NAMES)),
    leaflet(Setting::Targets, "Targets", Allowed::Words(&["own", "any"])),
    leaflet(
        Setting::LastTurn,
        "LastTurn",
        Allowed::Words(&["on", "off"]),
    ),
    leaflet(
        Setting::Block,
        "Block",
        Allowed::Words(&["blocked", "blocker", "off"]),
    ),
    leaflet(Setting::Stall, "Stall", Allowed::Numbers(1, u16::MAX)),
    leaflet(Setting::Clock, "Clock", Allowed::Numbers(5, 3600)),
    leaflet(
        Setting::OnTimeout,
        "OnTimeout",
        Allowed::Words(&["skip", "lose"]),
    ),
    leaflet(Setting::Advance, "Advance", Allowed::Numbers(1, u16::MAX)),
    leaflet(Setting::Dawdle, "Dawdle", Allowed::Numbers(1, u16::MAX)),
    house(Setting::Jumps, "Jumps", &["short", "long"]),
    house(Setting::Corners, "Corners", &["open", "closed"]),
    house(Setting::Places, "Places", &["first", "all"]),
];

impl Setting {
    /// All of them, in the order in which a record has them.
    pub fn all() -> impl Iterator<Item = Setting> + Clone {
        TABLE.iter().map(|row| row.setting)
    }

    /// Those that come from the leaflet.
    pub fn leaflet_rules() -> impl Iterator<Item = Setting> + Clone {
        Setting::all().filter(|setting| !setting.is_house_rule())
    }

    /// All the others.
    pub fn house_rules() -> impl Iterator<Item = Setting> + Clone {
        Setting::all().filter(|setting| setting.is_house_rule())
    }

    /// Whether it is not in the leaflet. Such a rule is off unless chosen.
    pub const fn is_house_rule(self) -> bool {
        TABLE[self as usize].is_house_rule
    }

    /// Its tag in a game record.
    pub const fn tag(self) -> &'static str {
        TABLE[self as usize].tag
    }

    /// The values that it takes.
    pub const fn allowed(self) -> Allowed {
        TABLE[self as usize].allowed
    }

    /// The words that it takes, the default first; none if it takes a number.
    pub const fn words(self) -> &'static [&'static str] {
        match self.allowed() {
            Allowed::Words(words) => words,
            Allowed::Numbers(..) => &[],
        }
    }
}

impl Allowed {
    /// The number written, or the word's place in the list.
    fn read(self, value: &str) -> Option<u16> {
        match self {
            Allowed::Words(words) => words
                .iter()
                .position(|word| typed::reads_as(value, word))
                .map(|at| at as u16),
            Allowed::Numbers(least, most) => {
                typed::number(value).filter(|&n| n == 0 || (least..=most).contains(&n))
            }
        }
    }
}

/// The value is not one that this setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadValue(pub Setting);

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.allowed() {
            Allowed::Words(words) => {
                write!(f, "{} must be one of {}", self.0.tag(), words.join(", "))
            }
            Allowed::Numbers(least, most) => write!(
                f,
                "{} must be 0 (off) or from {least} to {most}",
                self.0.tag()
            ),
        }
    }
}

impl core::error::Error for BadValue {}

impl Rules {
    /// Changes one setting to the value written, in any case.
    ///
    /// # Errors
    /// If the setting has no such value; the rules then stay as they were.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), BadValue> {
        let value = typed::trim(value);
        let number = setting.allowed().read(value).ok_or(BadValue(setting));
        match setting {
            Setting::Layout => self.layout = Layout::parse(value).ok_or(BadValue(setting))?,
            Setting::Targets => self.targets = [Targets::Own, Targets::Any][usize::from(number?)],
            Setting::LastTurn => self.last_turn = number? == 0,
            Setting::Block => {
                self.block =
                    [BlockRule::Blocked, BlockRule::Blocker, BlockRule::Off][usize::from(number?)];
            }
            Setting::Stall => self.stall = number?,
            Setting::Clock => self.clock = number?,
            Setting::OnTimeout => {
                self.on_timeout = [OnTimeout::Skip, OnTimeout::Lose][usize::from(number?)]
            }
            Setting::Advance => self.advance = number?,
            Setting::Dawdle => self.dawdle = number?,
            Setting::Jumps => self.long_jumps = number? == 1,
            Setting::Corners => self.closed_corners = number? == 1,
            Setting::Places => self.all_places = number? == 1,
        }
        Ok(())
    }

    /// One setting's value, as it is written.
    pub fn get(&self, setting: Setting) -> String {
        let number = match setting {
            Setting::Layout => return self.layout.to_string(),
            Setting::Targets => self.targets as usize,
            Setting::LastTurn => usize::from(!self.last_turn),
            Setting::Block => self.block as usize,
            Setting::Stall => self.stall.into(),
            Setting::Clock => self.clock.into(),
            Setting::OnTimeout => self.on_timeout as usize,
            Setting::Advance => self.advance.into(),
            Setting::Dawdle => self.dawdle.into(),
            Setting::Jumps => self.long_jumps.into(),
            Setting::Corners => self.closed_corners.into(),
            Setting::Places => self.all_places.into(),
        };
        match setting.allowed() {
            Allowed::Words(words) => words[number].into(),
            Allowed::Numbers(..) => number.to_string(),
        }
    }

    /// Whether a setting differs from its default. A house rule then is on.
    pub fn has(&self, setting: Setting) -> bool {
        self.get(setting) != Rules::default().get(setting)
    }

    /// Turns a house rule on or off.
    pub fn switch(&mut self, rule: Setting, on: bool) {
        if rule.is_house_rule() {
            self.set(rule, rule.words()[usize::from(on)])
                .expect("a rule takes its own words");
        }
    }

    /// The house rules that are on.
    pub fn house_rules(&self) -> impl Iterator<Item = Setting> {
        Setting::house_rules().filter(|&rule| self.has(rule))
    }
}

#[test]
fn each_setting_finds_its_own_row() {
    for (place, setting) in Setting::all().enumerate() {
        assert_eq!(setting as usize, place);
    }
}
