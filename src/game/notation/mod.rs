//! The notation of CGSuite and *Winning Ways*, turned into a graph. `docs/games.md` lists it.

mod forms;
mod parser;
mod tokens;
mod values;

use super::{Game, Origin};
use crate::{Error, Result};

/// The most positions that a notation may build, those of its parts included.
pub const MAX_POSITIONS: usize = 2_000_000;
/// The most moves that a notation may build, those of its parts included.
pub const MAX_MOVES: usize = 20_000_000;
/// How deep braces, parentheses, signs and stacked bars may nest.
pub const MAX_DEPTH: usize = 1000;
/// The most digits in a numeral.
pub const MAX_DIGITS: usize = 100;

pub(super) fn parse(text: &str) -> Result<Game> {
    let mut forms = forms::Forms::new();
    let root = parser::Parser::new(text, &mut forms)?.whole()?;
    let origin = Origin::Notation {
        text: text.to_owned(),
        simplified: false,
    };
    Ok(forms.into_game(root, origin))
}

/// Adds to an error's message the place that it is about, with a caret under byte `at` of `text`.
fn located(error: Error, text: &str, at: usize) -> Error {
    const CONTEXT: usize = 36;
    let (before, after) = text.split_at(at);
    let column = before.chars().count();
    let skipped = column.saturating_sub(CONTEXT);
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let lead = if skipped > 0 { "…" } else { "" };
    let before: String = (lead.chars().chain(before.chars().skip(skipped)))
        .map(printable)
        .collect();
    let after: String = after.chars().take(CONTEXT).map(printable).collect();
    let indent = " ".repeat(before.chars().count());
    let place = format!("at character {}", column + 1);
    error.reworded(|message| format!("{place}: {message}\n  {before}{after}\n  {indent}^"))
}
