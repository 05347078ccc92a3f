//! The games and settings under one storage key: `KEY:game:ID` and `KEY:settings`.

use std::rc::Rc;

use super::save::{Label, Save, Unreadable};
use crate::{preferences::Preferences, time::Millis};

pub(super) const GAME: &str = ":game:";
pub(super) const SETTINGS: &str = ":settings";

/// `localStorage`, or a stand-in for it.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it worked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// All that one element has stored.
pub struct Saves {
    /// `None` if the page wants nothing saved.
    storage: Option<Rc<dyn Storage>>,
    key: String,
    /// What storage did not take, by the name after the key. It lasts as long as the board does.
    unsaved: Vec<(String, String)>,
}

/// A saved game that has not been replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub id: String,
    pub text: String,
    pub label: Option<Label>,
}

impl Stored {
    /// Replays it, which takes time.
    pub fn open(&self) -> Entry {
        Entry { id: self.id.clone(), save: Save::read(&self.text) }
    }

    /// Whether it is whole, and nothing has happened in it.
    pub(crate) fn is_empty(&self) -> bool {
        let is_unsent = |label: &Label| label.by_link.is_none_or(|by_link| by_link.known.is_none());
        self.label.as_ref().is_some_and(|label| label.turns == 0 && is_unsent(label)) && Save::read(&self.text).is_ok()
    }

    /// One with no readable label counts as the latest of all.
    fn updated(&self) -> Millis {
        self.label.as_ref().map_or(Millis::MAX, |label| label.updated)
    }
}

/// A line of "My games".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: String,
    pub save: Result<Save, Unreadable>,
}

impl Saves {
    pub fn new(storage: Rc<dyn Storage>, key: &str) -> Saves {
        Saves { storage: (key != "none").then_some(storage), key: key.into(), unsaved: Vec::new() }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether a game that should outlast the page will not.
    pub fn fails_to_keep(&self, id: &str) -> bool {
        self.storage.is_some() && !self.is_saved(id)
    }

    /// Whether games outlast the page.
    pub fn is_lasting(&self) -> bool {
        self.storage.is_some() && self.unsaved.is_empty()
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(known, _)| known == name).map(|(_, text)| text.clone());
        unsaved.or_else(|| self.storage.as_ref()?.get(&(self.key.clone() + name)))
    }

    fn set(&mut self, name: &str, text: String) {
        self.unsaved.retain(|(known, _)| known != name);
        self.unsaved.push((name.into(), text));
        self.flush();
    }

    /// Offers storage all that it has not taken, as there may be room now.
    fn flush(&mut self) {
        if let Some(storage) = &self.storage {
            self.unsaved.retain(|(name, text)| !storage.set(&(self.key.clone() + name), text));
        }
    }

    /// Whether a game, as it now stands, outlasts the page.
    pub fn is_saved(&self, id: &str) -> bool {
        self.unsaved.iter().all(|(name, _)| name.strip_prefix(GAME) != Some(id))
    }

    pub fn game(&self, id: &str) -> Option<String> {
        self.get(&(GAME.to_owned() + id))
    }

    pub(crate) fn put_game(&mut self, id: &str, text: String) {
        self.set(&(GAME.to_owned() + id), text);
    }

    pub(crate) fn remove_game(&mut self, id: &str) {
        let name = GAME.to_owned() + id;
        self.unsaved.retain(|(known, _)| *known != name);
        if let Some(storage) = &self.storage {
            storage.remove(&(self.key.clone() + &name));
        }
        self.flush();
    }

    /// Gives each game under another key the text that `rewrite` has for it, if it has any.
    pub(crate) fn rewrite_others(&self, rewrite: &dyn Fn(&str) -> Option<String>) {
        let Some(storage) = &self.storage else { return };
        let own = self.key.clone() + GAME;
        for key in storage.keys().iter().filter(|key| key.contains(GAME) && !key.starts_with(&own)) {
            if let Some(text) = storage.get(key).as_deref().and_then(rewrite) {
                storage.set(key, &text);
            }
        }
    }

    /// The names after the key, each once.
    fn names(&self) -> Vec<String> {
        let keys = self.storage.iter().flat_map(|storage| storage.keys());
        let stored = keys.filter_map(|key| Some(key.strip_prefix(&self.key)?.to_owned()));
        let unsaved = || self.unsaved.iter().map(|(name, _)| name);
        stored.filter(|name| unsaved().all(|other| other != name)).chain(unsaved().cloned()).collect()
    }

    /// The latest first.
    pub(crate) fn games(&self) -> Vec<Stored> {
        let mut games = Vec::new();
        for name in self.names() {
            // An id has no colon, so the games of a longer key that starts with this one are not taken for ours.
            let Some(id) = name.strip_prefix(GAME).filter(|id| !id.contains(':')) else { continue };
            let Some(text) = self.get(&name) else { continue };
            games.push(Stored { id: id.into(), label: Label::read(&text), text });
        }
        games.sort_by_key(Stored::updated);
        games.reverse();
        games
    }

    /// The games that have begun, and the saves that do not open, the latest first.
    pub fn list(&self) -> Vec<Stored> {
        self.games().into_iter().filter(|game| !game.is_empty()).collect()
    }

    /// `None` if what is stored cannot be read; it must then be left as it is.
    pub fn preferences(&self) -> Option<Preferences> {
        self.get(SETTINGS).map_or(Some(Preferences::default()), |text| Preferences::read(&text))
    }

    pub(crate) fn put_preferences(&mut self, preferences: &Preferences) {
        self.set(SETTINGS, preferences.to_string());
    }
}
