//! Why a picture is not drawn.

use num_bigint::BigInt;

use super::Format;
use super::keys::{MOST_KEYS, MOST_STEPS};
use super::staircase::MOST_SYSTEMS;
use crate::error::ErrorKind;
use crate::text::abridged;

/// Why a picture is not drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
#[non_exhaustive]
pub enum DrawError {
    #[error("the system has {phases} phases, and this picture of keys has a limit of {limit}")]
    TooManyPhases { phases: usize, limit: usize },
    #[error(
        "the closure is too large to draw: the limits are about {MOST_KEYS} keys, and {MOST_STEPS} \
         replies and pre-reads"
    )]
    TooManyKeys,
    #[error("the reader is past the limit of {}", graph_limit(*format, "states"))]
    ReaderTooLarge { format: Format },
    #[error("the game is past the limit of {}", graph_limit(*format, "positions"))]
    GameTooLarge { format: Format },
    #[error(
        "with a preperiod, a staircase up to {} has a limit of {limit} cells",
        abridged(last)
    )]
    TooManyCells { last: BigInt, limit: u64 },
    #[error("a staircase takes from 1 to {MOST_SYSTEMS} systems")]
    SystemCount,
    #[error("a staircase needs one range of multipliers, such as 1..1000")]
    NotOneRange,
}

impl DrawError {
    pub(crate) fn kind(&self) -> ErrorKind {
        match self {
            Self::NotOneRange => ErrorKind::Input,
            _ => ErrorKind::Limit,
        }
    }
}

fn graph_limit(format: Format, nodes: &str) -> String {
    let [svg, dot] = [Format::Svg, Format::Dot].map(|format| {
        let [most_nodes, most_moves] = format.limits();
        format!("{most_nodes} {nodes} and {most_moves} moves")
    });
    match format {
        Format::Svg => format!("{svg} for SVG; DOT takes {dot}"),
        Format::Dot => format!("{dot} for DOT"),
    }
}
