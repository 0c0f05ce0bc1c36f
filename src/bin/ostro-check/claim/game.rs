//! The claim that one position of a graph has two outcomes, one for each player moving first.

use serde_json::{Value, json};

use super::graph::define_graph;
use super::{Kind, Restatement};
use crate::check::game::Certificate as Game;
use crate::text::{clip, counted, join, sha256};

/// How much of a position's name is shown.
const MAX_SHOWN_NAME: usize = 80;
/// How much of a game's description is shown.
pub const MAX_DESCRIPTION: usize = 250;

impl Kind for Game {
    fn fields(&self) -> Value {
        let name = self
            .position(self.claim.position)
            .map(|position| &position.name);
        json!({
            "game": self.about.as_ref().or(name).map(|text| clip(text, MAX_DESCRIPTION)),
            "graph": graph_digest(self),
            "left": self.claim.left.to_string(),
            "right": self.claim.right.to_string(),
        })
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
        let about = self
            .about
            .as_ref()
            .map(|about| format!(", said to be {:?}", clip(about, MAX_DESCRIPTION)));
        format!(
            "In the graph {} of {} and {}{}, position {} (named {:?}) is a {} for Left moving first and a {} for Right moving first.",
            graph_digest(self),
            counted(self.positions.len(), "position"),
            counted(moves.sum(), "move"),
            about.unwrap_or_default(),
            claim.position,
            clip(name, MAX_SHOWN_NAME),
            claim.left,
            claim.right
        )
    }

    fn module(&self) -> String {
        match &self.module {
            Some(name) => format!("Certificates.Games.{}", name.0),
            None => format!("Certificates.Games.G{}", graph_digest(self)),
        }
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
    let moves = game.positions.iter();
    let moves = moves.map(|position| [&position.left.moves[..], &position.right.moves[..]]);
    short_digest(&graph_text(game.claim.position, moves))
}

/// What a graph's digest is taken of: the start, and then a line `left|right` for each position.
pub fn graph_text<'a>(start: u32, positions: impl Iterator<Item = [&'a [u32]; 2]>) -> String {
    let mut text = format!("{start}\n");
    for [left, right] in positions {
        text += &format!("{}|{}\n", join(left, ","), join(right, ","));
    }
    text
}

pub fn short_digest(text: &str) -> String {
    sha256(text)[..16].to_owned()
}
