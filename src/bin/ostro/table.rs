//! Tables as text, CSV, Markdown and LaTeX.

use clap::{Args, ValueEnum};

use crate::failure::{Failure, Result};
use crate::markup::{Markup, latex, markdown};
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

/// Prints a whole table. JSON is up to each command, whose fields have types.
pub fn print(
    output: &mut Output,
    format: Format,
    columns: &[Column],
    rows: &[Vec<String>],
) -> Result<()> {
    let mut table = Table::new(format, columns);
    for row in rows {
        for (width, cell) in table.widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    output.line(table.head())?;
    rows.iter()
        .try_for_each(|row| output.line(table.row(row)))?;
    table.foot().map_or(Ok(()), |foot| output.line(foot))
}

/// Renders a table line by line, so that a long one needs no memory.
pub struct Table<'a> {
    format: Format,
    columns: &'a [Column],
    /// For text, the least width of each column.
    widths: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(format: Format, columns: &'a [Column]) -> Self {
        Self {
            format,
            columns,
            widths: columns
                .iter()
                .map(|(name, _)| name.chars().count())
                .collect(),
        }
    }

    pub fn head(&self) -> String {
        let names = self.line(
            self.columns
                .iter()
                .map(|(name, _)| self.escape(name, Kind::Text)),
        );
        let kinds = |number: &str, other: &str| -> String {
            self.columns
                .iter()
                .map(|(_, kind)| if *kind == Kind::Number { number } else { other })
                .collect()
        };
        match self.format {
            Format::Markdown => format!("{names}\n|{}", kinds("--:|", "---|")),
            Format::Latex => format!(
                "\\begin{{tabular}}{{{}}}\n\\hline\n{names}\n\\hline",
                kinds("r", "l")
            ),
            _ => names,
        }
    }

    pub fn row(&self, cells: &[String]) -> String {
        self.line(
            cells
                .iter()
                .zip(self.columns)
                .map(|(cell, (_, kind))| self.escape(cell, *kind)),
        )
    }

    pub fn foot(&self) -> Option<&'static str> {
        (self.format == Format::Latex).then_some("\\hline\n\\end{tabular}")
    }

    fn line(&self, cells: impl Iterator<Item = String>) -> String {
        let cells: Vec<String> = cells.collect();
        match self.format {
            Format::Csv => csv_record(&cells),
            Format::Markdown => format!("| {} |", cells.join(" | ")),
            Format::Latex => format!("{} \\\\", cells.join(" & ")),
            Format::Text | Format::Json => {
                let pad = |((cell, (_, kind)), &width): ((&String, &Column), &usize)| match kind {
                    Kind::Number => format!("{cell:>width$}  "),
                    _ => format!("{cell:<width$}  "),
                };
                cells
                    .iter()
                    .zip(self.columns)
                    .zip(&self.widths)
                    .map(pad)
                    .collect::<String>()
                    .trim_end()
                    .to_owned()
            }
        }
    }

    fn escape(&self, cell: &str, kind: Kind) -> String {
        match (self.format, kind) {
            (_, Kind::Number) | (Format::Text | Format::Json, _) => cell.to_owned(),
            // A spreadsheet would run text that starts like a formula.
            (Format::Csv, _) if cell.starts_with(['=', '+', '-', '@']) => format!("'{cell}"),
            (Format::Csv, _) => cell.to_owned(),
            (Format::Markdown, Kind::Text) => markdown(cell),
            (Format::Latex, Kind::Text) => latex(cell),
        }
    }
}

fn csv_record(cells: &[String]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any record");
    let record = writer.into_inner().expect("memory needs no flush");
    String::from_utf8_lossy(record.strip_suffix(b"\n").unwrap_or(&record)).into_owned()
}
