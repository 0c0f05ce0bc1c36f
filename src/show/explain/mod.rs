//! The argument for a cell, a law or a comparison, in a form that can be checked by hand.
//!
//! For a cell, `upper` shows that the lookahead is enough, and `lower` that one less is not.

mod comparison;
mod law;
mod lower;
mod numbers;
mod upper;

use num_bigint::BigInt;

use crate::cell::field::Field;
use crate::cell::point::Point;
use crate::proof::certificate::Refutation;
use crate::search::least::FoolingInputs;
use crate::text::join;
use crate::{Cell, Result, System};
pub use comparison::comparison;
pub use law::explain_law;

/// How much to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// About a screenful: long numbers are cut, and only some phases are shown.
    Brief,
    /// Every phase, and every digit of every number.
    Full,
}

/// The least lookahead of a cell, and the text that explains it. The fooling inputs are those of
/// `refutation`, if a verified one is given.
///
/// ```
/// use ostro::explain::{Detail, explain};
///
/// let (lookahead, text) = explain(&"golden".parse()?, &2.into(), None, Detail::Brief)?;
/// assert_eq!(lookahead, 3);
/// assert!(text.contains("0 or 2 for 2·10 = 20"));
/// # Ok::<(), ostro::Error>(())
/// ```
pub fn explain(
    system: &System,
    multiplier: &BigInt,
    refutation: Option<&Refutation>,
    detail: Detail,
) -> Result<(usize, String)> {
    let cell = Cell::new(system, multiplier)?;
    let least = cell.least()?;
    let lookahead = least.lookahead;
    let text = Explanation {
        system,
        multiplier,
        lookahead,
        field: Field::new(system),
        detail,
    };
    let places = Point::places(system, 0).take(6).map(|place| place.g);
    let mut lines = vec![
        format!(
            "{system} ×{}: the least lookahead is {lookahead}.",
            text.integer(multiplier)
        ),
        format!(
            "α = {} {}, with the places q0, q1, … = {}, …",
            system.continued_fraction(),
            text.equals(&text.field.ratios()[0], numbers::USUAL_PLACES),
            join(places, ", ")
        ),
        String::new(),
    ];
    lines.extend(text.why_enough(&cell.exclusions(lookahead)?, least.overlap_bound));
    lines.push(String::new());
    let given = refutation.map(|refutation| FoolingInputs {
        place: refutation.place,
        groups: refutation
            .groups
            .iter()
            .map(|group| group.iter().map(|input| input.value.0.clone()).collect())
            .collect(),
    });
    match given.or(least.fooling).filter(|_| lookahead > 0) {
        Some(fooling) => lines.extend(text.why_not_less(&fooling)),
        None => lines.push("No lookahead is smaller than 0.".into()),
    }
    Ok((lookahead, lines.join("\n")))
}

/// A cell with its least lookahead, and how much to say about it.
struct Explanation<'a> {
    system: &'a System,
    multiplier: &'a BigInt,
    lookahead: usize,
    field: Field,
    detail: Detail,
}
