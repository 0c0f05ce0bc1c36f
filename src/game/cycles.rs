//! Which kinds of endless play a game allows.

use super::graph::{Graph, Player, turn, turn_after};

impl Graph {
    /// Whether every sequence of moves from `position` ends, even if the players do not alternate.
    pub fn is_loop_free(&self, position: u32) -> bool {
        let mut search = CycleSearch::new(self.positions());
        !search.finds_cycle(position, |from| self.options(from))
    }

    /// Whether the game from `position` is a stopper in the sense of *Winning Ways*: alternating
    /// play ends from every position that any sequence of moves reaches, whoever starts.
    pub fn is_stopper(&self, position: u32) -> bool {
        let mut search = CycleSearch::new(self.turns());
        let mut seen = vec![false; self.positions() as usize];
        seen[position as usize] = true;
        let mut pending = vec![position];
        while let Some(from) = pending.pop() {
            if self.alternates_for_ever(from, &mut search) {
                return false;
            }
            let unseen = |&to: &u32| !std::mem::replace(&mut seen[to as usize], true);
            pending.extend(self.options(from).filter(unseen));
        }
        true
    }

    /// Whether alternating play from `position` itself ends, whoever starts. This is
    /// `LGame.Stopper` in the Lean library, and asks less than [`Self::is_stopper`].
    pub fn play_ends(&self, position: u32) -> bool {
        !self.alternates_for_ever(position, &mut CycleSearch::new(self.turns()))
    }

    fn alternates_for_ever(&self, position: u32, search: &mut CycleSearch) -> bool {
        let next = |from| (self.moves_at(from).iter()).map(move |&to| turn_after(from, to));
        (Player::BOTH.into_iter()).any(|player| search.finds_cycle(turn(position, player), next))
    }

    /// Where either player can move.
    fn options(&self, position: u32) -> impl Iterator<Item = u32> {
        let [left, right] = Player::BOTH.map(|player| self.moves(position, player));
        left.iter().chain(right).copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Cleared,
}

/// A depth-first search that remembers what it has cleared, so that many roots cost one pass.
struct CycleSearch {
    marks: Vec<Mark>,
}

impl CycleSearch {
    fn new(vertices: u32) -> Self {
        Self {
            marks: vec![Mark::Unseen; vertices as usize],
        }
    }

    fn finds_cycle<I>(&mut self, root: u32, next: impl Fn(u32) -> I) -> bool
    where
        I: Iterator<Item = u32>,
    {
        if self.marks[root as usize] == Mark::Cleared {
            return false;
        }
        self.marks[root as usize] = Mark::OnPath;
        let mut path = vec![(root, next(root))];
        while let Some((vertex, successors)) = path.last_mut() {
            match successors.find(|&to| self.marks[to as usize] != Mark::Cleared) {
                Some(to) if self.marks[to as usize] == Mark::OnPath => return true,
                Some(to) => {
                    self.marks[to as usize] = Mark::OnPath;
                    path.push((to, next(to)));
                }
                None => {
                    self.marks[*vertex as usize] = Mark::Cleared;
                    path.pop();
                }
            }
        }
        false
    }
}
