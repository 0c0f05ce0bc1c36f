//! Splits notation into tokens, with the symbols of print read as their ASCII spellings.

use super::{MAX_DIGITS, located};
use crate::text::quoted;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// One of `{ } ( ) , + - ± * /`.
    Symbol(char),
    /// A run of so many bars.
    Bars(usize),
    /// A run of so many up arrows.
    Ups(usize),
    /// A run of so many down arrows. The letter `v` is a word, since it may be a label.
    Downs(usize),
    Numeral(&'a str),
    Word(&'a str),
    End,
}

/// A token and the byte at which it starts.
pub(super) type Placed<'a> = (Token<'a>, usize);

fn ascii(symbol: char) -> char {
    match symbol {
        '−' | '–' => '-',
        '∗' | '⋆' => '*',
        '⁄' => '/',
        other => other,
    }
}

/// The bytes and the count of the run that starts `text`, where a doubled symbol counts twice.
fn run(text: &str, single: &str, doubled: &str) -> Option<(usize, usize)> {
    let run = prefix(text, |c| single.contains(c) || doubled.contains(c));
    let weight = |c| 1 + usize::from(doubled.contains(c));
    (!run.is_empty()).then(|| (run.len(), run.chars().map(weight).sum()))
}

fn prefix(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

/// The token that starts `text` with the character `first`, and its length in bytes.
fn token(text: &str, first: char) -> Result<(usize, Token<'_>)> {
    let second = text[first.len_utf8()..].chars().next();
    Ok(if let Some((bytes, count)) = run(text, "|∣", "‖∥") {
        (bytes, Token::Bars(count))
    } else if let Some((bytes, count)) = run(text, "^↑", "⇑") {
        (bytes, Token::Ups(count))
    } else if let Some((bytes, count)) = run(text, "↓", "⇓") {
        (bytes, Token::Downs(count))
    } else if first.is_ascii_digit() {
        let digits = prefix(text, |c| c.is_ascii_digit());
        if digits.len() > MAX_DIGITS {
            let message = format!("a number may have at most {MAX_DIGITS} digits");
            return Err(Error::Limit(message));
        }
        (digits.len(), Token::Numeral(digits))
    } else if first.is_alphabetic() || first == '_' {
        let word = prefix(text, |c| c.is_alphanumeric() || c == '_');
        (word.len(), Token::Word(word))
    } else if let Some(minus) = second.filter(|&c| first == '+' && ascii(c) == '-') {
        (1 + minus.len_utf8(), Token::Symbol('±'))
    } else if "{}(),+-±*/".contains(ascii(first)) {
        (first.len_utf8(), Token::Symbol(ascii(first)))
    } else {
        let hint = match first {
            '.' => "; write a fraction such as 1/2, and leave a side with no option empty",
            _ => "",
        };
        let message = format!(
            "{} is not part of the notation{hint}",
            quoted(&first.to_string())
        );
        return Err(Error::Input(message));
    })
}

/// The tokens of `text`, the last of which is [`Token::End`].
pub(super) fn split(text: &str) -> Result<Vec<Placed<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let (bytes, token) = token(rest, first).map_err(|error| located(error, text, at))?;
        tokens.push((token, at));
        rest = rest[bytes..].trim_start();
    }
    tokens.push((Token::End, text.trim_end().len()));
    Ok(tokens)
}
