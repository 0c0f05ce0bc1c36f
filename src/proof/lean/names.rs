//! The names of generated modules and files. `docs/checker.md` gives the rule.

use std::fmt::Write;

use crate::cell::system::name_of;
use crate::proof::certificate::Certificate;
use crate::proof::certificate::game::GameCertificate;
use crate::text::{join, sha256};

/// A longer part is replaced by a digest, so that every file name fits.
const LONGEST_PART: usize = 60;

/// What a certificate and its Lean file are called. It depends on the claim alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    family: String,
    member: String,
    theorem: &'static str,
}

impl Name {
    /// The name for this certificate.
    pub fn of(certificate: &Certificate) -> Self {
        let claim = match certificate {
            Certificate::Closure(closure) => &closure.claim,
            Certificate::Compact(compact) => &compact.claim,
            Certificate::Game(game) => {
                return Self {
                    family: "Games".into(),
                    member: format!("G{}", graph_digest(game)),
                    theorem: "outcomes",
                };
            }
        };
        let period = join(&claim.period, "_");
        let system = match name_of(&claim.preperiod, &claim.period) {
            Some(name) => name[..1].to_uppercase() + &name[1..],
            None if claim.preperiod.is_empty() => format!("Period{period}"),
            None => format!("Pre{}_Period{period}", join(&claim.preperiod, "_")),
        };
        let member = format!("X{}", shortened(claim.multiplier.0.to_string()));
        Self {
            family: shortened(system),
            member,
            theorem: "leastLookahead",
        }
    }

    /// As in `Certificates.Golden.X2`. The module's declarations are in a namespace of that name.
    pub fn module(&self) -> String {
        format!("Certificates.{}.{}", self.family, self.member)
    }

    /// The full name of the theorem that states the claim.
    pub fn theorem(&self) -> String {
        format!("{}.{}", self.module(), self.theorem)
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
    let mut text = format!("{}\n", game.claim.position);
    for position in &game.positions {
        for (turn, end) in [(&position.left, '|'), (&position.right, '\n')] {
            for (index, target) in turn.moves.iter().enumerate() {
                let _ = write!(text, "{}{target}", if index == 0 { "" } else { "," });
            }
            text.push(end);
        }
    }
    short_digest(&text)
}
