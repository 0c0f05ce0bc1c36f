//! Keys: the states of a reader.

use std::fmt;

use serde::{Deserialize, Serialize};

pub use crate::cell::flag::Flag;

/// Where plays begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// With no carry, at any phase.
    Pin,
    /// At phase 0, with any first c + 1 digits.
    Pre,
}

impl fmt::Display for Start {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(if *self == Self::Pin { "PIN" } else { "PRE" })
    }
}

/// A reader at place t owes G·q_t + H·q_{t−1}: m times what it has read, less what it has written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key<Z = i128> {
    /// The phase of t.
    pub phase: usize,
    /// What the last digit read allows.
    pub flag: Flag,
    /// The carry G: how many of the place q_t are owed.
    pub g: Z,
    /// How many of the place before are owed.
    pub h: Z,
}

impl<Z: fmt::Display> fmt::Display for Key<Z> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "({}, {}), {}, phase {}",
            self.g, self.h, self.flag, self.phase
        )
    }
}
