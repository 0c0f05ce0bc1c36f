//! Exact numbers as decimals, with as many places as it takes to tell them apart.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::cell::field::Surd;

fn scaled(number: &Surd, places: usize) -> Surd {
    number.clone() * &num_traits::pow(BigInt::from(10), places)
}

/// The number rounded to so many places after the point.
pub fn decimal(number: &Surd, places: usize) -> String {
    let rounded = (scaled(number, places) + Surd::fraction(1, 2)).floor();
    let digits = format!("{:0>width$}", rounded.abs().to_string(), width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let sign = if number.sign().is_lt() { "−" } else { "" };
    let point = if places > 0 { "." } else { "" };
    format!("{sign}{whole}{point}{fraction}")
}

/// The place after the point at which the first digit of a number stands: 2 for ±0.03. It is 0 for
/// a number that is zero, or at least 1 in size.
pub fn leading_place(number: &Surd) -> usize {
    let size = match number.sign() {
        std::cmp::Ordering::Equal => return 0,
        sign if sign.is_lt() => -number,
        _ => number.clone(),
    };
    // The least power of ten that is at least 1/size.
    let below_inverse: BigInt = (Surd::integer(1) / size).ceil() - 1;
    if below_inverse.is_positive() {
        below_inverse.to_string().len()
    } else {
        0
    }
}

/// A positive number to three significant digits: `0.0217`, or `7.28·10⁻⁶` where that is shorter.
pub fn significant(number: &Surd) -> String {
    match leading_place(number) {
        place @ 0..=4 => decimal(number, place + 2),
        place => format!(
            "{}·10⁻{}",
            decimal(&scaled(number, place), 2),
            superscript(place)
        ),
    }
}

/// A number in raised digits, for an exponent.
pub fn superscript(number: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = number.to_string().into_bytes().into_iter();
    digits
        .map(|digit| RAISED[usize::from(digit - b'0')])
        .collect()
}
