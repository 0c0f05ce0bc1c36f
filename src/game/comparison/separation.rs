//! Looks for a game X in which Left does worse with P than with Q.

use std::sync::LazyLock;

use indexmap::IndexSet;

use super::search::{Goal, Search};
use super::sum::Sum;
use super::term::{Survey, Term};
use super::traps::Trap;
use super::{MAX_PAIRS, Side, candidates};
use crate::game::{Game, Outcome, Player};

static ZERO: LazyLock<Game> = LazyLock::new(|| small_game("0"));
/// Tried early, as they are quick to test and easy to read.
static SMALL_GAMES: LazyLock<[Game; 8]> = LazyLock::new(|| {
    ["1", "-1", "*", "on", "off", "{on|off}", "{0|off}", "{on|0}"].map(small_game)
});

/// A clock multiplies the size of a game by about this much.
const USUAL_CLOCK: u32 = 16;

fn small_game(text: &str) -> Game {
    Game::parse(text).expect("the notation is right")
}

/// Why P ≥ Q is false: with `starter` moving first, Left does worse in P + X than in Q + X.
#[derive(Clone, Debug)]
pub struct Separator {
    /// The game X. Its [description](Game::description) is notation, or words if that would be long.
    pub x: Game,
    /// Who moves first in both sums.
    pub starter: Player,
    /// The starter's outcomes in P + X and in Q + X.
    pub outcomes: [Outcome; 2],
}

/// Tries the candidates in turn. Left has no strategy for `side`, on account of `traps`, if any.
pub(super) fn find(p: Term, q: Term, side: Side, traps: &IndexSet<Trap>) -> Option<Separator> {
    let room = MAX_PAIRS / u64::from(p.positions().max(q.positions()));
    let fits = |positions: u32| u64::from(positions) <= room;
    let try_game = |x: Game| fits(x.graph().positions()).then(|| separator(p, q, x))?;
    let try_negative =
        |term: Term| fits(term.positions()).then(|| try_game(candidates::copy(-term)))?;
    let [smaller, larger] = if q.positions() <= p.positions() {
        [q, p]
    } else {
        [p, q]
    };
    let (Sum(free, confined), negated) = (side.difference(p, q), side == Side::Offside);
    let try_clocks = || {
        for moves in (0..u32::BITS).map(|power| 1 << power) {
            let x = candidates::clocked(free, moves, room, negated)?;
            // Once the clock outlasts the play, a longer one changes nothing.
            let survey = Survey::of(&x);
            let (other, player) = if negated {
                (p, Player::Right)
            } else {
                (q, Player::Left)
            };
            if survives(Sum(other, survey.term()), player, player) {
                return try_game(x);
            }
        }
        None
    };
    let try_shortcuts = || {
        fits(confined.positions())
            .then(|| try_game(candidates::with_shortcuts(confined, traps, negated)))?
    };
    let clocks_are_smaller = free.positions() < confined.positions() / USUAL_CLOCK;
    // Where Right can leave Left stuck in P − Q, either negative separates.
    try_game(ZERO.clone())
        .or_else(|| try_negative(smaller))
        .or_else(|| SMALL_GAMES.iter().cloned().find_map(try_game))
        .or_else(|| clocks_are_smaller.then(try_clocks)?)
        .or_else(|| try_negative(larger))
        .or_else(try_shortcuts)
        .or_else(|| (!clocks_are_smaller).then(try_clocks)?)
}

fn separator(p: Term, q: Term, x: Game) -> Option<Separator> {
    let survey = Survey::of(&x);
    let [worse, better] = [p, q].map(|term| Sum(term, survey.term()));
    let separates = |&starter: &Player| {
        let holds = |sum, player| survives(sum, player, starter);
        (holds(better, Player::Left) && !holds(worse, Player::Left))
            || (holds(worse, Player::Right) && !holds(better, Player::Right))
    };
    let starter = Player::BOTH.into_iter().find(separates)?;
    let outcomes = [worse, better].map(|sum| outcome(sum, starter));
    Some(Separator {
        x,
        starter,
        outcomes,
    })
}

fn survives(sum: Sum, player: Player, starter: Player) -> bool {
    !Search::run(sum, player, starter, Goal::Survival).start_is_lost()
}

fn outcome(sum: Sum, starter: Player) -> Outcome {
    if !survives(sum, starter, starter) {
        Outcome::Loss
    } else if survives(sum, -starter, starter) {
        Outcome::Draw
    } else {
        Outcome::Win
    }
}
