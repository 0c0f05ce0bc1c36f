//! Finds where the attacker can keep play in the second term for ever.
//!
//! Such play leaves the first term at one position, so it stays in one *row* of the table of pairs.

use super::search::{Defence, Search, attack};
use super::sum::Pair;

/// Positions of the second term, with the defender to move, that play could not leave in some row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Trap {
    pub(super) inside: Vec<u32>,
    /// Where the defender can move and be brought back inside.
    pub(super) returns: Vec<u32>,
}

/// Which rows must be looked at, and the traps found.
#[derive(Default)]
pub(super) struct Traps {
    rows: Vec<RowState>,
    changed: Vec<u32>,
    /// Each different trap, in the order found, while they fit [`Self::RECORDED_POSITIONS`].
    pub(super) found: indexmap::IndexSet<Trap>,
    recorded: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum RowState {
    NeverConfined,
    Changed,
    Cleared,
}

impl Traps {
    /// The record serves only to build a separating game, which has a move for each entry.
    const RECORDED_POSITIONS: usize = 1 << 20;

    pub(super) fn note_confinement(&mut self, row: u32, rows: u32) {
        self.rows.resize(rows as usize, RowState::NeverConfined);
        if std::mem::replace(&mut self.rows[row as usize], RowState::Changed) != RowState::Changed {
            self.changed.push(row);
        }
    }

    pub(super) fn note_loss(&mut self, row: u32) {
        if let Some(state @ RowState::Cleared) = self.rows.get_mut(row as usize) {
            *state = RowState::Changed;
            self.changed.push(row);
        }
    }

    fn record(&mut self, trap: Trap) {
        let size = trap.inside.len() + trap.returns.len();
        if self.recorded + size <= Self::RECORDED_POSITIONS && self.found.insert(trap) {
            self.recorded += size;
        }
    }
}

impl Search<'_> {
    /// Looks at one changed row, or gives `false` if there is none. Every attack has been answered.
    ///
    /// A confined pair is *released* by an answer after which no attack in the second term leads to a
    /// pair that is still confined. That becomes its answer, so play leaves the row in the end. The
    /// pairs that are never released are a trap, and lost.
    pub(super) fn look_for_trap(&mut self) -> bool {
        let Some(row) = self.traps.changed.pop() else {
            return false;
        };
        self.traps.rows[row as usize] = RowState::Cleared;
        let (second, defender) = (self.sum.1, self.defender);
        let columns = 0..second.positions();
        let mut confined: Vec<bool> = columns
            .clone()
            .map(|b| self.is_confined([row, b]))
            .collect();
        // For each column, the attacks from it that lead to a pair that is still confined.
        let mut threats = vec![0_u32; confined.len()];
        for b in columns.clone().filter(|&b| confined[b as usize]) {
            second
                .sources(b, -defender)
                .for_each(|from| threats[from as usize] += 1);
        }
        let is_safe = |search: &Self, b| search.attack([row, b]) == attack::ASSUMED_SAFE;
        let mut exits: Vec<u32> = (columns.clone())
            .filter(|&b| threats[b as usize] == 0 && is_safe(self, b))
            .collect();
        while let Some(exit) = exits.pop() {
            for b in second.sources(exit, defender) {
                if !std::mem::take(&mut confined[b as usize]) {
                    continue;
                }
                self.redirect([row, b], exit);
                for from in second.sources(b, -defender) {
                    threats[from as usize] -= 1;
                    if threats[from as usize] == 0 && is_safe(self, from) {
                        exits.push(from);
                    }
                }
            }
        }
        let inside: Vec<u32> = columns.clone().filter(|&b| confined[b as usize]).collect();
        if !inside.is_empty() {
            let returns = columns
                .filter(|&b| threats[b as usize] > 0 && is_safe(self, b))
                .collect();
            inside.iter().for_each(|&b| self.lose([row, b]));
            self.traps.record(Trap { inside, returns });
        }
        true
    }

    fn is_confined(&self, at: Pair) -> bool {
        matches!(self.defence(at), Defence::Strict(number)
            if !self.sum.moves(at, self.defender).is_in_first(number))
    }

    /// Makes the move to `to` in the second term the answer.
    fn redirect(&mut self, at: Pair, to: u32) {
        let moves = self.sum.moves(at, self.defender);
        let place = moves.in_second.iter().position(|&target| target == to);
        let number = moves.in_first.len() + place.expect("the move was found from its target");
        self.set_defence(at, Defence::Strict(number));
    }
}
