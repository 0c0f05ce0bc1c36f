//! The arguments and JSON fields that name cells.

use clap::Args;
use ostro::{Cell, Multipliers, System};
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
pub struct OneCell {
    #[arg(help = SYSTEM_HELP, allow_hyphen_values = true)]
    system: String,
    /// A multiplier such as 7 or 10^100
    #[arg(value_name = "M", allow_negative_numbers = true)]
    multiplier: String,
}

impl OneCell {
    pub fn parse(&self) -> Result<Cell> {
        let system = self.system.parse()?;
        let multiplier = self.multiplier.parse::<Multipliers>()?.single()?;
        Ok(Cell::new(&system, &multiplier)?)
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
    pub fn new(cell: &'a Cell, rest: T) -> Self {
        Self {
            preperiod: cell.system().preperiod(),
            period: cell.system().period(),
            multiplier: cell.multiplier().to_string(),
            rest,
        }
    }
}
