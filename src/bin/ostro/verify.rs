//! `ostro verify`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use ostro::game::comparison::Relation;
use ostro::system::describe;
use ostro::text::{counted, quoted};
use ostro::verify::{Checked, Checker, Options, Progress, Verified, user_cache, verify};
use serde::Deserialize;
use serde_json::json;

use crate::failure::{Result, Verdict};
use crate::output::{GOOD, Output};
use crate::table::{self, Column, Format, FormatArgument, Kind};

/// Re-check a received folder with both checkers, running none of the sender's code
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ostro verify received\n  ostro verify certificates --format latex > appendix.tex"
)]
pub struct Arguments {
    /// The folder, with its SHA256SUMS
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    format: FormatArgument,
    /// Build the Lean library afresh, and neither read nor write the cache of it
    #[arg(long)]
    no_cache: bool,
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let format = self.format.get(output)?;
        let Verified {
            claims,
            not_checked,
            lean_version,
            ..
        } = self.verify(output)?;
        let notes = not_checked
            .iter()
            .map(|file| format!("not checked: {file:?} differs from the Lean that was built"));
        match format {
            Format::Json => {
                not_checked.iter().try_for_each(|file| {
                    output.json(&json!({ "not_checked": file.to_string_lossy() }))
                })?;
                claims
                    .iter()
                    .try_for_each(|checked| output.json(&checked.fields))?;
            }
            Format::Text => {
                notes.into_iter().try_for_each(|note| output.line(note))?;
                output.line(format!(
                    "{GOOD}Verified {}{GOOD:#}: digests, ostro-check, the Lean {lean_version} build, the axiom audit and leanchecker.",
                    counted(claims.len() as u64, "claim")
                ))?;
                claims.iter().try_for_each(|checked| {
                    output.line(format!("{}\n  {}", checked.theorem, checked.claim))
                })?;
            }
            _ => {
                notes
                    .into_iter()
                    .try_for_each(|note| writeln!(std::io::stderr(), "{note}"))?;
                const COLUMNS: [Column; 3] = [
                    ("claim", Kind::Text),
                    ("theorem", Kind::Code),
                    ("sha256", Kind::Code),
                ];
                let row = |checked: &Checked| {
                    vec![
                        brief(checked),
                        checked.theorem.clone(),
                        checked.sha256.clone(),
                    ]
                };
                table::print(
                    output,
                    format,
                    &COLUMNS,
                    &claims.iter().map(row).collect::<Vec<_>>(),
                )?;
            }
        }
        Ok(Verdict::Holds)
    }

    fn verify(&self, output: &Output) -> ostro::Result<Verified> {
        static STOP: AtomicBool = AtomicBool::new(false);
        // If this fails, the signals are already ignored or handled.
        let _ = ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed));
        let count = |units, done: usize, total: usize| {
            output
                .counted_step(units, total as u64)
                .set_position(done as u64)
        };
        let cache = user_cache().filter(|_| !self.no_cache);
        let options = Options {
            checker: Checker::find(&self.folder)?,
            cache: cache.clone(),
            stop: &STOP,
            progress: &|progress| match progress {
                Progress::Stage(stage) => output.step(stage),
                Progress::Library { done, total } => count("modules of the library", done, total),
                Progress::Claims { done, total } => count("claims built in Lean", done, total),
            },
        };
        let verified = verify(&self.folder, &options)?;
        output.hide_progress();
        if let (Some(cache), Some(cause)) = (cache, &verified.uncached) {
            output.note(format!(
                "the library is not cached in {}: {cause}",
                cache.display()
            ));
        }
        Ok(verified)
    }
}

/// The checker's claim, short enough for a table.
fn brief(checked: &Checked) -> String {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Claim {
        Cell {
            preperiod: Vec<u64>,
            period: Vec<u64>,
            multiplier: String,
            lookahead: u64,
        },
        Game {
            game: String,
            left: String,
            right: String,
        },
        Comparison {
            g: String,
            h: String,
            relation: Relation,
        },
    }
    match serde_json::from_value(checked.fields.clone().into()) {
        Ok(Claim::Cell {
            preperiod,
            period,
            multiplier,
            lookahead,
        }) => {
            format!(
                "{} ×{multiplier} has least lookahead {lookahead}",
                describe(&preperiod, &period)
            )
        }
        Ok(Claim::Game { game, left, right }) => {
            format!(
                "{}: {left} for Left moving first, {right} for Right moving first",
                quoted(&game)
            )
        }
        Ok(Claim::Comparison { g, h, relation }) => {
            format!("{} is {relation} {}", quoted(&g), quoted(&h))
        }
        Err(_) => checked.claim.clone(),
    }
}
