//! A browser's storage in memory.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use halma_library::Storage;

#[derive(Default)]
pub struct Memory {
    pub items: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
