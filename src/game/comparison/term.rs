//! A game as one term of a sum, with what a search needs to know about its positions.

use std::ops::Neg;

use super::hints;
use crate::game::graph::turn;
use crate::game::{Game, Graph, Player};

/// A game, surveyed once for all the searches that it takes part in.
pub(super) struct Survey<'a> {
    game: &'a Game,
    /// For each turn, whether alternating play within this game can go on for ever from it.
    endless: Vec<bool>,
    has_endless_play: bool,
    fingerprints: Vec<[u32; 2]>,
    worths: Vec<i32>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let endless = endless_turns(game.graph());
        Self {
            game,
            has_endless_play: endless.contains(&true),
            endless,
            fingerprints: hints::fingerprints(game),
            worths: hints::worths(game),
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

    /// A [guess](hints::worths) at what a position is worth to `player`.
    pub(super) fn worth(self, position: u32, player: Player) -> i32 {
        let worth = self.survey.worths[position as usize];
        if self.role(player) == Player::Left {
            worth
        } else {
            -worth
        }
    }

    /// A position's [fingerprint](hints::fingerprints), as `player` sees it.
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
