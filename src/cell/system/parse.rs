//! The spellings of SYSTEM: ours, and those of SymPy, Sage, Mathematica, PARI, Walnut and LaTeX.
//!
//! ```text
//! system = name | [label] (list | formula) [";"]
//! label  = variable "=" | "ost" name
//! ```
//!
//! [`list`] and [`formula`] give the rest of the grammar, over the same [`Tokens`].

use std::str::FromStr;

use super::tokens::{Kind, Tokens};
use super::{NAMED, System, SystemError, expansion, formula, list};
use crate::{Error, Result};

/// The names that the literature uses for three of the named systems.
const ALIASES: [(&str, &str); 6] = [
    ("zeckendorf", "golden"),
    ("fibonacci", "golden"),
    ("golden ratio", "golden"),
    ("pell", "silver"),
    ("silver ratio", "silver"),
    ("bronze ratio", "bronze"),
];

impl FromStr for System {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        // Windows passes single quotes on, and a file may start with a byte order mark.
        let is_padding = |letter: char| letter.is_whitespace() || "'\"\u{feff}".contains(letter);
        let text = typed.trim_matches(is_padding);
        if let Some(period) = named_period(&text.to_lowercase()) {
            return Self::new(Vec::new(), period.to_vec());
        }
        let value = after_label(text);
        let tokens = Tokens::new(value.unwrap_or(text))?;
        // In `x = 2` the 2 is a number, and not a period.
        let is_one_number = value.is_some() && tokens.iter().count() == 1;
        if !is_one_number && !is_formula(&tokens) {
            return list::system(tokens);
        }
        let number = formula::value(tokens)?;
        if number.is_rational() {
            return Err(SystemError::Rational { text: text.into() }.into());
        }
        expansion::system_of(&number)
    }
}

fn named_period(text: &str) -> Option<&'static [u64]> {
    let alias = ALIASES.iter().find(|(alias, _)| *alias == text);
    let name = alias.map_or(text, |(_, name)| name);
    let (_, period) = NAMED.iter().find(|(known, _)| *known == name)?;
    Some(period)
}

/// What follows `α =`, PARI's `%1 =`, Mathematica's `Out[1]=` or Walnut's `ost name`.
fn after_label(text: &str) -> Option<&str> {
    if let Some((command, _)) = text.split_once('[')
        && let ["ost", _name] = command.split_whitespace().collect::<Vec<_>>()[..]
    {
        return Some(&text[command.len()..]);
    }
    let (label, value) = text.split_once('=')?;
    let label = label.trim_start_matches('$').trim();
    let in_name = |letter: char| letter.is_alphabetic() || "\\_".contains(letter);
    let is_variable = label.chars().all(in_name) && !label.is_empty();
    (is_variable || label.starts_with('%') || label.starts_with("Out[")).then_some(value)
}

/// A root or a constant makes a formula. So does arithmetic, unless it stands in a list.
fn is_formula(tokens: &Tokens) -> bool {
    use Kind::*;
    let has = |kinds: &[Kind]| tokens.iter().any(|token| kinds.contains(&token.kind));
    let mut pairs = tokens.iter().zip(tokens.iter().skip(1));
    // A star with no factor after it is Sage's mark of a period.
    let has_product =
        pairs.any(|(star, next)| star.kind == Times && !matches!(next.kind, Close(_)));
    let has_decimal = tokens
        .iter()
        .any(|token| token.kind == Number && token.text.contains('.'));
    has(&[Sqrt, Frac, GoldenRatio, Rational, Quadgen])
        || !has(&[Comma, Semicolon, Overline])
            && (has(&[Plus, Over, Power]) || has_product || has_decimal)
}
