//! The limits of `reproduce`.

use super::size::{MAX_PERIOD, MAX_TOTAL_WORK, MAX_WORK};
use crate::Cell;

/// The limit that some cells pass, so that their games are not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
#[non_exhaustive]
pub enum ReproduceLimit {
    #[error("`reproduce` takes a period of at most {MAX_PERIOD} quotients")]
    Period,
    #[error(
        "the games of {cell} are too large for `reproduce`: carries × replies × digits pass the \
         limit of {MAX_WORK}"
    )]
    Work { cell: Box<Cell> },
    #[error(
        "the games of these cells together are too large for `reproduce`: carries × replies × \
         digits pass the limit of {MAX_TOTAL_WORK}"
    )]
    TotalWork,
}
