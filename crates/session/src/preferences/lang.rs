use crate::word::Word;

/// A language that the game speaks. Each has one file in `halma-text`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ru,
}

impl Word for Lang {
    const ALL: &'static [Lang] = &[Lang::En, Lang::Ru];

    fn word(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Ru => "ru",
        }
    }
}

impl Lang {
    /// Reads a language tag such as `ru` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        Lang::parse(tag.split(['-', '_']).next()?)
    }

    /// The one after this, going round.
    #[must_use]
    pub fn next(self) -> Lang {
        Lang::ALL.iter().copied().skip_while(|&lang| lang != self).nth(1).unwrap_or(Lang::ALL[0])
    }

    /// The name of a file in this language: `rules.html` in the default one, and otherwise as `rules.ru.html`.
    pub fn file(self, name: &str, extension: &str) -> String {
        if self == Lang::default() {
            format!("{name}.{extension}")
        } else {
            format!("{name}.{}.{extension}", self.word())
        }
    }
}
