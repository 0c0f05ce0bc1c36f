//! Numbers positions in the order in which their names first appear.
//!
//! Generated files mostly count their positions, as in `7` or `position_7`. Such a name is looked up
//! by its digits in an array, which is several times faster than the hash map that serves the rest.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::game::names::Names;

/// The keys below this stand for counted names, of up to seven digits.
const COUNTED: u32 = 11_111_111;

/// What stands before and after the digits in a file's counted names.
#[derive(Clone, Copy)]
pub(super) struct Pattern<'a>(&'a str, &'a str);

impl<'a> Pattern<'a> {
    pub(super) fn like(sample: &'a str) -> Self {
        let end = sample.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
        Self(
            sample[..end].trim_end_matches(|c: char| c.is_ascii_digit()),
            &sample[end..],
        )
    }

    /// The key of a counted name. Each digit counts one more than itself, so `07` is not `7`.
    #[inline]
    fn counted(self, name: &str) -> Option<u32> {
        let digits = name
            .strip_prefix(self.0)?
            .strip_suffix(self.1)
            .filter(|digits| digits.len() <= 7)?;
        digits.bytes().try_fold(0, |key, byte| {
            Some(10 * key + char::from(byte).to_digit(10)? + 1)
        })
    }

    /// The key of any name. One that is not counted is added to `spelt`, where its key finds it.
    #[inline]
    pub(super) fn key(self, name: &str, spelt: &mut Names) -> u32 {
        self.counted(name)
            .unwrap_or_else(|| COUNTED + spelt.push(name))
    }
}

pub(super) struct Numbering<'a> {
    pub(super) names: Names,
    pattern: Pattern<'a>,
    /// For each counted key, its number plus 1, or 0. Only the pages that are written take memory.
    counted: Vec<u32>,
    others: IndexMap<Box<str>, u32, RandomState>,
}

impl<'a> Numbering<'a> {
    pub(super) fn new(pattern: Pattern<'a>) -> Self {
        Self {
            names: Names::default(),
            pattern,
            counted: vec![0; COUNTED as usize],
            others: IndexMap::default(),
        }
    }

    pub(super) fn into_names(self) -> Names {
        self.names
    }

    /// The number of the name with this key. A new name gets the next one.
    #[inline]
    pub(super) fn number(&mut self, key: u32, spelt: &Names) -> u32 {
        let Some(slot) = self.counted.get_mut(key as usize) else {
            let name = spelt.get(key - COUNTED);
            let known = self.others.get(name).copied();
            return known.unwrap_or_else(|| {
                *self
                    .others
                    .entry(name.into())
                    .or_insert(self.names.push(name))
            });
        };
        if *slot == 0 {
            *slot = 1 + self.names.push_with(|text| {
                text.push_str(self.pattern.0);
                push_digits(key, text);
                text.push_str(self.pattern.1);
            });
        }
        *slot - 1
    }
}

fn push_digits(key: u32, text: &mut String) {
    if let Some(value) = key.checked_sub(1) {
        push_digits(value / 10, text);
        text.push(char::from(b'0' + (value % 10) as u8));
    }
}
