//! The claim that the game of one graph is less than, greater than, equal to or confused with another.

use serde_json::{Value, json};

use super::game::{MAX_DESCRIPTION, graph_text, short_digest};
use super::graph::define_graph;
use super::{Kind, Restatement};
use crate::check::comparison::{Certificate as Comparison, Game, Relation};
use crate::text::{clip, counted};

impl Kind for Comparison {
    fn fields(&self) -> Value {
        json!({
            "relation": self.claim.relation.to_string(),
            "g": clip(&self.g.about, MAX_DESCRIPTION),
            "h": clip(&self.h.about, MAX_DESCRIPTION),
            "graphs": ([&self.g, &self.h].map(|game| short_digest(&text(game)))),
        })
    }

    fn words(&self) -> String {
        let [g, h] = [&self.g, &self.h].map(|game| {
            format!(
                "the graph {} of {}, said to be {:?}",
                short_digest(&text(game)),
                counted(game.positions.len(), "position"),
                clip(&game.about, MAX_DESCRIPTION)
            )
        });
        let relation = match self.claim.relation {
            Relation::Less => "less than",
            Relation::Greater => "greater than",
            Relation::Equal => "equal to",
            Relation::Confused => "confused with",
        };
        format!("The game of {g}, is {relation} that of {h}.")
    }

    fn module(&self) -> String {
        let digest = || {
            format!(
                "C{}",
                short_digest(&(text(&self.g) + "\n" + &text(&self.h)))
            )
        };
        let member = self
            .module
            .as_ref()
            .map_or_else(digest, |name| name.0.clone());
        format!("Certificates.Comparisons.{member}")
    }

    fn theorems(&self) -> &'static [(&'static str, &'static str)] {
        &[("theorem", "relation")]
    }

    fn restate(&self, number: usize) -> Restatement {
        let (g, h) = (format!("g{number}"), format!("h{number}"));
        let definitions = define_graph(&g, moves(&self.g)) + &define_graph(&h, moves(&self.h));
        let (g, h) = (
            format!("{g}.game {}", self.g.start),
            format!("{h}.game {}", self.h.start),
        );
        let statement = match self.claim.relation {
            Relation::Less => format!("¬{g} ≥ {h} ∧ {h} ≥ {g}"),
            Relation::Greater => format!("{g} ≥ {h} ∧ ¬{h} ≥ {g}"),
            Relation::Equal => format!("{g} ≥ {h} ∧ {h} ≥ {g}"),
            Relation::Confused => format!("¬{g} ≥ {h} ∧ ¬{h} ≥ {g}"),
        };
        Restatement {
            meaning: "Inekoalaty.GameStatement",
            definitions,
            statements: vec![statement],
        }
    }
}

fn moves(game: &Game) -> impl Iterator<Item = [&[u32]; 2]> {
    (game.positions.iter()).map(|position| [&position.left[..], &position.right[..]])
}

fn text(game: &Game) -> String {
    graph_text(game.start, moves(game))
}
