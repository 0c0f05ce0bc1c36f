//! Why two games are not compared, or their comparison not certified.

use super::{MAX_ANSWERS, MAX_PAIRS};

/// Why two games are not compared, or their comparison not certified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
#[non_exhaustive]
pub enum ComparisonError {
    #[error("games of {g} and {h} positions are past the limit of {MAX_PAIRS} pairs of positions")]
    TooManyPairs { g: u32, h: u32 },
    #[error("a strategy is past the limit of {MAX_ANSWERS} answers for a certificate")]
    TooManyAnswers,
    #[error(
        "whether {claim} is undecided: Left has no strategies that prove it, but no game X was \
         found that refutes it"
    )]
    Undecided { claim: &'static str },
}
