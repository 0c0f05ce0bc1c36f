//! Digits and values in one system.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::System;
use crate::cell::point::Point;

/// The legal spelling of a natural number, least significant digit first, with no zeros on top.
///
/// ```
/// use ostro::numeration::{spell, value};
///
/// let golden = "golden".parse()?;
/// assert_eq!(spell(&golden, &10.into()), [0, 0, 1, 0, 0, 1]);
/// assert_eq!(value(&golden, &[0, 0, 1, 0, 0, 1]), 10.into());
/// # Ok::<(), ostro::Error>(())
/// ```
pub fn spell(system: &System, number: &BigInt) -> Vec<u64> {
    // Climbs past the number and comes down again, so that only two places are ever held.
    let (mut below, mut place, mut length) = (BigInt::zero(), BigInt::from(1), 0);
    while place <= *number {
        below += &place * system.quotient(length);
        std::mem::swap(&mut below, &mut place);
        length += 1;
    }
    let mut rest = number.clone();
    let mut digits = vec![0; length];
    for (index, digit) in digits.iter_mut().enumerate().rev() {
        place -= &below * system.quotient(index);
        std::mem::swap(&mut below, &mut place);
        *digit = take(&mut rest, &place);
    }
    digits
}

/// The value of any digits, legal or not.
pub fn value(system: &System, digits: &[u64]) -> BigInt {
    // Horner's rule: the digits above each place, as a point of that place.
    let top_down = digits.iter().enumerate().rev();
    let point = top_down.fold(Point::new(0, 0), |above, (place, &digit)| {
        Point::new(&above.g * system.quotient(place) + above.h + digit, above.g)
    });
    point.g
}

/// Takes as many of `place` out of `rest` as fit. That is a digit when `rest` is below a few of the next place.
fn take(rest: &mut BigInt, place: &BigInt) -> u64 {
    if *rest < *place {
        return 0;
    }
    *rest -= place;
    if *rest < *place {
        return 1;
    }
    let (more, remainder) = rest.div_rem(place);
    *rest = remainder;
    1 + more
        .to_u64()
        .expect("a digit is at most a few times its quotient")
}

/// The values that the digits below some place can have, in all the spellings of one number whose
/// digits stay within their quotients. There are at most three.
#[derive(Clone, Debug)]
pub(crate) struct LowValues {
    /// How many digits the values are of.
    length: usize,
    pub values: Vec<BigInt>,
}

impl LowValues {
    /// For the digits below `length`. `None` if the table of `places` does not reach the number.
    pub fn new(system: &System, places: &[BigInt], number: BigInt, length: usize) -> Option<Self> {
        let top = places.partition_point(|place| *place <= number).max(length);
        (top < places.len()).then(|| {
            Self {
                length: top,
                values: vec![number],
            }
            .down_to(system, places, length)
        })
    }

    /// Takes away the top digit in every possible way, until `length` digits (at least one) are left.
    pub fn down_to(mut self, system: &System, places: &[BigInt], length: usize) -> Self {
        let mut rests = Vec::new();
        for top in (length..self.length).rev() {
            // The digits below `top` add up to less than q_top + q_{top−1}.
            let (quotient, place, below) = (system.quotient(top), &places[top], &places[top - 1]);
            for mut rest in self.values.drain(..) {
                let digit = take(&mut rest, place);
                if digit >= 1 && digit - 1 <= quotient && rest < *below {
                    rests.push(&rest + place);
                }
                if digit <= quotient {
                    rests.push(rest);
                }
            }
            rests.sort();
            rests.dedup();
            std::mem::swap(&mut self.values, &mut rests);
        }
        debug_assert!(!self.values.iter().any(Signed::is_negative));
        Self {
            length,
            values: self.values,
        }
    }

    /// Keeps the values that `other` has too.
    pub fn intersect(mut self, other: &Self) -> Self {
        self.values.retain(|value| other.values.contains(value));
        self
    }
}
