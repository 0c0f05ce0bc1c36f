//! Keys: the states of a reader.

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

/// Where plays begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// With no carry, at any phase.
    Pin,
    /// At phase 0, with any first c + 1 digits.
    Pre,
}
