//! `ostro game`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use ostro::certificate::Certificate;
use ostro::game::{Comparison, Game, Outcome, Player, Solution, file};
use ostro::text::{counted, quoted};
use serde::Serialize;

use crate::certify::Destination;
use crate::failure::{Result, Verdict};
use crate::output::{EMPHASIS, Output};

/// Solve or certify a finite partizan loopy game
#[derive(Args)]
#[command(after_help = "Example:\n  ostro game solve 'over - ^'")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say who wins with Left and with Right moving first, how, and how soon
    #[command(
        after_help = "Examples:\n  ostro game solve 'a{1||a|0}'\n  ostro game solve --file moves.csv --position start"
    )]
    Solve {
        #[command(flatten)]
        source: Source,
    },
    /// Write a certificate of the outcomes and its Lean file into a folder that `lake build` checks
    #[command(
        after_help = "Example:\n  ostro game certify 'on + off' --out proofs && cd proofs && lake build"
    )]
    Certify {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        destination: Destination,
    },
}

/// The arguments that name a game.
#[derive(Args)]
pub struct Source {
    /// A game in CGSuite's notation, such as '{0,*|pass}', 'a{1||a|0}' or 'upon - 1/2'
    #[arg(allow_hyphen_values = true, required_unless_present = "file", conflicts_with_all = ["file", "position"])]
    game: Option<String>,
    /// A file with one move a line, from,player,to, where the player is L, R or B; - is standard input
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    /// The position of the file to start from [default: the first named]
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    position: Option<String>,
}

impl Source {
    pub fn read(&self, output: &Output) -> Result<Game> {
        output.step("reading the game");
        let read = match &self.file {
            None => return Ok(Game::parse(self.game.as_deref().unwrap_or_default())?),
            Some(path) if path == Path::new("-") => {
                output.hide_progress();
                file::read(std::io::stdin())?
            }
            Some(path) => file::open(path)?,
        };
        let titles = (read.titles.iter())
            .map(|line| format!("line {line} is no move, and was taken for a title"));
        let alike = read.alike.map(|pair| {
            let [one, other] = pair.map(|position| quoted(read.game.name(position)));
            format!("{one} and {other} are two positions; if they are one, write it one way")
        });
        for note in titles.chain(alike) {
            writeln!(anstream::stderr(), "{EMPHASIS}note:{EMPHASIS:#} {note}")?;
        }
        Ok(match &self.position {
            Some(name) => read.game.starting_at(name)?,
            None => read.game,
        })
    }
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        match &self.command {
            Command::Solve { source } => {
                let game = source.read(output)?;
                output.step("solving");
                let answer = Answer::new(&game, &game.solve());
                if output.json {
                    output.json(&answer)?;
                } else {
                    output.line(answer.words())?;
                }
                Ok(Verdict::Holds)
            }
            Command::Certify {
                source,
                destination,
            } => {
                let certificate = source.read(output)?.certificate();
                output.step("writing");
                destination.write(&Certificate::Game(certificate), output)
            }
        }
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    position: &'a str,
    left: Outcome,
    right: Outcome,
    left_move: Option<&'a str>,
    right_move: Option<&'a str>,
    left_moves_to_end: Option<u32>,
    right_moves_to_end: Option<u32>,
    stopper: bool,
    play_ends: bool,
    loop_free: bool,
    comparison: Option<Comparison>,
    positions: u32,
    moves: usize,
}

impl<'a> Answer<'a> {
    fn new(game: &'a Game, solution: &Solution) -> Self {
        let (graph, start) = (game.graph(), game.start());
        let best = |player| solution.best_move(start, player).map(|to| game.name(to));
        let comparison = solution.comparison(start);
        let stopper = comparison.is_some() || graph.is_stopper(start);
        Self {
            position: game.name(start),
            left: solution.outcome(start, Player::Left),
            right: solution.outcome(start, Player::Right),
            left_move: best(Player::Left),
            right_move: best(Player::Right),
            left_moves_to_end: solution.moves_to_end(start, Player::Left),
            right_moves_to_end: solution.moves_to_end(start, Player::Right),
            stopper,
            play_ends: stopper || graph.play_ends(start),
            loop_free: comparison.is_some(),
            comparison,
            positions: graph.positions(),
            moves: graph.move_count(),
        }
    }

    fn words(&self) -> String {
        let kind = match (self.comparison, self.stopper, self.play_ends) {
            (Some(comparison), ..) => format!("is loop-free, hence a stopper, and {comparison}"),
            (None, true, _) => "is loopy, and a stopper: alternating play always ends".to_owned(),
            (None, false, true) => {
                "is not a stopper: alternating play ends from here, but not from every later position".to_owned()
            }
            (None, false, false) => "is not a stopper: alternating play can go on for ever".to_owned(),
        };
        format!(
            "{}, in a graph of {} and {}\nLeft moving first:  {}\nRight moving first: {}\nThe game {kind}.",
            quoted(self.position),
            counted(self.positions.into(), "position"),
            counted(self.moves as u64, "move"),
            turn_in_words(self.left, self.left_moves_to_end, self.left_move),
            turn_in_words(self.right, self.right_moves_to_end, self.right_move),
        )
    }
}

fn turn_in_words(outcome: Outcome, moves_to_end: Option<u32>, best: Option<&str>) -> String {
    let outcome = format!("{EMPHASIS}{outcome}{EMPHASIS:#}");
    let Some(best) = best else {
        return format!("{outcome}, with no move");
    };
    let end = moves_to_end.map(|moves| format!(" in {}", counted(moves.into(), "move")));
    format!(
        "{outcome}{}; best move to {}",
        end.unwrap_or_default(),
        quoted(best)
    )
}
