//! Why one digit less is not enough.

use num_bigint::BigInt;

use super::{Detail, Explanation};
use crate::cell::numeration::{LowValues, spell};
use crate::cell::point::Point;
use crate::search::least::FoolingInputs;
use crate::text::join;

/// A brief table shows this many places on each side of the last digit that the reader sees.
const PLACES_SHOWN: usize = 12;

impl Explanation<'_> {
    pub(super) fn why_not_less(&self, fooling: &FoolingInputs) -> Vec<String> {
        let (less, place) = (self.lookahead - 1, fooling.place);
        let inputs: Vec<&BigInt> = fooling.groups.iter().flatten().collect();
        let largest = inputs
            .iter()
            .map(|&input| input * self.multiplier)
            .max()
            .unwrap_or_default();
        let length = spell(self.system, &largest)
            .len()
            .max(place + self.lookahead)
            + 3;
        let places: Vec<BigInt> = Point::places(self.system, 0)
            .take(length)
            .map(|place| place.g)
            .collect();

        let mut lines = vec![
            format!("Why {less} is not enough"),
            format!(
                "The reader would write {} knowing only {}. These inputs agree there:",
                span('e', place),
                span('d', place + less)
            ),
        ];
        lines.extend(self.digit_table(&inputs, &places, place + less + 1));
        let low_values = |input: &BigInt, length| {
            LowValues::new(self.system, &places, input * self.multiplier, length)
        };
        let demand = |input: &BigInt, length| {
            let values = self.alternatives(low_values(input, length));
            let [m, n, product] = [self.multiplier, input, &(input * self.multiplier)]
                .map(|number| self.integer(number));
            if n.len() > 30 {
                format!("  {values} for m·{}", self.label(&inputs, input))
            } else {
                format!("  {values} for {m}·{n} = {product}")
            }
        };
        if fooling.groups.iter().all(|group| group.len() == 1) {
            lines.push(format!(
                "But in every spelling of the product, {} is",
                sum(place)
            ));
            lines.extend(inputs.iter().map(|input| demand(input, place + 1)));
            lines.push(format!(
                "No value suits {}.",
                if inputs.len() == 2 {
                    "both"
                } else {
                    "them all"
                }
            ));
            return lines;
        }
        for group in &fooling.groups {
            let names = join(group.iter().map(|input| self.label(&inputs, input)), ", ");
            lines.push(format!(
                "The inputs {names} agree on d{} too. In their products {} is",
                place + less + 1,
                sum(place + 1)
            ));
            lines.extend(group.iter().map(|input| demand(input, place + 2)));
            let sets = group
                .iter()
                .filter_map(|input| low_values(input, place + 2));
            let common = sets.reduce(|common, set| common.intersect(&set));
            let left = common.map(|common| common.down_to(self.system, &places, place + 1));
            lines.push(format!(
                "  which leaves {} for {}.",
                self.alternatives(left),
                sum(place)
            ));
        }
        lines.push("No value suits them all.".into());
        lines
    }

    fn alternatives(&self, values: Option<LowValues>) -> String {
        let values = values.map(|low| low.values).unwrap_or_default();
        if values.is_empty() {
            "nothing".into()
        } else {
            join(values.iter().map(|value| self.integer(value)), " or ")
        }
    }

    /// An input's value, or a name for one that is too long to head a row.
    fn label(&self, inputs: &[&BigInt], input: &BigInt) -> String {
        let value = self.integer(input);
        let number = inputs.iter().take_while(|other| **other != input).count() + 1;
        if value.len() > 30 {
            format!("N{number}")
        } else {
            value
        }
    }

    /// The inputs digit under digit, with a bar after the `shared` digits that the reader sees.
    fn digit_table(&self, inputs: &[&BigInt], places: &[BigInt], shared: usize) -> Vec<String> {
        let spellings: Vec<Vec<u64>> = inputs
            .iter()
            .map(|input| spell(self.system, input))
            .collect();
        let length = spellings
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .max(shared);
        let shown = match self.detail {
            Detail::Full => 0..length,
            Detail::Brief => shared.saturating_sub(PLACES_SHOWN)..length.min(shared + PLACES_SHOWN),
        };
        let row = |label: String, entry: &dyn Fn(usize) -> String| -> Vec<String> {
            let mut row = vec![label];
            row.extend((shown.start > 0).then(|| "…".into()));
            row.extend(
                (shown.start..shared)
                    .map(entry)
                    .chain(["|".into()])
                    .chain((shared..shown.end).map(entry)),
            );
            row.extend((shown.end < length).then(|| "…".into()));
            row
        };
        let mut rows = vec![row("place".into(), &|place| place.to_string())];
        if places
            .get(shown.end - 1)
            .is_some_and(|last| *last < 10_000.into())
        {
            rows.push(row("q".into(), &|place| places[place].to_string()));
        }
        for (input, digits) in inputs.iter().zip(&spellings) {
            rows.push(row(self.label(inputs, input), &|place| {
                digits.get(place).unwrap_or(&0).to_string()
            }));
        }
        let width = |column: usize| {
            rows.iter()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        };
        let set = |row: &Vec<String>| {
            let entries = row
                .iter()
                .enumerate()
                .map(|(column, entry)| format!("{entry:>0$}", width(column)));
            format!("  {}", join(entries, " "))
        };
        rows.iter().map(set).collect()
    }
}

/// The digits up to a place, as in `e0 … e4`.
fn span(letter: char, last: usize) -> String {
    match last {
        0 => format!("{letter}0"),
        1 => format!("{letter}0 and {letter}1"),
        _ => format!("{letter}0 … {letter}{last}"),
    }
}

/// The value of the output digits up to a place, as a formula.
fn sum(last: usize) -> String {
    match last {
        0 => "e0·q0".into(),
        1 => "e0·q0 + e1·q1".into(),
        _ => format!("e0·q0 + … + e{last}·q{last}"),
    }
}
