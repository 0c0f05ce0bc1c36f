//! The full gap of one phase, measured against the points that could lie in it.
//!
//! One end of the gap is a lattice point at the edge of the carry's box. So the box meets the gap
//! exactly when some lattice vector is shorter than the gap and leads from that end into the box.
//! The best such vectors are the semiconvergents, which `docs/law-certificates.md` calls *probes*.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use crate::System;
use crate::cell::field::{Field, Surd};
use crate::cell::point::Point;

/// The vector B_place + times·B_{place+1} of one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    pub phase: usize,
    pub place: usize,
    pub times: u64,
}

/// A lookahead with the multiplier `numerator / denominator`. A law needs such fractions, since
/// they follow a recurrence where their whole parts do not.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub lookahead: usize,
    pub numerator: BigInt,
    pub denominator: BigInt,
}

impl Trial {
    pub fn whole(lookahead: usize, multiplier: BigInt) -> Self {
        Self {
            lookahead,
            numerator: multiplier,
            denominator: 1.into(),
        }
    }
}

/// Measures the gaps of one system. Every length is a point of phase 0, whose offset is that
/// length: a later phase has the same lengths, all divided by one positive number.
#[derive(Clone, Debug)]
pub(crate) struct Gaps {
    pub system: System,
    pub field: Field,
    /// B₋₁, B₀, B₁, … of phase 0, as far as they have been asked for.
    places: Vec<Point>,
}

impl Gaps {
    pub fn new(system: &System) -> Self {
        Self {
            system: system.clone(),
            field: Field::new(system),
            places: vec![Point::new(0, 1), Point::new(1, 0)],
        }
    }

    /// The place before B_index, at phase 0.
    pub fn place_before(&mut self, index: usize) -> Point {
        while self.places.len() <= index {
            let known = self.places.len();
            let quotient = self.system.quotient(known - 2).into();
            let next = self.places[known - 1].clone() * &quotient + self.places[known - 2].clone();
            self.places.push(next);
        }
        self.places[index].clone()
    }

    /// How the offset of a point of phase 0 compares with zero.
    pub fn sign(&self, point: &Point) -> Ordering {
        self.field.offset(0, point).sign()
    }

    /// |θ_index|, the distance from q_index·α to the nearest integer.
    fn distance(&mut self, index: usize) -> Point {
        let sign = if index.is_multiple_of(2) { -1 } else { 1 };
        self.place_before(index + 1) * &sign.into()
    }

    /// The first coordinate of B_index at this phase, by Cramer's rule.
    fn carry(&mut self, phase: usize, index: usize) -> BigInt {
        let (point, axis) = (
            self.place_before(phase + index + 1),
            self.place_before(phase),
        );
        (point.g * axis.h - point.h * axis.g).abs()
    }

    /// How far apart the unread digits of N can put its offset.
    fn spread(&mut self, phase: usize, lookahead: usize) -> Point {
        self.distance(phase + lookahead) + self.distance(phase + lookahead + 1)
    }

    /// The width of the gap, times the trial's denominator. It is negative where moves overlap.
    fn width(&mut self, phase: usize, trial: &Trial) -> Point {
        self.spread(phase, trial.lookahead) * &trial.numerator
            - self.distance(phase + 1) * &trial.denominator
    }

    /// Whether the gap of this phase has any width.
    pub fn is_open(&mut self, phase: usize, trial: &Trial) -> bool {
        let width = self.width(phase, trial);
        self.sign(&width).is_gt()
    }

    /// The real multiplier at which the gap of this phase opens.
    pub fn threshold(&mut self, phase: usize, lookahead: usize) -> Surd {
        let (overlap, spread) = (self.distance(phase + 1), self.spread(phase, lookahead));
        self.field.offset(0, &overlap) / self.field.offset(0, &spread)
    }

    /// The largest whole multiplier with no gap, and a phase that has a gap at the next.
    pub fn narrowest(&mut self, lookahead: usize) -> (BigInt, usize) {
        let mut least = (self.threshold(0, lookahead).floor(), 0);
        for phase in 1..self.system.phases() {
            if self.is_open(phase, &Trial::whole(lookahead, least.0.clone())) {
                least = (self.threshold(phase, lookahead).floor(), phase);
            }
        }
        least
    }

    /// By how much the gap is longer than the probe, times the trial's denominator.
    pub fn slack(&mut self, probe: Probe, trial: &Trial) -> Point {
        let index = probe.phase + probe.place;
        let length = self.distance(index) - self.distance(index + 1) * &probe.times.into();
        self.width(probe.phase, trial) - length * &trial.denominator
    }

    /// By how much the box is wider than the probe, times the trial's denominator.
    pub fn room(&mut self, probe: Probe, trial: &Trial) -> BigInt {
        let Probe { phase, place, .. } = probe;
        let mut used = self.carry(phase, place) + self.carry(phase, place + 1) * probe.times;
        if trial.lookahead.is_multiple_of(2) {
            used -= self.system.quotient(phase);
        }
        &trial.numerator * self.carry(phase, trial.lookahead) - used * &trial.denominator
    }

    /// The shortest probe of this phase that the box has room for, or else the longest of all.
    pub fn best_probe(&mut self, phase: usize, trial: &Trial) -> Probe {
        let at = |place| Probe {
            phase,
            place,
            times: 0,
        };
        // Near its threshold a multiplier is about as large as B_c, so the box is as wide as B_2c.
        let mut place = 2 * trial.lookahead + trial.lookahead % 2;
        while place >= 2 && !self.room(at(place), trial).is_positive() {
            place -= 2;
        }
        while self.room(at(place + 2), trial).is_positive() {
            place += 2;
        }
        let step = self.carry(phase, place + 1) * &trial.denominator;
        let times = Integer::div_floor(&(self.room(at(place), trial) - 1), &step);
        Probe {
            times: times.to_u64().unwrap_or(0),
            ..at(place)
        }
    }

    /// Whether the probe leads to a point of the box that lies in the gap.
    pub fn is_trap(&mut self, probe: Probe, trial: &Trial) -> bool {
        let slack = self.slack(probe, trial);
        self.sign(&slack).is_gt() && self.room(probe, trial).is_positive()
    }

    /// The best probe of each phase that has a gap at the multiplier `widest`, for `trial`.
    pub fn probes(&mut self, widest: &Trial, trial: &Trial) -> Vec<Probe> {
        let mut probes = Vec::new();
        for phase in 0..self.system.phases() {
            if self.is_open(phase, widest) {
                probes.push(self.best_probe(phase, trial));
            }
        }
        probes
    }

    /// A probe that leads into a gap, if any does.
    pub fn trap(&mut self, trial: &Trial) -> Option<Probe> {
        let probes = self.probes(trial, trial);
        probes.into_iter().find(|&probe| self.is_trap(probe, trial))
    }
}
