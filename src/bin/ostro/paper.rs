//! Tables for a paper, in Markdown or LaTeX: each system is named once, and nothing leaves the page.

use ostro::System;
use ostro::text::join;

use crate::failure::Result;
use crate::markup::Markup;
use crate::output::Output;

/// A size of type for LaTeX, where a `tabular` cannot break across pages.
struct Size {
    /// What comes before and after each `tabular`.
    around: [&'static str; 2],
    /// How many lines of this size fit on a portrait page, with room for a caption.
    lines: usize,
}

/// The document's own size, which may be up to 12 pt.
const NORMAL: Size = Size {
    around: ["", ""],
    lines: 32,
};
const DENSE: Size = Size {
    around: [
        "\\noindent{\\fontsize{8}{8.7}\\selectfont\\setlength{\\tabcolsep}{2.2pt}%\n",
        "}",
    ],
    lines: 54,
};

/// A table that is printed row by row. Its entries are markup already.
pub struct Paper<'a> {
    markup: Markup,
    /// Of the columns after the system. LaTeX breaks each where it has a line end.
    headings: &'a [&'a str],
    size: Size,
    /// The system of the row before.
    system: Option<System>,
    /// The lines in the open table, if one is open.
    lines: Option<usize>,
}

impl<'a> Paper<'a> {
    pub fn new(markup: Markup, headings: &'a [&'a str]) -> Self {
        Self {
            markup,
            headings,
            size: NORMAL,
            system: None,
            lines: None,
        }
    }

    /// For a table of many columns.
    pub fn dense(markup: Markup, headings: &'a [&'a str]) -> Self {
        Self {
            size: DENSE,
            ..Self::new(markup, headings)
        }
    }

    pub fn row(&mut self, system: &System, entries: &[String], output: &mut Output) -> Result<()> {
        let is_first = self.system.as_ref() != Some(system);
        let name = is_first.then(|| self.markup.system(system));
        self.system = Some(system.clone());
        let added = 1 + usize::from(is_first);
        if self.markup == Markup::Latex
            && self
                .lines
                .is_some_and(|lines| lines + added > self.size.lines)
        {
            self.close(output)?;
            output.line("\\par\\medskip")?;
        }
        let lines = self.lines.unwrap_or(0);
        if self.lines.replace(lines + added).is_none() {
            output.line(self.head())?;
        }
        match (self.markup, name) {
            (Markup::Markdown, name) => output.line(format!(
                "| {} | {} |",
                name.unwrap_or_default(),
                entries.join(" | ")
            )),
            (Markup::Latex, name) => {
                if let Some(name) = name {
                    let (rule, columns) = (if lines > 0 { "\\hline\n" } else { "" }, entries.len());
                    // The strut keeps the line over a period clear of the rule above it.
                    output.line(format!(
                        "{rule}\\multicolumn{{{columns}}}{{l}}{{\\rule{{0pt}}{{2.5ex}}{name}}} \\\\"
                    ))?;
                }
                output.line(format!("{} \\\\", entries.join(" & ")))
            }
        }
    }

    /// Ends the table, if any row began one.
    pub fn close(&mut self, output: &mut Output) -> Result<()> {
        match (self.lines.take(), self.markup) {
            (Some(_), Markup::Latex) => {
                output.line(format!("\\hline\n\\end{{tabular}}{}", self.size.around[1]))
            }
            _ => Ok(()),
        }
    }

    fn head(&self) -> String {
        let columns = self.headings.len();
        if self.markup == Markup::Markdown {
            let names = self.headings.join(" | ").replace('\n', " ");
            return format!("| system | {names} |\n|---|{}", "--:|".repeat(columns));
        }
        let stacked = |heading: &&str| match heading.replace('\n', "\\\\") {
            lines if heading.contains('\n') => {
                format!("\\begin{{tabular}}[b]{{@{{}}r@{{}}}}{lines}\\end{{tabular}}")
            }
            line => line,
        };
        format!(
            "{}\\begin{{tabular}}{{{}}}\n\\hline\n{} \\\\\n\\hline",
            self.size.around[0],
            "r".repeat(columns),
            join(self.headings.iter().map(stacked), " & ")
        )
    }
}
