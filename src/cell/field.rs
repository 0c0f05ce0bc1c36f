//! Exact arithmetic in Q(√D), the field of a system.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use crate::System;
use crate::cell::point::Point;

/// (a + b√D)/n with n > 0. Sums and products are not brought to lowest terms.
#[derive(Clone, Debug)]
pub struct Surd {
    /// a.
    pub rational: BigInt,
    /// b.
    pub root: BigInt,
    /// n.
    pub denominator: BigInt,
}

impl Surd {
    /// The rational number `numerator / denominator`, for a positive denominator.
    pub fn fraction(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Self {
        Self {
            rational: numerator.into(),
            root: BigInt::zero(),
            denominator: denominator.into(),
        }
    }

    /// The same number in lowest terms.
    pub fn reduced(self) -> Self {
        let common = self.rational.gcd(&self.root).gcd(&self.denominator);
        Self {
            rational: self.rational / &common,
            root: self.root / &common,
            denominator: self.denominator / common,
        }
    }
}

impl Add for &Surd {
    type Output = Surd;

    fn add(self, other: Self) -> Surd {
        Surd {
            rational: &self.rational * &other.denominator + &other.rational * &self.denominator,
            root: &self.root * &other.denominator + &other.root * &self.denominator,
            denominator: &self.denominator * &other.denominator,
        }
    }
}

impl Neg for &Surd {
    type Output = Surd;

    fn neg(self) -> Surd {
        Surd {
            rational: -&self.rational,
            root: -&self.root,
            denominator: self.denominator.clone(),
        }
    }
}

impl Sub for &Surd {
    type Output = Surd;

    fn sub(self, other: Self) -> Surd {
        self + &-other
    }
}

/// The field of a system, with the ratio r_t = [0; a_{t+1}, a_{t+2}, …] of each phase.
///
/// ```
/// use ostro::{field::Field, point::Point};
///
/// let field = Field::new(&"golden".parse()?);
/// assert_eq!(*field.radicand(), 5.into());
/// // 5/8 is just above (√5 − 1)/2.
/// assert!(field.sign(&field.offset(0, &Point::new(8, 5))).is_gt());
/// # Ok::<(), ostro::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    radicand: BigInt,
    ratios: Vec<Surd>,
}

impl Field {
    /// Solves the equation of the period, and works back from its root through every phase.
    pub fn new(system: &System) -> Self {
        let (start, length) = (system.preperiod().len(), system.period().len());
        let last: Vec<Point> = Point::places(system, start)
            .skip(length - 1)
            .take(2)
            .collect();
        // After one period r is back: r = (H_p + r·H_{p−1}) / (G_p + r·G_{p−1}).
        let (square, linear, constant) = (&last[0].g, &last[1].g - &last[0].h, &last[1].h);
        let content = square.gcd(&linear).gcd(constant);
        let (square, linear, constant) =
            (square / &content, linear / &content, constant / &content);
        let discriminant: BigInt = &linear * &linear + 4 * &square * constant;
        let (radicand, rational, denominator) = if linear.is_even() {
            (discriminant / 4, -linear / 2, square)
        } else {
            (discriminant, -linear, 2 * square)
        };

        let mut ratios = Vec::with_capacity(system.phases());
        let mut next = Surd {
            rational,
            root: BigInt::one(),
            denominator,
        };
        for phase in (0..system.phases()).rev() {
            // r_t = 1/(a + r_{t+1}). The old denominator divides the norm, so the root stays ±1.
            let rational = &next.rational + &next.denominator * system.quotient(phase);
            let denominator = (&rational * &rational - &radicand) / &next.denominator;
            let sign = denominator.signum();
            next = Surd {
                rational: rational * &sign,
                root: -next.root * &sign,
                denominator: denominator * sign,
            };
            ratios.push(next.clone());
        }
        ratios.reverse();
        Self { radicand, ratios }
    }

    /// D.
    pub fn radicand(&self) -> &BigInt {
        &self.radicand
    }

    /// r_t for each phase t.
    pub fn ratios(&self) -> &[Surd] {
        &self.ratios
    }

    /// H − G·r_t, over the denominator of r_t.
    pub fn offset(&self, phase: usize, point: &Point) -> Surd {
        let ratio = &self.ratios[phase];
        Surd {
            rational: &point.h * &ratio.denominator - &point.g * &ratio.rational,
            root: -(&point.g * &ratio.root),
            denominator: ratio.denominator.clone(),
        }
    }

    /// The product of two numbers.
    pub fn product(&self, x: &Surd, y: &Surd) -> Surd {
        Surd {
            rational: &x.rational * &y.rational + &x.root * &y.root * &self.radicand,
            root: &x.rational * &y.root + &x.root * &y.rational,
            denominator: &x.denominator * &y.denominator,
        }
    }

    /// How a number compares with zero.
    pub fn sign(&self, number: &Surd) -> Ordering {
        let signed_square = |x: &BigInt| x * x.abs();
        signed_square(&number.rational).cmp(&-(signed_square(&number.root) * &self.radicand))
    }

    /// The largest integer that is not above the number.
    pub fn floor(&self, number: &Surd) -> BigInt {
        let root = (&number.root * &number.root * &self.radicand).sqrt();
        let root = if number.root.is_negative() {
            -root - 1
        } else {
            root
        };
        (&number.rational + root).div_floor(&number.denominator)
    }
}
