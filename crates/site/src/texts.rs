//! The catalogues of `locales/`: as the build formats them, and as a browser fetches them.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};
use halma_session::{Word, preferences::Lang};
use halma_text::{Catalogue, Phrase, files::Sources, phrase};

/// One language.
pub struct Texts {
    /// The game's messages and the pages'.
    catalogue: Catalogue,
    /// The game's, without their comments.
    for_browser: String,
    /// The keys of the pages' messages.
    pub page_keys: Vec<String>,
}

fn parsed(source: &str) -> Result<Resource<&str>> {
    parser::parse_runtime(source).map_err(|(_, mistakes)| {
        let entry = mistakes[0]
            .slice
            .clone()
            .and_then(|slice| source.get(slice))
            .unwrap_or_default();
        anyhow!("{} in:\n{entry}", mistakes[0])
    })
}

impl Texts {
    /// Every language, the default one first.
    pub fn read_all(locales: &Path) -> Result<Vec<Texts>> {
        let read = |&lang: &Lang| {
            Texts::read(locales, lang).with_context(|| format!("locales/{}", lang.word()))
        };
        Lang::ALL.iter().map(read).collect()
    }

    fn read(locales: &Path, lang: Lang) -> Result<Texts> {
        let sources = Sources::read(locales, lang)?;
        let key = |entry: Entry<&str>| {
            if let Entry::Message(message) = entry {
                Some(String::from(message.id.name))
            } else {
                None
            }
        };
        let page_keys = parsed(&sources.pages)?
            .body
            .into_iter()
            .filter_map(key)
            .collect();
        let for_browser = serializer::serialize(&parsed(&sources.game)?);
        Ok(Texts {
            catalogue: Catalogue::new(lang, sources.both()),
            for_browser,
            page_keys,
        })
    }

    pub fn lang(&self) -> Lang {
        self.catalogue.lang()
    }

    pub fn text(&self, key: &'static str) -> String {
        self.say(phrase(key))
    }

    /// # Panics
    /// If a message or a variable is missing, so that no page is built with a gap.
    pub fn say(&self, phrase: Phrase) -> String {
        self.catalogue
            .try_format(&phrase)
            .unwrap_or_else(|why| panic!("locales/{}: {why:?}", self.lang().word()))
    }

    /// The file that a browser fetches: the Fluent source as one JSON string. Hosts compress and serve that type, and
    /// a copy that is cut short or replaced by an error page does not parse.
    pub fn asset(&self) -> Vec<u8> {
        serde_json::Value::from(self.for_browser.as_str())
            .to_string()
            .into()
    }
}

/// The plain name of a language's [asset](Texts::asset).
pub fn file_name(lang: Lang) -> String {
    format!("texts-{}.json", lang.word())
}

#[test]
fn a_mistake_in_a_catalogue_is_shown_with_its_entry() {
    let mistake = parsed("undo = Undo\nredo = { $name\nhint = Hint\n")
        .unwrap_err()
        .to_string();
    assert!(
        mistake.contains("redo = { $name") && !mistake.contains("Undo"),
        "{mistake}"
    );
}
