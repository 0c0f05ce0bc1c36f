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

/// The outcomes for both players together, named as in CGSuite. A hat favours Left, and a check Right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum OutcomeClass {
    /// Left wins, whoever starts.
    L,
    /// Right wins, whoever starts.
    R,
    /// The first player wins.
    N,
    /// The second player wins.
    P,
    /// A draw, whoever starts.
    D,
    /// Left wins moving first, and draws moving second.
    NHat,
    /// Right wins moving first, and draws moving second.
    NCheck,
    /// Left wins moving second, and draws moving first.
    PHat,
    /// Right wins moving second, and draws moving first.
    PCheck,
}

impl fmt::Display for OutcomeClass {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{self:?}"))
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
        let mut open_moves = graph.given.clone();
        let mut settled: Vec<u32> = (0..graph.turns())
            .filter(|&turn| open_moves[turn as usize] == 0)
            .collect();
        let mut distances = vec![NEVER; open_moves.len()];
        let (mut earlier, mut next) = (Vec::new(), Vec::new());
        let mut distance = 0;
        // Settling in order of distance makes each win the fastest and each loss the slowest.
        while !settled.is_empty() {
            // A move to a loss wins, which settles its turn. A move to a win rules out only itself.
            let ruled_out = if distance % 2 == 0 { u32::MAX } else { 1 };
            for batch in settled.chunks(BATCH) {
                earlier.clear();
                for &turn in batch {
                    distances[turn as usize] = distance;
                    graph.predecessors.append(turn, &mut earlier);
                }
                next.extend_from_slice(settle(&mut earlier, &mut open_moves, ruled_out));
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

    /// The outcomes from `position` for both players.
    pub fn outcome_class(&self, position: u32) -> OutcomeClass {
        use Outcome::{Draw, Loss, Win};
        match Player::BOTH.map(|player| self.outcome(position, player)) {
            [Win, Loss] => OutcomeClass::L,
            [Loss, Win] => OutcomeClass::R,
            [Win, Win] => OutcomeClass::N,
            [Loss, Loss] => OutcomeClass::P,
            [Draw, Draw] => OutcomeClass::D,
            [Win, Draw] => OutcomeClass::NHat,
            [Draw, Win] => OutcomeClass::NCheck,
            [Draw, Loss] => OutcomeClass::PHat,
            [Loss, Draw] => OutcomeClass::PCheck,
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

/// Takes `ruled_out` from the open moves of each of `turns`, and gives those left with none.
fn settle<'a>(turns: &'a mut [u32], open_moves: &mut [u32], ruled_out: u32) -> &'a [u32] {
    let mut count = 0;
    for index in 0..turns.len() {
        let turn = turns[index];
        let before = open_moves[turn as usize];
        open_moves[turn as usize] = before.saturating_sub(ruled_out);
        // A branch on whether the turn settles would often be mispredicted, so it is counted.
        turns[count] = turn;
        count += usize::from((before > 0) & (before <= ruled_out));
    }
    &turns[..count]
}
