//! The closure form: every key of S, with a move for every reply.

use serde::{Deserialize, Serialize};

use super::{Big, ByFlag, Claim, Ratio, Refutation};
use crate::reader::key::{Flag, Start};

/// A certificate of the format `ostro-closure`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClosureCertificate {
    /// Always `ostro-closure`.
    pub format: String,
    /// The version of that format.
    pub version: u32,
    /// What is proved.
    pub claim: Claim,
    /// The number D under the square root in every ratio.
    pub radicand: Big,
    /// The ratio r_t of each phase.
    pub ratios: Vec<Ratio>,
    /// The valid ranges of each phase.
    pub ranges: Vec<ByFlag<Range>>,
    /// The chosen landing of each pre-read, in order.
    pub prereads: Vec<PreRead>,
    /// The closure S: every key that valid moves reach.
    pub keys: Vec<KeyEntry>,
    /// For each smaller lookahead, a play of valid moves that gets stuck.
    pub failures: Vec<Failure>,
    /// Why no reader manages with less. A lookahead of 0 has none.
    pub refutation: Option<Refutation>,
}

/// `[a, b]`, the number a + b√D.
pub type Surd = [Big; 2];

/// The ends of a valid range, times the denominator of its phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    /// The low end, n·lo.
    pub low: Surd,
    /// The high end, n·hi.
    pub high: Surd,
}

/// The first move on one pre-read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PreRead {
    /// The value N of the digits 0 … c.
    pub input: u64,
    /// The coordinate H of the landing, which the reader is free to choose.
    pub lift: i64,
    /// The digit e₀.
    #[serde(rename = "move")]
    pub digit: u64,
    /// n·(y − lo) of the landing, which is not negative.
    pub low: Surd,
    /// n·(hi − y) of the landing, which is not negative.
    pub high: Surd,
}

/// One key of S.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyEntry {
    /// G, H, the flag and the phase.
    pub key: (i64, i64, Flag, usize),
    /// Whether the pinned starts reach it.
    pub pinned: bool,
    /// The answer to the reply 0, 1, ….
    pub replies: Vec<Answer>,
}

/// The chosen move after one reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// The digit written.
    #[serde(rename = "move")]
    pub digit: u64,
    /// n·(y − lo) of the next key, which is not negative.
    pub low: Surd,
    /// n·(hi − y) of the next key, which is not negative.
    pub high: Surd,
}

/// A play of valid moves that cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    /// The lookahead that is too small.
    pub lookahead: usize,
    /// The start set.
    pub from: Start,
    /// The phase of a pinned start, or the value of a pre-read.
    pub start: u64,
    /// The keys passed. There is none if the start has no landing.
    pub steps: Vec<Step>,
}

/// A key of a play, whose flag and phase follow from what came before, and the reply to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The coordinates G and H of the key.
    pub carry: [i64; 2],
    /// The adversary's digit.
    pub reply: u64,
}
