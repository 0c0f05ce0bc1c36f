//! `ostro game solve`.

use clap::Args;
use ostro::game::{Comparison, Game, Outcome, Player, Solution};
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
}

impl Arguments {
    pub fn run(&self, output: &mut Output) -> Result<Verdict> {
        let game = self.source.read(output)?;
        output.step("solving");
        let answer = Answer::new(&game, &game.solve());
        if output.json {
            output.json(&answer)?;
        } else {
            output.line(answer.words())?;
        }
        Ok(Verdict::Holds)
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
