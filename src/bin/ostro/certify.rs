//! `ostro certify` and `ostro lean`, which fill an output folder.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ostro::certificate::Certificate;
use ostro::lean::Module;
use ostro::{Cell, Form, limits};

use crate::arguments::Cells;
use crate::destination::Destination;
use crate::failure::{Failure, Result, Verdict};
use crate::output::Output;
use crate::parallel::in_order;
use crate::undecided::Undecided;

/// Write certificates, their Lean files and SHA256SUMS into a folder that `lake build` checks
#[derive(Args)]
#[command(
    after_help = "Example:\n  ostro certify golden 2..9 --out proofs && cd proofs && lake build"
)]
pub struct Arguments {
    #[command(flatten)]
    cells: Cells,
    #[command(flatten)]
    destination: Destination,
    /// Force a form [default: closure up to 20,000 replies and pre-reads, compact beyond]
    #[arg(long, value_enum, ignore_case = true)]
    form: Option<FormName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormName {
    /// Every key, with a move for every reply
    Closure,
    /// A few lattice points for each phase
    Compact,
}

/// Translate a certificate to Lean as it is, with no search, check or repair
#[derive(Args)]
#[command(
    after_help = "Example:\n  ostro lean golden-x2.json --out proofs && cd proofs && lake build"
)]
pub struct LeanArguments {
    /// The JSON file
    certificate: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let (system, multipliers) = self.cells.parse()?;
        let count = multipliers.count().unwrap_or(u64::MAX);
        if count > limits::CERTIFIED_CELLS {
            return Err(Failure::Usage(format!(
                "one run certifies at most {} cells",
                limits::CERTIFIED_CELLS
            )));
        }
        let form = self.form.map(|form| match form {
            FormName::Closure => Form::Closure,
            FormName::Compact => Form::Compact,
        });
        if form == Some(Form::Closure) {
            let largest = Cell::new(&system, &multipliers.largest())?;
            Undecided::default().set_aside(largest.require_closure_form())?;
        }
        let folder = self.destination.open()?;
        let progress = output.counted_step("cells", count);
        let work = |multiplier| {
            let certificate = ostro::certify(&system, &multiplier, form)?;
            let json = certificate.to_json();
            let module = Module::new(&certificate, &json)?;
            let written = self.destination.add(&folder, &certificate, &json, &module);
            progress.inc(1);
            written
        };
        let (mut written, mut undecided) = (Vec::new(), Undecided::default());
        in_order(multipliers.iter(), 64, work, |one| {
            written.extend(undecided.set_aside(one)?);
            Ok(())
        })?;
        if !written.is_empty() {
            self.cells.introduce(&system, output)?;
            self.destination.finish(folder, &written, output)?;
            written.iter().try_for_each(|one| one.print(output))?;
        }
        undecided.report(output)
    }
}

impl LeanArguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let (certificate, json) = Certificate::read(&self.certificate)?;
        let written = self.destination.save(&certificate, &json, output)?;
        written.print(output)?;
        Ok(Verdict::Holds)
    }
}
