//! One page has one storage key, by whichever address a visitor comes.

use halma_session::library::{Page, Storage};

use crate::support::Memory;

const KEY: &str = "star-halma:/products/set?#0";

fn page(address: &str) -> Page {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    Page::new(path, query)
}

fn key(memory: &Memory, address: &str, canonical: Option<&str>) -> String {
    page(address).claim_key(canonical.map(page).as_ref(), "0", memory)
}

fn holding(items: &[&str]) -> Memory {
    let memory = Memory::default();
    for item in items {
        memory.set(item, item);
    }
    memory
}

#[test]
fn the_ways_to_a_product_give_one_key() {
    let memory = Memory::default();
    for address in ["/products/set?pr_prod_strat=a&pr_seq=b", "/products/set?gbraid=1", "/collections/x/products/set"] {
        assert_eq!(key(&memory, address, None), KEY, "{address}");
    }
    for address in ["/products/set?from=anywhere", "/toys/wooden/set/"] {
        assert_eq!(key(&memory, address, Some("/products/set")), KEY, "{address}");
    }
}

#[test]
fn other_pages_keep_keys_of_their_own() {
    let memory = Memory::default();
    assert_eq!(key(&memory, "/shop.php?id=7&utm_source=a", None), "star-halma:/shop.php?id=7#0");
    assert_eq!(key(&memory, "/products/chess", Some("/products/set")), "star-halma:/products/chess?#0");
}

#[test]
fn what_lies_under_the_pages_old_keys_is_moved_and_nothing_else() {
    let theirs = [
        "star-halma:/products/chess?#0:game:4",
        "star-halma:/products/set?#01:game:5",
        "star-halma:/products/set?id=2#0:game:6",
        "star-halma:frame:/products/set:#0:game:7",
    ];
    let ours = [
        ("star-halma:/collections/x/products/set?#0:game:1", ":game:1"),
        ("star-halma:/products/set?from=anywhere#0:game:2", ":game:2"),
        ("star-halma:/products/set?gbraid=1#0:settings", ":settings"),
    ];
    let memory = holding(&[&theirs[..], &ours.map(|(item, _)| item)].concat());
    assert_eq!(key(&memory, "/products/set?from=anywhere", Some("/products/set")), KEY);
    for (item, name) in ours {
        assert_eq!((memory.get(&format!("{KEY}{name}")).as_deref(), memory.get(item)), (Some(item), None));
    }
    assert!(theirs.iter().all(|&item| memory.get(item).as_deref() == Some(item)));
}

#[test]
fn nothing_is_overwritten_and_a_full_storage_keeps_its_old_key() {
    let (old, new) = ("star-halma:/products/set?gbraid=1#0:settings", format!("{KEY}:settings"));
    let memory = holding(&[old, &new]);
    key(&memory, "/products/set", None);
    assert_eq!((memory.get(&new), memory.get(old)), (Some(new), Some(old.into())));

    let memory = holding(&[old]);
    memory.full.set(true);
    assert_eq!(key(&memory, "/products/set", None), "star-halma:/products/set?gbraid=1#0");
    assert_eq!(memory.keys(), [old]);
}
