//! The solver, against the definitions iterated naively.
#![cfg(feature = "engine")]

use ostro::game::{Graph, Move, Outcome, Player, Solution, file};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Moves = Vec<(u32, Player, u32)>;

/// Small graphs, from no moves to three a position.
fn random_games() -> impl Iterator<Item = (u32, Moves)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..2000).map(move |_| {
        let positions = random.random_range(1..12);
        let count = random.random_range(0..=3 * positions);
        let step = |_| {
            let player = Player::BOTH[random.random_range(0..2)];
            let [from, to] = [(); 2].map(|()| random.random_range(0..positions));
            (from, player, to)
        };
        (positions, (0..count).map(step).collect())
    })
}

fn graph(positions: u32, moves: &Moves) -> Graph {
    let step = |&(from, player, to)| Move::new(from, player, to);
    Graph::new(positions, moves.iter().map(step).collect())
}

fn turns(positions: u32) -> impl Iterator<Item = (u32, Player)> {
    (0..positions).flat_map(|position| Player::BOTH.map(|player| (position, player)))
}

fn options(moves: &Moves, position: u32, player: Player) -> impl Iterator<Item = u32> {
    let is_own = move |step: &&(u32, Player, u32)| (step.0, step.1) == (position, player);
    moves.iter().filter(is_own).map(|step| step.2)
}

/// Iterates `rule` from "nowhere", and gives the first round at which it holds at each turn.
fn least_fixed_point(
    positions: u32,
    rule: impl Fn(u32, u32, Player, &dyn Fn(u32, Player) -> Option<u32>) -> bool,
) -> Vec<[Option<u32>; 2]> {
    let mut rounds = vec![[None; 2]; positions as usize];
    for round in 0..=2 * positions {
        let before = rounds.clone();
        let known = |position: u32, player: Player| before[position as usize][player as usize];
        for (position, player) in turns(positions) {
            if rule(round, position, player, &known) {
                rounds[position as usize][player as usize].get_or_insert(round);
            }
        }
    }
    rounds
}

#[test]
fn outcomes_distances_and_moves_agree_with_a_naive_fixed_point() {
    let mut seen = std::collections::HashSet::new();
    for (positions, moves) in random_games() {
        // Losses are found in even rounds, and wins in odd ones.
        let naive = least_fixed_point(positions, |round, position, player, known| {
            let mut replies = options(&moves, position, player).map(|to| known(to, -player));
            match round % 2 {
                0 => replies.all(|round| round.is_some_and(|round| round % 2 == 1)),
                _ => replies.any(|round| round.is_some_and(|round| round % 2 == 0)),
            }
        });
        let distance = |position: u32, player| naive[position as usize][player as usize];
        let graph = graph(positions, &moves);
        let solution = Solution::of(&graph);
        for (position, player) in turns(positions) {
            let expected = distance(position, player);
            assert_eq!(solution.moves_to_end(position, player), expected);
            let outcome = expected.map_or(Outcome::Draw, |moves| {
                [Outcome::Loss, Outcome::Win][moves as usize % 2]
            });
            assert_eq!(solution.outcome(position, player), outcome);
            let best = options(&moves, position, player)
                .filter(|&to| distance(to, -player).map(|moves| moves + 1) == expected);
            assert_eq!(solution.best_move(position, player), best.min());
        }
        seen.insert(Player::BOTH.map(|player| solution.outcome(0, player)));
    }
    assert_eq!(seen.len(), 9);
}

#[test]
fn negation_swaps_the_players() {
    for (positions, moves) in random_games() {
        let swapped = moves.iter().map(|&(from, player, to)| (from, -player, to));
        let graphs = [&moves, &swapped.collect()].map(|moves| graph(positions, moves));
        let [game, negative] = graphs.each_ref().map(Solution::of);
        for (at, player) in turns(positions) {
            assert_eq!(game.outcome(at, player), negative.outcome(at, -player));
        }
    }
}

#[test]
fn stoppers_meet_their_definition_and_have_no_draw() {
    let mut loopy_stoppers = 0;
    for (positions, moves) in random_games() {
        let ends = least_fixed_point(positions, |_, position, player, known| {
            options(&moves, position, player).all(|to| known(to, -player).is_some())
        });
        let ends = |position: u32| ends[position as usize].iter().all(Option::is_some);
        let founded = least_fixed_point(positions, |_, position, player, known| {
            (moves.iter()).all(|&(from, _, to)| from != position || known(to, player).is_some())
        });
        let reached = least_fixed_point(positions, |_, position, player, known| {
            let enters = |&(from, _, to): &_| to == position && known(from, player).is_some();
            position == 0 || moves.iter().any(enters)
        });
        let reached = || (0..positions).filter(|&at| reached[at as usize][0].is_some());
        let graph = graph(positions, &moves);
        assert_eq!(graph.play_ends(0), ends(0));
        assert_eq!(graph.is_stopper(0), reached().all(ends));
        assert_eq!(graph.is_loop_free(0), founded[0][0].is_some());
        if graph.is_stopper(0) {
            let solution = Solution::of(&graph);
            for player in Player::BOTH {
                assert!(reached().all(|at| solution.outcome(at, player) != Outcome::Draw));
            }
            loopy_stoppers += usize::from(!graph.is_loop_free(0));
        }
    }
    assert!(loopy_stoppers > 100);
}

#[test]
fn a_cycle_of_a_million_positions_solves_and_certifies() {
    const SIZE: u32 = 1_000_000;
    // Left can leave the cycle at its last position, and so wins by moving second.
    let cycle = (0..SIZE).map(|at| format!("{at},B,{}\n", (at + 1) % SIZE));
    let text = cycle.collect::<String>() + "999999,L,exit\n";
    let game = file::read(text.as_bytes()).unwrap().game;
    assert!(!game.graph().is_stopper(0) && !game.graph().is_loop_free(0));
    let certificate = game.certificate();
    let (claim, start) = (&certificate.claim, &certificate.positions[0]);
    assert_eq!((claim.left, claim.right), (Outcome::Draw, Outcome::Loss));
    assert_eq!((start.left.rank, start.left.best), (None, Some(1)));
    assert_eq!((start.right.rank, start.right.best), (Some(SIZE), None));
}
