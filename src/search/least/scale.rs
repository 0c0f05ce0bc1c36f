//! Integer stand-ins for the distances |θ_k| = |q_k·α − p_k|.
//!
//! They are the distances for a far convergent of α, times its denominator. As in `rules`, they
//! order the offsets of points of phase t exactly while the points' G differ by less than |θ_{t−1}|.

use num_bigint::BigInt;
use num_traits::{One, Zero};

use crate::System;
use crate::cell::point::Point;

pub(super) struct Scale {
    /// The places q₀, q₁, … of the system.
    pub places: Vec<BigInt>,
    /// The distances |θ₋₁|, |θ₀|, …, ending in 1 and 0.
    distances: Vec<BigInt>,
}

impl Scale {
    /// For the places below `length`.
    pub fn new(system: &System, length: usize) -> Self {
        let mut distances = vec![BigInt::zero(); length + 2];
        distances[length] = BigInt::one();
        for place in (0..length).rev() {
            distances[place] =
                &distances[place + 1] * system.quotient(place) + &distances[place + 2];
        }
        Self {
            places: Point::places(system, 0)
                .take(length)
                .map(|place| place.g)
                .collect(),
            distances,
        }
    }

    /// The distance |q·α − p| of the convergent at this place.
    pub fn distance(&self, place: usize) -> &BigInt {
        &self.distances[place + 1]
    }

    /// What an offset of 1 is scaled to at this phase: the distance of the place before.
    pub fn unit(&self, phase: usize) -> &BigInt {
        &self.distances[phase]
    }

    /// The scaled offset of B_k at a phase.
    pub fn offset(&self, phase: usize, k: usize) -> BigInt {
        alternate(k + 1, self.distance(phase + k))
    }

    /// G of the point B_k of a phase t, from its value q_{t+k} and its offset.
    pub fn continuant(&self, phase: usize, k: usize) -> BigInt {
        let before = phase
            .checked_sub(1)
            .map_or(&BigInt::ZERO, |before| &self.places[before]);
        (&self.places[phase + k] * self.unit(phase) - before * self.offset(phase, k)) / self.unit(0)
    }
}

/// The number, negated if `power` is odd.
pub(super) fn alternate(power: usize, number: &BigInt) -> BigInt {
    if power.is_multiple_of(2) {
        number.clone()
    } else {
        -number
    }
}
