//! The moves of a game, packed for graphs of millions of positions.

use std::fmt;
use std::hint::black_box;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// One of the two players. Negation gives the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The player who wins positive games.
    Left,
    /// The player who wins negative games.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

impl Neg for Player {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Left => "Left",
            Self::Right => "Right",
        })
    }
}

/// Numbers the *turns*: a turn is a position together with the player to move.
pub(super) fn turn(position: u32, player: Player) -> u32 {
    2 * position + player as u32
}

/// The turn that follows when the player of turn `from` moves to position `to`.
pub(super) fn turn_after(from: u32, to: u32) -> u32 {
    2 * to + (!from & 1)
}

/// One player's move from one position to another.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    turn: u32,
    to: u32,
}

impl Move {
    /// A move between positions, which are numbered from 0 and stay below 2³¹.
    pub fn new(from: u32, player: Player, to: u32) -> Self {
        Self {
            turn: turn(from, player),
            to,
        }
    }
}

/// A list of numbers for each turn, all in one array.
#[derive(Clone, Debug)]
pub(super) struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Groups `(turn, item)` pairs by a counting sort.
    fn group(turns: usize, pairs: impl DoubleEndedIterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0_u32; turns + 1];
        // Writing first maps each page of memory once. Counting would read first, and map it twice.
        black_box(&mut starts).fill(0);
        pairs
            .clone()
            .for_each(|(turn, _)| starts[turn as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each list is filled from its end, which leaves `starts` pointing at its start.
        let mut items = vec![0; total as usize];
        pairs.rev().for_each(|(turn, item)| {
            let start = &mut starts[turn as usize];
            *start -= 1;
            items[*start as usize] = item;
        });
        Self { starts, items }
    }

    /// Keeps the first copy of each item in a list. The items are below `bound`.
    fn drop_repeats(&mut self, bound: u32) {
        let turns = self.starts.len() - 1;
        let mut last_list = vec![u32::MAX; bound as usize];
        let mut kept = 0;
        for turn in 0..turns {
            let list = self.starts[turn] as usize..self.starts[turn + 1] as usize;
            self.starts[turn] = kept as u32;
            for index in list {
                let item = self.items[index];
                self.items[kept] = item;
                let last = std::mem::replace(&mut last_list[item as usize], turn as u32);
                kept += usize::from(last != turn as u32);
            }
        }
        self.starts[turns] = kept as u32;
        self.items.truncate(kept);
    }

    /// Appends a turn's list to `all`.
    pub(super) fn append(&self, turn: u32, all: &mut Vec<u32>) {
        let (start, length) = (self.starts[turn as usize] as usize, self.get(turn).len());
        // A copy of fixed size has no branch to mispredict, so the cache misses of many overlap.
        match self.items[start..].first_chunk::<12>() {
            Some(chunk) if length <= chunk.len() => {
                let end = all.len() + length;
                all.extend_from_slice(chunk);
                all.truncate(end);
            }
            _ => all.extend_from_slice(self.get(turn)),
        }
    }

    pub(super) fn get(&self, turn: u32) -> &[u32] {
        let turn = turn as usize;
        &self.items[self.starts[turn] as usize..self.starts[turn + 1] as usize]
    }
}

/// Positions, numbered from 0, with each player's moves.
#[derive(Clone, Debug)]
pub struct Graph {
    moves: Lists,
    /// For each turn, the turns that lead to it in one move, as often as that move was given.
    pub(super) predecessors: Lists,
    /// For each turn, how often it stands in `predecessors`.
    pub(super) given: Vec<u32>,
}

impl Graph {
    /// The graph with these moves, of which there are fewer than 2³². A repeated move counts once.
    ///
    /// # Panics
    ///
    /// If a move starts or ends at a position that is not below `positions`.
    pub fn new(positions: u32, moves: Vec<Move>) -> Self {
        let inside = |step: &Move| step.turn / 2 < positions && step.to < positions;
        assert!(moves.iter().all(inside), "a move leaves the graph");
        let turns = 2 * positions as usize;
        let forwards = || {
            let mut lists = Lists::group(turns, moves.iter().map(|step| (step.turn, step.to)));
            let given = lists.starts.windows(2).map(|ends| ends[1] - ends[0]);
            let given = given.collect();
            lists.drop_repeats(positions);
            (lists, given)
        };
        let reversed = |step: &Move| (turn_after(step.turn, step.to), step.turn);
        let backwards = || Lists::group(turns, moves.iter().map(reversed));
        let ((moves, given), predecessors) = rayon::join(forwards, backwards);
        Self {
            moves,
            predecessors,
            given,
        }
    }

    /// How many positions there are.
    pub fn positions(&self) -> u32 {
        self.turns() / 2
    }

    /// How many moves there are. A move that both players have counts twice.
    pub fn move_count(&self) -> usize {
        self.moves.items.len()
    }

    /// Where `player` can move from `position`, in the order given.
    pub fn moves(&self, position: u32, player: Player) -> &[u32] {
        self.moves_at(turn(position, player))
    }

    pub(super) fn turns(&self) -> u32 {
        (self.moves.starts.len() - 1) as u32
    }

    pub(super) fn moves_at(&self, turn: u32) -> &[u32] {
        self.moves.get(turn)
    }
}
