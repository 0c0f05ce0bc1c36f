//! The least lookahead of a sum, between two bounds.

use std::ops::RangeInclusive;

use super::capacity::enough_for_sums;
use super::error::SearchError;
use crate::{Cell, Error, Result, Sum, System};

impl Sum {
    /// The least lookahead is in this range, which is a single number if there is no preperiod.
    ///
    /// Equal inputs show that a sum needs as much as multiplying by its total does. The upper end is
    /// the first lookahead at which no gap holds a point within the bound on the carry.
    ///
    /// ```
    /// let addition: ostro::Sum = "x + y".parse()?;
    /// assert_eq!(addition.lookahead(&"golden".parse()?)?, 3..=3);
    /// assert_eq!(addition.lookahead(&"[0; 1, 2, 1, (2)]".parse()?)?, 2..=3);
    /// # Ok::<(), ostro::Error>(())
    /// ```
    pub fn lookahead(&self, system: &System) -> Result<RangeInclusive<usize>> {
        let total = Cell::new(system, &self.total())?;
        let (at_least, at_most) = match total.least() {
            Ok(least) => (least.lookahead, least.lookahead),
            Err(Error::Search(SearchError::Undecided {
                at_least, at_most, ..
            })) => (at_least, at_most),
            Err(other) => return Err(other),
        };
        Ok(match self.terms() {
            [_] => at_least..=at_most,
            _ => at_least..=enough_for_sums(&total, at_most),
        })
    }
}
