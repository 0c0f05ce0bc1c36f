//! Lean accepts right refutations, and rejects one that breaks any single rule.

use std::collections::BTreeSet;

use crate::support::certificates::frozen;
use crate::support::lean::{self, Translation};
use num_bigint::BigInt;
use ostro::certificate::{Big, Claim, Input, Refutation};
use serde_json::json;

const ASSUMED: &str = "axiom assumed.{u} {α : Sort u} : α\n";

struct Case {
    claim: Claim,
    refutation: Option<Refutation>,
}

impl Case {
    fn new(preperiod: &[u64], period: &[u64], place: usize, groups: Vec<Vec<Input>>) -> Self {
        let claim = Claim {
            preperiod: preperiod.to_vec(),
            period: period.to_vec(),
            multiplier: Big(2.into()),
            lookahead: 3,
        };
        let refutation = Some(Refutation { place, groups });
        Self { claim, refutation }
    }

    fn claiming(mut self, multiplier: impl Into<BigInt>, lookahead: usize) -> Self {
        self.claim.multiplier = Big(multiplier.into());
        self.claim.lookahead = lookahead;
        self
    }

    fn unrefuted(mut self) -> Self {
        self.refutation = None;
        self
    }

    /// As part of a certificate whose other fields do not matter.
    fn translation(&self) -> ostro::Result<Translation> {
        let mut certificate = frozen("golden-x2-compact");
        certificate["claim"] = json!(self.claim);
        certificate["refutation"] = json!(self.refutation);
        lean::translate(&certificate)
    }

    /// The upper bound is assumed, so that only the refutation can be at fault.
    fn source(&self, index: usize) -> String {
        let claim = &self.claim;
        let a = format!("(quotients {:?} {:?})", claim.preperiod, claim.period);
        let (m, c) = (&claim.multiplier.0, claim.lookahead);
        format!(
            "namespace Case{index}
noncomputable def ratios : Ratios {a} := assumed
def keys : Nat → Bool → Carry → Prop := assumed
theorem isClosure : ratios.IsClosure {m} {c} keys := assumed
theorem multiplies : Multiplies {a} {m} {c} := assumed
{}end Case{index}\n",
            self.translation().unwrap().ending
        )
    }
}

/// Runs Lean once. Each case comes with the first word of each line on which it must fail.
fn assert_failures(cases: &[(&str, Case, &[&str])]) {
    let mut source = cases[0].1.translation().unwrap().header + ASSUMED;
    let mut ends = Vec::new();
    for (index, (_, case, _)) in cases.iter().enumerate() {
        source += &case.source(index);
        ends.push(source.lines().count());
    }
    let lines: Vec<_> = source.lines().collect();
    let output = lean::check(&source).err();
    let mut failures = vec![Vec::new(); cases.len()];
    if let Some(output) = &output {
        let errors: Vec<_> = output.split("Test.lean:").skip(1).collect();
        assert!(!errors.is_empty(), "{output}");
        for error in errors {
            assert!(error.contains("is false"), "not a broken rule: {error}");
            let line: usize = error.split(':').next().unwrap().parse().unwrap();
            let rule = lines[line - 1].split_whitespace().next().unwrap();
            failures[ends.partition_point(|&end| end < line)].push(rule);
        }
    }
    for ((name, _, expected), found) in cases.iter().zip(failures) {
        assert_eq!(found, *expected, "{name}");
    }
}

fn input(value: i64, digits: &[u64]) -> Input {
    Input {
        value: Big(value.into()),
        digits: digits.to_vec(),
    }
}

fn seven() -> Input {
    input(7, &[0, 0, 1, 0, 1])
}

fn ten() -> Input {
    input(10, &[0, 0, 1, 0, 0, 1])
}

/// Golden ×2, with each input in a group of its own.
fn golden(place: usize, inputs: &[Input]) -> Case {
    let groups = inputs.iter().map(|input| vec![input.clone()]).collect();
    Case::new(&[], &[1], place, groups)
}

fn golden_pair() -> Case {
    golden(1, &[seven(), ten()])
}

/// [0; 1, 1, 1, (2)] ×2, with the inputs 1, 17, 4 and 42 grouped by their indices.
fn grouped(groups: &[&[usize]]) -> Case {
    let inputs = [
        input(1, &[0, 1]),
        input(17, &[0, 1, 0, 0, 2]),
        input(4, &[0, 1, 0, 1]),
        input(42, &[0, 1, 0, 1, 0, 2]),
    ];
    let groups = groups
        .iter()
        .map(|group| group.iter().map(|&index| inputs[index].clone()).collect());
    Case::new(&[1, 1, 1], &[2], 0, groups.collect())
}

/// q₀ … q_last of a purely periodic system.
fn places(period: &[u64], last: usize) -> Vec<BigInt> {
    let mut places = vec![BigInt::from(1), BigInt::from(period[0])];
    for k in 1..last {
        places.push(&places[k] * period[k % period.len()] + &places[k - 1]);
    }
    places
}

#[test]
fn right_refutations_are_accepted() {
    let padded = input(7, &[0, 0, 1, 0, 1, 0, 0, 0]);
    assert_failures(&[
        ("a pair", golden_pair(), &[]),
        ("trailing zeros", golden(1, &[padded, ten()]), &[]),
        (
            "a repeated input",
            golden(1, &[seven(), seven(), ten()]),
            &[],
        ),
        ("groups", grouped(&[&[0, 1], &[2, 3]]), &[]),
        ("lookahead 0", golden_pair().claiming(1, 0).unrefuted(), &[]),
    ]);
}

#[test]
fn each_rule_is_enforced() {
    let with = |other| golden(1, &[seven(), other]);
    let first_digit = [input(1, &[1]), input(3, &[1, 0, 1])];
    let adjacent = [seven(), input(10, &[0, 0, 1, 1, 1])];
    let huge = input(10, &[0, 0, 1, 0, 0, u64::MAX]);
    #[rustfmt::skip]
    assert_failures(&[
        ("no refutation", golden_pair().unrefuted(), &["multiplies.least_of_zero"]),
        ("nothing to refute", golden_pair().claiming(2, 0), &["complete"]),
        ("no groups", golden(1, &[]), &["complete", "conflict"]),
        ("an empty group", grouped(&[&[0, 1], &[]]), &["complete"]),
        ("a wrong value", with(input(18, &[0, 0, 1, 0, 0, 1])), &["spelt"]),
        ("a digit above its quotient", with(input(18, &[0, 0, 1, 0, 0, 2])), &["spelt"]),
        ("a huge digit", with(huge), &["spelt"]),
        ("no zero below a full digit", golden(1, &adjacent).claiming(2, 2), &["spelt"]),
        ("a full first digit", golden(1, &first_digit).claiming(2, 1), &["spelt"]),
        ("inputs that differ too soon", with(input(5, &[0, 0, 0, 0, 1])), &["agree"]),
        ("a larger c", golden_pair().claiming(2, 4), &["agree"]),
        ("a later place", golden(2, &[seven(), ten()]), &["agree"]),
        ("a huge place", golden(1 << 52, &[seven(), ten()]), &["agree", "conflict"]),
        ("a group that disagrees", grouped(&[&[0, 1, 2, 3]]), &["agreeInGroups"]),
        ("another m", golden_pair().claiming(1, 3), &["conflict"]),
        ("a pair that does not conflict", golden(1, &[ten(), input(15, &[0, 0, 1, 0, 0, 0, 1])]), &["conflict"]),
        ("one input", golden(1, &[seven()]), &["conflict"]),
        ("groups that are split up", grouped(&[&[0], &[1], &[2], &[3]]), &["conflict"]),
        ("a dropped input", grouped(&[&[0, 1], &[2]]), &["conflict"]),
    ]);
}

#[test]
fn a_negative_input_cannot_be_written() {
    let case = golden(1, &[input(-7, &[0, 0, 1, 0, 1]), ten()]);
    let error = case.translation().err().unwrap();
    assert!(error.to_string().contains("negative"), "{error}");
}

/// The inputs are longer than a flat loop in the kernel could be, and span many blocks.
#[test]
fn long_inputs_and_periods_are_checked() {
    let mut period: Vec<u64> = (0..1000).map(|j| 1 + j * j % 7 % 3).collect();
    period[998] = 1_000_000;
    let places = places(&period, 2100);
    let spelling = |top: usize| {
        let mut digits = vec![0; top + 1];
        for j in (2..2000).step_by(2) {
            digits[j] = period[j % period.len()];
        }
        digits[top] = 1;
        let value = Big(digits.iter().zip(&places).map(|(d, q)| q * *d).sum());
        vec![Input { value, digits }]
    };
    let case = Case::new(&[], &period, 2000, vec![spelling(2020), spelling(2022)]);
    assert_failures(&[("long", case.claiming(BigInt::from(10).pow(30), 20), &[])]);
}

/// The proof shows that no value is missed. A value too many would reject a right refutation.
#[test]
fn low_values_are_exactly_those_of_all_spellings() {
    const NUMBERS: u64 = 40;
    let mut source = String::from("import Inekoalaty.Refutation\nopen Inekoalaty\n");
    for (period, k) in [(&[1][..], 2), (&[2], 1), (&[1, 3], 3), (&[3, 1, 2], 2)] {
        // Each spelling of a small number, as the value of its first k digits and its whole value.
        let mut spellings = BTreeSet::from([(0, 0)]);
        for (j, q) in places(period, 10).iter().enumerate() {
            let q = u64::try_from(q).unwrap();
            let digits = 0..=period[j % period.len()];
            spellings = digits
                .flat_map(|e| spellings.iter().map(move |(low, all)| (*low, all + e * q)))
                .map(|(low, all)| (if j < k { all } else { low }, all))
                .filter(|&(_, all)| all < NUMBERS)
                .collect();
        }
        let masks = (0..NUMBERS).map(|number| {
            let own = spellings.iter().filter(|(_, all)| *all == number);
            own.map(|(low, _)| 1 << low).sum()
        });
        source += &format!(
            "example : let a := quotients [] {period:?}
  (List.range {NUMBERS}).map (fun M =>
    ((Refutation.lows a M {k} M {k} (place a {k}) (placeBefore a {k})).map (2 ^ ·)).sum) = {:?} := by
  decide +kernel\n",
            masks.collect::<Vec<u64>>()
        );
    }
    lean::check(&source).unwrap();
}
