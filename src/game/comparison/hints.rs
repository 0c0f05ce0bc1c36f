//! Cheap guesses about positions, which decide what a search tries first. No result depends on them,
//! but they often make it a hundred times faster, and its strategy smaller.

use std::collections::VecDeque;

use crate::game::{Game, Player};

/// For each position, a rough worth to Left in 256ths of a move: midway between the two players' best
/// moves. That is exact for a number in canonical form. A move that closes a cycle counts as one to 0.
pub(super) fn worths(game: &Game) -> Vec<i32> {
    const MOVE: i32 = 256;
    /// The largest worth: small enough that a sum of two does not overflow.
    const MOST: i32 = i32::MAX / 4;
    let graph = game.graph();
    let mut worths = vec![0; graph.positions() as usize];
    for position in options_first(game) {
        let [left, right] = Player::BOTH.map(|player| {
            let options = graph.moves(position, player).iter();
            options
                .filter(|&&to| to != position)
                .map(|&to| worths[to as usize])
        });
        worths[position as usize] = match (left.max(), right.min()) {
            (None, None) => 0,
            (Some(left), None) => (left + MOVE).clamp(0, MOST),
            (None, Some(right)) => (right - MOVE).clamp(-MOST, 0),
            (Some(left), Some(right)) => i32::midpoint(left, right),
        };
    }
    worths
}

/// The positions that the start reaches, each after its options as far as cycles allow.
fn options_first(game: &Game) -> Vec<u32> {
    let graph = game.graph();
    let mut seen = vec![false; graph.positions() as usize];
    seen[game.start() as usize] = true;
    let (mut path, mut order) = (vec![(game.start(), 0_u32)], Vec::new());
    while let Some((position, next)) = path.pop() {
        let [left, right] = Player::BOTH.map(|player| graph.moves(position, player));
        let Some(&to) = left.iter().chain(right).nth(next as usize) else {
            order.push(position);
            continue;
        };
        path.push((position, next + 1));
        if !std::mem::replace(&mut seen[to as usize], true) {
            path.push((to, 0));
        }
    }
    order
}

/// For each position, a hash of its surroundings as Left and as Right sees them. It is additive over
/// sums, so a move changes it as the same move does in any other sum with that summand.
///
/// Starts from the distance to each position, and twice mixes in each move with the change that it
/// makes. The distance is additive over sums, and such mixing keeps a function additive. Passes are
/// left out, as two of them in a sum are one move.
pub(super) fn fingerprints(game: &Game) -> Vec<[u32; 2]> {
    const OWN_MOVE: u32 = 0x9e37_79b1;
    const OTHERS_MOVE: u32 = 0x85eb_ca6b;
    const ANY_MOVE: u32 = 0x27d4_eb2f;
    let graph = game.graph();
    let mut values: Vec<_> = distances(game).into_iter().map(|d| [d, d]).collect();
    for _ in 0..2 {
        let mixed = |position: u32| {
            let here = values[position as usize];
            let mut value = here;
            for (player, weights) in [
                (Player::Left, [OWN_MOVE, OTHERS_MOVE]),
                (Player::Right, [OTHERS_MOVE, OWN_MOVE]),
            ] {
                for &to in graph
                    .moves(position, player)
                    .iter()
                    .filter(|&&to| to != position)
                {
                    let there = values[to as usize];
                    for view in 0..2 {
                        let change = there[view].wrapping_sub(here[view]).wrapping_add(ANY_MOVE);
                        value[view] = value[view].wrapping_add(change.wrapping_mul(weights[view]));
                    }
                }
            }
            value
        };
        values = (0..graph.positions()).map(mixed).collect();
    }
    values
}

/// The fewest moves, by either player, from the start to each position.
fn distances(game: &Game) -> Vec<u32> {
    let mut distances = vec![u32::MAX; game.graph().positions() as usize];
    distances[game.start() as usize] = 0;
    let mut queue = VecDeque::from([game.start()]);
    while let Some(from) = queue.pop_front() {
        for player in Player::BOTH {
            for &to in game.graph().moves(from, player) {
                if distances[to as usize] == u32::MAX {
                    distances[to as usize] = distances[from as usize] + 1;
                    queue.push_back(to);
                }
            }
        }
    }
    distances
}
