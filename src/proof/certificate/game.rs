//! The certificate of a loopy game: its graph, with a verdict on every position.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A certificate of the format `ostro-game`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameCertificate {
    /// `ostro-game`.
    pub format: String,
    /// The version of that format.
    pub version: u32,
    /// What is proved about the graph.
    pub claim: GameClaim,
    /// The graph. Moves name positions by their index here.
    pub positions: Vec<Position>,
}

/// The outcomes of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameClaim {
    /// Its index.
    pub position: u32,
    /// For Left, moving first.
    pub left: Outcome,
    /// For Right, moving first.
    pub right: Outcome,
}

/// The result of best play for the player who moves first. Whoever cannot move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player can force the other to be stuck.
    Win,
    /// Each player can go on for ever.
    Draw,
    /// The other player can force this one to be stuck.
    Loss,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        })
    }
}

/// One position, as each player finds it on their turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// For people only.
    pub name: String,
    /// Left to move.
    pub left: Turn,
    /// Right to move.
    pub right: Turn,
}

/// A player's moves at one position, and the verdict with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// The positions that the player can move to.
    pub moves: Vec<u32>,
    /// The verdict.
    pub outcome: Outcome,
    /// For a win or a loss, and only then: a number that falls along the winner's play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<u32>,
    /// For a win or a draw, and only then: the position to move to.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub best: Option<u32>,
}
