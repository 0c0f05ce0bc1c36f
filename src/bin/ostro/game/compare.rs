//! `ostro game compare`.

use std::path::PathBuf;

use clap::Args;
use ostro::Error;
use ostro::certificate::Certificate;
use ostro::certificate::comparison::ComparisonCertificate;
use ostro::game::comparison::{Finding, Order, Relation, compare};
use ostro::game::{Game, Outcome, Player};
use ostro::lean::ModuleName;
use ostro::text::counted;
use serde::Serialize;
use serde_json::json;

use super::source;
use crate::destination::Destination;
use crate::failure::{Result, Verdict};
use crate::output::{EMPHASIS, Output};

/// Say whether G is less than, greater than, equal to or confused with H, and why
#[derive(Args)]
#[command(after_help = "Examples:\n  ostro game compare 'over + over' over\n  \
    ostro game compare moves.csv 1/2 --out proofs --name AboveHalf")]
pub struct Arguments {
    /// A game in CGSuite's notation, or a file of moves such as moves.csv
    #[arg(value_name = "G", allow_hyphen_values = true)]
    g: String,
    /// The game to compare it with
    #[arg(value_name = "H", allow_hyphen_values = true)]
    h: String,
    /// Also write a certificate and its Lean file into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Require the Lean library at this path, relative to DIR, instead of copying it into DIR
    #[arg(long, value_name = "PATH", requires = "out")]
    library: Option<String>,
    /// Call the Lean module Certificates.Comparisons.NAME [default: a digest of the two graphs]
    #[arg(long, requires = "out")]
    name: Option<ModuleName>,
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let [g, h] = source::read_pair([&self.g, &self.h], output)?;
        output.step("comparing");
        let order = compare(&g, &h).map_err(Error::from)?;
        let answer = Answer::new(&order);
        if !output.json {
            output.line(answer.words())?;
        }
        match (&self.out, order.relation()) {
            (Some(out), Ok(_)) => {
                output.step("writing");
                let certificate = Certificate::Comparison(ComparisonCertificate {
                    module: self.name.clone(),
                    ..order.certificate().map_err(Error::from)?
                });
                let destination = Destination::new(out, self.library.as_deref());
                destination.write(&certificate, json!(answer), output)
            }
            (_, relation) => {
                if output.json {
                    output.json(&answer)?;
                }
                relation.map_err(Error::from)?;
                Ok(Verdict::Holds)
            }
        }
    }
}

#[derive(Serialize)]
struct Answer {
    relation: Option<Relation>,
    g: String,
    h: String,
    g_ge_h: Direction,
    h_ge_g: Direction,
    simplified: bool,
}

#[derive(Serialize)]
struct Direction {
    /// `None` if it is undecided.
    holds: Option<bool>,
    #[serde(flatten)]
    reason: Option<Reason>,
}

/// Why a direction fails. The outcomes are the starter's.
#[derive(Serialize)]
struct Reason {
    x: String,
    x_positions: u32,
    starter: Player,
    g_plus_x: Outcome,
    h_plus_x: Outcome,
}

impl Answer {
    fn new(order: &Order) -> Self {
        // A finding gives first the outcome with the game that was to be the greater.
        let direction = |index: usize| match &order.findings[index] {
            Finding::Holds => Direction {
                holds: Some(true),
                reason: None,
            },
            Finding::Undecided => Direction {
                holds: None,
                reason: None,
            },
            Finding::Fails(separator) => Direction {
                holds: Some(false),
                reason: Some(Reason {
                    x: separator.x.description(),
                    x_positions: separator.x.graph().positions(),
                    starter: separator.starter,
                    g_plus_x: separator.outcomes[index],
                    h_plus_x: separator.outcomes[1 - index],
                }),
            },
        };
        let [g, h] = order.games.map(Game::description);
        Self {
            relation: order.relation().ok(),
            g,
            h,
            g_ge_h: direction(0),
            h_ge_g: direction(1),
            simplified: order.games.iter().any(|game| game.is_simplified()),
        }
    }

    fn words(&self) -> String {
        let (g, h) = (shown(&self.g), shown(&self.h));
        let verdict = match self.relation {
            Some(relation) => format!("G = {g} is {EMPHASIS}{relation}{EMPHASIS:#} H = {h}"),
            None => format!("G = {g} and H = {h} are not fully compared"),
        };
        format!(
            "{verdict}\nG ≥ H {}\nH ≥ G {}",
            self.g_ge_h.words(),
            self.h_ge_g.words()
        )
    }
}

impl Direction {
    fn words(&self) -> String {
        let gets = |outcome| match outcome {
            Outcome::Win => "wins",
            Outcome::Draw => "draws",
            Outcome::Loss => "loses",
        };
        match (&self.reason, self.holds) {
            (Some(reason), _) => format!(
                "fails: {}, moving first, {} G + X and {} H + X, where X = {} ({}).",
                reason.starter,
                gets(reason.g_plus_x),
                gets(reason.h_plus_x),
                shown(&reason.x),
                counted(reason.x_positions.into(), "position"),
            ),
            (None, Some(_)) => "holds: Left has strategies for the onside and the offside.".into(),
            (None, None) => "is undecided: Left lacks a strategy, but no X was found.".into(),
        }
    }
}

/// A description in full, which `quoted` would cut short, with nothing that could steer a terminal.
fn shown(description: &str) -> String {
    format!("`{}`", description.replace(char::is_control, "\u{fffd}"))
}
