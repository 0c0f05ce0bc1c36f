//! Games built to show that the attacker's win in a difference is a real gap between its terms.
//!
//! Say that Right, starting, defeats Left's goal in F + S: he leaves her stuck, or lets F move only
//! finitely often. An endless play is only a draw, so S itself need not separate F from −S. Each
//! game X here is built so that Left survives −S + X, while Right wins F + X in finite time.
//! `negated` builds −X. `docs/comparing-games.md` says when each succeeds.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::sketch::Sketch;
use super::term::Term;
use super::traps::Trap;
use crate::game::Game;
use crate::game::Player::{self, Left, Right};
use crate::text::counted;

/// The term itself, as a game.
pub(super) fn copy(term: Term) -> Game {
    let mut sketch = Sketch::default();
    drop(sketch.copy(term));
    sketch.finish(term.description())
}

/// −F, which turns into `off` after `moves` moves; `None` if that has more than `room` positions.
///
/// With Left starting F + X, Right copies her moves until the clock has run out. In −S + X she plays
/// as Right did in F + S, and a long enough clock never runs out.
pub(super) fn clocked(f: Term, moves: u32, room: u64, negated: bool) -> Option<Game> {
    let mut sketch = Sketch::new(negated);
    let shown = sketch.signed(-f);
    let name = |position, clock| format!("{} with {clock} to go", shown.name(position));
    sketch.add_position(&name(f.start(), moves));
    let off = sketch.add_off();
    let mut layer = vec![(f.start(), 0)];
    for clock in (0..moves).rev() {
        let mut numbers = FxHashMap::default();
        let mut next = Vec::new();
        for (position, from) in layer {
            for player in Player::BOTH {
                for &target in (-f).moves(position, player) {
                    let to = *numbers.entry(target).or_insert_with(|| {
                        if clock == 0 {
                            return off;
                        }
                        let to = sketch.add_position(&name(target, clock));
                        next.push((target, to));
                        to
                    });
                    if u64::from(to) >= room {
                        return None;
                    }
                    sketch.add_move(from, player, to);
                }
            }
        }
        layer = next;
    }
    let end = if negated { "on" } else { "off" };
    let length = counted(moves.into(), "move");
    Some(sketch.finish_in_notation(format!(
        "{}, turning into {end} after {length}",
        shown.description()
    )))
}

/// S, with a way for Right to cut short each trap in which he could keep Left for ever.
///
/// Where he would move back into a trap he may also move to its *summary*, in which Left has only the
/// moves that leave the trap. She loses nothing by that in −S + X, where she goes round the trap in −S
/// alone. In the summary Right has the moves that all the trap's positions share, and a threat to move
/// to `off`, which Left meets by naming the position that −S has come to.
pub(super) fn with_shortcuts(s: Term, traps: &IndexSet<Trap>, negated: bool) -> Game {
    let mut sketch = Sketch::new(negated);
    let number = sketch.copy(s);
    let off = sketch.add_off();
    let mut shortcuts = vec![Vec::new(); s.positions() as usize];
    for (index, Trap { inside, returns }) in traps.iter().enumerate() {
        let summary = sketch.add_position(&format!("summary of trap {index}"));
        let threat = sketch.add_position(&format!("threat in trap {index}"));
        let right_moves = |position: u32| {
            let moves = s.moves(position, Right).iter().map(|&to| number(to));
            moves.chain(shortcuts[position as usize].iter().copied())
        };
        let mut shared: IndexSet<u32> = right_moves(inside[0]).collect();
        for &position in inside {
            shared = right_moves(position)
                .filter(|to| shared.contains(to))
                .collect();
            sketch.add_move(threat, Left, number(position));
            for &to in s.moves(position, Left) {
                if returns.binary_search(&to).is_err() {
                    sketch.add_move(summary, Left, number(to));
                }
            }
        }
        sketch.add_move(threat, Right, off);
        for to in shared.into_iter().chain([threat]) {
            sketch.add_move(summary, Right, to);
        }
        for &position in returns {
            sketch.add_move(number(position), Right, summary);
            shortcuts[position as usize].push(summary);
        }
    }
    let words = format!(
        "{}, with shortcuts through its loops",
        sketch.signed(s).description()
    );
    sketch.finish_in_notation(words)
}
