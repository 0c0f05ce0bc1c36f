//! `ostro draw`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use ostro::Error;
use ostro::draw::{self, Format, Staircase};
use ostro::text::quoted;
use serde_json::json;

use crate::arguments::{Cells, OneCell};
use crate::failure::{Result, Verdict};
use crate::game::Source;
use crate::output::Output;

/// Draw keys, a reader, a staircase or a game, as SVG or DOT
#[derive(Args)]
#[command(after_help = "Example:\n  ostro draw keys golden 2 --out keys.svg")]
pub struct Arguments {
    #[command(subcommand)]
    picture: Picture,
    /// svg, or for a reader or a game dot [default: as FILE ends, or else svg]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    format: Option<Language>,
    /// Write here, and not to standard output. Only an unedited picture of ostro's is replaced
    #[arg(long, global = true, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Language {
    Svg,
    #[value(alias = "gv")]
    Dot,
}

#[derive(Subcommand)]
enum Picture {
    /// The keys in their valid ranges at the least lookahead, beside the dead ends at one less
    #[command(after_help = "Example:\n  ostro draw keys golden 2 --out keys.svg")]
    Keys(OneCell),
    /// The certified reader as an automaton
    #[command(
        after_help = "Examples:\n  ostro draw reader golden 2 --out reader.svg\n  ostro draw reader silver 3 --format dot | dot -Tpdf -o reader.pdf"
    )]
    Reader(OneCell),
    /// The least lookahead over a range of multipliers, against the overlap bound
    #[command(
        after_help = "Example:\n  ostro draw staircase silver 1..10^5 --out staircase.svg",
        mut_arg("multipliers", |range| range.help("A range of multipliers, such as 1..1000"))
    )]
    Staircase(Cells),
    /// The graph of a small game, coloured by outcome
    #[command(
        after_help = "Examples:\n  ostro draw game 'over + *' --out game.svg\n  ostro draw game --file moves.csv --format dot"
    )]
    Game(Source),
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let format = self.format()?;
        let out = self.out.as_ref().filter(|path| path.as_os_str() != "-");
        if output.json && out.is_none() {
            return Err(Error::Input(
                "a picture has no JSON form: add --out FILE, or leave out --json".into(),
            )
            .into());
        }
        let picture = self.picture.draw(format, output)?;
        let Some(path) = out else {
            return output.document(picture.as_bytes());
        };
        draw::save(path, &picture)?;
        let file = path.to_string_lossy();
        if output.json {
            output.json(&json!({ "file": file }))?;
        } else {
            output.line(format!("wrote {}", file.escape_debug()))?;
        }
        Ok(Verdict::Holds)
    }

    /// The format that `--format` and the end of `--out` ask for together.
    fn format(&self) -> ostro::Result<Format> {
        let ending = self.out.as_ref().and_then(|path| path.extension());
        let ending = ending.map(|ending| ending.to_string_lossy());
        let implied = ending
            .as_ref()
            .and_then(|ending| Language::from_str(ending, true).ok());
        match (self.format, implied, ending) {
            (Some(asked), Some(implied), _) if asked != implied => Err(Error::Input(
                "--format and the ending of --out ask for different formats".into(),
            )),
            (None, None, Some(ending)) => Err(Error::Input(format!(
                "ostro does not write {} files: end the name in .svg, .dot or .gv, or give --format",
                quoted(&ending)
            ))),
            _ if self.format.or(implied) == Some(Language::Dot) => Ok(Format::Dot),
            _ => Ok(Format::Svg),
        }
    }
}

impl Picture {
    fn draw(&self, format: Format, output: &mut Output) -> Result<String> {
        Ok(match (self, format) {
            (Self::Keys(_) | Self::Staircase(_), Format::Dot) => {
                return Err(Error::Input(
                    "this picture is not a graph, so it has no DOT form: use SVG".into(),
                )
                .into());
            }
            (Self::Keys(cell), _) => {
                let cell = cell.parse()?;
                draw::keys(cell.system(), cell.multiplier())?
            }
            (Self::Reader(cell), _) => {
                let cell = cell.parse()?;
                draw::reader(cell.system(), cell.multiplier(), format)?
            }
            (Self::Staircase(cells), _) => {
                let (system, multipliers) = cells.parse()?;
                let mut staircase = Staircase::new(&system, &multipliers)?;
                for run in ostro::runs(&system, &multipliers)? {
                    let run = run?;
                    run.undecided().map_or(Ok(()), Err)?;
                    ostro::multipliers::each(&run.multipliers)
                        .for_each(|_| staircase.push(run.at_most, run.overlap_bound));
                }
                staircase.svg()
            }
            (Self::Game(source), _) => draw::game(&source.read(output)?, format)?,
        })
    }
}
