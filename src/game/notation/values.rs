//! Numbers, nimbers, multiples of up and the named games, each in its canonical form.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::forms::{Form, Forms};
use super::parser::Parser;
use crate::{Error, Result};

/// Each name with its definition, which refers to the game itself by `pass` or by a label.
const NAMES: [(&str, &str); 11] = [
    ("on", "on{pass|}"),
    ("off", "-on"),
    ("over", "over{0|pass}"),
    ("under", "-over"),
    ("upon", "upon{pass|*}"),
    ("dud", "dud{pass|pass}"),
    ("tis", "tis{-tis|}"),
    ("tisn", "-tis"),
    ("star", "*"),
    ("up", "^"),
    ("down", "v"),
];

/// The values built so far, so that a notation holds each of them once.
#[derive(Default)]
pub(super) struct Known {
    /// 1, 2, 3, ….
    integers: Vec<Form>,
    /// *1, *2, *3, ….
    nimbers: Vec<Form>,
    fractions: FxHashMap<BigRational, Form>,
    ups: FxHashMap<(usize, usize), Form>,
    named: [Option<Form>; NAMES.len()],
}

/// The names, for a message.
pub(super) fn names() -> String {
    NAMES.map(|(name, _)| name).join(", ")
}

/// What to call the negative of the position called `name`.
pub(super) fn negative_name(name: &str) -> String {
    let opposite = (NAMES.iter()).find(|(_, meaning)| meaning.strip_prefix('-') == Some(name));
    if let Some((opposite, _)) = opposite {
        (*opposite).to_owned()
    } else if name.contains(" + ") || name.starts_with('-') {
        format!("-({name})")
    } else if let Some(rest) = name.strip_prefix('^') {
        format!("v{rest}")
    } else {
        format!("-{name}")
    }
}

/// `symbol` alone for one of it, and with the count for more.
fn multiple(symbol: char, count: usize) -> String {
    match count {
        0 => String::new(),
        1 => symbol.to_string(),
        _ => format!("{symbol}{count}"),
    }
}

impl Forms {
    /// n + 1 = {n|}.
    fn integer(&mut self, value: usize) -> Result<Form> {
        let missing = value.saturating_sub(self.known.integers.len());
        self.make_room(missing, missing)?;
        for next in self.known.integers.len() + 1..=value {
            let below = self.known.integers.last().copied().unwrap_or(Form::ZERO);
            let form = self.add(&next.to_string(), &[below], &[])?;
            self.known.integers.push(form);
        }
        Ok(nth(&self.known.integers, value))
    }

    /// A number that is not negative. Each fraction is {low|high} at one step of a bisection.
    pub(super) fn number(&mut self, value: &BigRational) -> Result<Form> {
        if value.denom().magnitude().count_ones() != 1 {
            let cause = "a number must be an integer or a fraction over a power of 2";
            return Err(Error::Input(format!("{value} is no finite game: {cause}")));
        }
        let whole = |end: BigRational| end.to_integer().to_usize().unwrap_or(usize::MAX);
        let mut high = (value.ceil(), self.integer(whole(value.ceil()))?);
        let mut low = (value.floor(), self.integer(whole(value.floor()))?);
        while low.0 != *value {
            let middle = (&low.0 + &high.0) / BigInt::from(2);
            let form = match self.known.fractions.get(&middle) {
                Some(&form) => form,
                None => self.add(&middle.to_string(), &[low.1], &[high.1])?,
            };
            self.known.fractions.insert(middle.clone(), form);
            let end = if middle <= *value {
                &mut low
            } else {
                &mut high
            };
            *end = (middle, form);
        }
        Ok(low.1)
    }

    /// *n, from which either player can move to any smaller nimber.
    fn nimber(&mut self, value: usize) -> Result<Form> {
        let built = self.known.nimbers.len();
        if value > built {
            let moves_up_to = |top: usize| top.saturating_mul(top.saturating_add(1));
            self.make_room(value - built, moves_up_to(value) - moves_up_to(built))?;
            let mut smaller = [&[Form::ZERO], &self.known.nimbers[..]].concat();
            for next in built + 1..=value {
                let form = self.add(&multiple('*', next), &smaller, &smaller)?;
                smaller.push(form.symmetric());
                self.known.nimbers.push(form.symmetric());
            }
        }
        Ok(nth(&self.known.nimbers, value))
    }

    /// n·↑ + *k = {0 | (n − 1)·↑ + *(k xor 1)}, except that ↑* = {0,*|0}.
    pub(super) fn up_star(&mut self, ups: usize, nimber: usize) -> Result<Form> {
        let nimber_at = |level: usize| nimber ^ ((ups - level) % 2);
        let known = |level| self.known.ups.get(&(level, nimber_at(level))).copied();
        self.make_room(ups.saturating_sub(self.known.ups.len()), 0)?;
        let highest = (1..=ups).rev().find_map(|n| Some((n, known(n)?)));
        let (built, mut form) = match highest {
            Some(found) => found,
            None => (0, self.nimber(nimber_at(0))?),
        };
        for level in built + 1..=ups {
            let key = (level, nimber_at(level));
            let mut left = vec![Form::ZERO];
            if key == (1, 1) {
                left.push(self.nimber(1)?);
            }
            let name = multiple('^', key.0) + &multiple('*', key.1);
            form = self.add(&name, &left, &[form])?;
            self.known.ups.insert(key, form);
        }
        Ok(form)
    }

    /// The game with this name in any letter case, if there is one.
    pub(super) fn named(&mut self, word: &str) -> Result<Option<Form>> {
        let Some(index) = (NAMES.iter()).position(|(name, _)| name.eq_ignore_ascii_case(word))
        else {
            return Ok(None);
        };
        if self.known.named[index].is_none() {
            self.known.named[index] = Some(Parser::new(NAMES[index].1, self)?.whole()?);
        }
        Ok(self.known.named[index])
    }
}

/// Member `index` of a family that starts with 0, of which `rest` holds the others.
fn nth(rest: &[Form], index: usize) -> Form {
    index.checked_sub(1).map_or(Form::ZERO, |index| rest[index])
}
