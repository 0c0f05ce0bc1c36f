//! Fooling inputs: no reader manages with one digit less.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::cell::{Cell, Places};
use super::json::{Big, records};
use super::require;

const MAX_GROUPS: usize = 8;
const MAX_INPUTS: usize = 8;

records! {
    pub struct Refutation { place: usize, groups: Vec<Vec<Input>> }

    struct Input { value: Big, digits: Vec<u64> }
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("there is none, so nothing shows that the lookahead is least")]
    Missing,
    #[error("lookahead 0 has nothing below it, so this must be null")]
    Needless,
    #[error("it needs 1 to {MAX_GROUPS} groups of 1 to {MAX_INPUTS} inputs")]
    Shape,
    #[error(
        "the input {input} has the digit {digit} at place {place}, which is outside the alphabet"
    )]
    Alphabet {
        input: BigInt,
        digit: u64,
        place: usize,
    },
    #[error("the input {input} has its largest digit at place {place} with no zero below it")]
    Illegal { input: BigInt, place: usize },
    #[error("the digits of the input {input} spell another number")]
    Value { input: BigInt },
    #[error("no input has a digit past place {place}, so a reader can tell them all apart")]
    Place { place: usize },
    #[error("the inputs {first} and {second} differ at place {place}, where they must agree")]
    Disagree {
        first: BigInt,
        second: BigInt,
        place: usize,
    },
    #[error("the inputs fool no reader: low digits of value {value} serve them all")]
    Served { value: BigInt },
}

/// Checks that `refutation` rules out the lookahead just below the claimed one.
pub fn check(cell: &Cell, refutation: Option<&Refutation>) -> Result<(), Fault> {
    let &Refutation { place, ref groups } = match (cell.lookahead, refutation) {
        (0, None) => return Ok(()),
        (0, Some(_)) => return Err(Fault::Needless),
        (_, None) => return Err(Fault::Missing),
        (_, Some(refutation)) => refutation,
    };
    require!((1..=MAX_GROUPS).contains(&groups.len()), Fault::Shape);
    for group in groups {
        require!((1..=MAX_INPUTS).contains(&group.len()), Fault::Shape);
        group.iter().try_for_each(|input| input.check(cell))?;
    }
    // Otherwise the inputs are all equal. This also bounds q_t by a number that the file holds.
    let goes_on = |input: &Input| input.digits.iter().rposition(|&digit| digit > 0) > Some(place);
    require!(groups.iter().flatten().any(goes_on), Fault::Place { place });
    for group in groups {
        for input in group {
            input.agrees(&groups[0][0], place + cell.lookahead)?;
            input.agrees(&group[0], place + cell.lookahead + 1)?;
        }
    }
    let mut places = Places::new(cell);
    (0..=place).for_each(|_| places.ascend());
    let mut served = common(groups.iter().map(|group| {
        let products = group.iter().map(|input| &*cell.multiplier * &*input.value);
        let shared = common(products.map(|product| low_values(cell, product, place + 1)));
        drop_digit(cell, &places, &shared)
    }));
    let least = served.pop_first();
    least.map_or(Ok(()), |value| Err(Fault::Served { value }))
}

impl Input {
    fn digit(&self, place: usize) -> u64 {
        self.digits.get(place).copied().unwrap_or(0)
    }

    /// The digits are legal, and spell the value.
    fn check(&self, cell: &Cell) -> Result<(), Fault> {
        let value = || self.value.clone();
        let (mut places, mut rest) = (Places::new(cell), value());
        for (place, &digit) in self.digits.iter().enumerate() {
            let quotient = cell.a(place + 1);
            let largest = if place == 0 { quotient - 1 } else { quotient };
            require!(
                digit <= largest,
                Fault::Alphabet {
                    input: value(),
                    digit,
                    place
                }
            );
            let legal = digit < quotient || self.digits[place - 1] == 0;
            require!(
                legal,
                Fault::Illegal {
                    input: value(),
                    place
                }
            );
            rest -= &places.current * digit;
            // Once a place exceeds the value, any digit but 0 overshoots whether it grows or not.
            if places.current <= *self.value {
                places.ascend();
            }
        }
        require!(rest.is_zero(), Fault::Value { input: value() });
        Ok(())
    }

    fn agrees(&self, other: &Self, length: usize) -> Result<(), Fault> {
        for place in 0..length {
            let fault = || Fault::Disagree {
                first: other.value.clone(),
                second: self.value.clone(),
                place,
            };
            require!(self.digit(place) == other.digit(place), fault());
        }
        Ok(())
    }
}

/// L_k(M): the values that the digits 0 … k can have in a spelling of `number`.
fn low_values(cell: &Cell, number: BigInt, k: usize) -> BTreeSet<BigInt> {
    let mut places = Places::new(cell);
    while places.current <= number {
        places.ascend();
    }
    let mut values = BTreeSet::from([number]);
    while places.k > k {
        values = drop_digit(cell, &places, &values);
        places.descend();
    }
    values
}

/// From L_k to L_{k−1}. The rest must be below q_k + q_{k−1} ≤ 2·q_k, so only two digits can fit.
fn drop_digit(cell: &Cell, places: &Places, values: &BTreeSet<BigInt>) -> BTreeSet<BigInt> {
    let largest = BigInt::from(cell.a(places.k + 1));
    let bound = &places.current + &places.below;
    let mut lower = BTreeSet::new();
    for value in values {
        let most = value / &places.current;
        for digit in [&most - 1, most] {
            let rest = value - &digit * &places.current;
            if !digit.is_negative() && digit <= largest && rest < bound {
                lower.insert(rest);
            }
        }
    }
    lower
}

fn common(sets: impl Iterator<Item = BTreeSet<BigInt>>) -> BTreeSet<BigInt> {
    sets.reduce(|left, right| &left & &right)
        .expect("`check` has seen that no list is empty")
}
