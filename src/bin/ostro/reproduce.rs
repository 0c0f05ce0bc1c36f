//! `ostro reproduce`.

use std::io::Write;

use clap::Args;
use ostro::Cell;
use ostro::closure::DeadEnd;
use ostro::key::Flag;
use ostro::reproduce::{self, Finding, Row, Status};
use ostro::text::counted;
use serde_json::json;

use crate::arguments::{CellLine, MULTIPLIERS_HELP, SYSTEM_HELP};
use crate::failure::{Result, Verdict};
use crate::markup::Markup;
use crate::output::{BAD, GOOD, Output};
use crate::paper::Paper;
use crate::parallel::in_order;
use crate::table::{self, Column, Format, FormatArgument, Kind};

/// Recompute the table, findings and controls of the script induct.py, by solving games
///
/// With no arguments, runs the script's 48 cells and compares with the figures that it publishes.
/// With SYSTEM and M, runs the same comparison and controls on small, purely periodic cells.
#[derive(Args)]
#[command(after_help = "Examples:\n  ostro reproduce\n  ostro reproduce 1,3 2..6 --format csv")]
pub struct Arguments {
    #[arg(help = SYSTEM_HELP, requires = "multipliers", allow_hyphen_values = true)]
    system: Option<String>,
    #[arg(value_name = "M", help = MULTIPLIERS_HELP, allow_negative_numbers = true)]
    multipliers: Option<String>,
    #[command(flatten)]
    format: FormatArgument,
}

const COLUMNS: [Column; 12] = [
    ("system", Kind::Text),
    ("m", Kind::Number),
    ("c_inf", Kind::Number),
    ("c_pin", Kind::Number),
    ("c_pre", Kind::Number),
    ("s_pin", Kind::Number),
    ("s_pre", Kind::Number),
    ("top_g", Kind::Number),
    ("lattice_30", Kind::Number),
    ("lattice_300", Kind::Number),
    ("planted", Kind::Number),
    ("witness at c_inf - 1", Kind::Text),
];

/// The same columns after the system, as a paper would head them.
const HEADINGS: [&str; 11] = [
    "m",
    "least\nin the\ngame",
    "least\nfrom\nPIN",
    "least\nfrom\nPRE",
    "keys\nfrom\nPIN",
    "keys\nfrom\nPRE",
    "top\ncarry",
    "stuck\nup to\n30",
    "stuck\nup to\n300",
    "planted\nlosses",
    "dead end at one less:\nkey, flag, phase; reply",
];

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let format = self.format.get(output)?;
        let cells = self.cells()?;
        let progress = output.counted_step("cells", cells.len() as u64);
        let work =
            |cell: &Cell| Row::new(cell.system(), cell.multiplier()).inspect(|_| progress.inc(1));
        let mut rows = Vec::new();
        in_order(cells.iter(), 64, work, |row| {
            rows.push(row?);
            Ok(())
        })?;
        let findings = reproduce::findings(&rows);

        if format == Format::Json {
            for row in &rows {
                output.json(&CellLine::new(&row.cell, row))?;
            }
            findings
                .iter()
                .try_for_each(|finding| output.json(finding))?;
        } else if let Some(markup) = format.markup() {
            print_for_paper(&rows, markup, output)?;
        } else {
            table::print(
                output,
                format,
                &COLUMNS,
                &rows.iter().map(table_row).collect::<Vec<_>>(),
            )?;
        }
        let failed: Vec<&Finding> = findings
            .iter()
            .filter(|finding| finding.status == Status::Fails)
            .collect();
        let cells = counted(rows.len() as u64, "cell");
        match format {
            Format::Json => {
                output.json(&json!({ "cells": rows.len(), "reproduced": failed.is_empty() }))?
            }
            Format::Text => {
                output.line("")?;
                findings
                    .iter()
                    .try_for_each(|finding| output.line(in_words(finding)))?;
                output.line(match failed.len() {
                    0 => format!("\nEvery finding holds on {cells}."),
                    count => format!("\n{} failed on {cells}.", counted(count as u64, "finding")),
                })?;
            }
            // Standard output stays one table, for other programs to read.
            _ => failed
                .iter()
                .try_for_each(|finding| writeln!(anstream::stderr(), "{}", in_words(finding)))?,
        }
        Ok(if failed.is_empty() {
            Verdict::Holds
        } else {
            Verdict::Fails
        })
    }

    fn cells(&self) -> Result<Vec<Cell>> {
        let (Some(system), Some(multipliers)) = (&self.system, &self.multipliers) else {
            return Ok(reproduce::published_cells());
        };
        Ok(reproduce::small_cells(
            &system.parse()?,
            &multipliers.parse()?,
        )?)
    }
}

fn table_row(row: &Row) -> Vec<String> {
    vec![
        row.cell.system().to_string(),
        row.cell.multiplier().to_string(),
        row.c_inf.to_string(),
        row.c_pin.to_string(),
        row.c_pre.to_string(),
        row.s_pin.to_string(),
        row.s_pre.to_string(),
        row.top_g.to_string(),
        row.lattice_30.to_string(),
        row.lattice_300.to_string(),
        row.planted.to_string(),
        row.witness
            .map_or_else(|| "none".to_owned(), |witness| witness.to_string()),
    ]
}

fn print_for_paper(rows: &[Row], markup: Markup, output: &mut Output) -> Result<()> {
    let mut paper = Paper::dense(markup, &HEADINGS);
    for row in rows {
        let mut entries = table_row(row)[1..HEADINGS.len()].to_vec();
        entries.push(match row.witness {
            Some(DeadEnd::Reply(key, reply)) => {
                let flag = if key.flag == Flag::Full {
                    "full"
                } else {
                    "red."
                };
                format!("({}, {}), {flag}, {}; {reply}", key.g, key.h, key.phase)
            }
            Some(DeadEnd::Pinned(phase)) => format!("start of phase {phase}"),
            Some(DeadEnd::PreRead(input)) => format!("pre-read {input}"),
            None => "none".into(),
        });
        paper.row(row.cell.system(), &entries, output)?;
    }
    paper.close(output)
}

fn in_words(finding: &Finding) -> String {
    let status = match finding.status {
        Status::Holds => format!("{GOOD}holds{GOOD:#}"),
        Status::Fails => format!("{BAD}FAILS{BAD:#}"),
        Status::Reported => "     ".to_owned(),
    };
    let published = match (&finding.published, finding.status) {
        (Some(figure), Status::Fails) => format!("; induct.py has {figure}"),
        (Some(_), _) => ", as in induct.py".to_owned(),
        (None, _) => String::new(),
    };
    format!(
        "{status}  {}: {}{published}",
        finding.finding, finding.computed
    )
}
