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

/// The most digits of a name that is used as an index.
const NUMERAL_DIGITS: u32 = 7;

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

/// Where a name's number is kept.
#[derive(Clone, Copy)]
enum Place {
    /// At this index among the numerals.
    Numeral(usize),
    /// In the first slot from `home` on that has this key.
    Table { key: u64, home: usize },
}

pub(super) struct Numbering {
    names: Names,
    /// For each short numeral, its number plus 1, or 0. Generated files mostly name positions so,
    /// and this array is far smaller than their slots. Pages that are not written take no memory.
    numerals: Vec<u32>,
    /// An open-addressing table of the other names, never more than half full.
    slots: Vec<Slot>,
    filled: usize,
    hasher: RandomState,
}

/// The value of a numeral with no leading zero, which therefore determines its text.
fn short_numeral(name: &str) -> Option<usize> {
    let plain = name.len() <= NUMERAL_DIGITS as usize && !name.starts_with(['0', '+']);
    plain.then(|| name.parse().ok())?
}

impl Numbering {
    pub(super) fn new() -> Self {
        Self {
            names: Names::default(),
            numerals: vec![0; 10_usize.pow(NUMERAL_DIGITS)],
            slots: vec![Slot::default(); 16],
            filled: 0,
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
        match self.place(name) {
            Place::Numeral(index) => self.numerals[index] != 0,
            Place::Table { key, home } => self.slots[self.find(name, key, home)].key != 0,
        }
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
        while 2 * (self.filled + names.len()) > self.slots.len() {
            self.grow();
        }
        let places: Vec<Place> = names.iter().map(|name| self.place(name)).collect();
        self.fetch(&places);
        numbers.extend(
            names
                .iter()
                .zip(places)
                .map(|(name, place)| self.number(name, place)),
        );
    }

    fn number(&mut self, name: &str, place: Place) -> u32 {
        match place {
            Place::Numeral(index) => {
                if self.numerals[index] == 0 {
                    self.numerals[index] = self.names.push(name) + 1;
                }
                self.numerals[index] - 1
            }
            Place::Table { key, home } => {
                let index = self.find(name, key, home);
                if self.slots[index].key == 0 {
                    let start = if key & HASHED == 0 {
                        0
                    } else {
                        self.name_bytes() as u32
                    };
                    let number = self.names.push(name);
                    self.slots[index] = Slot { key, number, start };
                    self.filled += 1;
                }
                self.slots[index].number
            }
        }
    }

    /// Reads what most look-ups will read. No read waits for another, so the misses overlap.
    fn fetch(&self, places: &[Place]) {
        let numeral = |place: &Place| match *place {
            Place::Numeral(index) => self.numerals[index],
            Place::Table { .. } => 0,
        };
        black_box(places.iter().fold(0, |all, place| all | numeral(place)));
        let mask = self.slots.len() - 1;
        let start = |place: &Place| {
            let Place::Table { key, home } = *place else {
                return None;
            };
            let (first, second) = (self.slots[home], self.slots[(home + 1) & mask]);
            Some(select_unpredictable(first.key == key, first.start, second.start) as usize)
        };
        let starts: Vec<usize> = places.iter().filter_map(start).collect();
        let byte = |index: usize| self.names.bytes().get(index).copied().unwrap_or(0);
        // A comparison loads 32 bytes at a time, which may reach into the next cache line.
        black_box(
            starts
                .iter()
                .fold(0, |all, &start| all | byte(start) | byte(start + 31)),
        );
    }

    fn place(&self, name: &str) -> Place {
        if let Some(index) = short_numeral(name) {
            return Place::Numeral(index);
        }
        // Up to seven bytes after a leading 1, or else a hash and the length. Never 0.
        let key = if name.len() < 8 {
            name.bytes().fold(1, |key, byte| key << 8 | u64::from(byte))
        } else {
            HASHED | self.hasher.hash_one(name) << 32 | name.len() as u64
        };
        Place::Table {
            key,
            home: self.home(key),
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
