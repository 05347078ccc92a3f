use std::rc::Rc;

use halma_session::{
    Attribute,
    library::{Shelf, Storage},
};
use leptos::prelude::window;

use super::host::Host;

/// Query parameters that follow a visitor about rather than name a page.
const PASSING: [&str; 10] =
    ["utm_", "gclid", "gad_", "fbclid", "yclid", "ysclid", "srsltid", "variant", "add-to-cart", "_"];

/// The element's games and settings.
pub fn shelf(host: &Host) -> Shelf {
    Shelf::new(Rc::new(LocalStorage), &host.attribute(Attribute::StorageKey).unwrap_or_else(|| default_key(host)))
}

fn default_key(host: &Host) -> String {
    let path = window().location().pathname().unwrap_or_default();
    let query = window().location().search().unwrap_or_default();
    let names_page = |pair: &&str| !pair.is_empty() && !PASSING.iter().any(|start| pair.starts_with(start));
    let query = query.split(['?', '&']).filter(names_page).collect::<Vec<_>>().join("&");
    format!("star-halma:{}?{query}#{}", path.strip_suffix("index.html").unwrap_or(&path), host.place())
}

/// The browser's `localStorage`, any use of which may throw.
struct LocalStorage;

fn open() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        open().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = open() {
            _ = storage.remove_item(key);
        }
    }
}
