//! Numbers names in the order of their first appearance.
//!
//! In a large file nearly every look-up misses the cache. A general hash map waits for each miss in
//! turn; this table takes a batch of names and fetches their slots together.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::hint::{black_box, select_unpredictable};

use foldhash::fast::RandomState;

use crate::game::names::Names;

/// Names that are looked up together.
const BATCH: usize = 512;

/// The keys below this are numerals, of up to seven digits.
const NUMERALS: u64 = 10_000_000;

/// Set in the key of any other name of up to seven bytes.
const SPELT: u64 = 1 << 62;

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

/// A name, with as much of its look-up as can be done without the table.
pub(super) struct Name<'a> {
    text: Cow<'a, str>,
    /// A short numeral's value; else up to seven bytes after a leading 1; else a hash and the length.
    key: u64,
}

impl<'a> Name<'a> {
    pub(super) fn new(text: Cow<'a, str>, hasher: &RandomState) -> Self {
        let key = if text.len() >= 8 {
            HASHED | hasher.hash_one(&text) << 32 | text.len() as u64
        } else {
            let spelt = || text.bytes().fold(1, |key, byte| key << 8 | u64::from(byte));
            numeral(&text).unwrap_or_else(|| SPELT | spelt())
        };
        Self { text, key }
    }
}

/// The value of a numeral with no leading zero, which therefore determines its text.
fn numeral(name: &str) -> Option<u64> {
    let digit = |value: u64, byte: u8| Some(10 * value + u64::from(char::from(byte).to_digit(10)?));
    (name.bytes().try_fold(0, digit)).filter(|_| !name.starts_with('0'))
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

impl Numbering {
    pub(super) fn new(hasher: RandomState) -> Self {
        Self {
            names: Names::default(),
            numerals: vec![0; NUMERALS as usize],
            slots: vec![Slot::default(); 16],
            filled: 0,
            hasher,
        }
    }

    pub(super) fn len(&self) -> u32 {
        self.names.len()
    }

    pub(super) fn into_names(self) -> Names {
        self.names
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        let name = Name::new(name.into(), &self.hasher);
        if name.key < NUMERALS {
            return self.numerals[name.key as usize] != 0;
        }
        self.slots[self.find(&name)].key != 0
    }

    /// The bytes that the names take up. The caller keeps this below 2³².
    pub(super) fn name_bytes(&self) -> usize {
        self.names.bytes().len()
    }

    /// The number of each name, new names being added.
    pub(super) fn numbers(&mut self, names: &[Name]) -> Vec<u32> {
        let mut numbers = Vec::with_capacity(names.len());
        for batch in names.chunks(BATCH) {
            while 2 * (self.filled + batch.len()) > self.slots.len() {
                self.grow();
            }
            self.fetch(batch);
            numbers.extend(batch.iter().map(|name| self.number(name)));
        }
        numbers
    }

    fn number(&mut self, name: &Name) -> u32 {
        let key = name.key;
        if key < NUMERALS {
            let number = &mut self.numerals[key as usize];
            if *number == 0 {
                *number = self.names.push(&name.text) + 1;
            }
            return *number - 1;
        }
        let index = self.find(name);
        if self.slots[index].key == 0 {
            let start = if key & HASHED == 0 {
                0
            } else {
                self.name_bytes() as u32
            };
            let number = self.names.push(&name.text);
            self.slots[index] = Slot { key, number, start };
            self.filled += 1;
        }
        self.slots[index].number
    }

    /// Reads what most look-ups will read. No read waits for another, so the misses overlap.
    fn fetch(&self, names: &[Name]) {
        let mask = self.slots.len() - 1;
        let start = |&Name { key, .. }: &Name| {
            let home = self.home(key);
            let (first, second) = (self.slots[home], self.slots[(home + 1) & mask]);
            select_unpredictable(first.key == key, first.start, second.start) as usize
        };
        let in_table = names.iter().filter(|name| name.key >= NUMERALS);
        let starts: Vec<usize> = in_table.map(start).collect();
        let byte = |index: usize| self.names.bytes().get(index).copied().unwrap_or(0);
        // A comparison loads 32 bytes at a time, which may reach into the next cache line.
        black_box(
            starts
                .iter()
                .fold(0, |all, &start| all | byte(start) | byte(start + 31)),
        );
    }

    fn home(&self, key: u64) -> usize {
        self.hasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    /// The slot that holds `name`, or the free one where it belongs.
    fn find(&self, Name { text, key }: &Name) -> usize {
        self.probe(self.home(*key), |slot| {
            let spelt = || self.names.bytes()[slot.start as usize..].starts_with(text.as_bytes());
            slot.key == *key && (key & HASHED == 0 || spelt())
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
