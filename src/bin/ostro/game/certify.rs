//! `ostro game certify`.

use clap::Args;
use ostro::certificate::Certificate;
use ostro::certificate::game::GameCertificate;
use ostro::lean::ModuleName;
use serde_json::json;

use super::Source;
use crate::destination::Destination;
use crate::failure::{Result, Verdict};
use crate::output::Output;

/// Write a certificate of the outcomes and its Lean file into a folder that `lake build` checks
#[derive(Args)]
#[command(
    after_help = "Example:\n  ostro game certify 'on + off' --out proofs && cd proofs && lake build"
)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    destination: Destination,
    /// Call the Lean module Certificates.Games.NAME [default: a digest of the graph]
    #[arg(long)]
    name: Option<ModuleName>,
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let game = self.source.read(output)?;
        let certificate = GameCertificate {
            module: self.name.clone(),
            ..game.certificate()
        };
        let answer = json!({
            "game": certificate.description(),
            "left": certificate.claim.left,
            "right": certificate.claim.right,
            "positions": certificate.positions.len(),
            "simplified": game.is_simplified(),
        });
        output.step("writing");
        self.destination
            .write(&Certificate::Game(certificate), answer, output)
    }
}
