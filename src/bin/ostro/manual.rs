//! Shell completions and the man page, from the same definition as `--help`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use ostro::text::quoted;

use crate::Cli;
use crate::failure::{Failure, Result, Verdict};
use crate::output::Output;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(ostro completions bash)")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "ostro", &mut script);
        output.document(&script)
    }
}

/// Print the man page of ostro, or of one command
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ostro man | man -l -\n  ostro man game solve > ostro-game-solve.1"
)]
pub struct Man {
    /// The command
    command: Vec<String>,
}

impl Man {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        let command = self.command.iter().try_fold(&root, |command, name| {
            command
                .find_subcommand(name)
                .ok_or_else(|| Failure::Usage(format!("there is no command {}", quoted(name))))
        })?;
        let mut page = Vec::new();
        clap_mangen::Man::new(command.clone()).render(&mut page)?;
        output.document(&page)
    }
}
