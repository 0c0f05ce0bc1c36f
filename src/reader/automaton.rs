//! The certified reader as a table, for pictures and for Walnut.

use std::hash::Hash;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::reader::key::Key;
use crate::reader::rules::Rules;
use crate::{Error, Result, System, least};

/// A digit written, and the state that follows.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub digit: u64,
    pub target: usize,
}

/// The part of S that the reader reaches by always playing its smallest valid move.
pub(crate) struct Automaton {
    pub rules: Rules<BigInt>,
    /// The first move, by the value of the pre-read.
    pub starts: Vec<Step>,
    /// The states.
    pub keys: Vec<Key<BigInt>>,
    /// By state and by the digit read.
    pub replies: Vec<Vec<Step>>,
}

impl Automaton {
    /// `None` as soon as there are more states or moves than the limits allow.
    pub fn new(system: &System, multiplier: &BigInt, limits: [usize; 2]) -> Result<Option<Self>> {
        let [most_states, most_moves] = limits;
        // The reader tells N modulo m, so a huge m is refused without a search for its lookahead.
        if *multiplier > most_moves.into() {
            return Ok(None);
        }
        let rules = Rules::<BigInt>::new(system, multiplier, least(system, multiplier)?.lookahead)?;
        let Some(mut moves) = rules.pre_reads().to_usize().filter(|&n| n <= most_moves) else {
            return Ok(None);
        };
        let mut states = Numbering::default();
        let starts = (0..moves)
            .map(|input| step(rules.landings(&input.into()).next(), &mut states))
            .collect::<Result<_>>()?;
        let mut replies = Vec::new();
        while let Some(key) = states.items.get(replies.len()).cloned() {
            let digits = rules.replies(key.phase, key.flag);
            moves += digits.end as usize;
            if moves > most_moves || states.items.len() > most_states {
                return Ok(None);
            }
            let answer = |reply| {
                let chosen = rules.successors(rules.after_reply(&key, reply)).next();
                step(chosen, &mut states)
            };
            replies.push(digits.map(answer).collect::<Result<_>>()?);
        }
        Ok(Some(Self {
            rules,
            starts,
            keys: states.items,
            replies,
        }))
    }
}

fn step(chosen: Option<(u64, Key<BigInt>)>, states: &mut Numbering<Key<BigInt>>) -> Result<Step> {
    let (digit, key) = chosen
        .ok_or_else(|| Error::Unproved("the reader is stuck at its least lookahead".into()))?;
    Ok(Step {
        digit,
        target: states.number(key),
    })
}

/// Numbers things in the order in which a search meets them. `items` is the search's queue.
pub(crate) struct Numbering<T> {
    pub items: Vec<T>,
    numbers: FxHashMap<T, usize>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            numbers: FxHashMap::default(),
        }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}
