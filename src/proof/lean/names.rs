//! The names of generated modules and files. `docs/checker.md` gives the rule.

use std::fmt::Write;

use crate::cell::system::name_of;
use crate::proof::certificate::Certificate;
use crate::proof::certificate::comparison::ListedGame;
use crate::proof::certificate::game::GameCertificate;
use crate::proof::certificate::module_name::ModuleName;
use crate::text::{join, sha256};

/// A longer part is replaced by a digest, so that every file name fits.
const LONGEST_PART: usize = 60;

/// What a certificate and its Lean file are called. It depends on the claim alone, unless the
/// author of a game or a comparison chose it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    family: String,
    member: String,
    theorem: &'static str,
    /// If the author chose `member`, the digest that it stands in for.
    stands_for: Option<String>,
}

impl Name {
    /// The name for this certificate.
    pub fn of(certificate: &Certificate) -> Self {
        let claim = match certificate {
            Certificate::Closure(closure) => &closure.claim,
            Certificate::Compact(compact) => &compact.claim,
            Certificate::Law(law) => return Self::of_law(&law.claim.period),
            Certificate::Game(game) => {
                let digest = format!("G{}", graph_digest(game));
                return Self::of_graphs("Games", digest, game.module.as_ref(), "outcomes");
            }
            Certificate::Comparison(comparison) => {
                let graphs = listed_text(&comparison.g) + "\n" + &listed_text(&comparison.h);
                let digest = format!("C{}", short_digest(&graphs));
                return Self::of_graphs(
                    "Comparisons",
                    digest,
                    comparison.module.as_ref(),
                    "relation",
                );
            }
        };
        let member = format!("X{}", shortened(claim.multiplier.0.to_string()));
        Self {
            family: system_name(&claim.preperiod, &claim.period),
            member,
            theorem: "leastLookahead",
            stands_for: None,
        }
    }

    /// The name for the law of the purely periodic system with this period.
    pub fn of_law(period: &[u64]) -> Self {
        Self {
            family: system_name(&[], period),
            member: "Law".into(),
            theorem: "law",
            stands_for: None,
        }
    }

    fn of_graphs(
        family: &str,
        digest: String,
        chosen: Option<&ModuleName>,
        theorem: &'static str,
    ) -> Self {
        Self {
            family: family.into(),
            member: chosen.map_or_else(|| digest.clone(), ModuleName::to_string),
            theorem,
            stands_for: chosen.map(|_| digest),
        }
    }

    /// Whether an author chose this name, and `other` has it for another claim or in other letters.
    pub(crate) fn is_taken_by(&self, other: &Certificate) -> bool {
        self.stands_for.is_some() && *self != Self::of(other)
    }

    /// As in `Certificates.Golden.X2`. The module's declarations are in a namespace of that name.
    pub fn module(&self) -> String {
        format!("Certificates.{}.{}", self.family, self.member)
    }

    /// The full name of the theorem that states the claim.
    pub fn theorem(&self) -> String {
        format!("{}.{}", self.module(), self.theorem)
    }

    /// The full name of the theorem about sums, which only a law has.
    pub fn sums_theorem(&self) -> Option<String> {
        (self.theorem == "law").then(|| format!("{}.sums", self.module()))
    }

    /// The Lean file, within an output folder.
    pub fn lean_file(&self) -> String {
        format!("Certificates/{}/{}.lean", self.family, self.member)
    }

    /// The certificate, within an output folder.
    pub fn certificate_file(&self) -> String {
        format!("{}-{}.json", self.family, self.member).to_lowercase()
    }
}

fn system_name(preperiod: &[u64], period: &[u64]) -> String {
    let repeated = join(period, "_");
    shortened(match name_of(preperiod, period) {
        Some(name) => name[..1].to_uppercase() + &name[1..],
        None if preperiod.is_empty() => format!("Period{repeated}"),
        None => format!("Pre{}_Period{repeated}", join(preperiod, "_")),
    })
}

fn shortened(part: String) -> String {
    if part.len() <= LONGEST_PART {
        part
    } else {
        format!("Sha_{}", short_digest(&part))
    }
}

fn short_digest(text: &str) -> String {
    sha256(text)[..16].to_owned()
}

fn graph_digest(game: &GameCertificate) -> String {
    let moves =
        (game.positions.iter()).map(|position| [&position.left.moves, &position.right.moves]);
    short_digest(&graph_text(game.claim.position, moves))
}

fn listed_text(game: &ListedGame) -> String {
    let moves = (game.positions.iter()).map(|position| [&position.left, &position.right]);
    graph_text(game.start, moves)
}

/// The start, and then a line `left|right` with the moves of each position.
fn graph_text<'a>(start: u32, positions: impl Iterator<Item = [&'a Vec<u32>; 2]>) -> String {
    let mut text = format!("{start}\n");
    for [left, right] in positions {
        let _ = writeln!(text, "{}|{}", join(left, ","), join(right, ","));
    }
    text
}
