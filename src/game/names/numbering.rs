//! Numbers positions in the order in which their names first appear.
//!
//! Generated files mostly count their positions, as in `7` or `position_7`. Such a *counted* name is
//! looked up by its digits in an array, which is several times faster than the hash map that serves
//! the rest. Threads turn names into [`Keys`] side by side, and one [`Numbering`] takes those in turn.

use std::hash::BuildHasher;
use std::hint::black_box;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::RawEntryApiV1;

use super::Names;

/// The keys below this stand for counted names, of up to seven digits.
const COUNTED: u32 = 11_111_111;

/// How many names are fetched from the hash map together.
const FETCHED: u32 = 128;

/// What stands before and after the digits in a file's counted names.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    before: &'a str,
    after: &'a str,
}

impl<'a> Pattern<'a> {
    /// The pattern around the last digits of `sample`.
    pub fn like(sample: &'a str) -> Self {
        let (counted, after) =
            sample.split_at(sample.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
        let before = counted.trim_end_matches(|c: char| c.is_ascii_digit());
        Self { before, after }
    }

    /// The key of a counted name. Each digit counts one more than itself, so `07` is not `7`.
    #[inline(always)]
    fn key(self, mut name: &[u8]) -> Option<u32> {
        // Even a comparison with nothing would cost a call.
        if !self.before.is_empty() {
            name = name.strip_prefix(self.before.as_bytes())?;
        }
        if !self.after.is_empty() {
            name = name.strip_suffix(self.after.as_bytes())?;
        }
        let append = |key: u64, &byte: &u8| {
            byte.is_ascii_digit()
                .then(|| key.wrapping_mul(10).wrapping_add(u64::from(byte & 15) + 1))
        };
        // Seven digits are too few to wrap.
        (name.len() <= 7).then(|| Some(name.iter().try_fold(0, append)? as u32))?
    }

    fn write_name(self, key: u32, text: &mut String) {
        fn write_digits(key: u32, text: &mut String) {
            if let Some(value) = key.checked_sub(1) {
                write_digits(value / 10, text);
                text.push(char::from(b'0' + (value % 10) as u8));
            }
        }
        text.push_str(self.before);
        write_digits(key, text);
        text.push_str(self.after);
    }
}

/// The names at the two ends of some moves, each as a key.
#[derive(Default)]
pub struct Keys {
    ends: Vec<[u32; 2]>,
    /// The names that are not counted. Their keys are [`COUNTED`] and onwards.
    others: Names,
    last_source: Vec<u8>,
}

impl Keys {
    /// Adds a move between two names, which are UTF-8.
    #[inline(always)]
    pub fn push(&mut self, pattern: Pattern, from: &[u8], to: &[u8]) {
        // A position's moves mostly stand together, and then its name is looked up once.
        let from = match self.ends.last() {
            Some(&[key, _]) if self.last_source == from => key,
            _ => {
                from.clone_into(&mut self.last_source);
                pattern.key(from).unwrap_or_else(|| self.other(from))
            }
        };
        let to = pattern.key(to).unwrap_or_else(|| self.other(to));
        self.ends.push([from, to]);
    }

    fn other(&mut self, name: &[u8]) -> u32 {
        COUNTED
            + self
                .others
                .push(str::from_utf8(name).expect("names are UTF-8"))
    }
}

pub struct Numbering<'a> {
    pub names: Names,
    pattern: Pattern<'a>,
    /// For each counted key, its number plus 1, or 0. Only the pages that are written take memory.
    counted: Vec<u32>,
    others: IndexMap<Box<str>, u32, RandomState>,
}

impl<'a> Numbering<'a> {
    pub fn new(pattern: Pattern<'a>) -> Self {
        Self {
            names: Names::default(),
            pattern,
            counted: vec![0; COUNTED as usize],
            others: IndexMap::default(),
        }
    }

    pub fn into_names(self) -> Names {
        self.names
    }

    /// The numbers at the ends of each move. A new name gets the next number.
    pub fn numbers(
        &mut self,
        Keys {
            mut ends, others, ..
        }: Keys,
    ) -> Vec<[u32; 2]> {
        let mut numbers_of_others = Vec::with_capacity(others.len() as usize);
        for key in ends.as_flattened_mut() {
            *key = match self.counted.get(*key as usize) {
                Some(0) => self.add_counted(*key),
                Some(entry) => entry - 1,
                None => {
                    let index = *key - COUNTED;
                    if index as usize == numbers_of_others.len() {
                        numbers_of_others.push(self.other(&others, index));
                    }
                    numbers_of_others[index as usize]
                }
            };
        }
        ends
    }

    fn add_counted(&mut self, key: u32) -> u32 {
        self.counted[key as usize] = self.names.len() + 1;
        self.names
            .push_with(|text| self.pattern.write_name(key, text))
    }

    /// The number of name `index` in `list`, which is taken in order.
    fn other(&mut self, list: &Names, index: u32) -> u32 {
        if index.is_multiple_of(FETCHED) {
            self.fetch((index..list.len().min(index + FETCHED)).map(|index| list.get(index)));
        }
        let name = list.get(index);
        let known = self.others.get(name).copied();
        known.unwrap_or_else(|| {
            *self
                .others
                .entry(name.into())
                .or_insert(self.names.push(name))
        })
    }

    /// Brings into the cache what the look-ups of `names` will read. In a large file each read is
    /// slow, and here they do not wait for each other.
    fn fetch<'n>(&self, names: impl Iterator<Item = &'n str>) {
        let hashes: Vec<u64> = names
            .map(|name| self.others.hasher().hash_one(name))
            .collect();
        let likely = |&hash: &u64| self.others.raw_entry_v1().from_hash(hash, |_| true);
        let entries: Vec<_> = hashes.iter().filter_map(likely).collect();
        let texts: Vec<&[u8]> = entries.iter().map(|(name, _)| name.as_bytes()).collect();
        black_box(
            texts
                .iter()
                .fold(0, |all, text| all | text[0] | text[text.len() - 1]),
        );
    }
}
