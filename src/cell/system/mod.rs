//! Ostrowski numeration systems, each given by an eventually periodic continued fraction.

mod error;
mod expansion;
mod formula;
mod list;
mod parse;
mod tokens;

use std::fmt;

use crate::text::join;
use crate::{Result, limits};
pub use error::SystemError;

/// The systems that have a name, with their periods.
pub const NAMED: [(&str, &[u64]); 6] = [
    ("golden", &[1]),
    ("silver", &[2]),
    ("bronze", &[3]),
    ("sqrt3", &[1, 2]),
    ("v1", &[1, 1, 1, 2]),
    ("v2", &[2, 1, 3, 1]),
];

/// The system of α = [0; preperiod, (period)], in its shortest form.
///
/// ```
/// use ostro::System;
///
/// let system: System = "(5+sqrt(13))/6".parse()?;
/// assert_eq!(system, "[0; 2, 3, 3, (3, 3)]".parse()?);
/// assert_eq!((system.preperiod(), system.period()), (&[2][..], &[3][..]));
/// # Ok::<(), ostro::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct System {
    preperiod: Vec<u64>,
    period: Vec<u64>,
}

impl System {
    /// Checks the quotients against the limits, and shortens both parts as far as α allows.
    pub fn new(mut preperiod: Vec<u64>, mut period: Vec<u64>) -> Result<Self> {
        if period.is_empty() {
            return Err(SystemError::EmptyPeriod.into());
        }
        for &quotient in preperiod.iter().chain(&period) {
            if quotient == 0 {
                return Err(SystemError::ZeroQuotient.into());
            }
            if quotient > limits::QUOTIENT {
                return Err(SystemError::QuotientTooLarge.into());
            }
        }
        let repeats = |length: &usize| {
            period.len().is_multiple_of(*length)
                && period[*length..] == period[..period.len() - length]
        };
        period.truncate((1..period.len()).find(repeats).unwrap_or(period.len()));
        let shared = preperiod
            .iter()
            .rev()
            .zip(period.iter().rev().cycle())
            .take_while(|(x, y)| x == y)
            .count();
        preperiod.truncate(preperiod.len() - shared);
        let turn = shared % period.len();
        period.rotate_right(turn);
        if preperiod.len() + period.len() > limits::QUOTIENTS {
            return Err(SystemError::TooManyQuotients.into());
        }
        Ok(Self { preperiod, period })
    }

    /// The same system with the phases that a claim gives it, which need not be the fewest.
    pub(crate) fn as_written(preperiod: &[u64], period: &[u64]) -> Result<Self> {
        let (preperiod, period) = (preperiod.to_vec(), period.to_vec());
        Self::new(preperiod.clone(), period.clone())?;
        Ok(Self { preperiod, period })
    }

    /// The quotients that come once.
    pub fn preperiod(&self) -> &[u64] {
        &self.preperiod
    }

    /// The quotients that repeat.
    pub fn period(&self) -> &[u64] {
        &self.period
    }

    /// How many phases there are: one for each quotient of the preperiod and of the period.
    pub fn phases(&self) -> usize {
        self.preperiod.len() + self.period.len()
    }

    /// The first place with the same future quotients as `place`.
    pub fn phase(&self, place: usize) -> usize {
        match place.checked_sub(self.preperiod.len()) {
            Some(beyond) => self.preperiod.len() + beyond % self.period.len(),
            None => place,
        }
    }

    /// a_{place+1}, the largest digit that a reader may write at this place.
    pub fn quotient(&self, place: usize) -> u64 {
        match place.checked_sub(self.preperiod.len()) {
            Some(beyond) => self.period[beyond % self.period.len()],
            None => self.preperiod[place],
        }
    }

    /// The largest quotient.
    pub fn largest_quotient(&self) -> u64 {
        self.preperiod
            .iter()
            .chain(&self.period)
            .copied()
            .max()
            .unwrap_or(1)
    }

    /// The continued fraction, as in `[0; 3, 1, (1, 2)]`.
    pub fn continued_fraction(&self) -> String {
        continued_fraction(&self.preperiod, &self.period)
    }

    /// Refuses a system with a preperiod for `job`, which only makes sense without one.
    pub fn require_periodic(&self, job: &str) -> Result<()> {
        if self.preperiod.is_empty() {
            return Ok(());
        }
        Err(SystemError::HasPreperiod {
            job: job.into(),
            system: self.clone(),
        }
        .into())
    }
}

/// The name of the system with exactly these quotients, if it has one.
pub fn name_of(preperiod: &[u64], period: &[u64]) -> Option<&'static str> {
    NAMED
        .iter()
        .find(|(_, known)| preperiod.is_empty() && *known == period)
        .map(|(name, _)| *name)
}

/// The name of the system with these quotients, or else its continued fraction.
pub fn describe(preperiod: &[u64], period: &[u64]) -> String {
    name_of(preperiod, period).map_or_else(|| continued_fraction(preperiod, period), Into::into)
}

fn continued_fraction(preperiod: &[u64], period: &[u64]) -> String {
    let preperiod: String = preperiod
        .iter()
        .map(|quotient| format!("{quotient}, "))
        .collect();
    format!("[0; {preperiod}({})]", join(period, ", "))
}

impl fmt::Display for System {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&describe(&self.preperiod, &self.period))
    }
}
