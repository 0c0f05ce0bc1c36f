//! Whether one lookahead is enough: does some play meet a gap or a seam?
//!
//! `docs/certificates.md` defines the families of points that are searched here.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::lattice::Search;
use super::scale::{Scale, alternate};
use crate::cell::point::{Point, valid_range};
use crate::proof::certificate::compact::{Exclusion, Families};
use crate::reader::key::Flag;
use crate::{Error, Result, System, limits};

/// An open interval of offsets from which no move is valid.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hole {
    /// Between neighbouring moves, at this phase.
    Gap(usize, Flag),
    /// Between neighbouring lifts of a pre-read.
    Seam(Flag),
}

/// How the adversary wins.
#[derive(Clone, Debug)]
pub(super) enum Trap {
    /// The valid range of this phase is empty, so the input 0 will do.
    EmptyRange(usize),
    /// This point is in the gap of a periodic phase, and late enough some input leads to it.
    Carry(usize, Flag, Point),
    /// After this input, read up to `place` and the lookahead, no move is valid.
    Input { place: usize, input: BigInt },
}

enum Finding {
    Clear(Families),
    Trap(Trap),
}

/// One cell at one lookahead.
pub(super) struct Trial<'a> {
    pub system: &'a System,
    pub scale: &'a Scale,
    pub multiplier: &'a BigInt,
    pub lookahead: usize,
}

impl Trial<'_> {
    /// A trap, if the lookahead is too small.
    pub fn trap(&self) -> Result<Option<Trap>> {
        let (start, phases) = (self.system.preperiod().len(), self.system.phases());
        let is_empty =
            |&phase: &usize| matches!(self.range(phase, Flag::Full), [low, high] if low > high);
        if let Some(phase) = (start..phases).chain(0..start).find(is_empty) {
            return Ok(Some(Trap::EmptyRange(phase)));
        }
        let gaps = |phase| Flag::BOTH.map(|flag| Hole::Gap(phase, flag));
        let holes = (start..phases)
            .flat_map(gaps)
            .chain(Flag::BOTH.map(Hole::Seam))
            .chain((0..start).flat_map(gaps));
        // A phase that is past the limit matters only if no other phase decides.
        let mut verdict = Ok(None);
        for hole in holes {
            match self.examine(hole) {
                Ok(Finding::Trap(trap)) => return Ok(Some(trap)),
                Ok(Finding::Clear(_)) => {}
                Err(error) => verdict = Err(error),
            }
        }
        verdict
    }

    /// The proof that no play meets the hole, if none does.
    pub fn exclusion(&self, hole: Hole) -> Result<Option<Exclusion>> {
        let Finding::Clear(by) = self.examine(hole)? else {
            return Ok(None);
        };
        let families = match by {
            Families::Overlap => 0,
            Families::Carry | Families::Debt => 1,
            Families::Input => self.outputs(hole),
        };
        let fences: Option<_> = (0..families)
            .map(|output| self.search(hole, by, output).fence())
            .collect();
        Ok(fences.map(|fences| Exclusion { by, fences }))
    }

    fn examine(&self, hole: Hole) -> Result<Finding> {
        let [floor, ceiling] = self.interval(hole);
        if floor >= ceiling {
            return Ok(Finding::Clear(Families::Overlap));
        }
        let mut place = 0;
        if let Hole::Gap(phase, flag) = hole {
            place = phase;
            let by = if phase < self.system.preperiod().len() {
                Families::Debt
            } else {
                Families::Carry
            };
            let Some([x, z]) = self.search(hole, by, 0).first() else {
                return Ok(Finding::Clear(by));
            };
            if by == Families::Carry {
                return Ok(Finding::Trap(Trap::Carry(phase, flag, Point::new(x, z))));
            }
            if let Some(input) = self.input_owing(&x, place, flag) {
                return Ok(Finding::Trap(Trap::Input { place, input }));
            }
        }
        // Not every debt is m·N − E when there are fewer than m outputs E, so try each of them.
        let outputs = self.outputs(hole);
        for output in 0..outputs.min(limits::PREPERIOD_OUTPUTS) {
            if let Some([input, _]) = self.search(hole, Families::Input, output).first() {
                return Ok(Finding::Trap(Trap::Input { place, input }));
            }
        }
        if outputs > limits::PREPERIOD_OUTPUTS {
            return Err(Error::Limit(format!(
                "lookahead {} is undecided: phase {place} of the preperiod has more outputs to try than the limit of {}",
                self.lookahead,
                limits::PREPERIOD_OUTPUTS
            )));
        }
        Ok(Finding::Clear(Families::Input))
    }

    /// An input N with this flag at this place, such that the debt is m·N − E for some E < q_{place+1}.
    pub fn input_owing(&self, debt: &BigInt, place: usize, flag: Flag) -> Option<BigInt> {
        let input = if debt.is_positive() {
            Integer::div_ceil(debt, self.multiplier)
        } else {
            BigInt::zero()
        };
        let output = self.multiplier * &input - debt;
        (output < self.scale.places[place + 1] && input < *self.inputs(place, flag))
            .then_some(input)
    }

    fn inputs(&self, place: usize, flag: Flag) -> &BigInt {
        &self.scale.places[flag.input_length(place + self.lookahead)]
    }

    fn outputs(&self, hole: Hole) -> u64 {
        match hole {
            Hole::Gap(phase, _) => self.scale.places[phase + 1].to_u64().unwrap_or(u64::MAX),
            Hole::Seam(_) => 1,
        }
    }

    fn range(&self, phase: usize, flag: Flag) -> [BigInt; 2] {
        valid_range(self.multiplier, self.lookahead, flag, |k| {
            self.scale.offset(phase, k)
        })
    }

    fn interval(&self, hole: Hole) -> [BigInt; 2] {
        match hole {
            Hole::Gap(phase, flag) => {
                let [low, high] = self.range(phase, flag);
                [high - self.scale.distance(phase), low]
            }
            Hole::Seam(flag) => {
                let [low, high] = self.range(0, flag);
                [high, low + self.scale.distance(1)]
            }
        }
    }

    pub fn search(&self, hole: Hole, by: Families, output: u64) -> Search {
        let (
            Self {
                scale, multiplier, ..
            },
            heights,
        ) = (self, self.interval(hole));
        let (phase, flag) = match hole {
            Hole::Gap(phase, flag) => (phase, flag),
            Hole::Seam(flag) => (0, flag),
        };
        if by == Families::Carry {
            let top = *multiplier * scale.continuant(phase, flag.input_length(self.lookahead));
            let xs = [BigInt::from(1) - self.system.quotient(phase), top - 1];
            return Search {
                base: BigInt::zero(),
                step: scale.offset(phase, 0),
                lift: scale.unit(phase).clone(),
                xs,
                heights,
            };
        }
        // Points of phase 0 keep their scaled offset at later phases, but for its sign.
        let (step, lift) = (
            alternate(phase, &scale.offset(0, 0)),
            alternate(phase, scale.unit(0)),
        );
        let last_input = self.inputs(phase, flag) - 1;
        if by == Families::Debt {
            let xs = [1 - &scale.places[phase + 1], *multiplier * last_input];
            return Search {
                base: BigInt::zero(),
                step,
                lift,
                xs,
                heights,
            };
        }
        Search {
            base: -(&step * output),
            step: step * *multiplier,
            lift,
            xs: [BigInt::zero(), last_input],
            heights,
        }
    }
}
