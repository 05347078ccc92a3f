use crate::word::Word;

/// A language that the game speaks. Its words are in the folder of `locales/` that has its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang {
    code: &'static str,
    own_name: &'static str,
}

impl Word for Lang {
    /// The default one first.
    const ALL: &'static [Lang] = &[
        Lang {
            code: "en",
            own_name: "English",
        },
        Lang {
            code: "ru",
            own_name: "Русский",
        },
    ];

    fn word(self) -> &'static str {
        self.code
    }
}

impl Default for Lang {
    fn default() -> Lang {
        Lang::ALL[0]
    }
}

impl Lang {
    /// Its name for itself. That is here, since a list of languages is shown with only one catalogue fetched.
    pub fn own_name(self) -> &'static str {
        self.own_name
    }

    /// Reads a language tag such as `ru` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        Lang::parse(tag.split(['-', '_']).next()?)
    }

    /// The one after this, going round.
    #[must_use]
    pub fn next(self) -> Lang {
        Lang::ALL
            .iter()
            .copied()
            .skip_while(|&lang| lang != self)
            .nth(1)
            .unwrap_or(Lang::ALL[0])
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
