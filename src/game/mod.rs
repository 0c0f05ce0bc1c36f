//! Finite partizan loopy games: reading them and solving them.
//!
//! ```
//! use ostro::game::{Game, Outcome, Player};
//!
//! let tis = Game::parse("a{{|a}|}")?;
//! let solution = tis.solve();
//! assert_eq!(solution.outcome(tis.start(), Player::Left), Outcome::Draw);
//! assert_eq!(solution.outcome(tis.start(), Player::Right), Outcome::Loss);
//! # Ok::<(), ostro::Error>(())
//! ```

pub mod comparison;
mod cycles;
pub mod file;
mod graph;
mod names;
pub mod notation;
mod solution;

pub use graph::{Graph, Move, Player};
pub use solution::{Comparison, Outcome, Solution};

use crate::text::{join, quoted};
use crate::{Error, Result};
use names::Names;

/// A graph of named positions, one of which is the start.
#[derive(Clone, Debug)]
pub struct Game {
    graph: Graph,
    names: Names,
    start: u32,
    origin: Origin,
}

/// Where a game came from.
#[derive(Clone, Debug)]
enum Origin {
    /// The text as typed, and whether a sum in it was too large to build as written.
    Notation { text: String, simplified: bool },
    /// A list of moves, with the name of its file if it has one.
    Moves { file: Option<String> },
}

impl Game {
    /// Reads a game in the [`notation`] of CGSuite.
    pub fn parse(text: &str) -> Result<Self> {
        notation::parse(text)
    }

    /// The positions and moves.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The position that the game starts from.
    pub fn start(&self) -> u32 {
        self.start
    }

    /// What the file calls a position, or its notation, shortened if long.
    pub fn name(&self, position: u32) -> &str {
        self.names.get(position)
    }

    /// Whether a sum was too large as written, so that its loop-free terms were replaced by
    /// canonical forms. The game is then equal to what was written, but has another graph.
    pub fn is_simplified(&self) -> bool {
        matches!(
            self.origin,
            Origin::Notation {
                simplified: true,
                ..
            }
        )
    }

    /// One line that tells a reader which game this is: its notation, or its start and its file.
    pub fn description(&self) -> String {
        const LENGTH: usize = 200;
        let start = self.name(self.start);
        let text = match &self.origin {
            Origin::Notation { text, .. } if self.start == 0 => text.clone(),
            Origin::Notation { text, .. } => format!("{start} in {text}"),
            Origin::Moves { file: Some(file) } => format!("{start} in {file}"),
            Origin::Moves { file: None } => format!("{start} in a list of moves"),
        };
        let line = join(text.split_whitespace(), " ");
        let mut line = names::shortened(&line, LENGTH).into_owned();
        if self.is_simplified() {
            line += " (loop-free terms in canonical form)";
        }
        line
    }

    /// The same graph, started from the position with this name.
    pub fn starting_at(self, name: &str) -> Result<Self> {
        let name = name.trim();
        let positions = || 0..self.graph.positions();
        if let Some(start) = positions().find(|&position| self.name(position) == name) {
            return Ok(Self { start, ..self });
        }
        let similar = positions()
            .map(|position| self.name(position))
            .find(|other| other.eq_ignore_ascii_case(name))
            .map(|other| format!(", but one is named {}", quoted(other)));
        Err(Error::Input(format!(
            "no position is named {}{}",
            quoted(name),
            similar.unwrap_or_default()
        )))
    }

    /// Solves every position, in time linear in the size of the graph.
    pub fn solve(&self) -> Solution<'_> {
        Solution::of(&self.graph)
    }
}
