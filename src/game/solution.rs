//! Retrograde analysis: verdicts spread backwards from the turns at which a player is stuck.

use std::fmt;

use serde::Serialize;

use super::Outcome;
use super::graph::{Graph, Player, turn};

/// The distance of a turn from which nobody can force an end.
const NEVER: u32 = u32::MAX;

/// The result of best play from every position of a graph.
#[derive(Clone, Debug)]
pub struct Solution<'a> {
    graph: &'a Graph,
    /// For each turn, the moves until the loser is stuck: odd for a win, even for a loss.
    distances: Vec<u32>,
}

/// How a loop-free game compares with 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Comparison {
    /// Left wins, whoever starts.
    Positive,
    /// Right wins, whoever starts.
    Negative,
    /// The second player wins.
    Zero,
    /// The first player wins: the game is confused with 0.
    Fuzzy,
}

impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Positive => "greater than 0",
            Self::Negative => "less than 0",
            Self::Zero => "equal to 0",
            Self::Fuzzy => "confused with 0",
        })
    }
}

impl<'a> Solution<'a> {
    /// Solves `graph` in time linear in its size.
    pub fn of(graph: &'a Graph) -> Self {
        let predecessors = graph.predecessors();
        // The moves of each turn that are not yet known to lose, or 0 once the turn is settled.
        let mut hopes: Vec<u32> = (0..graph.turns())
            .map(|turn| graph.moves_at(turn).len() as u32)
            .collect();
        let mut settled: Vec<u32> = (0..graph.turns())
            .filter(|&turn| hopes[turn as usize] == 0)
            .collect();
        let mut distances = vec![NEVER; hopes.len()];
        let mut earlier = Vec::new();
        let mut distance = 0;
        // Settling in order of distance makes each win the fastest and each loss the slowest.
        while !settled.is_empty() {
            for turn in settled.drain(..) {
                distances[turn as usize] = distance;
                earlier.extend_from_slice(predecessors.get(turn));
            }
            let lost = distance % 2 == 0;
            for turn in earlier.drain(..) {
                let left = &mut hopes[turn as usize];
                if *left > 0 {
                    *left = if lost { 0 } else { *left - 1 };
                    if *left == 0 {
                        settled.push(turn);
                    }
                }
            }
            distance += 1;
        }
        Self { graph, distances }
    }

    fn distance(&self, position: u32, player: Player) -> u32 {
        self.distances[turn(position, player) as usize]
    }

    /// The outcome for `player`, moving first from `position`.
    pub fn outcome(&self, position: u32, player: Player) -> Outcome {
        match self.moves_to_end(position, player) {
            None => Outcome::Draw,
            Some(moves) if moves % 2 == 1 => Outcome::Win,
            Some(_) => Outcome::Loss,
        }
    }

    /// The moves that both players make in all, if the winner hurries and the loser stalls.
    /// `None` for a draw.
    pub fn moves_to_end(&self, position: u32, player: Player) -> Option<u32> {
        Some(self.distance(position, player)).filter(|&distance| distance != NEVER)
    }

    /// The fastest win, or else a move that keeps the draw, or else the slowest loss; among equals,
    /// the lowest position. `None` if the player has no move.
    pub fn best_move(&self, position: u32, player: Player) -> Option<u32> {
        let remaining = match self.distance(position, player) {
            NEVER => NEVER,
            distance => distance.checked_sub(1)?,
        };
        let mut moves = self.graph.moves(position, player).iter().copied();
        moves.find(|&to| self.distance(to, -player) == remaining)
    }

    /// How the game from `position` compares with 0, if it is loop-free.
    pub fn comparison(&self, position: u32) -> Option<Comparison> {
        let wins = Player::BOTH.map(|player| self.outcome(position, player) == Outcome::Win);
        self.graph.is_loop_free(position).then_some(match wins {
            [true, false] => Comparison::Positive,
            [false, true] => Comparison::Negative,
            [false, false] => Comparison::Zero,
            [true, true] => Comparison::Fuzzy,
        })
    }
}
