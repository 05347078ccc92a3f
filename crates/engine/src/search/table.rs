//! The transposition table.

use alloc::{vec, vec::Vec};

use crate::position::Action;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u32,
    /// The score lies between these two.
    pub at_least: i16,
    pub at_most: i16,
    pub depth: i16,
    best: [u8; 2],
}

impl Entry {
    pub fn names(&self, action: Action) -> bool {
        self.best == Entry::name(action)
    }

    fn name(action: Action) -> [u8; 2] {
        [action.mv.from.slot() as u8, action.mv.to.slot() as u8]
    }
}

/// Starts small and doubles as it fills, so that a short search allocates little.
pub struct Table {
    entries: Vec<Entry>,
    stored: usize,
    most: usize,
}

impl Table {
    /// `most` is a power of two.
    pub fn new(most: usize) -> Table {
        Table {
            entries: vec![Entry::default(); 128],
            stored: 0,
            most,
        }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.place(key)]).filter(|entry| entry.key == (key >> 32) as u32)
    }

    pub fn put(&mut self, key: u64, depth: i32, (at_least, at_most): (i32, i32), best: Action) {
        self.stored += 1;
        if self.entries.len() < self.most.min(2 * self.stored) {
            // An entry is then in both places where it could be looked for.
            self.entries.extend_from_within(..);
        }
        let (place, narrow) = (self.place(key), |n: i32| {
            n.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        });
        self.entries[place] = Entry {
            key: (key >> 32) as u32,
            at_least: narrow(at_least),
            at_most: narrow(at_most),
            depth: narrow(depth),
            best: Entry::name(best),
        };
    }
}
