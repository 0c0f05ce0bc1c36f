//! The spellings of SYSTEM.

use std::str::FromStr;

use super::{NAMED, System, quadratic, quotient_too_large};
use crate::text::{join, quoted};
use crate::{Error, Result};

/// The names that the literature uses for two of the named systems.
const ALIASES: [(&str, &str); 4] = [
    ("zeckendorf", "golden"),
    ("fibonacci", "golden"),
    ("phi", "golden"),
    ("pell", "silver"),
];

impl FromStr for System {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = typed.trim().to_lowercase().replace('−', "-");
        let name = ALIASES
            .iter()
            .find(|(alias, _)| *alias == text)
            .map_or(&*text, |(_, name)| name);
        if let Some((_, period)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Self::new(Vec::new(), period.to_vec());
        }
        if text.contains("sqrt") || text.contains('√') {
            return quadratic::system_of(&text);
        }
        if text.contains(char::is_alphabetic) {
            return Err(Error::Input(format!(
                "{} is not a system: give a name ({}), a period such as 2,1,3,1, a continued fraction such as [0;3,1,(1,2)], or a number such as (5+sqrt(13))/6",
                quoted(typed),
                join(NAMED.map(|(name, _)| name), ", "),
            )));
        }
        if text.contains(['/', '.', '+', '*']) && !text.contains([',', ';', '[']) {
            return quadratic::system_of(&text);
        }
        from_quotients(&text)
    }
}

/// A bare period, a continued fraction, or Walnut's two lists.
fn from_quotients(text: &str) -> Result<System> {
    let bracketed = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let inner = bracketed.unwrap_or(text).trim();
    if let Some((head, period)) = inner.split_once(']')
        && let Some(period) = period
            .trim_start_matches([' ', '\t', ','])
            .strip_prefix('[')
    {
        return System::new(preperiod(head)?, quotients(period)?);
    }
    if let Some((head, period)) = inner
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('))
    {
        return System::new(preperiod(head)?, quotients(period)?);
    }
    if inner.contains(['(', ')', '[', ']']) {
        return Err(Error::Input(format!(
            "the brackets of {} do not match: the period comes last, as in [0;3,1,(1,2)]",
            quoted(text)
        )));
    }
    if !inner.is_empty() && (bracketed.is_some() || inner.matches(';').count() == 1) {
        return Err(Error::Input(format!(
            "{} marks no period, and a finite continued fraction is a rational number, which has no Ostrowski system: put the period in parentheses, as in [0;3,1,(1,2)]",
            quoted(text)
        )));
    }
    System::new(Vec::new(), quotients(inner)?)
}

/// What stands before the period, without the integer part.
fn preperiod(head: &str) -> Result<Vec<u64>> {
    if let Some((whole, rest)) = head.split_once(';') {
        let digits = whole.trim().strip_prefix('-').unwrap_or(whole.trim());
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::Input(format!(
                "the integer part {} is not an integer",
                quoted(whole)
            )));
        }
        return quotients(rest);
    }
    match quotients(head)?.as_slice() {
        [] => Ok(Vec::new()),
        [0, rest @ ..] => Ok(rest.to_vec()),
        [first, ..] => Err(Error::Input(format!(
            "the leading {first} could be the integer part or the first quotient: start with the integer part 0, as in [0;3,1,(1,2)] or [0 3 1] [1 2]"
        ))),
    }
}

fn quotients(list: &str) -> Result<Vec<u64>> {
    let list = list.trim().trim_end_matches(',');
    if list.is_empty() {
        return Ok(Vec::new());
    }
    let mut parsed = Vec::new();
    for field in list.split([',', ';']) {
        if field.trim().is_empty() {
            return Err(Error::Input(format!(
                "a quotient is missing in {}",
                quoted(list)
            )));
        }
        for word in field.split_whitespace() {
            if !word.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Error::Input(format!(
                    "the quotient {} is not a positive integer",
                    quoted(word)
                )));
            }
            parsed.push(word.parse().map_err(|_| quotient_too_large())?);
        }
    }
    Ok(parsed)
}
