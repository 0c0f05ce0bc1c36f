//! The challenge: a Lean file that restates each claim, closes it with the generated theorem, and
//! audits the axioms. No text from a certificate enters it, only numbers.

use std::collections::BTreeSet;

use crate::check::Claim;
use crate::check::cell::Cell;
use crate::check::game::Certificate as Game;
use crate::claim::{self, join};

/// Lean limits the work for one definition, so a graph comes in parts of about this many numbers.
const PART_SIZE: usize = 1_000;

pub fn challenge(claims: &[Claim]) -> String {
    let modules: BTreeSet<String> = claims.iter().map(claim::module).collect();
    let mut text = String::from(
        "-- Written by ostro-check from the claims alone.\nimport Lean.Elab.Command\n",
    );
    text.extend(modules.iter().map(|module| format!("import {module}\n")));
    // One theorem at a time, which bounds the memory.
    text += "\nset_option Elab.async false\n\n";
    for (number, claim) in (1..).zip(claims) {
        let theorem = claim::theorem(claim);
        text += &match claim {
            Claim::Closure(cell) | Claim::Compact(cell) => restate_cell(number, cell, &theorem),
            Claim::Game(game) => restate_game(number, game, &theorem),
        };
    }
    text + &format!(
        "\ndef claims : Nat := {}\n\n{}",
        claims.len(),
        include_str!("audit.lean")
    )
}

fn restate_cell(number: usize, cell: &Cell, theorem: &str) -> String {
    format!(
        "theorem claim{number} : Inekoalaty.LeastLookahead (Inekoalaty.quotients [{}] [{}]) {} {} := {theorem}\n",
        join(&cell.preperiod, ", "),
        join(&cell.period, ", "),
        *cell.multiplier,
        cell.lookahead
    )
}

fn restate_game(number: usize, game: &Game, theorem: &str) -> String {
    let (mut text, mut names) = (String::new(), Vec::new());
    for (index, part) in parts(game).iter().enumerate() {
        let (name, rows) = (format!("graph{number}_part{index}"), part.join(",\n  "));
        text += &format!(
            "noncomputable def {name} : List Inekoalaty.GameGraph.Position := [\n  {rows}]\n"
        );
        names.push(name);
    }
    let outcome = |player, outcome| {
        let position = game.claim.position;
        format!(
            "Inekoalaty.LGame.outcomeFor .{player} (graph{number}.game {position}) = .{outcome}"
        )
    };
    text + &format!(
        "noncomputable def graph{number} : Inekoalaty.GameGraph := ⟨[{}]⟩\n\
         theorem claim{number} :\n    {} ∧\n    {} :=\n  \
         Inekoalaty.GameGraph.restate {theorem} (by decide +kernel)\n",
        names.join(", "),
        outcome("left", game.claim.left),
        outcome("right", game.claim.right)
    )
}

/// The positions as Lean terms, in parts.
fn parts(game: &Game) -> Vec<Vec<String>> {
    let (mut parts, mut part, mut size) = (Vec::new(), Vec::new(), 0);
    for position in &game.positions {
        if size >= PART_SIZE {
            parts.push(std::mem::take(&mut part));
            size = 0;
        }
        let (left, right) = (&position.left.moves, &position.right.moves);
        part.push(format!("⟨[{}], [{}]⟩", join(left, ", "), join(right, ", ")));
        size += 1 + left.len() + right.len();
    }
    parts.push(part);
    parts
}
