//! `ostro game certify`.

use clap::Args;
use ostro::certificate::Certificate;

use super::Source;
use crate::certify::Destination;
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
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let certificate = self.source.read(output)?.certificate();
        output.step("writing");
        self.destination
            .write(&Certificate::Game(certificate), output)
    }
}
