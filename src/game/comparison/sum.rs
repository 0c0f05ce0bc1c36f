//! The sum of two games, whose moves are worked out when they are needed and never stored.

use super::term::Term;
use crate::game::Player;

/// A position of a sum: one position of each term.
pub(super) type Pair = [u32; 2];

/// The sum of two terms. A player's moves are numbered from 0, those in the first term first.
#[derive(Clone, Copy)]
pub(super) struct Sum<'a>(pub(super) Term<'a>, pub(super) Term<'a>);

/// One player's moves from one pair.
#[derive(Clone, Copy)]
pub(super) struct Moves<'a> {
    from: Pair,
    pub(super) in_first: &'a [u32],
    pub(super) in_second: &'a [u32],
}

impl<'a> Sum<'a> {
    pub(super) fn start(self) -> Pair {
        [self.0.start(), self.1.start()]
    }

    pub(super) fn pairs(self) -> u64 {
        u64::from(self.0.positions()) * u64::from(self.1.positions())
    }

    pub(super) fn moves(self, from: Pair, player: Player) -> Moves<'a> {
        Moves {
            from,
            in_first: self.0.moves(from[0], player),
            in_second: self.1.moves(from[1], player),
        }
    }

    /// The pairs from which `player` can move to this one, some perhaps repeated.
    pub(super) fn sources(self, [a, b]: Pair, player: Player) -> impl Iterator<Item = Pair> + 'a {
        let in_first = self.0.sources(a, player).map(move |from| [from, b]);
        in_first.chain(self.1.sources(b, player).map(move |from| [a, from]))
    }

    /// A guess at what a pair is worth to `player`.
    pub(super) fn worth(self, [a, b]: Pair, player: Player) -> i32 {
        self.0.worth(a, player) + self.1.worth(b, player)
    }

    /// Stays the same when a move in one term is mirrored in the other.
    pub(super) fn balance(self, [a, b]: Pair) -> u32 {
        (self.0.fingerprint(a, Player::Left)).wrapping_sub(self.1.fingerprint(b, Player::Right))
    }
}

impl Moves<'_> {
    pub(super) fn count(self) -> usize {
        self.in_first.len() + self.in_second.len()
    }

    pub(super) fn is_in_first(self, number: usize) -> bool {
        number < self.in_first.len()
    }

    /// Where the move with this number leads.
    pub(super) fn target(self, number: usize) -> Pair {
        match self.in_first.get(number) {
            Some(&to) => [to, self.from[1]],
            None => [self.from[0], self.in_second[number - self.in_first.len()]],
        }
    }

    pub(super) fn targets(self) -> impl Iterator<Item = Pair> {
        (0..self.count()).map(move |number| self.target(number))
    }
}
