//! From a formula such as `(5+sqrt(13))/6` to the continued fraction of its fractional part.

use std::collections::HashMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::{System, quotient_too_large, too_many_quotients};
use crate::text::quoted;
use crate::{Error, Result, limits};

const MAX_LENGTH: usize = 1_000;
const MAX_NESTING: usize = 50;

pub(super) fn system_of(formula: &str) -> Result<System> {
    if formula.len() > MAX_LENGTH {
        return Err(Error::Limit(format!(
            "the formula passes the limit of {MAX_LENGTH} characters"
        )));
    }
    let mut parser = Parser {
        rest: formula,
        radicand: BigInt::zero(),
        depth: 0,
    };
    let number = parser.sum()?;
    if !parser.rest.is_empty() {
        return Err(parser.unexpected("an operator"));
    }
    if number.root.is_zero() {
        return Err(Error::Input(format!(
            "{} is rational: its continued fraction ends, so it has no Ostrowski system",
            quoted(formula)
        )));
    }
    expand(&number, &parser.radicand)
}

/// `rational + root·√radicand`, for the one radicand of the formula.
struct Number {
    rational: BigRational,
    root: BigRational,
}

impl From<BigRational> for Number {
    fn from(rational: BigRational) -> Self {
        Self {
            rational,
            root: BigRational::zero(),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    /// Zero until the first irrational root, which fixes the field.
    radicand: BigInt,
    depth: usize,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest
            .strip_prefix(token)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn unexpected(&self, wanted: &str) -> Error {
        let found = if self.rest.is_empty() {
            "the end".into()
        } else {
            quoted(self.rest)
        };
        Error::Input(format!("expected {wanted} at {found} of the formula"))
    }

    fn sum(&mut self) -> Result<Number> {
        let mut total = Number::from(BigRational::zero());
        let mut first = true;
        loop {
            let negative = self.eat("-");
            if !negative && !self.eat("+") && !first {
                return Ok(total);
            }
            first = false;
            let term = self.product()?;
            total = if negative {
                Number {
                    rational: total.rational - term.rational,
                    root: total.root - term.root,
                }
            } else {
                Number {
                    rational: total.rational + term.rational,
                    root: total.root + term.root,
                }
            };
        }
    }

    fn product(&mut self) -> Result<Number> {
        let mut product = self.factor()?;
        let mut divided = false;
        loop {
            let factor = if self.eat("/") {
                divided = true;
                let divisor = self.factor()?;
                self.inverse(&divisor)?
            } else if self.eat("*") || self.eat("·") || self.eat("×") {
                divided = false;
                self.factor()?
            } else if !["(", "sqrt", "√"]
                .iter()
                .any(|start| self.rest.starts_with(start))
            {
                return Ok(product);
            } else if divided {
                return Err(Error::Input(format!(
                    "{} could be above or below the fraction bar: add parentheses or a `*`",
                    quoted(self.rest)
                )));
            } else {
                self.factor()?
            };
            product = Number {
                rational: &product.rational * &factor.rational
                    + &product.root * &factor.root * &self.radicand,
                root: product.rational * factor.root + product.root * factor.rational,
            };
        }
    }

    fn inverse(&self, number: &Number) -> Result<Number> {
        let norm = number.rational.pow(2) - number.root.pow(2) * &self.radicand;
        if norm.is_zero() {
            return Err(Error::Input("the formula divides by zero".into()));
        }
        Ok(Number {
            rational: &number.rational / &norm,
            root: -&number.root / norm,
        })
    }

    fn factor(&mut self) -> Result<Number> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(Error::Limit(format!(
                "the formula is nested more than {MAX_NESTING} deep"
            )));
        }
        let number = if self.eat("(") {
            let inner = self.sum()?;
            if !self.eat(")") {
                return Err(self.unexpected("`)`"));
            }
            inner
        } else if self.eat("sqrt") || self.eat("√") {
            let inner = self.factor()?;
            self.square_root(&inner)?
        } else if self.eat("-") {
            let inner = self.factor()?;
            Number {
                rational: -inner.rational,
                root: -inner.root,
            }
        } else {
            self.decimal()?.into()
        };
        self.depth -= 1;
        Ok(number)
    }

    fn decimal(&mut self) -> Result<BigRational> {
        let end = self
            .rest
            .find(|letter: char| !letter.is_ascii_digit() && letter != '.');
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let digits = format!("{whole}{fraction}")
            .parse()
            .map_err(|_| self.unexpected("a number"))?;
        self.rest = rest;
        Ok(BigRational::new(
            digits,
            num_traits::pow(BigInt::from(10), fraction.len()),
        ))
    }

    fn square_root(&mut self, number: &Number) -> Result<Number> {
        if !number.root.is_zero() {
            return Err(Error::Input(
                "a root inside a root is not supported: write the number as (a+b*sqrt(D))/c".into(),
            ));
        }
        if number.rational.is_negative() {
            return Err(Error::Input(
                "the square root of a negative number is not real, so it has no continued fraction and no Ostrowski system".into(),
            ));
        }
        // √(n/d) = √(n·d)/d.
        let denominator = number.rational.denom();
        let square = number.rational.numer() * denominator;
        if let Some(root) = exact_root(&square) {
            return Ok(BigRational::new(root, denominator.clone()).into());
        }
        if self.radicand.is_zero() {
            self.radicand = square.clone();
        }
        let root = exact_root(&(square * &self.radicand)).ok_or_else(|| {
            Error::Input(
                "the roots lie in different fields, and a quadratic irrational needs only one"
                    .into(),
            )
        })?;
        Ok(Number {
            rational: BigRational::zero(),
            root: BigRational::new(root, denominator * &self.radicand),
        })
    }
}

fn exact_root(square: &BigInt) -> Option<BigInt> {
    Some(square.sqrt()).filter(|root| root * root == *square)
}

/// Lagrange's algorithm on complete quotients (p + √d)/q, where q divides d − p².
fn expand(number: &Number, radicand: &BigInt) -> Result<System> {
    let common = number.rational.denom() * number.root.denom();
    let mut q = &common * &common * number.root.numer().signum();
    let mut p = (&number.rational * &q).to_integer();
    let d = (&number.root * &q).to_integer().pow(2) * radicand;
    let root = d.sqrt();
    let mut seen = HashMap::new();
    let mut quotients = Vec::new();
    for index in 0..=limits::QUOTIENTS {
        // Dividing by a negative q turns the fractional part of the root the other way.
        let rounding = if q.is_negative() {
            BigInt::one()
        } else {
            BigInt::zero()
        };
        let floor = (&p + &root + rounding).div_floor(&q);
        if index > 0 {
            quotients.push(
                floor
                    .to_u64()
                    .filter(|&a| a <= limits::QUOTIENT)
                    .ok_or_else(quotient_too_large)?,
            );
        }
        p = floor * &q - p;
        q = (&d - &p * &p) / q;
        if let Some(start) = seen.insert((p.clone(), q.clone()), index) {
            let period = quotients.split_off(start);
            return System::new(quotients, period);
        }
    }
    Err(too_many_quotients())
}
