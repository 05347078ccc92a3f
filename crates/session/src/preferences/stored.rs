//! The stored form: a line that names the format, then a name and a value to a line.

use std::fmt;

use halma_art::{Look, Symbols};

use super::{Bookmark, Lang, Streak, Theme};
use crate::{players::Rating, setup::Setup, word::Word};

const FIRST_LINE: &str = "star-halma settings 1";
const NAME_LINES: [&str; 6] = ["player1", "player2", "player3", "player4", "player5", "player6"];

/// A player's choice in place of an attribute's value. It lapses if the page asks for another value: a player who
/// switched an English page to Russian still gets English from a page that is set to it later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Override<T> {
    pub asked: T,
    pub chosen: T,
}

impl<T: Word + PartialEq> Override<T> {
    pub fn apply(choice: Option<Self>, asked: T) -> T {
        choice.filter(|choice| choice.asked == asked).map_or(asked, |choice| choice.chosen)
    }

    fn read(value: &str) -> Option<Self> {
        let (asked, chosen) = value.split_once(' ')?;
        Some(Override { asked: T::parse(asked)?, chosen: T::parse(chosen)? })
    }

    fn write(self) -> String {
        format!("{} {}", self.asked.word(), self.chosen.word())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub lang: Option<Override<Lang>>,
    pub theme: Option<Override<Theme>>,
    pub sound: Option<Override<bool>>,
    pub look: Option<Override<Look>>,
    pub symbols: Option<Override<Symbols>>,
    pub turned: Option<bool>,
    pub names: Option<bool>,
    /// The ids of the puzzles solved.
    pub solved: Vec<String>,
    pub streak: Streak,
    /// The fewest moves in solitaire.
    pub solitaire: Option<usize>,
    /// The moves of an attempt at solitaire that is not finished, with spaces between.
    pub attempt: String,
    /// What had the board when the player left, if the game did not.
    pub doing: Option<Bookmark>,
    /// The player's own name in games by link.
    pub name: String,
    /// What the new-game form last started.
    pub setup: Option<Setup>,
    /// The names last typed there.
    pub players: [String; 6],
    pub rating: Rating,
    /// The seed of the last game that counted towards it.
    pub rated: Option<u32>,
    /// Lines that this release cannot read, kept for one that can.
    unknown: Vec<(String, String)>,
}

impl Preferences {
    /// `None` if the text is damaged or from a later release.
    pub fn read(text: &str) -> Option<Preferences> {
        let mut lines = text.split('\n');
        lines.next().filter(|&first| first == FIRST_LINE)?;
        let mut preferences = Preferences::default();
        for line in lines.filter(|line| !line.is_empty()) {
            let (name, value) = line.split_once(' ')?;
            if preferences.read_line(name, value).is_none() {
                preferences.unknown.push((name.into(), value.into()));
            }
        }
        Some(preferences)
    }

    fn read_line(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "lang" => self.lang = Some(Override::read(value)?),
            "theme" => self.theme = Some(Override::read(value)?),
            "sound" => self.sound = Some(Override::read(value)?),
            "look" => self.look = Some(Override::read(value)?),
            "symbols" => self.symbols = Some(Override::read(value)?),
            "turned" => self.turned = Some(Word::parse(value)?),
            "names" => self.names = Some(Word::parse(value)?),
            "solved" => self.solved = value.split(' ').filter(|id| !id.is_empty()).map(String::from).collect(),
            "streak" => self.streak = Streak::parse(value)?,
            "solitaire" => self.solitaire = Some(value.parse().ok()?),
            "attempt" => self.attempt = value.into(),
            "doing" => self.doing = Some(Bookmark::parse(value)?),
            "name" => self.name = value.into(),
            "level" => self.rating = Rating::parse(value)?,
            "rated" => self.rated = Some(value.parse().ok()?),
            "setup" => self.setup = Some(Setup::from_signature(value)?),
            _ => self.players[NAME_LINES.iter().position(|&line| line == name)?] = value.into(),
        }
        Some(())
    }

    fn lines(&self) -> Vec<(&str, String)> {
        let lines = [
            ("lang", self.lang.map(Override::write)),
            ("theme", self.theme.map(Override::write)),
            ("sound", self.sound.map(Override::write)),
            ("look", self.look.map(Override::write)),
            ("symbols", self.symbols.map(Override::write)),
            ("turned", self.turned.map(|on| on.word().into())),
            ("names", self.names.map(|on| on.word().into())),
            ("solved", Some(self.solved.join(" "))),
            ("streak", self.streak.write()),
            ("solitaire", self.solitaire.map(|moves| moves.to_string())),
            ("attempt", Some(self.attempt.clone())),
            ("doing", self.doing.as_ref().map(Bookmark::to_string)),
            ("name", self.name.split('\n').next().map(String::from)),
            ("level", Some(self.rating.to_string())),
            ("rated", self.rated.map(|seed| seed.to_string())),
            ("setup", self.setup.map(|setup| setup.signature())),
        ];
        let names =
            NAME_LINES.into_iter().zip(self.players.iter().map(|name| name.split('\n').next().map(String::from)));
        let has_value = |(name, value): (_, Option<String>)| Some((name, value.filter(|value| !value.is_empty())?));
        lines.into_iter().chain(names).filter_map(has_value).collect()
    }

    /// With the progress of both, and the other's choices where there is none here.
    pub(crate) fn joined_with(mut self, other: Preferences) -> Preferences {
        let solved: Vec<_> = other.solved.iter().filter(|id| !self.has_solved(id)).cloned().collect();
        self.solved.extend(solved);
        self.streak = self.streak.max(other.streak);
        self.solitaire = self.solitaire.into_iter().chain(other.solitaire).min();
        let own: Vec<_> = self.lines().iter().map(|(name, _)| name.to_string()).collect();
        for (name, value) in other.lines() {
            if name != "doing" && !own.iter().any(|own| own == name) {
                self.read_line(name, &value);
            }
        }
        self
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.iter().any(|solved| solved == id)
    }
}

impl fmt::Display for Preferences {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{FIRST_LINE}")?;
        let known = self.lines();
        for (name, value) in &known {
            writeln!(f, "{name} {value}")?;
        }
        for (name, value) in self.unknown.iter().filter(|(name, _)| known.iter().all(|(other, _)| other != name)) {
            writeln!(f, "{name} {value}")?;
        }
        Ok(())
    }
}
