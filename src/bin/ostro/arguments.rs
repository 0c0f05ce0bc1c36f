//! The arguments and JSON fields that name cells.

use clap::Args;
use num_bigint::BigInt;
use ostro::text::abridged;
use ostro::{Multipliers, System};
use serde::Serialize;

use crate::failure::Result;

pub const SYSTEM_HELP: &str = "golden, silver, bronze, sqrt3, v1 or v2; a period, 2,1,3,1; a continued fraction, \
    [0;3,1,(1,2)] or [0 3 1] [1 2]; or a quadratic irrational, (5+sqrt(13))/6";
pub const MULTIPLIERS_HELP: &str =
    "A multiplier such as 7 or 10^100, a range 2..9, or a list 2,5,7";

#[derive(Args)]
pub struct Cells {
    #[arg(help = SYSTEM_HELP, allow_hyphen_values = true)]
    system: String,
    #[arg(value_name = "M", help = MULTIPLIERS_HELP, allow_negative_numbers = true)]
    multipliers: String,
}

impl Cells {
    pub fn parse(&self) -> Result<(System, Multipliers)> {
        Ok((self.system.parse()?, self.multipliers.parse()?))
    }
}

#[derive(Args)]
pub struct Cell {
    #[arg(help = SYSTEM_HELP, allow_hyphen_values = true)]
    system: String,
    /// A multiplier such as 7 or 10^100
    #[arg(value_name = "M", allow_negative_numbers = true)]
    multiplier: String,
}

impl Cell {
    pub fn parse(&self) -> Result<(System, BigInt)> {
        Ok((
            self.system.parse()?,
            self.multiplier.parse::<Multipliers>()?.single()?,
        ))
    }
}

/// A JSON line about a cell: the fields that name it, then those of `rest`.
#[derive(Serialize)]
pub struct CellLine<'a, T> {
    pub preperiod: &'a [u64],
    pub period: &'a [u64],
    pub multiplier: String,
    #[serde(flatten)]
    pub rest: T,
}

impl<'a, T> CellLine<'a, T> {
    pub fn new(system: &'a System, multiplier: &BigInt, rest: T) -> Self {
        Self {
            preperiod: system.preperiod(),
            period: system.period(),
            multiplier: multiplier.to_string(),
            rest,
        }
    }
}

/// As in `golden ×2`.
pub fn cell_name(system: &System, multiplier: &BigInt) -> String {
    format!("{system} ×{}", abridged(multiplier))
}
