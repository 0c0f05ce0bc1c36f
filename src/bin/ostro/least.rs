//! `ostro least`, for multipliers. Sums have a file of their own.

use std::ops::RangeInclusive;

use clap::Args;
use num_traits::{One, ToPrimitive};
use ostro::runs::{Run, merged, pieces};
use ostro::text::abridged;
use ostro::{Multipliers, System, multipliers};
use serde::Serialize;

use crate::arguments::{CellLine, ManyCells, introduce};
use crate::failure::{Result, Verdict};
use crate::markup::Markup;
use crate::output::{EMPHASIS, Output};
use crate::paper::Paper;
use crate::sums;
use crate::table::{self, Column, Format, FormatArgument, Kind};
use crate::undecided::Undecided;

/// Decide the least lookahead, for multipliers of any size or for a sum such as 3x+2y
#[derive(Args)]
#[command(
    override_usage = "ostro least [OPTIONS] <SYSTEM>... <M>",
    after_help = "\
Examples:
  ostro least golden 10^100
  ostro least silver 2..10^100
  ostro least golden x+y
  ostro least golden silver '[0;2,3,2,(4)]' 2..20 --format latex"
)]
pub struct Arguments {
    #[command(flatten)]
    cells: ManyCells,
    #[command(flatten)]
    format: FormatArgument,
    /// In CSV and JSON too, give one row for each run of multipliers that share an answer
    #[arg(long)]
    runs: bool,
}

/// The least lookahead, or two bounds on it.
#[derive(Clone, Copy, Serialize)]
pub struct Lookahead {
    pub lookahead: Option<usize>,
    #[serde(flatten)]
    bounds: Option<Bounds>,
}

#[derive(Clone, Copy, Serialize)]
struct Bounds {
    at_least: usize,
    at_most: usize,
}

impl Lookahead {
    pub fn within(range: RangeInclusive<usize>) -> Self {
        let (at_least, at_most) = range.into_inner();
        Self {
            lookahead: (at_least == at_most).then_some(at_most),
            bounds: (at_least != at_most).then_some(Bounds { at_least, at_most }),
        }
    }

    /// The number, or both bounds with `between` them.
    pub fn entry(self, between: &str) -> String {
        match self.bounds {
            Some(Bounds { at_least, at_most }) => format!("{at_least}{between}{at_most}"),
            None => self.lookahead.unwrap_or_default().to_string(),
        }
    }

    pub fn in_words(self) -> String {
        let open = self.bounds.map_or("", |_| "undecided, ");
        format!(
            "{open}least lookahead {EMPHASIS}{}{EMPHASIS:#}",
            self.entry(" to ")
        )
    }
}

/// The JSON fields after those that name the multipliers.
#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    lookahead: Lookahead,
    overlap_bound: usize,
    below_overlap_bound: Option<bool>,
}

/// The JSON line of a whole run.
#[derive(Serialize)]
struct RunLine<'a> {
    preperiod: &'a [u64],
    period: &'a [u64],
    first: String,
    last: String,
    #[serde(flatten)]
    answer: Answer,
}

const CELL_COLUMNS: [Column; 4] = [
    ("system", Kind::Text),
    ("multiplier", Kind::Number),
    ("lookahead", Kind::Number),
    ("overlap_bound", Kind::Number),
];
const RUN_COLUMNS: [Column; 5] = [
    CELL_COLUMNS[0],
    ("first", Kind::Number),
    ("last", Kind::Number),
    CELL_COLUMNS[2],
    CELL_COLUMNS[3],
];
const HEADINGS: [&str; 3] = ["multiplier", "least\nlookahead", "overlap\nbound"];

/// The rows of a run differ only in their multiplier, so one is laid out with this in its place.
const BLANK: &str = "MULTIPLIER";

/// How the answers are printed.
enum Printer {
    Text,
    Paper(Markup, Paper<'static>),
    Csv(&'static [Column]),
    Json,
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let format = self.format.get(output)?;
        if let Some(sums) = self.cells.sums()? {
            return sums::answer(&self.cells.systems()?, &sums, format, output);
        }
        let (systems, multipliers) = self.cells.parse()?;
        let by_run = self.runs || !matches!(format, Format::Csv | Format::Json);
        // Too long a range is refused before anything is printed.
        if !by_run || systems.iter().any(|system| !system.preperiod().is_empty()) {
            multipliers.count()?;
        }
        let mut printer = match (format, format.markup()) {
            (_, Some(markup)) => Printer::Paper(markup, Paper::new(markup, &HEADINGS)),
            (Format::Csv, _) => {
                let columns: &[Column] = if by_run { &RUN_COLUMNS } else { &CELL_COLUMNS };
                output.line(table::csv_row(columns, &table::headings(columns)))?;
                Printer::Csv(columns)
            }
            (Format::Json, _) => Printer::Json,
            _ => Printer::Text,
        };
        let mut undecided = Undecided::default();
        let printed = systems.iter().try_for_each(|system| {
            printer.system(system, &multipliers, by_run, &mut undecided, output)
        });
        if let Printer::Paper(_, paper) = &mut printer {
            paper.close(output)?;
        }
        printed.and_then(|()| undecided.report(output))
    }
}

impl Printer {
    /// Decides and prints the multipliers of one system.
    fn system(
        &mut self,
        system: &System,
        multipliers: &Multipliers,
        by_run: bool,
        undecided: &mut Undecided,
        output: &mut Output,
    ) -> Result<()> {
        let progress = (multipliers.count().ok()).map(|count| output.counted_step("cells", count));
        let pieces = pieces(system, multipliers)?.inspect(|piece| {
            if let (Some(progress), Ok(Run { multipliers, .. })) = (&progress, piece) {
                progress.inc(
                    (multipliers.end() - multipliers.start())
                        .to_u64()
                        .unwrap_or(0)
                        + 1,
                );
            }
        });
        let runs: Box<dyn Iterator<Item = _>> = if by_run {
            Box::new(merged(pieces))
        } else {
            Box::new(pieces)
        };
        if let Self::Text = self {
            introduce(system, output)?;
        }
        for run in runs {
            let run = run?;
            run.undecided()
                .into_iter()
                .for_each(|cause| undecided.add(cause));
            self.run(system, &run, by_run, output)?;
        }
        Ok(())
    }

    fn run(&mut self, system: &System, run: &Run, by_run: bool, output: &mut Output) -> Result<()> {
        let (first, last) = (run.multipliers.start(), run.multipliers.end());
        let (preperiod, period) = (system.preperiod(), system.period());
        let (lookahead, overlap_bound) = (
            Lookahead::within(run.at_least..=run.at_most),
            run.overlap_bound,
        );
        let below_overlap_bound = lookahead.lookahead.map(|least| least < overlap_bound);
        let answer = Answer {
            lookahead,
            overlap_bound,
            below_overlap_bound,
        };
        let csv_row = |columns: &[Column], multipliers: &[String]| {
            let answer = [lookahead.entry(".."), overlap_bound.to_string()];
            let row = [&[system.to_string()], multipliers, &answer].concat();
            table::csv_row(columns, &row)
        };
        let row = match self {
            Self::Text => {
                let to = (last != first).then(|| format!("..{}", abridged(last)));
                // Copying needs no lookahead in any system, so m = 1 is no exception worth a remark.
                let below = (below_overlap_bound == Some(true) && !last.is_one())
                    .then(|| format!(", below the overlap bound {overlap_bound}"));
                let [to, below] = [to, below].map(Option::unwrap_or_default);
                output.line(format!(
                    "{system} ×{}{to}: {}{below}",
                    abridged(first),
                    lookahead.in_words()
                ))?;
                return output.flush();
            }
            Self::Paper(markup, paper) => {
                let cells = [
                    markup.range(first, last),
                    lookahead.entry(" to "),
                    overlap_bound.to_string(),
                ];
                return paper.row(system, &cells, output);
            }
            Self::Csv(columns) if by_run => {
                return output.line(csv_row(columns, &[first.to_string(), last.to_string()]));
            }
            Self::Json if by_run => {
                let (first, last) = (first.to_string(), last.to_string());
                return output.json(&RunLine {
                    preperiod,
                    period,
                    first,
                    last,
                    answer,
                });
            }
            Self::Csv(columns) => csv_row(columns, &[BLANK.into()]),
            Self::Json => {
                let line = CellLine {
                    preperiod,
                    period,
                    multiplier: BLANK.into(),
                    rest: answer,
                };
                serde_json::to_string(&line).map_err(std::io::Error::from)?
            }
        };
        let (before, after) = row.split_once(BLANK).expect("the row has its blank");
        multipliers::each(&run.multipliers)
            .try_for_each(|multiplier| output.line(format_args!("{before}{multiplier}{after}")))
    }
}
