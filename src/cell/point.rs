//! Lattice points, and the valid range in terms of them.

use std::ops::{Add, Mul, Sub};

use num_bigint::BigInt;

use super::flag::Flag;
use crate::System;

/// G·q_t + H·q_{t−1}, in the coordinates of some phase t. Its offset is H − G·r_t.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    /// How many of the place q_t it holds: the G of the manual.
    pub g: BigInt,
    /// How many of the place before it holds: the H of the manual.
    pub h: BigInt,
}

impl Point {
    /// The point (G, H).
    pub fn new(g: impl Into<BigInt>, h: impl Into<BigInt>) -> Self {
        Self {
            g: g.into(),
            h: h.into(),
        }
    }

    /// B₀, B₁, …: the places q_t, q_{t+1}, … as points of phase t. H/G runs through the
    /// convergents of r_t.
    pub fn places(system: &System, phase: usize) -> impl Iterator<Item = Self> + '_ {
        (phase..).scan(
            (Self::new(0, 1), Self::new(1, 0)),
            |(before, here), place| {
                let quotient = system.quotient(place);
                let next = Self::new(
                    &here.g * quotient + &before.g,
                    &here.h * quotient + &before.h,
                );
                *before = std::mem::replace(here, next);
                Some(before.clone())
            },
        )
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.g + other.g, self.h + other.h)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.g - other.g, self.h - other.h)
    }
}

impl Mul<&BigInt> for Point {
    type Output = Self;

    fn mul(self, factor: &BigInt) -> Self {
        Self::new(self.g * factor, self.h * factor)
    }
}

/// The low and the high end of the valid range. `place(k)` is B_k, as a point or as its offset,
/// and the ends come back in the same form.
pub(crate) fn valid_range<T>(
    multiplier: &BigInt,
    lookahead: usize,
    flag: Flag,
    place: impl Fn(usize) -> T,
) -> [T; 2]
where
    T: Add<Output = T> + Sub<Output = T> + for<'a> Mul<&'a BigInt, Output = T>,
{
    // The unread digits add between −near and −far, and the unwritten ones between −B₁ and −B₀.
    let far = place(lookahead + 1);
    let near = match flag {
        Flag::Full => place(lookahead),
        Flag::Reduced => place(lookahead) + place(lookahead + 1),
    };
    let (low, high) = if lookahead.is_multiple_of(2) {
        (far, near)
    } else {
        (near, far)
    };
    [low * multiplier - place(1), high * multiplier - place(0)]
}
