//! Writes out the part of a finished search that play can reach, as the rows of a certificate.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::search::{Defence, Search};
use super::sum::{Pair, Sum};
use super::{ComparisonError, MAX_ANSWERS};
use crate::game::Player;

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

impl Search<'_> {
    /// Where the defender moves from a pair that is not lost.
    pub(super) fn defend(&self, at: Pair) -> Pair {
        match self.defence(at) {
            Defence::Loose(number) | Defence::Strict(number) => {
                self.sum.moves(at, self.defender).target(number)
            }
            _ => unreachable!("every attack from a safe pair has an answer"),
        }
    }

    /// Where the attacker moves from a lost pair: to the pair that was lost first, so that play ends.
    pub(super) fn press(&self, at: Pair) -> Pair {
        let lost = |to| match self.defence(to) {
            Defence::Lost(order) => Some((order, to)),
            _ => None,
        };
        let targets = self.sum.moves(at, -self.defender).targets();
        let (_, first_lost) = targets.filter_map(lost).min().expect("some attack wins");
        first_lost
    }
}

/// The strategy in which `player` moves by `choose`. `free` says which terms are free.
pub(super) fn rows(
    sum: Sum,
    [player, starter]: [Player; 2],
    free: [bool; 2],
    choose: impl Fn(Pair) -> Pair,
) -> Result<Vec<Row>, ComparisonError> {
    let first = if starter == player {
        choose(sum.start())
    } else {
        sum.start()
    };
    let mut pairs = IndexSet::<Pair, FxBuildHasher>::from_iter([first]);
    let mut rows = Vec::new();
    // For each row, the rows that must have a smaller rank.
    let mut lower = Vec::new();
    let mut total = 0;
    while let Some(&at) = pairs.get_index(rows.len()) {
        let moves = sum.moves(at, -player);
        total += moves.count();
        if total > MAX_ANSWERS {
            return Err(ComparisonError::TooManyAnswers);
        }
        let (mut answers, mut below) = (Vec::new(), Vec::new());
        for (number, between) in moves.targets().enumerate() {
            let to = choose(between);
            let row = pairs.insert_full(to).0 as u32;
            answers.push(row);
            let own = sum.moves(between, player);
            let answers_freely = (free[0] && to[1] == between[1] && own.in_first.contains(&to[0]))
                || (free[1] && to[0] == between[0] && own.in_second.contains(&to[1]));
            if !free[usize::from(!moves.is_in_first(number))] && !answers_freely {
                below.push(row);
            }
        }
        rows.push(Row {
            at,
            rank: 0,
            answers,
        });
        lower.push(below);
    }
    rank(&mut rows, lower);
    Ok(rows)
}

/// Gives each row the length of the longest chain below it. The search leaves no cycle in `lower`.
fn rank(rows: &mut [Row], mut lower: Vec<Vec<u32>>) {
    for root in 0..rows.len() {
        let mut path = vec![root];
        while let Some(&row) = path.last() {
            match lower[row].last().map(|&below| below as usize) {
                None => drop(path.pop()),
                Some(below) if lower[below].is_empty() => {
                    rows[row].rank = rows[row].rank.max(rows[below].rank + 1);
                    lower[row].pop();
                }
                Some(below) => {
                    assert!(path.len() <= rows.len(), "a strategy makes no progress");
                    path.push(below);
                }
            }
        }
    }
}
