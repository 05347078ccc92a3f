//! The storage key of an element that names none: `star-halma:PATH?QUERY#PLACE`, by the page that it is on.

use super::saves::{GAME, SETTINGS, Storage};

const PREFIX: &str = "star-halma:";

/// How the query parameters begin that follow a visitor about rather than name a page.
const PASSING: [&str; 21] = [
    "utm_",
    "gclid",
    "gad_",
    "gbraid",
    "wbraid",
    "dclid",
    "srsltid",
    "fbclid",
    "igshid",
    "msclkid",
    "ttclid",
    "mc_",
    "yclid",
    "ysclid",
    "etext",
    "roistat",
    "pr_",
    "variant",
    "attribute_",
    "add-to-cart",
    "_",
];

/// A page, without what differs between the ways to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    path: String,
    query: String,
}

impl Page {
    pub fn new(path: &str, query: &str) -> Page {
        let path = path.strip_suffix("index.html").unwrap_or(path);
        let names_page = |pair: &&str| !pair.is_empty() && !PASSING.iter().any(|start| pair.starts_with(start));
        Page {
            path: without_collection(path).unwrap_or_else(|| path.into()),
            query: query.split(['?', '&']).filter(names_page).collect::<Vec<_>>().join("&"),
        }
    }

    fn name(&self) -> Option<&str> {
        self.path.split('/').rfind(|part| !part.is_empty())
    }

    /// The key for the element at `place` on this page. What was stored under the page's other addresses is moved there.
    ///
    /// A `canonical` address that ends in another name is ignored: an app may have left it from an earlier page.
    pub fn claim_key(&self, canonical: Option<&Page>, place: &str, storage: &dyn Storage) -> String {
        let page = canonical.filter(|canonical| canonical.name() == self.name()).unwrap_or(self);
        let key = format!("{PREFIX}{}?{}#{place}", page.path, page.query);
        for item in storage.keys() {
            let Some((former, name)) = read_item(&item, place) else { continue };
            let moved = format!("{key}{name}");
            if (former != *page && former != *self) || storage.get(&moved).is_some() {
                continue;
            }
            if !storage.get(&item).is_none_or(|text| storage.set(&moved, &text)) {
                // The storage is full, so the games are played where they are.
                return item[..item.len() - name.len()].into();
            }
            storage.remove(&item);
        }
        key
    }
}

/// Shopify also shows `/products/set` as `/collections/games/products/set`.
fn without_collection(path: &str) -> Option<String> {
    let (before, rest) = path.split_once("/collections/")?;
    let (_, product) = rest.split_once("/products/")?;
    Some(format!("{before}/products/{product}"))
}

/// The page of an item in storage and its name after the key, if it is a game or the settings of an element at `place`.
fn read_item<'a>(item: &'a str, place: &str) -> Option<(Page, &'a str)> {
    let (address, rest) = item.strip_prefix(PREFIX)?.split_once('#')?;
    let (path, query) = address.split_once('?')?;
    let name = rest.strip_prefix(place).filter(|name| name.starts_with(GAME) || *name == SETTINGS)?;
    Some((Page::new(path, query), name))
}
