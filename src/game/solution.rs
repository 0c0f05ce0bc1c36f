//! Retrograde analysis: verdicts spread backwards from the turns at which a player is stuck.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::graph::{Graph, Player, turn};

/// The distance of a turn from which nobody can force an end.
const NEVER: u32 = u32::MAX;

/// The turns whose predecessors are gathered together, few enough for those to stay in cache.
const BATCH: usize = 2048;

/// The result of best play from every position of a graph.
#[derive(Clone, Debug)]
pub struct Solution<'a> {
    graph: &'a Graph,
    /// For each turn, the moves until the loser is stuck: odd for a win, even for a loss.
    distances: Vec<u32>,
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
        // The moves of each turn that are not yet known to lose, or 0 once the turn is settled.
        let mut hopes = graph.given.clone();
        let mut settled: Vec<u32> = (0..graph.turns())
            .filter(|&turn| hopes[turn as usize] == 0)
            .collect();
        let mut distances = vec![NEVER; hopes.len()];
        let (mut earlier, mut next) = (Vec::new(), Vec::new());
        let mut distance = 0;
        // Settling in order of distance makes each win the fastest and each loss the slowest.
        while !settled.is_empty() {
            // One move to a loss is a win, and ends all doubt.
            let ruled_out = if distance % 2 == 0 { u32::MAX } else { 1 };
            for batch in settled.chunks(BATCH) {
                earlier.clear();
                for &turn in batch {
                    distances[turn as usize] = distance;
                    graph.predecessors.append(turn, &mut earlier);
                }
                next.extend_from_slice(settle(&mut earlier, &mut hopes, ruled_out));
            }
            std::mem::swap(&mut settled, &mut next);
            next.clear();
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
        let moves = self.graph.moves(position, player).iter().copied();
        moves
            .filter(|&to| self.distance(to, -player) == remaining)
            .min()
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

/// Takes `ruled_out` from the hopes of each of `turns`, and gives those that this leaves with none.
fn settle<'a>(turns: &'a mut [u32], hopes: &mut [u32], ruled_out: u32) -> &'a [u32] {
    let mut count = 0;
    for index in 0..turns.len() {
        let turn = turns[index];
        let before = hopes[turn as usize];
        hopes[turn as usize] = before.saturating_sub(ruled_out);
        // Whether a turn settles is a coin toss, so it is counted and not branched on.
        turns[count] = turn;
        count += usize::from((before > 0) & (before <= ruled_out));
    }
    &turns[..count]
}
