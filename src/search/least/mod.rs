//! The least lookahead of any cell, in time polynomial in the digits of m, with no key enumerated.

mod fooling;
mod gaps;
mod lattice;
mod scale;

use std::sync::OnceLock;

use num_bigint::BigInt;

use crate::cell::point::Point;
use crate::proof::certificate::ByFlag;
use crate::proof::certificate::compact::{Exclusion, Families};
use crate::reader::key::Flag;
use crate::text::abridged;
use crate::{Error, Result, System, multipliers};
pub use fooling::FoolingInputs;
pub(crate) use gaps::Hole;
use gaps::Trial;
use scale::Scale;

/// The answer for one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Least {
    /// The least lookahead c.
    pub lookahead: usize,
    /// The least lookahead at which neighbouring moves leave no gap, whatever the carry.
    pub overlap_bound: usize,
    /// The inputs that refute c − 1, unless c is 0.
    pub fooling: Option<FoolingInputs>,
}

impl Least {
    /// Whether there are gaps, and only the bound on the carry keeps plays out of them.
    pub fn is_below_bound(&self) -> bool {
        self.lookahead < self.overlap_bound
    }
}

/// Decides one cell.
///
/// ```
/// let least = ostro::least(&"silver".parse()?, &58.into())?;
/// assert_eq!((least.lookahead, least.overlap_bound), (6, 7));
/// # Ok::<(), ostro::Error>(())
/// ```
pub fn least(system: &System, multiplier: &BigInt) -> Result<Least> {
    Solver::new(system, multiplier)?.least(multiplier)
}

/// Decides many cells of one system, with tables that they share.
pub struct Solver {
    system: System,
    largest: BigInt,
    /// No multiplier up to `largest` has an overlap bound above this.
    enough: usize,
    /// The places that the first scale has. Each later one has twice as many as the one before.
    length: usize,
    scales: [OnceLock<Scale>; 4],
}

impl Solver {
    /// For the multipliers up to `largest`.
    pub fn new(system: &System, largest: &BigInt) -> Result<Self> {
        multipliers::check(largest)?;
        // The first place whose distance is at least `factor` times smaller than that of `from`.
        let shrunk = |from: usize, factor: BigInt| {
            from + 1
                + Point::places(system, from + 1)
                    .take_while(|place| place.g < factor)
                    .count()
        };
        let enough = shrunk(system.phases(), 2 * largest);
        // A step of a fence is at most (a + 3)·m times its range, since α has no quotient above a.
        // So with this much to spare, the scale orders all the points of a search exactly.
        let spare = largest * largest * 8 * (system.largest_quotient() + 3);
        let length = shrunk(system.phases() + enough + 4, spare) + 1;
        Ok(Self {
            system: system.clone(),
            largest: largest.clone(),
            enough,
            length,
            scales: Default::default(),
        })
    }

    /// Decides a cell, and refutes the lookahead below its answer.
    pub fn least(&self, multiplier: &BigInt) -> Result<Least> {
        multipliers::check(multiplier)?;
        if *multiplier > self.largest {
            return least(&self.system, multiplier);
        }
        let overlap_bound = self.overlap_bound(multiplier);
        for smaller in (0..overlap_bound).rev() {
            if let Some(trap) = self.trial(multiplier, smaller, 0).trap()? {
                let fooling = (0..self.scales.len())
                    .find_map(|level| self.trial(multiplier, smaller, level).fooling_inputs(&trap))
                    .ok_or_else(|| {
                        self.unproved(
                            multiplier,
                            smaller + 1,
                            "no inputs were found that refute one less",
                        )
                    })?;
                return Ok(Least {
                    lookahead: smaller + 1,
                    overlap_bound,
                    fooling: Some(fooling),
                });
            }
        }
        Ok(Least {
            lookahead: 0,
            overlap_bound,
            fooling: None,
        })
    }

    /// The proofs that no play meets a gap of any phase, or a seam.
    pub(crate) fn exclusions(
        &self,
        multiplier: &BigInt,
        lookahead: usize,
    ) -> Result<(Vec<ByFlag<Exclusion>>, ByFlag<Exclusion>)> {
        let trial = self.trial(multiplier, lookahead, 0);
        let both = |hole: &dyn Fn(Flag) -> Hole| {
            ByFlag::try_from_fn(|flag| {
                trial
                    .exclusion(hole(flag))?
                    .ok_or_else(|| self.unproved(multiplier, lookahead, "a gap has no fence"))
            })
        };
        let gaps = (0..self.system.phases())
            .map(|phase| both(&|flag| Hole::Gap(phase, flag)))
            .collect::<Result<_>>()?;
        Ok((gaps, both(&Hole::Seam)?))
    }

    /// The least and the largest x that a play can have in these families of points.
    pub(crate) fn reach(
        &self,
        multiplier: &BigInt,
        lookahead: usize,
        hole: Hole,
        by: Families,
    ) -> [BigInt; 2] {
        self.trial(multiplier, lookahead, 0).search(hole, by, 0).xs
    }

    fn scale(&self, level: usize) -> &Scale {
        self.scales[level].get_or_init(|| Scale::new(&self.system, self.length << level))
    }

    fn trial<'a>(&'a self, multiplier: &'a BigInt, lookahead: usize, level: usize) -> Trial<'a> {
        Trial {
            system: &self.system,
            scale: self.scale(level),
            multiplier,
            lookahead,
        }
    }

    /// The least c with m(|θ_{t+c}| + |θ_{t+c+1}|) ≤ |θ_{t+1}| at every phase t.
    fn overlap_bound(&self, multiplier: &BigInt) -> usize {
        let scale = self.scale(0);
        (0..self.system.phases()).fold(0, |bound, phase| {
            let overlaps = |c: usize| {
                (scale.distance(phase + c) + scale.distance(phase + c + 1)) * multiplier
                    <= *scale.distance(phase + 1)
            };
            // Most phases agree with the bound so far, so that is the first probe.
            let (mut low, mut high, mut probe) = (bound, self.enough, bound);
            while low < high {
                (low, high) = if overlaps(probe) {
                    (low, probe)
                } else {
                    (probe + 1, high)
                };
                probe = low.midpoint(high);
            }
            low
        })
    }

    fn unproved(&self, multiplier: &BigInt, lookahead: usize, cause: &str) -> Error {
        Error::Unproved(format!(
            "the upper and lower bounds do not meet for {} ×{}: the search gives lookahead {lookahead}, but {cause}",
            self.system,
            abridged(multiplier)
        ))
    }
}
