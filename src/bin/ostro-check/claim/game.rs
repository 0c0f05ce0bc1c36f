//! The claim that one position of a graph has two outcomes, one for each player moving first.

use serde_json::{Value, json};

use super::{Kind, Restatement};
use crate::check::game::Certificate as Game;
use crate::text::{clip, counted, join, sha256};

/// How much of a position's name is shown.
const MAX_SHOWN_NAME: usize = 80;

/// Lean limits the work for one definition, so a graph comes in parts of about this many numbers.
const PART_SIZE: usize = 1_000;

impl Kind for Game {
    fn fields(&self) -> Value {
        json!({"left": self.claim.left.to_string(), "right": self.claim.right.to_string()})
    }

    fn words(&self) -> String {
        let claim = &self.claim;
        let name = self
            .position(claim.position)
            .map_or("", |position| &position.name);
        let moves = self
            .positions
            .iter()
            .map(|position| position.left.moves.len() + position.right.moves.len());
        format!(
            "In the graph {} of {} and {}, position {} (named {:?}) is a {} for Left moving first and a {} for Right moving first.",
            graph_digest(self),
            counted(self.positions.len(), "position"),
            counted(moves.sum(), "move"),
            claim.position,
            clip(name, MAX_SHOWN_NAME),
            claim.left,
            claim.right
        )
    }

    fn module(&self) -> String {
        format!("Certificates.Games.G{}", graph_digest(self))
    }

    fn theorems(&self) -> &'static [(&'static str, &'static str)] {
        &[("theorem", "outcomes")]
    }

    fn restate(&self, number: usize) -> Restatement {
        let outcome = |player, outcome| {
            let position = self.claim.position;
            format!(
                "Inekoalaty.LGame.outcomeFor .{player} (graph{number}.game {position}) = .{outcome}"
            )
        };
        let moves = self.positions.iter();
        let moves = moves.map(|position| [&position.left.moves[..], &position.right.moves[..]]);
        Restatement {
            meaning: "Inekoalaty.GameStatement",
            definitions: define_graph(&format!("graph{number}"), moves),
            statements: vec![format!(
                "{} ∧\n    {}",
                outcome("left", self.claim.left),
                outcome("right", self.claim.right)
            )],
        }
    }
}

/// The start of the digest of the claimed position's index and of all moves.
fn graph_digest(game: &Game) -> String {
    let mut text = format!("{}\n", game.claim.position);
    for position in &game.positions {
        text += &format!(
            "{}|{}\n",
            join(&position.left.moves, ","),
            join(&position.right.moves, ",")
        );
    }
    sha256(text)[..16].to_owned()
}

/// Defines the graph `name` in Lean, from Left's and Right's moves at each position.
pub fn define_graph<'a>(name: &str, positions: impl Iterator<Item = [&'a [u32]; 2]>) -> String {
    let (mut text, mut names) = (String::new(), Vec::new());
    for (index, part) in parts(positions).iter().enumerate() {
        let (name, rows) = (format!("{name}_part{index}"), part.join(",\n  "));
        text += &format!(
            "noncomputable def {name} : List Inekoalaty.GameGraph.Position := [\n  {rows}]\n"
        );
        names.push(name);
    }
    let names = names.join(", ");
    text + &format!("noncomputable def {name} : Inekoalaty.GameGraph := ⟨[{names}]⟩\n")
}

/// The positions as Lean terms, in parts.
fn parts<'a>(positions: impl Iterator<Item = [&'a [u32]; 2]>) -> Vec<Vec<String>> {
    let (mut parts, mut part, mut size) = (Vec::new(), Vec::new(), 0);
    for [left, right] in positions {
        if size >= PART_SIZE {
            parts.push(std::mem::take(&mut part));
            size = 0;
        }
        part.push(format!("⟨[{}], [{}]⟩", join(left, ", "), join(right, ", ")));
        size += 1 + left.len() + right.len();
    }
    parts.push(part);
    parts
}
