//! Numbers, nimbers, multiples of up and the named games, each in its canonical form.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use rustc_hash::FxHashMap;

use super::forms::{Form, Forms};
use crate::game::error::NotationError;

type Result<T> = std::result::Result<T, NotationError>;

/// The games that have a name.
pub(in crate::game) const NAMES: [&str; 11] = [
    "on", "off", "over", "under", "upon", "dud", "tis", "tisn", "star", "up", "down",
];

/// The positions of a notation, with the values among them, so that it holds each value once.
pub(super) struct Values {
    pub(super) forms: Forms,
    /// The integers from 0 up to the largest built so far.
    integers: Vec<Form>,
    /// The nimbers from ∗0 up to the largest built so far.
    nimbers: Vec<Form>,
    fractions: FxHashMap<BigRational, Form>,
    /// By the number of ups and the nimber.
    up_stars: FxHashMap<(usize, usize), Form>,
    loopy: FxHashMap<&'static str, Form>,
}

/// The notation for so many ups plus a nimber, such as `v3*`.
pub(super) fn up_star_name(ups: i64, nimber: usize) -> String {
    let multiple = |symbol: char, count: u64| match count {
        0 => String::new(),
        1 => symbol.to_string(),
        _ => format!("{symbol}{count}"),
    };
    multiple(if ups < 0 { 'v' } else { '^' }, ups.unsigned_abs()) + &multiple('*', nimber as u64)
}

impl Values {
    pub(super) fn new() -> Self {
        Self {
            forms: Forms::new(),
            integers: vec![Form::ZERO],
            nimbers: vec![Form::ZERO],
            fractions: FxHashMap::default(),
            up_stars: FxHashMap::default(),
            loopy: FxHashMap::default(),
        }
    }

    /// A whole number. From each positive one, Left alone can move, to the one below.
    fn integer(&mut self, value: usize) -> Result<Form> {
        let missing = value.saturating_sub(self.integers.len() - 1);
        self.forms.make_room(missing, missing)?;
        for next in self.integers.len()..=value {
            let below = self.integers[next - 1];
            self.integers
                .push(self.forms.add(&next.to_string(), &[below], &[])?);
        }
        Ok(self.integers[value])
    }

    /// A dyadic fraction. Bisection finds it, and each midpoint is the game `{low|high}`.
    pub(super) fn number(&mut self, value: &BigRational) -> Result<Form> {
        if value.is_negative() {
            return Ok(-self.number(&-value)?);
        }
        let whole = |end: BigRational| end.to_integer().to_usize().unwrap_or(usize::MAX);
        let mut high = (value.ceil(), self.integer(whole(value.ceil()))?);
        let mut low = (value.floor(), self.integer(whole(value.floor()))?);
        while low.0 != *value {
            let middle = (&low.0 + &high.0) / BigInt::from(2);
            let form = match self.fractions.get(&middle) {
                Some(&form) => form,
                None => self.forms.add(&middle.to_string(), &[low.1], &[high.1])?,
            };
            self.fractions.insert(middle.clone(), form);
            let end = if middle <= *value {
                &mut low
            } else {
                &mut high
            };
            *end = (middle, form);
        }
        Ok(low.1)
    }

    /// A nimber, from which either player can move to any smaller one.
    fn nimber(&mut self, value: usize) -> Result<Form> {
        let largest = self.nimbers.len() - 1;
        if value > largest {
            let moves_up_to = |top: usize| top.saturating_mul(top.saturating_add(1));
            self.forms
                .make_room(value - largest, moves_up_to(value) - moves_up_to(largest))?;
            for next in largest + 1..=value {
                let form = self
                    .forms
                    .add(&up_star_name(0, next), &self.nimbers, &self.nimbers)?;
                self.nimbers.push(form.symmetric());
            }
        }
        Ok(self.nimbers[value])
    }

    /// So many ups plus a nimber. Left moves to 0, and Right to one up fewer with a star added.
    /// From ↑* alone, Left can also move to *.
    pub(super) fn up_star(&mut self, ups: i64, nimber: usize) -> Result<Form> {
        if ups < 0 {
            return Ok(-self.up_star(-ups, nimber)?);
        }
        let ups = usize::try_from(ups).unwrap_or(usize::MAX);
        let nimber_at = |level: usize| nimber ^ ((ups - level) % 2);
        let known = |level| self.up_stars.get(&(level, nimber_at(level))).copied();
        self.forms
            .make_room(ups.saturating_sub(self.up_stars.len()), 0)?;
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
            form = self
                .forms
                .add(&up_star_name(level as i64, key.1), &left, &[form])?;
            self.up_stars.insert(key, form);
        }
        Ok(form)
    }

    /// The game with this name in any letter case, if there is one.
    pub(super) fn named(&mut self, word: &str) -> Result<Option<Form>> {
        Ok(Some(match word.to_ascii_lowercase().as_str() {
            "on" => self.loopy("on", |on| [vec![on], vec![]])?,
            "over" => self.loopy("over", |over| [vec![Form::ZERO], vec![over]])?,
            "dud" => self.loopy("dud", |dud| [vec![dud], vec![dud]])?,
            "tis" => self.loopy("tis", |tis| [vec![-tis], vec![]])?,
            "upon" => {
                let star = self.nimber(1)?;
                self.loopy("upon", |upon| [vec![upon], vec![star]])?
            }
            "off" => return Ok(self.named("on")?.map(|on| -on)),
            "under" => return Ok(self.named("over")?.map(|over| -over)),
            "tisn" => return Ok(self.named("tis")?.map(|tis| -tis)),
            "star" => self.nimber(1)?,
            "up" => self.up_star(1, 0)?,
            "down" => self.up_star(-1, 0)?,
            _ => return Ok(None),
        }))
    }

    /// The game called `name`, whose options `sides` gives in terms of the game itself.
    fn loopy(
        &mut self,
        name: &'static str,
        sides: impl FnOnce(Form) -> [Vec<Form>; 2],
    ) -> Result<Form> {
        if !self.loopy.contains_key(name) {
            let form = self.forms.open()?;
            let [left, right] = sides(form);
            self.loopy
                .insert(name, self.forms.define(form, name, [&left, &right])?);
        }
        Ok(self.loopy[name])
    }
}
