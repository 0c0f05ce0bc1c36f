//! The certified reader as a table, for pictures and for Walnut.

use indexmap::IndexSet;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::Result;
use crate::reader::key::Key;
use crate::reader::rules::{Rules, Turn};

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
    /// The key of each state.
    pub keys: Vec<Key<BigInt>>,
    /// By state and by the digit read.
    pub replies: Vec<Vec<Step>>,
}

impl Automaton {
    /// `None` as soon as there are more states or moves than the limits allow.
    pub fn new(
        rules: Rules<BigInt>,
        [most_states, most_moves]: [usize; 2],
    ) -> Result<Option<Self>> {
        let Some(mut moves) = rules.pre_reads().to_usize().filter(|&n| n <= most_moves) else {
            return Ok(None);
        };
        // The states in the order met, which is also the queue of the search.
        let mut states = IndexSet::new();
        let step = |turn: Turn<BigInt>, states: &mut IndexSet<_>| {
            let (digit, key) = rules.play(turn)?;
            let (target, _) = states.insert_full(key);
            Ok(Step { digit, target })
        };
        let starts = (0..moves)
            .map(|input| step(Turn::PreRead(&input.into()), &mut states))
            .collect::<Result<_>>()?;
        let mut replies = Vec::new();
        while let Some(key) = states.get_index(replies.len()).cloned() {
            let digits = rules.replies(key.phase, key.flag);
            moves += digits.end as usize;
            if moves > most_moves || states.len() > most_states {
                return Ok(None);
            }
            let answer = |reply| step(Turn::Reply(&key, reply), &mut states);
            replies.push(digits.map(answer).collect::<Result<_>>()?);
        }
        Ok(Some(Self {
            rules,
            starts,
            keys: states.into_iter().collect(),
            replies,
        }))
    }
}
