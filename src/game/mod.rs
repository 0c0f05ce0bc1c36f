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

mod cycles;
pub mod file;
mod graph;
mod names;
pub mod notation;
mod solution;

pub use graph::{Graph, Move, Player};
pub use solution::{Comparison, Outcome, Solution};

use crate::text::quoted;
use crate::{Error, Result};
use names::Names;

/// A graph of named positions, one of which is the start.
#[derive(Clone, Debug)]
pub struct Game {
    graph: Graph,
    names: Names,
    start: u32,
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
