//! `ostro least`.

use clap::Args;
use num_bigint::BigInt;
use ostro::least::Solver;
use ostro::text::abridged;
use ostro::{Cell, Multipliers, System};
use serde::Serialize;

use crate::arguments::{CellLine, Cells};
use crate::failure::{Result, Verdict};
use crate::output::{EMPHASIS, Output};
use crate::parallel::in_order;
use crate::table::{Column, Format, FormatArgument, Kind, Table};

/// Decide the least lookahead, for a multiplier of any size
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ostro least golden 10^100\n  ostro least '[0;2,3,2,(4)]' 2..20 --format latex"
)]
pub struct Arguments {
    #[command(flatten)]
    cells: Cells,
    #[command(flatten)]
    format: FormatArgument,
}

#[derive(Clone, Copy, Serialize)]
pub struct Answer {
    pub lookahead: usize,
    pub overlap_bound: usize,
    pub below_overlap_bound: bool,
}

/// Decides every multiplier, in order.
pub fn decide(
    system: &System,
    multipliers: &Multipliers,
    output: &mut Output,
    mut deliver: impl FnMut(&mut Output, BigInt, Answer) -> Result<()>,
) -> Result<()> {
    let solver = Solver::new(system, &multipliers.largest())?;
    let progress = output.counted_step("cells", multipliers.count());
    let work = |multiplier: BigInt| {
        let least = solver.least(&multiplier)?;
        progress.inc(1);
        let below_overlap_bound = least.is_below_bound();
        Ok((
            multiplier,
            Answer {
                lookahead: least.lookahead,
                overlap_bound: least.overlap_bound,
                below_overlap_bound,
            },
        ))
    };
    in_order(multipliers.iter(), 4096, work, |(multiplier, answer)| {
        deliver(output, multiplier, answer)
    })
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let (system, multipliers) = self.cells.parse()?;
        match self.format.get(output)? {
            Format::Json => decide(
                &system,
                &multipliers,
                output,
                |output, multiplier, answer| {
                    output.json(&CellLine::new(&Cell::new(&system, &multiplier)?, answer))
                },
            )?,
            Format::Text => print_runs(&system, &multipliers, output)?,
            format => print_table(&system, &multipliers, format, output)?,
        }
        Ok(Verdict::Holds)
    }
}

fn print_table(
    system: &System,
    multipliers: &Multipliers,
    format: Format,
    output: &mut Output,
) -> Result<()> {
    const COLUMNS: [Column; 4] = [
        ("system", Kind::Text),
        ("multiplier", Kind::Number),
        ("lookahead", Kind::Number),
        ("overlap_bound", Kind::Number),
    ];
    let (table, name) = (Table::new(format, &COLUMNS), system.to_string());
    output.line(table.head())?;
    decide(system, multipliers, output, |output, multiplier, answer| {
        let numbers = [answer.lookahead, answer.overlap_bound].map(|number| number.to_string());
        let [lookahead, bound] = numbers;
        output.line(table.row(&[name.clone(), multiplier.to_string(), lookahead, bound]))
    })?;
    table.foot().map_or(Ok(()), |foot| output.line(foot))
}

/// Neighbouring multipliers with one answer.
struct Run {
    first: BigInt,
    last: BigInt,
    answer: Answer,
}

fn print_runs(system: &System, multipliers: &Multipliers, output: &mut Output) -> Result<()> {
    let mut open: Option<Run> = None;
    let close = |output: &mut Output,
                 Run {
                     first,
                     last,
                     answer,
                 }: Run| {
        let to = if last == first {
            String::new()
        } else {
            format!("..{}", abridged(&last))
        };
        let below = if answer.below_overlap_bound {
            format!(", below the overlap bound {}", answer.overlap_bound)
        } else {
            String::new()
        };
        output.line(format!(
            "{}{to}: least lookahead {EMPHASIS}{}{EMPHASIS:#}{below}",
            Cell::new(system, &first)?,
            answer.lookahead
        ))?;
        output.flush()
    };
    let decided = decide(system, multipliers, output, |output, multiplier, answer| {
        if let Some(run) = &mut open
            && (run.answer.lookahead, run.answer.overlap_bound)
                == (answer.lookahead, answer.overlap_bound)
            && &run.last + 1u8 == multiplier
        {
            run.last = multiplier;
            return Ok(());
        }
        open.replace(Run {
            first: multiplier.clone(),
            last: multiplier,
            answer,
        })
        .map_or(Ok(()), |run| close(output, run))
    });
    open.map_or(Ok(()), |run| close(output, run)).and(decided)
}
