//! The claim about a cell, with its limits.

use num_bigint::BigInt;
use num_traits::Signed;

use super::json::{Big, records};
use super::{Unreadable, at_most, require};

const MAX_QUOTIENTS: usize = 1_000;
const MAX_QUOTIENT: u64 = 1_000_000;
const MAX_LOOKAHEAD: usize = 5_000;
const MAX_MULTIPLIER_EXPONENT: u32 = 1_000;

records! {
    /// `lookahead` is the least lookahead that multiplies by `multiplier` in this system.
    #[derive(Debug)]
    pub struct Cell {
        pub preperiod: Vec<u64>,
        pub period: Vec<u64>,
        pub multiplier: Big,
        pub lookahead: usize,
    }
}

impl Cell {
    /// Refuses a claim that means nothing or is past a limit. All else assumes that this passed.
    pub fn admit(&self) -> Result<(), Unreadable> {
        require!(!self.period.is_empty(), Unreadable::EmptyPeriod);
        at_most("the number of quotients", self.phases(), MAX_QUOTIENTS)?;
        for &quotient in self.preperiod.iter().chain(&self.period) {
            require!(quotient > 0, Unreadable::ZeroQuotient);
            at_most("a quotient", quotient, MAX_QUOTIENT)?;
        }
        require!(self.multiplier.is_positive(), Unreadable::ZeroMultiplier);
        if *self.multiplier > BigInt::from(10).pow(MAX_MULTIPLIER_EXPONENT) {
            let (what, limit) = ("the multiplier", format!("10^{MAX_MULTIPLIER_EXPONENT}"));
            return Err(Unreadable::Limit { what, limit });
        }
        at_most("the lookahead", self.lookahead, MAX_LOOKAHEAD)
    }

    /// The number of phases: the lengths of the preperiod and the period together.
    pub fn phases(&self) -> usize {
        self.preperiod.len() + self.period.len()
    }

    /// The phase of `time`.
    pub fn phase(&self, time: usize) -> usize {
        match time.checked_sub(self.preperiod.len()) {
            Some(past) => self.preperiod.len() + past % self.period.len(),
            None => time,
        }
    }

    /// The quotient a_k, for k ≥ 1.
    pub fn a(&self, k: usize) -> u64 {
        let phase = self.phase(k - 1);
        match self.preperiod.get(phase) {
            Some(&quotient) => quotient,
            None => self.period[phase - self.preperiod.len()],
        }
    }
}

/// Two neighbouring places. Only two are kept, since all of them could fill the memory.
pub struct Places<'a> {
    cell: &'a Cell,
    pub k: usize,
    /// The place value q_k.
    pub current: BigInt,
    /// The place value q_{k−1}.
    pub below: BigInt,
}

impl<'a> Places<'a> {
    /// Starts at k = 0.
    pub fn new(cell: &'a Cell) -> Self {
        let (k, current, below) = (0, 1.into(), 0.into());
        Self {
            cell,
            k,
            current,
            below,
        }
    }

    pub fn ascend(&mut self) {
        self.k += 1;
        self.below += &self.current * self.cell.a(self.k);
        std::mem::swap(&mut self.current, &mut self.below);
    }

    pub fn descend(&mut self) {
        std::mem::swap(&mut self.current, &mut self.below);
        self.below -= &self.current * self.cell.a(self.k);
        self.k -= 1;
    }
}
