//! Where the multipliers lie along the axis, however many digits they have.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::number;
use crate::show::decimal::superscript;
use crate::show::draw::canvas::text_width;
use crate::show::draw::plot::Axis;

/// A number along the axis has at most this many digits.
const MOST_DIGITS: usize = 9;

pub enum Scale {
    Logarithmic,
    /// The axis shows (m − origin)/10^exponent.
    Linear {
        origin: BigInt,
        exponent: usize,
    },
}

impl Scale {
    pub fn new(first: &BigInt, last: &BigInt) -> Self {
        if *last > first * 100 {
            return Self::Logarithmic;
        }
        let digits = |value: BigInt| value.to_string().len();
        let is_narrow = digits(last.clone()) > MOST_DIGITS && (last - first) * 100 < *last;
        let origin = if is_narrow {
            first.clone()
        } else {
            BigInt::zero()
        };
        let exponent = match digits(last - &origin) {
            0..=MOST_DIGITS => 0,
            more => more - 1,
        };
        Self::Linear { origin, exponent }
    }

    /// The place on the axis of m + halves/2. A cell reaches from −1 half to +1.
    pub fn position(&self, multiplier: &BigInt, halves: i8) -> f64 {
        match self {
            Self::Logarithmic => log10(&(multiplier * 2 + halves)) - 2f64.log10(),
            Self::Linear { origin, exponent } => {
                let doubled: BigInt = (multiplier - origin) * 2 + halves;
                // Nine digits after the point are more than a picture can show.
                let unit = num_traits::pow(BigInt::from(10), *exponent);
                let billionths: BigInt = doubled * 500_000_000 / unit;
                billionths.to_f64().unwrap_or_default() / 1e9
            }
        }
    }

    /// The axis for a plot of this width, with as many ticks as have room for their numbers.
    pub fn axis(&self, first: &BigInt, last: &BigInt, width: f64) -> Axis {
        let ends = [self.position(first, -1), self.position(last, 1)];
        let room = |label: &str| (width / (text_width(label) + 24.0)).min(10.0) as u32;
        match self {
            Self::Linear { exponent: 0, .. } => {
                Axis::linear(ends, room(&format!("{:.0}", ends[1])), 0)
            }
            Self::Linear { .. } => Axis::linear(ends, room("1.000"), 4),
            Self::Logarithmic => {
                let name = |exponent: f64| match exponent as usize {
                    small if small < 2 || ends[1] < 5.0 => 10u32.pow(small as u32).to_string(),
                    exponent => power_of_ten(exponent),
                };
                // The last m may be a power of ten, which rounding must not push off the axis.
                let mut axis = Axis::linear([ends[0], ends[1] + 1e-9], room(&name(ends[1])), 0);
                for (exponent, label) in &mut axis.ticks {
                    *label = name(*exponent);
                }
                axis
            }
        }
    }

    pub fn name(&self) -> String {
        let Self::Linear { origin, exponent } = self else {
            return "multiplier m (logarithmic)".into();
        };
        let unit = power_of_ten(*exponent);
        match (origin.is_zero(), exponent) {
            (true, 0) => "multiplier m".into(),
            (true, _) => format!("m / {unit}"),
            (false, 0) => format!("m − {}", bracketed(origin)),
            (false, _) => format!("(m − {}) / {unit}", bracketed(origin)),
        }
    }

    /// The number that the axis gives this multiplier, if it is short enough to write in the plot.
    pub fn label(&self, multiplier: &BigInt) -> Option<String> {
        let label = match self {
            Self::Logarithmic => multiplier.to_string(),
            Self::Linear { origin, .. } => (multiplier - origin).to_string(),
        };
        (label.len() <= MOST_DIGITS).then_some(label)
    }
}

pub fn power_of_ten(exponent: usize) -> String {
    format!("10{}", superscript(exponent))
}

fn bracketed(value: &BigInt) -> String {
    match number(value) {
        difference if difference.contains('−') => format!("({difference})"),
        plain => plain,
    }
}

/// The logarithm of a positive number, which may be too large for a float.
fn log10(value: &BigInt) -> f64 {
    let dropped = value.bits().saturating_sub(64);
    let leading = (value >> dropped).to_f64().unwrap_or_default();
    leading.log10() + dropped as f64 * 2f64.log10()
}
