//! Numbers names in the order of their first appearance.
//!
//! In a large file nearly every look-up misses the cache. A general hash map waits for each miss in
//! turn; this table takes a batch of names and fetches their slots together.

use std::hash::BuildHasher;
use std::hint::{black_box, select_unpredictable};

use foldhash::fast::RandomState;

use crate::game::names::Names;

/// Names that are looked up together.
const BATCH: usize = 512;

/// Set in the key of a name that is too long to be its own key.
const HASHED: u64 = 1 << 63;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// 0 if the slot is free.
    key: u64,
    number: u32,
    /// Where the name starts among the bytes of all names, if its key is hashed, and else 0.
    start: u32,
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

    /// The bytes that the names take up. The caller keeps this below 2³².
    pub(super) fn name_bytes(&self) -> usize {
        self.names.bytes().len()
    }

    /// The number of each name, new names being added.
    pub(super) fn numbers<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Vec<u32> {
        let names: Vec<&str> = names.collect();
        let mut numbers = Vec::with_capacity(names.len());
        for batch in names.chunks(BATCH) {
            self.number_batch(batch, &mut numbers);
        }
        numbers
    }

    fn number_batch(&mut self, names: &[&str], numbers: &mut Vec<u32>) {
        while 2 * (self.len() as usize + names.len()) > self.slots.len() {
            self.grow();
        }
        let keys = names.iter().map(|name| self.key(name));
        let keys: Vec<(u64, usize)> = keys.map(|key| (key, self.home(key))).collect();
        self.fetch(&keys);
        let number = |(name, (key, home)): (&&str, _)| {
            let index = self.find(name, key, home);
            if self.slots[index].key == 0 {
                let start = if key & HASHED == 0 {
                    0
                } else {
                    self.name_bytes() as u32
                };
                let number = self.names.push(name);
                self.slots[index] = Slot { key, number, start };
            }
            self.slots[index].number
        };
        numbers.extend(names.iter().zip(keys).map(number));
    }

    /// Reads what most look-ups will read. No read waits for another, so the misses overlap.
    fn fetch(&self, keys: &[(u64, usize)]) {
        let mask = self.slots.len() - 1;
        let start = |&(key, home): &(u64, usize)| {
            let (first, second) = (self.slots[home], self.slots[(home + 1) & mask]);
            select_unpredictable(first.key == key, first.start, second.start)
        };
        let starts: Vec<u32> = keys.iter().map(start).collect();
        let bytes = self.names.bytes();
        let byte = |&start: &u32| bytes.get(start as usize).copied().unwrap_or(0);
        black_box(starts.iter().map(byte).fold(0, |all, byte| all | byte));
    }

    /// Up to seven bytes after a leading 1, or else a hash and the length. Never 0.
    fn key(&self, name: &str) -> u64 {
        if name.len() < 8 {
            name.bytes().fold(1, |key, byte| key << 8 | u64::from(byte))
        } else {
            HASHED | self.hasher.hash_one(name) << 32 | name.len() as u64
        }
    }

    fn home(&self, key: u64) -> usize {
        self.hasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    /// The slot that holds `name`, or the free one where it belongs.
    fn find(&self, name: &str, key: u64, home: usize) -> usize {
        self.probe(home, |slot| {
            let spelt = || self.names.bytes()[slot.start as usize..].starts_with(name.as_bytes());
            slot.key == key && (key & HASHED == 0 || spelt())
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
