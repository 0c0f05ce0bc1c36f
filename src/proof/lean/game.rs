//! The Lean text of a game certificate, for the check in `lean/Inekoalaty/Game/Check.lean`.
//!
//! Only numbers are written. The names of positions are left out, so no text of a user's can
//! become Lean code.

use crate::proof::certificate::game::{GameCertificate, Outcome, Position, Turn};
use crate::{Error, Result};

/// What a game's module starts with. It imports nothing about cells.
pub const HEADER: &str = "\
import Inekoalaty.Game

-- One theorem at a time, so that memory does not grow with the number of cores.
set_option Elab.async false

open Inekoalaty
";

/// A part closes at this many positions and moves. Each part is one definition and one theorem,
/// which keeps them within Lean's limits, and the kernel's memory small.
const PART_WEIGHT: usize = 1000;

/// The labels in one leaf of a `GameGraph.LabelTree`.
const LEAF_LABELS: usize = 1024;

/// Declares `graph`, and the theorem `outcomes` that states the certificate's claim about it.
///
/// # Errors
///
/// If a turn has other evidence than its outcome calls for, as no label in Lean stands for that.
pub fn body(certificate: &GameCertificate) -> Result<String> {
    let positions = &certificate.positions;
    let parts = parts(positions);
    let mut text = graph(&parts);

    let left = table(positions, "Left", |position| &position.left)?;
    let right = table(positions, "Right", |position| &position.right)?;
    text += &format!(
        "\nnoncomputable def leftLabels : GameGraph.LabelTree :=\n  {left}\n\
         \nnoncomputable def rightLabels : GameGraph.LabelTree :=\n  {right}\n\
         \nnoncomputable def labels : GameGraph.Labels := ⟨{}, leftLabels, rightLabels⟩\n\
         \ntheorem checked0 : graph.Checked labels 0 0 := .zero\n",
        positions.len()
    );

    let mut count = 0;
    for (index, part) in parts.iter().enumerate() {
        let next = index + 1;
        count += part.len();
        text += &format!(
            "theorem checked{next} : graph.Checked labels {next} {count} := \
             checked{index}.step (by decide +kernel)\n"
        );
    }

    let claim = &certificate.claim;
    text += &format!(
        "\ntheorem outcomes :\n    \
         LGame.outcomeFor .left (graph.game {position}) = .{left} ∧ \
         LGame.outcomeFor .right (graph.game {position}) = .{right} :=\n  \
         checked{last}.outcomes (by decide +kernel)\n",
        position = claim.position,
        left = constructor(claim.left),
        right = constructor(claim.right),
        last = parts.len(),
    );
    Ok(text)
}

fn parts(positions: &[Position]) -> Vec<&[Position]> {
    let mut parts = Vec::new();
    let (mut start, mut weight) = (0, 0);
    for (index, position) in positions.iter().enumerate() {
        weight += 1 + position.left.moves.len() + position.right.moves.len();
        if weight >= PART_WEIGHT || index + 1 == positions.len() {
            parts.push(&positions[start..=index]);
            (start, weight) = (index + 1, 0);
        }
    }
    parts
}

/// The definitions of the parts, one position a line, and of the graph that joins them.
fn graph(parts: &[&[Position]]) -> String {
    let mut text = String::new();
    let mut names = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let lines: Vec<_> = part
            .iter()
            .map(|position| format!("⟨{:?}, {:?}⟩", position.left.moves, position.right.moves))
            .collect();
        text += &format!(
            "noncomputable def part{index} : List GameGraph.Position := positions% [\n  {}]\n",
            lines.join(",\n  ")
        );
        names.push(format!("part{index}"));
    }
    let names = names.join(", ");
    text + &format!("noncomputable def graph : GameGraph := ⟨[{names}]⟩\n")
}

/// One player's labels, as a `GameGraph.LabelTree`.
fn table(positions: &[Position], player: &str, turn: fn(&Position) -> &Turn) -> Result<String> {
    let mut labels = Vec::with_capacity(positions.len());
    for (index, position) in positions.iter().enumerate() {
        labels.push(label(turn(position)).map_err(|rule| {
            Error::Unproved(format!("position {index}, {player} to move: {rule}"))
        })?);
    }
    let mut text = String::new();
    write_tree(&mut text, &labels, 0);
    Ok(text)
}

/// A turn's move, rank and outcome in 68 bits, or the rule that its fields break.
fn label(turn: &Turn) -> std::result::Result<u128, &'static str> {
    let (best, rank, outcome) = match (turn.outcome, turn.rank, turn.best) {
        (Outcome::Win, Some(rank), Some(best)) => (best, rank, 0),
        (Outcome::Draw, None, Some(best)) => (best, 0, 1),
        (Outcome::Loss, Some(rank), None) => (0, rank, 2),
        (Outcome::Win, ..) => return Err("a win must have a rank and a move"),
        (Outcome::Draw, ..) => return Err("a draw must have a move and no rank"),
        (Outcome::Loss, ..) => return Err("a loss must have a rank and no move"),
    };
    Ok(u128::from(best) << 36 | u128::from(rank) << 4 | outcome)
}

/// Writes a balanced tree of the labels of the positions from `first` on.
fn write_tree(text: &mut String, labels: &[u128], first: usize) {
    if labels.len() <= LEAF_LABELS {
        // The zero keeps the numeral well formed when there are no labels.
        *text += "(.leaf (nat_lit 0x0";
        text.extend(labels.iter().rev().map(|label| format!("{label:017x}")));
        *text += "))";
    } else {
        let (low, high) = labels.split_at(labels.len().div_ceil(LEAF_LABELS) / 2 * LEAF_LABELS);
        let pivot = first + low.len();
        *text += &format!("(.node (nat_lit {pivot}) ");
        write_tree(text, low, first);
        *text += "\n  ";
        write_tree(text, high, pivot);
        *text += ")";
    }
}

fn constructor(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}
