//! Exact numbers as text.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{Detail, Explanation};
use crate::cell::field::Surd;
use crate::text::abridged;

impl Explanation<'_> {
    pub(super) fn integer(&self, number: &BigInt) -> String {
        let text = if self.detail == Detail::Full {
            number.to_string()
        } else {
            abridged(number)
        };
        text.replace('-', "−")
    }

    /// `= (−1 + √5)/2 ≈ 0.6180`, or the decimal alone where the exact form is too long to read.
    pub(super) fn equals(&self, number: &Surd) -> String {
        let exact = self.exact(number.clone());
        if number.root.is_zero() {
            format!("= {exact}")
        } else if exact.chars().count() <= 40 || self.detail == Detail::Full {
            format!("= {exact} ≈ {}", self.decimal(number))
        } else {
            format!("≈ {}", self.decimal(number))
        }
    }

    fn exact(&self, mut number: Surd) -> String {
        // Small square factors come out of the root, as in 2√6.
        let mut radicand = self.field.radicand().clone();
        for factor in 2..100u32 {
            while (&radicand % factor.pow(2)).is_zero() {
                radicand /= factor.pow(2);
                number.root *= factor;
            }
        }
        let Surd {
            rational,
            root,
            denominator,
            ..
        } = number.reduced();
        let factor = if root.abs().is_one() {
            String::new()
        } else {
            root.abs().to_string()
        };
        let sign = if root.is_negative() { "-" } else { "+" };
        let numerator = match (rational.is_zero(), root.is_zero()) {
            (_, true) => rational.to_string(),
            (true, false) => format!("{}{factor}√{radicand}", sign.trim_start_matches('+')),
            (false, false) if denominator.is_one() => {
                format!("{rational} {sign} {factor}√{radicand}")
            }
            (false, false) => format!("({rational} {sign} {factor}√{radicand})"),
        };
        if denominator.is_one() {
            numerator
        } else {
            format!("{numerator}/{denominator}")
        }
        .replace('-', "−")
    }

    /// Rounded, with enough places to show the window, which is about 1/a² at its narrow end.
    pub(super) fn decimal(&self, number: &Surd) -> String {
        let places = 4 + 2 * self.system.largest_quotient().ilog10() as usize;
        let scale = Surd::fraction(num_traits::pow(BigInt::from(10), places), 1);
        let rounded = self
            .field
            .floor(&(&self.field.product(number, &scale) + &Surd::fraction(1, 2)));
        let digits = format!("{:0>width$}", rounded.abs().to_string(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        format!(
            "{}{whole}.{fraction}",
            if self.field.sign(number).is_lt() {
                "−"
            } else {
                ""
            }
        )
    }
}
