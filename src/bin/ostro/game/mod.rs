//! `ostro game`.

mod certify;
mod solve;
mod source;

use clap::{Args, Subcommand};

use crate::failure::{Result, Verdict};
use crate::output::Output;
pub use source::Source;

/// Solve or certify a finite partizan loopy game
#[derive(Args)]
#[command(after_help = "Example:\n  ostro game solve 'over - ^'")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Certify(certify::Arguments),
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        match &self.command {
            Command::Solve(arguments) => arguments.run(output),
            Command::Certify(arguments) => arguments.run(output),
        }
    }
}
