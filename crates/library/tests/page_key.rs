//! One page has one storage key, by whichever address a visitor comes.

mod support;

use std::rc::Rc;

use halma_library::{Library, Page, Storage};
use support::Memory;

const KEY: &str = "star-halma:/products/set?#0";
const SAVE: &str = include_str!("frozen/save-3.txt");

fn page(address: &str) -> Page {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    Page::new(path, query)
}

fn library(memory: &Rc<Memory>, address: &str, canonical: Option<&str>) -> Library {
    page(address).library(
        canonical.map(page).as_ref(),
        "0",
        &(memory.clone() as Rc<dyn Storage>),
    )
}

fn key(memory: &Rc<Memory>, address: &str, canonical: Option<&str>) -> String {
    library(memory, address, canonical).key().into()
}

fn holding(items: &[&str]) -> Rc<Memory> {
    let memory = Rc::<Memory>::default();
    for item in items {
        memory.set(item, item);
    }
    memory
}

#[test]
fn the_ways_to_a_product_give_one_key() {
    let memory = Rc::default();
    for address in [
        "/products/set?erid=1&from=x",
        "/products/set?gbraid=1",
        "/collections/x/products/set",
    ] {
        assert_eq!(key(&memory, address, None), KEY, "{address}");
    }
    for address in ["/products/set?from=anywhere", "/toys/wooden/set/"] {
        assert_eq!(
            key(&memory, address, Some("/products/set")),
            KEY,
            "{address}"
        );
    }
}

#[test]
fn other_pages_keep_keys_of_their_own() {
    let memory = Rc::<Memory>::default();
    assert_eq!(
        key(&memory, "/products/chess", Some("/products/set")),
        "star-halma:/products/chess?#0"
    );

    memory.set("star-halma:/?p=7#0:game:1", SAVE);
    memory.set("star-halma:/?p=8#0:game:1", "another product's");
    let product = key(&memory, "/?p=7&from=x", Some("/?p=7"));
    key(&memory, "/", Some("/"));
    assert_eq!(
        Library::new(memory, &product)
            .list()
            .iter()
            .map(|game| game.text.as_str())
            .collect::<Vec<_>>(),
        [SAVE]
    );
}

#[test]
fn what_lies_under_the_pages_other_addresses_is_moved_and_nothing_else() {
    let theirs = [
        "star-halma:/products/chess?#0:game:4",
        "star-halma:/products/set?#01:game:5",
        "star-halma:frame:/products/set:#0:game:7",
    ];
    let ours = [
        (
            "star-halma:/collections/x/products/set?#0:game:1",
            ":game:1",
        ),
        ("star-halma:/products/set?erid=2#0:game:2", ":game:2"),
    ];
    let memory = holding(&[&theirs[..], &ours.map(|(item, _)| item)].concat());
    assert_eq!(key(&memory, "/products/set?from=anywhere", None), KEY);
    for (item, name) in ours {
        assert_eq!(
            (
                memory.get(&format!("{KEY}{name}")).as_deref(),
                memory.get(item)
            ),
            (Some(item), None)
        );
    }
    assert!(
        theirs
            .iter()
            .all(|&item| memory.get(item).as_deref() == Some(item))
    );
}

#[test]
fn progress_and_settings_under_two_addresses_are_merged() {
    let memory = Rc::<Memory>::default();
    memory.set(
        "star-halma:/products/set?erid=2#0:settings",
        "star-halma settings 1\nsolved a\nnames on\nturned on\n",
    );
    memory.set(
        &format!("{KEY}:settings"),
        "star-halma settings 1\nsolved b\nnames off\n",
    );
    let library = Library::new(memory.clone(), &key(&memory, "/products/set", None));
    assert!(library.progress().has_solved("a") && library.progress().has_solved("b"));
    assert!(library.settings().ends_with("names off\nturned on\n"));
    assert!(memory.keys().iter().all(|item| item.starts_with(KEY)));
}

#[test]
fn a_full_storage_keeps_its_old_key() {
    let old = "star-halma:/products/set?gbraid=1#0:game:1";
    let memory = holding(&[old]);
    memory.full.set(true);
    assert_eq!(
        key(&memory, "/products/set", None),
        "star-halma:/products/set?gbraid=1#0"
    );
    assert_eq!(memory.keys(), [old]);
}

#[test]
fn a_full_storage_hides_no_game_of_any_address() {
    let former = [
        "star-halma:/products/set?a=1#0:game:1",
        "star-halma:/products/set?b=1#0:game:2",
    ];
    let own = format!("{KEY}:game:3");
    for items in [&former[..], &[former[0], former[1], &own]] {
        let memory = holding(items);
        memory.full.set(true);
        assert_eq!(
            library(&memory, "/products/set", None).games().len(),
            items.len()
        );
        assert_eq!(memory.keys().len(), items.len());
    }
}
