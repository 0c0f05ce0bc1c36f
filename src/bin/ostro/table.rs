//! The choice of a format, and tables as text or CSV. `paper` sets those in Markdown and LaTeX.

use clap::{Args, ValueEnum};

use crate::failure::{Failure, Result};
use crate::markup::Markup;
use crate::output::Output;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "tex")]
    Latex,
}

impl Format {
    /// The language, if the table is for a paper.
    pub fn markup(self) -> Option<Markup> {
        match self {
            Self::Markdown => Some(Markup::Markdown),
            Self::Latex => Some(Markup::Latex),
            Self::Text | Self::Json | Self::Csv => None,
        }
    }
}

#[derive(Args)]
pub struct FormatArgument {
    /// How to print the table
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
}

impl FormatArgument {
    /// The format that `--format` and `--json` ask for together.
    pub fn get(&self, output: &Output) -> Result<Format> {
        match (self.format, output.json) {
            (None | Some(Format::Json), true) => Ok(Format::Json),
            (Some(_), true) => Err(Failure::usage(
                "--json and --format ask for different formats",
            )),
            (format, false) => Ok(format.unwrap_or(Format::Text)),
        }
    }
}

/// What a column holds, which decides how it is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
}

pub type Column = (&'static str, Kind);

/// Prints a whole table as CSV, or else as text in aligned columns.
pub fn print(
    output: &mut Output,
    format: Format,
    columns: &[Column],
    rows: &[Vec<String>],
) -> Result<()> {
    let head = headings(columns);
    let mut lines = std::iter::once(&head).chain(rows);
    if format == Format::Csv {
        return lines.try_for_each(|row| output.line(csv_row(columns, row)));
    }
    let mut widths = vec![0; columns.len()];
    for row in lines.clone() {
        for (width, entry) in widths.iter_mut().zip(row) {
            *width = entry.chars().count().max(*width);
        }
    }
    lines.try_for_each(|row| {
        let mut line = String::new();
        for ((entry, (_, kind)), &width) in row.iter().zip(columns).zip(&widths) {
            line += &match kind {
                Kind::Number => format!("{entry:>width$}  "),
                Kind::Text => format!("{entry:<width$}  "),
            };
        }
        output.line(line.trim_end())
    })
}

pub fn headings(columns: &[Column]) -> Vec<String> {
    columns.iter().map(|&(name, _)| name.to_owned()).collect()
}

/// One line of CSV, without its line end. A long table is printed by rows, and so needs no memory.
pub fn csv_row(columns: &[Column], row: &[String]) -> String {
    let entries = row.iter().zip(columns).map(|(entry, (_, kind))| {
        // A spreadsheet would run text that starts like a formula.
        let is_formula = *kind == Kind::Text && entry.starts_with(['=', '+', '-', '@']);
        format!("{}{entry}", if is_formula { "'" } else { "" })
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record(entries)
        .expect("memory takes any record");
    let record = writer.into_inner().expect("memory needs no flush");
    String::from_utf8_lossy(record.strip_suffix(b"\n").unwrap_or(&record)).into_owned()
}
