//! The rule that makes a spelling legal: a digit may equal its quotient only after a zero.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What the last digit read allows of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flag {
    /// It was zero, so the next may equal its quotient.
    Full,
    /// It was not, so the next is below its quotient.
    Reduced,
}

impl Flag {
    /// Both flags, in the order of their indexes.
    pub const BOTH: [Self; 2] = [Self::Full, Self::Reduced];

    /// The flag after reading `digit`.
    pub fn after(digit: u64) -> Self {
        if digit == 0 {
            Self::Full
        } else {
            Self::Reduced
        }
    }

    /// How many digits may come next, at a place with this quotient.
    pub fn digits(self, quotient: u64) -> u64 {
        quotient + u64::from(self == Self::Full)
    }

    /// A legal input whose last place read is `last` is below q_k for this k.
    pub fn input_length(self, last: usize) -> usize {
        last + usize::from(self == Self::Reduced)
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(if *self == Self::Full {
            "full"
        } else {
            "reduced"
        })
    }
}
