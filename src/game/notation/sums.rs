//! Builds a sum: as written if that fits the limits, and else with its loop-free terms added first.

use std::ops::Neg;

use indexmap::IndexSet;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::canonical::{Canonical, Number, ONE, Value};
use super::forms::Form;
use super::values::{Values, up_star_name};
use crate::game::Player;
use crate::game::error::NotationError;
use crate::text::join;

type Result<T> = std::result::Result<T, NotationError>;

/// A term of a sum. Numbers, ups and nimbers wait to be built, as a long sum needs only their total.
pub(super) enum Term {
    Number(BigRational),
    UpStar { ups: i64, nimber: usize },
    Built(Form),
}

impl Neg for Term {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Number(number) => Self::Number(-number),
            Self::UpStar { ups, nimber } => Self::UpStar { ups: -ups, nimber },
            Self::Built(form) => Self::Built(-form),
        }
    }
}

impl Term {
    /// A lower bound on the positions of its graph.
    fn least_size(&self) -> usize {
        let beyond_zero = match self {
            Self::Number(number) => number.abs().to_integer().to_usize(),
            Self::UpStar { ups, nimber } => {
                ups.unsigned_abs().to_usize().map(|ups| ups.max(*nimber))
            }
            Self::Built(_) => Some(0),
        };
        beyond_zero.map_or(usize::MAX, |size| size.saturating_add(1))
    }
}

pub(super) struct Sums {
    pub(super) values: Values,
    canonical: Canonical,
    /// Whether even the sums that fit have their loop-free terms added first.
    pub(super) always_simplifies: bool,
    /// Whether any sum was not built as written.
    pub(super) simplified: bool,
}

impl Sums {
    pub(super) fn new() -> Self {
        Self {
            values: Values::new(),
            canonical: Canonical::new(),
            always_simplifies: false,
            simplified: false,
        }
    }

    pub(super) fn build(&mut self, terms: &[Term]) -> Result<Form> {
        if self.always_simplifies && terms.len() > 1 {
            self.simplified = true;
            return self.build_simplified(terms);
        }
        match self.build_as_written(terms) {
            Err(NotationError::TooManyPositions | NotationError::TooManyMoves)
                if terms.len() > 1 =>
            {
                self.simplified = true;
                self.build_simplified(terms)
            }
            other => other,
        }
    }

    fn build_as_written(&mut self, terms: &[Term]) -> Result<Form> {
        if terms.len() > 1 {
            let sizes = terms.iter().map(Term::least_size);
            if sizes.fold(1, usize::saturating_mul) > super::MAX_POSITIONS {
                return Err(NotationError::TooManyPositions);
            }
        }
        let form = |term: &Term| match *term {
            Term::Number(ref number) => self.values.number(number),
            Term::UpStar { ups, nimber } => self.values.up_star(ups, nimber),
            Term::Built(form) => Ok(form),
        };
        let forms = terms.iter().map(form).collect::<Result<Vec<_>>>()?;
        self.values.forms.sum(&forms)
    }

    /// The canonical form of the loop-free terms' sum, plus the other terms as written.
    fn build_simplified(&mut self, terms: &[Term]) -> Result<Form> {
        let (mut numbers, mut all_ups, mut nimbers) = (BigRational::zero(), 0, 0);
        let (mut rest, mut loopy) = (Value::ZERO, Vec::new());
        for term in terms {
            match *term {
                Term::Number(ref number) => numbers += number,
                Term::UpStar { ups, nimber } => {
                    (all_ups, nimbers) = (all_ups + ups, nimbers ^ nimber)
                }
                Term::Built(form) => {
                    let graph = self.values.forms.graph(form)?;
                    if graph.is_loop_free(0) {
                        let value = self.canonical.of_graph(&graph)?;
                        rest = self.canonical.sum(rest, value)?;
                    } else {
                        loopy.push(form);
                    }
                }
            }
        }
        let total = if rest == Value::ZERO && numbers.is_zero() {
            self.values.up_star(all_ups, nimbers)?
        } else {
            let small = self.canonical.up_star(all_ups, nimbers)?;
            let value = self.canonical.sum(rest, small)?;
            self.build_value(value, &numbers)?
        };
        self.values.forms.sum(&[&[total], &loopy[..]].concat())
    }

    /// Builds the positions of `root + shift`.
    fn build_value(&mut self, root: Value, shift: &BigRational) -> Result<Form> {
        let mut followers = IndexSet::<_, FxBuildHasher>::from_iter([root]);
        let (mut done, mut moves) = (0, 0);
        while let Some(&value) = followers.get_index(done) {
            for player in Player::BOTH {
                let options = self.canonical.options(value, player);
                moves += options.len();
                followers.extend(options);
            }
            self.values.forms.make_room(followers.len(), moves)?;
            done += 1;
        }
        // This puts each position after its options.
        followers.sort_unstable();
        let mut built = FxHashMap::<Value, Form>::default();
        let mut numerals = FxHashMap::<Number, String>::default();
        let shifted = |number: Number| shift + BigRational::new(number.into(), ONE.into());
        for value in followers {
            if value.is_number() {
                built.insert(value, self.values.number(&shifted(value.number))?);
                continue;
            }
            let [left, right] = Player::BOTH.map(|player| {
                let options = self.canonical.options(value, player);
                options
                    .iter()
                    .map(|option| built[option])
                    .collect::<Vec<_>>()
            });
            let forms = &mut self.values.forms;
            let name = if let Some(&(ups, nimber)) = self.canonical.up_stars.get(&value.shape) {
                let numeral = numerals
                    .entry(value.number)
                    .or_insert_with(|| shifted(value.number).to_string());
                match numeral.as_str() {
                    "0" => up_star_name(ups, nimber),
                    _ => format!("{numeral} + {}", up_star_name(ups, nimber)),
                }
            } else {
                let list = |side: &[Form]| join(side.iter().map(|&form| forms.name(form)), ",");
                format!("{{{}|{}}}", list(&left), list(&right))
            };
            built.insert(value, forms.add(&name, &left, &right)?);
        }
        Ok(built[&root])
    }
}
