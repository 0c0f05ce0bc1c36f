//! Why a multiplier, or a list of them, is refused.

use num_bigint::BigInt;

use crate::error::ErrorKind;
use crate::limits;
use crate::text::{abridged, quoted};

/// Why a multiplier, or a list of them, is refused. `text` is the part at fault, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
#[non_exhaustive]
pub enum CellError {
    #[error("no multiplier is given")]
    NoMultiplier,
    #[error("{} is not an integer such as 12 or 10^100", quoted(text))]
    NotAnInteger { text: String },
    #[error(
        "{} is not an integer: write a range with two dots, as in 2..9",
        quoted(text)
    )]
    RangeWithDash { text: String },
    #[error(
        "{} could be a list or one number with its digits grouped: separate a list with commas, \
         and group digits with `_` or not at all",
        quoted(text)
    )]
    GroupedDigits { text: String },
    #[error("the range {} is empty: put the smaller end first", quoted(text))]
    EmptyRange { text: String },
    #[error("the multiplier must be positive, not {}", abridged(multiplier))]
    NotPositive { multiplier: BigInt },
    #[error("this command takes one multiplier, not {}", abridged(count))]
    NotSingle { count: BigInt },
    #[error("the number is above the limit of 10^{exponent}")]
    NumberTooLarge { exponent: u32 },
    #[error("there are more than {} multipliers", limits::CELLS)]
    TooManyMultipliers,
}

impl CellError {
    pub(crate) fn kind(&self) -> ErrorKind {
        match self {
            Self::NumberTooLarge { .. } | Self::TooManyMultipliers => ErrorKind::Limit,
            _ => ErrorKind::Input,
        }
    }
}
