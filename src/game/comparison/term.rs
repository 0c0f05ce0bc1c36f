//! A game as one term of a sum, with what a search needs to know about its positions.

use std::ops::Neg;

use crate::game::graph::turn;
use crate::game::{Game, Graph, Player};

/// A game, surveyed once for all the searches that it takes part in.
pub(super) struct Survey<'a> {
    game: &'a Game,
    /// For each turn, whether alternating play within this game can go on for ever from it.
    endless: Vec<bool>,
    has_endless_play: bool,
    /// For each position, its [fingerprint](Term::fingerprint) for Left and for Right.
    fingerprints: Vec<[u32; 2]>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let endless = endless_turns(game.graph());
        Self {
            game,
            has_endless_play: endless.contains(&true),
            endless,
            fingerprints: fingerprints(game),
        }
    }

    pub(super) fn term(&self) -> Term<'_> {
        Term {
            survey: self,
            graph: self.game.graph(),
            negated: false,
        }
    }
}

/// A surveyed game or its negative, in which the players have each other's moves.
#[derive(Clone, Copy)]
pub(super) struct Term<'a> {
    survey: &'a Survey<'a>,
    graph: &'a Graph,
    negated: bool,
}

impl Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            negated: !self.negated,
            ..self
        }
    }
}

impl<'a> Term<'a> {
    /// The player of the surveyed game whose moves `player` has here.
    fn role(self, player: Player) -> Player {
        if self.negated { -player } else { player }
    }

    pub(super) fn start(self) -> u32 {
        self.survey.game.start()
    }

    pub(super) fn positions(self) -> u32 {
        self.graph.positions()
    }

    /// The position's name, with a minus sign in a negative.
    pub(super) fn name(self, position: u32) -> String {
        self.signed(self.survey.game.name(position))
    }

    /// The game's description, with a minus sign in a negative.
    pub(super) fn description(self) -> String {
        self.signed(&self.survey.game.description())
    }

    fn signed(self, text: &str) -> String {
        // In `-1^`, the sign would belong to the number alone.
        let is_word = |text: &str| {
            text.chars().all(char::is_alphabetic)
                || text.chars().all(|c| c.is_ascii_digit() || c == '/')
        };
        match text.strip_prefix('-') {
            _ if !self.negated || text == "0" => text.to_owned(),
            Some(word) if is_word(word) => word.to_owned(),
            _ if is_word(text) => format!("-{text}"),
            _ => format!("-({text})"),
        }
    }

    pub(super) fn moves(self, position: u32, player: Player) -> &'a [u32] {
        self.graph.moves(position, self.role(player))
    }

    /// The positions from which `player` can move to `position`, some perhaps repeated.
    pub(super) fn sources(self, position: u32, player: Player) -> impl Iterator<Item = u32> + 'a {
        let arrival = turn(position, -self.role(player));
        self.graph
            .predecessors
            .get(arrival)
            .iter()
            .map(|from| from / 2)
    }

    /// Whether alternating play within this term can go on for ever, with `player` to move.
    pub(super) fn is_endless(self, position: u32, player: Player) -> bool {
        self.survey.endless[turn(position, self.role(player)) as usize]
    }

    /// Whether [`Self::is_endless`] holds anywhere. If not, the game is a stopper.
    pub(super) fn has_endless_play(self) -> bool {
        self.survey.has_endless_play
    }

    /// A hash of a position's surroundings, as `player` sees them, that is additive over sums.
    ///
    /// So a move changes it as the same move does in any other sum with that summand. A search uses
    /// this to try the mirror image of the opponent's move first. No result depends on it.
    pub(super) fn fingerprint(self, position: u32, player: Player) -> u32 {
        self.survey.fingerprints[position as usize][self.role(player) as usize]
    }
}

/// Strikes out the turns whose moves all lead to turns struck out. Play can go on from the rest.
fn endless_turns(graph: &Graph) -> Vec<bool> {
    let mut open_moves = graph.given.clone();
    let mut ended: Vec<u32> = (0..graph.turns())
        .filter(|&turn| open_moves[turn as usize] == 0)
        .collect();
    while let Some(turn) = ended.pop() {
        for &earlier in graph.predecessors.get(turn) {
            open_moves[earlier as usize] -= 1;
            if open_moves[earlier as usize] == 0 {
                ended.push(earlier);
            }
        }
    }
    open_moves.into_iter().map(|open| open > 0).collect()
}

/// Starts from the distance to each position, and twice mixes in each move with the change that it
/// makes. The distance is additive over sums, and such mixing keeps a function additive. Passes are
/// left out, as two of them in a sum are one move.
fn fingerprints(game: &Game) -> Vec<[u32; 2]> {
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
    let mut queue = std::collections::VecDeque::from([game.start()]);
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
