//! Whether one lookahead is enough: does some play meet a gap or a seam?
//!
//! `docs/certificates.md` defines the families of points that are searched here.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::exclusion::{Exclusion, Families, Hole};
use super::lattice::Search;
use super::scale::{Scale, alternate};
use crate::cell::point::{Point, valid_range};
use crate::reader::key::Flag;
use crate::{System, limits};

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

/// What a search finds in one hole, or in all those of a lookahead.
pub(super) enum Finding<Proof> {
    /// No play meets a hole, and this is why.
    Clear(Proof),
    Trap(Trap),
    /// This phase of the preperiod has too many outputs to try.
    Undecided {
        phase: usize,
    },
}

/// One cell at one lookahead.
pub(super) struct Trial<'a> {
    pub system: &'a System,
    pub scale: &'a Scale,
    pub multiplier: &'a BigInt,
    pub lookahead: usize,
}

impl Trial<'_> {
    /// Whether the lookahead is enough.
    pub fn decide(&self) -> Finding<()> {
        let (start, phases) = (self.system.preperiod().len(), self.system.phases());
        let is_empty =
            |&phase: &usize| matches!(self.range(phase, Flag::Full), [low, high] if low > high);
        if let Some(phase) = (start..phases).chain(0..start).find(is_empty) {
            return Finding::Trap(Trap::EmptyRange(phase));
        }
        let gaps = |phase| Flag::BOTH.map(|flag| Hole::Gap(phase, flag));
        let holes = (start..phases)
            .flat_map(gaps)
            .chain(Flag::BOTH.map(Hole::Seam))
            .chain((0..start).flat_map(gaps));
        // A phase that is past the limit matters only if no other phase decides.
        let mut verdict = Finding::Clear(());
        for hole in holes {
            match self.examine(hole) {
                Finding::Trap(trap) => return Finding::Trap(trap),
                Finding::Clear(_) => {}
                Finding::Undecided { phase } => verdict = Finding::Undecided { phase },
            }
        }
        verdict
    }

    /// The proof that no play meets the hole, if none does.
    pub fn exclusion(&self, hole: Hole) -> Option<Exclusion> {
        let Finding::Clear(by) = self.examine(hole) else {
            return None;
        };
        let families = match by {
            Families::Overlap => 0,
            Families::Carry | Families::Debt => 1,
            Families::Input => self.outputs(hole),
        };
        let fences = (0..families).map(|output| self.search(hole, by, output).fence());
        Some(Exclusion {
            hole,
            by,
            reach: self.search(hole, by, 0).xs,
            fences: fences.collect::<Option<_>>()?,
        })
    }

    fn examine(&self, hole: Hole) -> Finding<Families> {
        let [floor, ceiling] = self.interval(hole);
        if floor >= ceiling {
            return Finding::Clear(Families::Overlap);
        }
        let mut place = 0;
        if let Hole::Gap(phase, flag) = hole {
            place = phase;
            let by = if phase < self.system.preperiod().len() {
                Families::Debt
            } else {
                Families::Carry
            };
            let Some(point) = self.search(hole, by, 0).first() else {
                return Finding::Clear(by);
            };
            if by == Families::Carry {
                return Finding::Trap(Trap::Carry(phase, flag, point));
            }
            if let Some(input) = self.input_owing(&point.g, place, flag) {
                return Finding::Trap(Trap::Input { place, input });
            }
        }
        // Not every debt is m·N − E when there are fewer than m outputs E, so try each of them.
        let outputs = self.outputs(hole);
        for output in 0..outputs.min(limits::PREPERIOD_OUTPUTS) {
            if let Some(Point { g: input, .. }) = self.search(hole, Families::Input, output).first()
            {
                return Finding::Trap(Trap::Input { place, input });
            }
        }
        if outputs > limits::PREPERIOD_OUTPUTS {
            return Finding::Undecided { phase: place };
        }
        Finding::Clear(Families::Input)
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

    /// The box of the points that lie in the hole and that a play could meet, within one family.
    fn search(&self, hole: Hole, by: Families, output: u64) -> Search {
        let (scale, multiplier, heights) = (self.scale, self.multiplier, self.interval(hole));
        let (phase, flag) = match hole {
            Hole::Gap(phase, flag) => (phase, flag),
            Hole::Seam(flag) => (0, flag),
        };
        if by == Families::Carry {
            let top = multiplier * scale.continuant(phase, flag.input_length(self.lookahead));
            let xs = [BigInt::from(1) - self.system.quotient(phase), top - 1];
            return Search {
                base: BigInt::zero(),
                step: scale.offset(phase, 0),
                lift: scale.unit(phase).clone(),
                xs,
                heights,
            };
        }
        // A debt is a whole number, so it is written as a point of phase 0. Its offset at a later
        // phase is a fixed multiple of its offset there, which the scale reduces to the sign (−1)^phase.
        let (step, lift) = (
            alternate(phase, &scale.offset(0, 0)),
            alternate(phase, scale.unit(0)),
        );
        let last_input = self.inputs(phase, flag) - 1;
        if by == Families::Debt {
            let xs = [1 - &scale.places[phase + 1], multiplier * last_input];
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
            step: step * multiplier,
            lift,
            xs: [BigInt::zero(), last_input],
            heights,
        }
    }
}
