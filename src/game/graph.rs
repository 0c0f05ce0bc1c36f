//! The moves of a game, packed for graphs of millions of positions.

use std::fmt;
use std::ops::Neg;

/// One of the two players. Negation gives the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    fn group(turns: usize, pairs: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0_u32; turns + 1];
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
        pairs.for_each(|(turn, item)| {
            let start = &mut starts[turn as usize];
            *start -= 1;
            items[*start as usize] = item;
        });
        Self { starts, items }
    }

    fn sort_and_drop_repeats(&mut self) {
        let turns = self.starts.len() - 1;
        let mut kept = 0;
        for turn in 0..turns {
            let list = self.starts[turn] as usize..self.starts[turn + 1] as usize;
            self.items[list.clone()].sort_unstable();
            self.starts[turn] = kept as u32;
            let mut previous = None;
            for index in list {
                let item = self.items[index];
                if previous.replace(item) != Some(item) {
                    self.items[kept] = item;
                    kept += 1;
                }
            }
        }
        self.starts[turns] = kept as u32;
        self.items.truncate(kept);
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
        let pairs = moves.iter().map(|step| (step.turn, step.to));
        let mut moves = Lists::group(2 * positions as usize, pairs);
        moves.sort_and_drop_repeats();
        Self { moves }
    }

    /// How many positions there are.
    pub fn positions(&self) -> u32 {
        self.turns() / 2
    }

    /// How many moves there are. A move that both players have counts twice.
    pub fn move_count(&self) -> usize {
        self.moves.items.len()
    }

    /// Where `player` can move from `position`, in increasing order.
    pub fn moves(&self, position: u32, player: Player) -> &[u32] {
        self.moves_at(turn(position, player))
    }

    pub(super) fn turns(&self) -> u32 {
        (self.moves.starts.len() - 1) as u32
    }

    pub(super) fn moves_at(&self, turn: u32) -> &[u32] {
        self.moves.get(turn)
    }

    /// For each turn, the turns that lead to it in one move.
    pub(super) fn predecessors(&self) -> Lists {
        // One flat loop over the moves is far faster than a short loop for each turn, whose end the
        // processor cannot predict. So first note where each turn's moves start.
        let Lists { starts, items } = &self.moves;
        let mut starting = vec![0; items.len() + 1];
        for turn in 0..self.turns() {
            starting[starts[turn as usize] as usize] = turn;
        }
        let pairs = starting.iter().zip(items).scan(0, |from, (&turn, &to)| {
            *from = turn.max(*from);
            Some((turn_after(*from, to), *from))
        });
        Lists::group(self.turns() as usize, pairs)
    }
}
