//! Finds two names that were probably meant as one, such as `Start` and `start`, or `1` and `1.0`.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::game::graph::turn;
use crate::game::{Game, Player};

impl Game {
    /// Two positions whose names differ only in how they are written. A dead end and a position that
    /// nothing leads to come first, as a slip between those two cuts the game short.
    pub(in crate::game) fn alike_names(&self) -> Option<[u32; 2]> {
        let positions = || (0..self.graph.positions()).into_par_iter();
        let plain_name = |position| plain(self.name(position));
        // The names differ, so of two that are alike at least one is not plain.
        if positions().all(|position| matches!(plain_name(position), Cow::Borrowed(_))) {
            return None;
        }
        let hashed = |position| {
            (
                FixedState::default().hash_one(plain_name(position)),
                position,
            )
        };
        let mut sorted: Vec<(u64, u32)> = positions().map(hashed).collect();
        sorted.par_sort_unstable();
        let is_dead_end = |&at: &u32| {
            Player::BOTH
                .iter()
                .all(|&player| self.graph.moves(at, player).is_empty())
        };
        let is_unreached = |&at: &u32| {
            Player::BOTH
                .iter()
                .all(|&player| self.graph.predecessors.get(turn(at, player)).is_empty())
        };
        let groups = sorted
            .chunk_by(|one, other| one.0 == other.0)
            .filter(|group| group.len() > 1);
        let pairs = groups.map(|group| {
            let members = || group.iter().map(|&(_, position)| position);
            // It is no surprise if nothing leads to the start, so any other such position goes first.
            match (members().find(is_dead_end), members().rfind(is_unreached)) {
                (Some(end), Some(lost)) => {
                    (u8::from(lost == self.start), [end.min(lost), end.max(lost)])
                }
                _ => (2, [group[0].1, group[1].1]),
            }
        });
        let alike = pairs.filter(|(_, [one, other])| plain_name(*one) == plain_name(*other));
        alike.min().map(|(_, pair)| pair)
    }
}

/// The name without what a person or a spreadsheet may vary.
fn plain(name: &str) -> Cow<'_, str> {
    let is_word = |text: &str| {
        text.bytes()
            .all(|byte| byte.is_ascii_graphic() & !byte.is_ascii_uppercase())
    };
    let is_plain = match name.as_bytes() {
        [b'0'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => {
            rest.is_empty() || !name.starts_with('0')
        }
        _ => is_word(name) && !name.ends_with('.') && number(name).is_none(),
    };
    if is_plain {
        return name.into();
    }
    let mut name = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.nfkc().collect::<String>().to_lowercase()
    };
    if name.contains(char::is_whitespace) {
        name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    name.truncate(name.strip_suffix('.').unwrap_or(&name).len());
    number(&name)
        .map_or(name, |number| number.to_string())
        .into()
}

/// A spreadsheet may write 1 as 1.0 or 1E+00. Past 15 digits, different numbers could look equal.
fn number(name: &str) -> Option<f64> {
    let may_be = name.len() <= 15 && !name.starts_with(char::is_alphabetic);
    may_be
        .then(|| name.parse().ok())?
        .filter(|number: &f64| number.is_finite())
}
