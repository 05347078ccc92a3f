//! The storage key of an element that names none, by the page that it is on.

use std::{collections::BTreeSet, rc::Rc};

use crate::{
    library::{GAME, Library, PROGRESS, SETTINGS},
    storage::Storage,
};

const PREFIX: &str = "star-halma:";
/// For a page that its canonical address names by a query. No other page of its path takes its games.
const EXACT_PREFIX: &str = "star-halma:canonical:";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    path: String,
    query: BTreeSet<String>,
}

impl Page {
    pub fn new(path: &str, query: &str) -> Page {
        let path = path.strip_suffix("index.html").unwrap_or(path);
        Page {
            path: without_collection(path).unwrap_or_else(|| path.into()),
            query: query
                .split(['?', '&'])
                .filter(|pair| !pair.is_empty())
                .map(String::from)
                .collect(),
        }
    }

    fn name(&self) -> Option<&str> {
        self.path.split('/').rfind(|part| !part.is_empty())
    }

    /// Whether `canonical` is an address of this page. An app may have left one from an earlier page, which then ends in
    /// another name.
    pub fn has_address(&self, canonical: &Page) -> bool {
        canonical.name() == self.name()
    }

    /// The library of the element at `place` on this page: by its `canonical` address, or else by its path alone. What is
    /// stored under the page's other addresses is merged into it.
    pub fn library(
        &self,
        canonical: Option<&Page>,
        place: &str,
        storage: &Rc<dyn Storage>,
    ) -> Library {
        let by_path = Page {
            query: BTreeSet::new(),
            ..self.clone()
        };
        let page = canonical
            .filter(|canonical| self.has_address(canonical))
            .unwrap_or(&by_path);
        let prefix = if page.query.is_empty() {
            PREFIX
        } else {
            EXACT_PREFIX
        };
        let query: Vec<_> = page.query.iter().map(String::as_str).collect();
        let key = format!("{prefix}{}?{}#{place}", page.path, query.join("&"));

        let is_ours = |former: &Page| {
            [&page.path, &self.path].contains(&&former.path)
                && former.query.is_superset(&page.query)
        };
        let items = storage.keys();
        let former_keys = items
            .iter()
            .filter_map(|item| read_item(item, place))
            .filter(|(former, _)| is_ours(former));
        let former_keys: BTreeSet<_> = former_keys
            .map(|(_, key)| key)
            .filter(|former| *former != key)
            .collect();

        let open = |key: &str| Library::new(storage.clone(), key);
        let (mut library, mut unmoved) = (open(&key), Vec::new());
        for mut former in former_keys.into_iter().map(open) {
            library.absorb(&former);
            if library.is_failing() {
                unmoved.push(former)
            } else {
                former.clear()
            }
        }
        if unmoved.is_empty() || !open(&key).games().is_empty() {
            return library;
        }
        // The storage is full, so the games are played where they are.
        let mut home = unmoved.swap_remove(0);
        home.absorb(&library);
        home
    }
}

impl Library {
    /// Removes all that can be read. What is damaged or from a later release has not been merged elsewhere, and stays.
    fn clear(&mut self) {
        for game in self.games() {
            self.items.remove(&format!("{GAME}{}", game.id));
        }
        if !self.is_progress_unreadable() {
            self.items.remove(PROGRESS);
        }
        if crate::settings::read(&self.settings()).is_some() {
            self.items.remove(SETTINGS);
        }
    }
}

/// Shopify also shows `/products/set` as `/collections/games/products/set`.
fn without_collection(path: &str) -> Option<String> {
    let (before, rest) = path.split_once("/collections/")?;
    let (_, product) = rest.split_once("/products/")?;
    Some(format!("{before}/products/{product}"))
}

/// The page and the key of an item in storage, if it belongs to an element at `place`.
fn read_item<'a>(item: &'a str, place: &str) -> Option<(Page, &'a str)> {
    let (address, rest) = item.strip_prefix(PREFIX)?.split_once('#')?;
    let (path, query) = address.split_once('?')?;
    let name = rest
        .strip_prefix(place)
        .filter(|name| name.starts_with(GAME) || [SETTINGS, PROGRESS].contains(name))?;
    Some((Page::new(path, query), &item[..item.len() - name.len()]))
}
