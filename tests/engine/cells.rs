//! The engine against the reference tables, and its independent routes against each other.

use std::collections::{BTreeSet, HashMap};

use num_bigint::BigInt;
use ostro::closure::{Closure, DeadEnd, Size};
use ostro::field::Field;
use ostro::key::{Flag, Key, Start};
use ostro::numeration::{spell, value};
use ostro::point::Point;
use ostro::rules::Rules;
use ostro::{Form, System, certify, least};
use proptest::prelude::*;

use crate::support::cases::{big_multiplier, seeded, systems};

fn system_of(row: &HashMap<String, String>) -> System {
    let preperiod = row
        .get("preperiod")
        .filter(|list| *list != "-")
        .map_or("", String::as_str);
    format!("[0;{preperiod}({})]", row["period"])
        .parse()
        .unwrap()
}

fn closure(system: &System, m: u64, c: usize, start: Start) -> Closure {
    Closure::new(&Rules::new(system, &m.into(), c).unwrap(), start).unwrap()
}

/// Whether the checker accepts both forms, or the compact one alone, and with which lookaheads.
fn checked_lookaheads(system: &System, m: &BigInt, forms: &[Form]) -> Vec<u64> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cell.json");
    let check = |&form: &Form| {
        std::fs::write(&file, certify(system, m, Some(form)).unwrap().to_json()).unwrap();
        let run = crate::support::ostro_check(&["--json", file.to_str().unwrap()]).succeeds();
        run.json()[0]["lookahead"].as_u64().unwrap()
    };
    forms.iter().map(check).collect()
}

#[test]
fn the_48_cells_have_their_lookaheads_sizes_and_top_carries() {
    let rows = crate::support::table("seed-cells.tsv");
    assert_eq!(rows.len(), 48);
    for row in rows {
        let (system, m) = (system_of(&row), row["m"].parse::<u64>().unwrap());
        assert_eq!(system.to_string(), row["name"]);
        let least = least(&system, &m.into()).unwrap();
        let [pin, pre] =
            [Start::Pin, Start::Pre].map(|start| closure(&system, m, least.lookahead, start));
        assert_eq!((pin.dead_end(), pre.dead_end()), (None, None));
        let top = pre.keys().map(|key| key.g).max().unwrap();
        let found = format!(
            "{} {} {} {} {top}",
            least.lookahead,
            least.overlap_bound,
            pin.count(),
            pre.count()
        );
        let expected = ["lookahead", "overlap_bound", "s_pin", "s_pre", "top_g"]
            .map(|column| row[column].as_str());
        assert_eq!(found, expected.join(" "), "{row:?}");
        let c = least.lookahead as u64;
        assert_eq!(
            checked_lookaheads(&system, &m.into(), &[Form::Closure, Form::Compact]),
            [c, c]
        );
        assert_eq!(certify(&system, &m.into(), None).unwrap().form(), "closure");
    }
}

#[test]
fn the_wider_cells_are_decided_and_certified() {
    let rows = crate::support::table("wider-cells.tsv");
    assert_eq!(rows.len(), 33);
    for row in rows {
        let (system, m) = (system_of(&row), row["m"].parse().unwrap());
        let least = least(&system, &m).unwrap();
        assert_eq!(least.lookahead.to_string(), row["lookahead"], "{row:?}");
        assert!(
            ["-", &least.overlap_bound.to_string()].contains(&&*row["overlap_bound"]),
            "{row:?}"
        );
        assert_eq!(
            checked_lookaheads(&system, &m, &[Form::Compact]),
            [least.lookahead as u64]
        );
    }
}

#[test]
fn silver_cells_below_the_bound_follow_their_recurrence() {
    let silver = "silver".parse().unwrap();
    let (mut before, mut m) = (BigInt::from(2), BigInt::from(10));
    for step in 2..40 {
        let answers = [-1, 0, 1].map(|shift| least(&silver, &(&m + shift)).unwrap());
        assert_eq!(
            answers.each_ref().map(|least| least.lookahead),
            [2 * step, 2 * step, 2 * step + 1]
        );
        assert_eq!(
            answers.map(|least| least.lookahead < least.overlap_bound),
            [false, true, false]
        );
        (m, before) = (6 * &m - before, m);
    }
}

#[test]
fn golden_doubling_is_fooled_by_7_and_10() {
    let golden = "golden".parse().unwrap();
    let fooling = least(&golden, &2.into()).unwrap().fooling.unwrap();
    assert_eq!(
        (fooling.place, fooling.groups),
        (1, vec![vec![7.into()], vec![10.into()]])
    );
    let Some(DeadEnd::Reply(key, 0)) = closure(&golden, 2, 2, Start::Pin).dead_end() else {
        panic!("a dead end")
    };
    assert_eq!(
        key,
        Key {
            g: 3,
            h: 2,
            flag: Flag::Reduced,
            phase: 0
        }
    );
}

#[test]
fn a_large_closure_has_its_known_size() {
    assert_eq!(
        closure(&"golden".parse().unwrap(), 1000, 17, Start::Pin).count(),
        3_181_001
    );
    // Floating point with a margin of 10⁻⁹ loses two of these.
    assert_eq!(
        closure(&"bronze".parse().unwrap(), 1000, 8, Start::Pin).count(),
        15_897_002
    );
}

#[test]
fn a_periodic_closure_is_as_large_as_estimated() {
    for (name, m) in [
        ("golden", 300),
        ("bronze", 100),
        ("v2", 100),
        ("20", 25),
        ("5,1,7", 40),
    ] {
        let system = name.parse().unwrap();
        let lookahead = ostro::least(&system, &m.into()).unwrap().lookahead;
        let rules = Rules::new(&system, &m.into(), lookahead).unwrap();
        let counted = u128::from(Closure::new(&rules, Start::Pre).unwrap().count());
        let estimated = ostro::closure::Size::estimate(&rules).unwrap().keys;
        assert!(
            counted.abs_diff(estimated) < counted / 4,
            "{name}: {counted}, not {estimated}"
        );
    }
}

/// The closure by the book: a set of keys, every digit tried, and comparisons in Q(√D).
fn plain_closure(rules: &Rules) -> (BTreeSet<Key>, bool) {
    let (system, field) = (rules.system(), Field::new(rules.system()));
    let is_valid = |key: &Key| {
        let ([low, high], point) = (
            rules.valid_range(key.phase, key.flag).clone(),
            Point::new(key.g, key.h),
        );
        [point.clone() - low, high - point]
            .iter()
            .all(|side| field.sign(&field.offset(key.phase, side)).is_ge())
    };
    let moves = |key: Key| {
        (0..=system.quotient(key.phase))
            .map(move |e| rules.after_move(&key, e))
            .filter(is_valid)
    };
    let mut choices: Vec<Vec<Key>> = Vec::new();
    for input in 0..*rules.pre_reads() {
        let near = -field
            .offset(0, &Point::new(rules.multiplier() * input, 0))
            .floor();
        let near = i128::try_from(near).unwrap();
        choices.push(
            (near - 3..=near + 3)
                .flat_map(|lift| moves(rules.pre_read(&input, lift)))
                .collect(),
        );
    }
    let (mut keys, mut inductive) = (BTreeSet::new(), true);
    while let Some(choice) = choices.pop() {
        inductive &= !choice.is_empty();
        for key in choice.into_iter().filter(|key| keys.insert(*key)) {
            choices.extend(
                rules
                    .replies(key.phase, key.flag)
                    .map(|d| moves(rules.after_reply(&key, d)).collect()),
            );
        }
    }
    (keys, inductive)
}

fn is_small(system: &System, m: u64, c: usize, steps: u64) -> bool {
    Rules::new(system, &m.into(), c)
        .and_then(|rules| Size::estimate(&rules))
        .is_ok_and(|size| size.steps <= steps.into())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_gap_search_agrees_with_the_closure(system in systems(4, 4), m in 1..40u64) {
        let c = least(&system, &m.into()).unwrap().lookahead;
        prop_assume!(is_small(&system, m, c, 3_000_000));
        let starts: &[Start] = if system.preperiod().is_empty() { &[Start::Pre, Start::Pin] } else { &[Start::Pre] };
        for &start in starts {
            prop_assert_eq!(closure(&system, m, c, start).dead_end(), None);
            prop_assert!(c == 0 || closure(&system, m, c - 1, start).dead_end().is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_bit_sets_hold_the_plain_closure(system in systems(3, 5), m in 1..6u64, c in 0..5usize) {
        prop_assume!(is_small(&system, m, c, 5_000));
        let rules = Rules::new(&system, &m.into(), c).unwrap();
        let (closure, (keys, inductive)) = (closure(&system, m, c, Start::Pre), plain_closure(&rules));
        prop_assert!(closure.keys().eq(keys.iter().copied()));
        prop_assert_eq!(closure.dead_end().is_none(), inductive);
    }

    #[test]
    fn the_key_map_tracks_what_is_owed(system in systems(3, 9), m in 1..1000u64, c in 0..6usize, n: u64, choices: [u64; 20]) {
        let rules = Rules::<BigInt>::new(&system, &m.into(), c).unwrap();
        let mut input = spell(&system, &n.into());
        input.resize(100, 0);
        let mut key = rules.pre_read(&value(&system, &input[..=c]), 7.into());
        let mut output = Vec::new();
        for (t, choice) in choices.into_iter().enumerate() {
            output.push(choice % (system.quotient(t) + 1));
            key = rules.after_move(&key, output[t]);
            let place = |k: usize| value(&system, &[vec![0; k], vec![1]].concat());
            let owed = &key.g * place(t) + &key.h * t.checked_sub(1).map_or(0.into(), place);
            prop_assert_eq!(owed, m * value(&system, &input[..=t + c]) - value(&system, &output));
            prop_assert_eq!((key.phase, key.flag), (system.phase(t), Flag::after(input[t + c])));
            prop_assert!(rules.replies(key.phase, key.flag).contains(&input[t + c + 1]));
            key = rules.after_reply(&key, input[t + c + 1]);
        }
    }

    #[test]
    fn small_cells_are_written_read_and_checked(system in systems(3, 4), m in 1..12u64) {
        let c = least(&system, &m.into()).unwrap().lookahead;
        prop_assume!(is_small(&system, m, c, 20_000));
        prop_assert_eq!(checked_lookaheads(&system, &m.into(), &[Form::Closure, Form::Compact]), [c as u64; 2]);
    }

    #[test]
    fn large_cells_are_written_read_and_checked(system in prop_oneof![systems(4, 3), systems(3, 1_000_000)], m in big_multiplier()) {
        let c = least(&system, &m).unwrap().lookahead;
        prop_assert_eq!(checked_lookaheads(&system, &m, &[Form::Compact]), [c as u64]);
    }
}
