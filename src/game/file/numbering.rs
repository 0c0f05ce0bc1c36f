//! Numbers names in the order of their first appearance.
//!
//! In a large file nearly every look-up misses the cache. A general hash map waits for each miss in
//! turn; this table takes a batch of names and fetches their slots together.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::hint::black_box;

use foldhash::fast::RandomState;

use crate::game::names::Names;

/// Set in the key of a name that is too long to be its own key.
const HASHED: u64 = 1 << 63;

/// A name's key, or 0 if the slot is free, and its number.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
struct Slot {
    key: u64,
    number: u32,
}

/// An open-addressing table, never more than half full.
pub(super) struct Numbering {
    names: Names,
    slots: Vec<Slot>,
    hasher: RandomState,
}

impl Numbering {
    pub(super) fn new() -> Self {
        Self {
            names: Names::default(),
            slots: vec![Slot::default(); 16],
            hasher: RandomState::default(),
        }
    }

    pub(super) fn len(&self) -> u32 {
        self.names.len()
    }

    pub(super) fn into_names(self) -> Names {
        self.names
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        let key = self.key(name);
        self.slots[self.find(name, key, self.home(key))].key != 0
    }

    /// The number of each name, new names being added.
    pub(super) fn numbers(&mut self, names: &[Cow<str>]) -> Vec<u32> {
        while 2 * (self.len() as usize + names.len()) > self.slots.len() {
            self.grow();
        }
        let keys = names.iter().map(|name| self.key(name));
        let keys: Vec<(u64, usize)> = keys.map(|key| (key, self.home(key))).collect();
        self.fetch(&keys);
        let number = |(name, (key, home)): (&Cow<str>, _)| {
            let index = self.find(name, key, home);
            if self.slots[index].key == 0 {
                let number = self.names.push(name);
                self.slots[index] = Slot { key, number };
            }
            self.slots[index].number
        };
        names.iter().zip(keys).map(number).collect()
    }

    /// Reads what the look-ups will read. No read waits for another, so the misses overlap.
    fn fetch(&self, keys: &[(u64, usize)]) {
        let slots: Vec<Slot> = keys.iter().map(|&(_, home)| self.slots[home]).collect();
        let long = slots.iter().filter(|slot| slot.key & HASHED != 0);
        let names: Vec<&str> = long.map(|slot| self.names.get(slot.number)).collect();
        black_box(names.iter().fold(0, |all, name| all | name.as_bytes()[0]));
    }

    /// Up to seven bytes after a leading 1, or else a hash. Never 0.
    fn key(&self, name: &str) -> u64 {
        if name.len() < 8 {
            name.bytes().fold(1, |key, byte| key << 8 | u64::from(byte))
        } else {
            self.hasher.hash_one(name) | HASHED
        }
    }

    fn home(&self, key: u64) -> usize {
        self.hasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    /// The slot that holds `name`, or the free one where it belongs.
    fn find(&self, name: &str, key: u64, home: usize) -> usize {
        self.probe(home, |slot| {
            slot.key == key && (key & HASHED == 0 || self.names.get(slot.number) == name)
        })
    }

    /// The first slot from `index` on that is wanted or free.
    fn probe(&self, mut index: usize, wanted: impl Fn(Slot) -> bool) -> usize {
        while !wanted(self.slots[index]) && self.slots[index].key != 0 {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.key != 0 {
                let index = self.probe(self.home(slot.key), |_| false);
                self.slots[index] = slot;
            }
        }
    }
}
