//! `ostro game solve`.

use clap::Args;
use ostro::game::{Comparison, Game, Outcome, OutcomeClass, Player, Solution};
use ostro::text::{counted, quoted};
use serde::Serialize;

use super::Source;
use crate::failure::{Result, Verdict};
use crate::output::{EMPHASIS, Output};

/// Say who wins with Left and with Right moving first, how, and how soon
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ostro game solve 'a{1||a|0}'\n  ostro game solve --file moves.csv --position start"
)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Also list the outcomes of every position
    #[arg(long)]
    all: bool,
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let game = self.source.read(output)?;
        output.step("solving");
        let solution = game.solve();
        let answer = Answer::new(&game, &solution);
        let rows =
            (0..game.graph().positions()).map(|position| Outcomes::new(&game, &solution, position));
        match (output.json, self.all) {
            (true, false) => output.json(&answer)?,
            (true, true) => output.json_with_list(&answer, "outcomes", rows)?,
            (false, all) => {
                output.line(answer.words())?;
                if all {
                    output.line("\nclass   Left first  Right first  position")?;
                    for row in rows {
                        let (name, class) = (row.position.escape_debug(), row.outcome_class);
                        output.line(format_args!(
                            "{class:8}{:12}{:13}{name}",
                            row.left, row.right
                        ))?;
                    }
                }
            }
        }
        Ok(Verdict::Holds)
    }
}

/// How one position turns out.
#[derive(Serialize)]
struct Outcomes<'a> {
    position: &'a str,
    left: Outcome,
    right: Outcome,
    outcome_class: OutcomeClass,
    left_move: Option<&'a str>,
    right_move: Option<&'a str>,
    left_moves_to_end: Option<u32>,
    right_moves_to_end: Option<u32>,
}

impl<'a> Outcomes<'a> {
    fn new(game: &'a Game, solution: &Solution, position: u32) -> Self {
        let best = |player| solution.best_move(position, player).map(|to| game.name(to));
        Self {
            position: game.name(position),
            left: solution.outcome(position, Player::Left),
            right: solution.outcome(position, Player::Right),
            outcome_class: solution.outcome_class(position),
            left_move: best(Player::Left),
            right_move: best(Player::Right),
            left_moves_to_end: solution.moves_to_end(position, Player::Left),
            right_moves_to_end: solution.moves_to_end(position, Player::Right),
        }
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    start: Outcomes<'a>,
    stopper: bool,
    play_ends: bool,
    loop_free: bool,
    comparison: Option<Comparison>,
    simplified: bool,
    positions: u32,
    moves: usize,
}

impl<'a> Answer<'a> {
    fn new(game: &'a Game, solution: &Solution) -> Self {
        let (graph, start) = (game.graph(), game.start());
        let comparison = solution.comparison(start);
        let stopper = comparison.is_some() || graph.is_stopper(start);
        Self {
            start: Outcomes::new(game, solution, start),
            stopper,
            play_ends: stopper || graph.play_ends(start),
            loop_free: comparison.is_some(),
            comparison,
            simplified: game.is_simplified(),
            positions: graph.positions(),
            moves: graph.move_count(),
        }
    }

    fn words(&self) -> String {
        let start = &self.start;
        let simplified = if self.simplified {
            " with its loop-free terms in canonical form"
        } else {
            ""
        };
        let kind = match (self.comparison, self.stopper, self.play_ends) {
            (Some(comparison), ..) => format!("is loop-free, hence a stopper, and {comparison}"),
            (None, true, _) => "is loopy, and a stopper: alternating play always ends".to_owned(),
            (None, false, true) => {
                "is not a stopper: alternating play ends from here, but not from every later position".to_owned()
            }
            (None, false, false) => "is not a stopper: alternating play can go on for ever".to_owned(),
        };
        format!(
            "{}{simplified}, in a graph of {} and {}\nLeft moving first:  {}\nRight moving first: {}\nOutcome class:      {}\nThe game {kind}.",
            quoted(start.position),
            counted(self.positions.into(), "position"),
            counted(self.moves as u64, "move"),
            turn_in_words(start.left, start.left_moves_to_end, start.left_move),
            turn_in_words(start.right, start.right_moves_to_end, start.right_move),
            start.outcome_class,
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
