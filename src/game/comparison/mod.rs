//! The order of loopy games.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How a game G stands to a game H.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// H ≥ G, and not G ≥ H.
    Less,
    /// G ≥ H, and not H ≥ G.
    Greater,
    /// Both G ≥ H and H ≥ G.
    Equal,
    /// Neither G ≥ H nor H ≥ G.
    Confused,
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Less => "less than",
            Self::Greater => "greater than",
            Self::Equal => "equal to",
            Self::Confused => "confused with",
        })
    }
}

/// A pair of positions at which a strategy in a sum of two games leaves the opponent to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// The position in each of the two games.
    pub at: [u32; 2],
    /// Falls in every round that has no move in a free component.
    pub rank: u32,
    /// For each move of the opponent's, those in the first game first, the row after the answer.
    pub answers: Vec<u32>,
}
