//! Laws and capacities, against known values and against the search for one cell.

use num_rational::BigRational;
use ostro::capacity::Capacities;
use ostro::error::{Error, LawError};
use ostro::law::{Family, Formula, Rounding};
use ostro::{BigInt, Law, System, least};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::cases::seeded;
use crate::support::table;

/// Many quotients are 1, where the corner cases are, and a few are large.
fn periodic(length: usize) -> impl Strategy<Value = System> {
    let quotient = prop_oneof![4 => Just(1), 6 => 1..=5u64, 1 => 1..=300u64];
    vec(quotient, 1..=length).prop_map(|period| System::new(vec![], period).unwrap())
}

fn formula(system: &str) -> Formula {
    Law::of(&system.parse().unwrap()).unwrap().formula()
}

/// T(0) … T(count − 1) as a reader of the printed formula would compute them.
fn by_formula(formula: &Formula, count: usize) -> Vec<BigInt> {
    let period = formula.initial.len() / 2;
    let mut sums: Vec<BigRational> = formula.initial.clone();
    while sums.len() < count {
        let [older, newer] = [2 * period, period].map(|back| &sums[sums.len() - back]);
        let older = if period.is_multiple_of(2) {
            -older
        } else {
            older.clone()
        };
        sums.push(newer * &formula.trace + older);
    }
    let capacity = |(c, sum): (usize, &BigRational)| {
        if let Some((_, capacity)) = formula.exceptions.iter().find(|(at, _)| *at == c) {
            return capacity.clone();
        }
        let rounded = match formula.roundings[c % formula.roundings.len()] {
            Rounding::Exact => sum.clone(),
            Rounding::LessOne => sum - BigInt::from(1),
            Rounding::Floor => sum.floor(),
            Rounding::Below => sum.ceil() - BigInt::from(1),
        };
        assert!(rounded.is_integer());
        rounded.to_integer()
    };
    sums.iter().take(count).enumerate().map(capacity).collect()
}

#[test]
fn the_known_capacities() {
    for row in table("capacities.tsv") {
        let system: System = row["period"].parse().unwrap();
        let lookahead: usize = row["lookahead"].parse().unwrap();
        let expected: BigInt = row["capacity"].parse().unwrap();
        let law = Law::of(&system).unwrap();
        assert_eq!(law.capacities().nth(lookahead), Some(expected.clone()));
        let capacity = Capacities::new(&system).unwrap().of(lookahead).clone();
        assert_eq!(capacity.largest, expected, "{row:?}");
        let above = expected - capacity.overlapping;
        assert_eq!(above.to_string(), row["above_overlap"], "{row:?}");
    }
}

#[test]
fn golden_is_lucas_and_silver_is_twice_pell() {
    let golden = formula("golden");
    let named = golden.named.unwrap();
    assert_eq!(
        (named.name, named.factor, named.delay),
        ("Lucas", 1.into(), 2)
    );
    assert_eq!(golden.roundings, [Rounding::LessOne, Rounding::Exact]);
    assert_eq!(golden.families, []);
    assert_eq!(golden.sporadic, [(3, 2.into())]);

    let silver = formula("silver");
    let named = silver.named.unwrap();
    assert_eq!(
        (named.name, named.factor, named.delay),
        ("Pell", 2.into(), 1)
    );
    assert_eq!(silver.exceptions, [(0, 1.into()), (1, 1.into())]);
    let even = Family {
        first: 2,
        step: 2,
        only_where_whole: false,
    };
    assert_eq!((silver.families, silver.sporadic), (vec![even], vec![]));
}

#[test]
fn a_preperiod_or_a_long_period_gets_no_law() {
    let refusal = |system: System| match Law::of(&system) {
        Err(Error::Law(error)) => error,
        other => panic!("{other:?}"),
    };
    let preperiod = refusal("[0;2,(3)]".parse().unwrap());
    assert!(matches!(preperiod, LawError::Preperiod { .. }));
    let long = refusal(System::new(vec![], (1..=101).collect()).unwrap());
    assert_eq!(long, LawError::PeriodTooLong { quotients: 101 });
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_law_agrees_with_the_search_on_both_sides_of_each_capacity(
        system in periodic(7),
        sampled in 0..9usize,
    ) {
        let googol = BigInt::from(10).pow(100);
        let law = Law::of(&system).unwrap();
        let capacities = law.capacities().take_while(|capacity| *capacity < googol);
        for (c, capacity) in capacities.enumerate().filter(|(c, _)| *c < 20 || c % 9 == sampled) {
            prop_assert!(least(&system, &capacity).unwrap().lookahead <= c, "{c}");
            prop_assert!(least(&system, &(capacity + 1)).unwrap().lookahead > c, "{c}");
        }
    }

    #[test]
    fn the_formula_gives_the_capacities_and_the_cells_below_the_bound(system in periodic(6)) {
        let formula = Law::of(&system).unwrap().formula();
        let mut capacities = Capacities::new(&system).unwrap();
        for (c, expected) in by_formula(&formula, 70).into_iter().enumerate() {
            let capacity = capacities.of(c);
            prop_assert_eq!(&capacity.largest, &expected, "{}", c);
            let listed = formula.sporadic.contains(&(c, expected.clone()))
                || formula.families.iter().any(|f| c >= f.first && (c - f.first) % f.step == 0);
            prop_assert_eq!(listed, expected > 1.into() && expected > capacity.overlapping, "{}", c);
        }
    }

    #[test]
    fn the_steps_of_a_range_are_the_answers_of_its_cells(
        system in periodic(5),
        first in 1..200u32,
        count in 0..60u32,
    ) {
        let mut next = BigInt::from(first);
        let last = &next + count;
        for step in Capacities::new(&system).unwrap().steps(&next.clone(), &last).unwrap() {
            prop_assert_eq!(step.multipliers.start(), &next);
            while next <= *step.multipliers.end() {
                let cell = least(&system, &next).unwrap();
                prop_assert_eq!((cell.lookahead, cell.overlap_bound), (step.lookahead, step.overlap_bound));
                next += 1;
            }
        }
        prop_assert_eq!(next, last + 1);
    }
}
