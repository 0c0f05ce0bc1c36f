//! Laws: each rule, claims that are nearly right, and whatever the engine finds.

use ostro::certificate::Certificate as Wire;
use ostro::{Law, System};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::cases::seeded;
use crate::support::certificates::law::{
    broken_rules, false_claims, first_error, listed_to_a_hundred,
};
use crate::support::certificates::{Certificate, Says, check, check_all, frozen, frozen_text};

fn law_of(system: &System) -> Vec<u8> {
    Wire::Law((&Law::of(system).unwrap()).into()).to_json()
}

#[test]
fn the_frozen_laws_keep_verifying() {
    check(frozen_text("golden-law")).says(
        "In the Ostrowski system of [0; (1)], lookahead c is enough to multiply by m, or to add \
         multiples whose multipliers total m, exactly when m ≤ T(c). Here T(0) = 1; T(1) = 1; \
         T(2) = 1; T(3) = 2; T(4 + 2k) = y(k) − 1 with y = 3, 7, …; T(5 + 2k) = y(k) with \
         y = 4, 11, …; and each y has y(k + 2) = 3·y(k + 1) − y(k).",
    );
    check(frozen_text("v1-law")).says("T(7 + 4k) = ⌊y(k)/5⌋ with y = 78, 774, …");
    let line = frozen("sqrt3-law").verifies();
    assert_eq!(line["format"], "ostro-law");
    assert_eq!(line["theorem"], "Certificates.Sqrt3.Law.law");
    assert_eq!(line["sums_theorem"], "Certificates.Sqrt3.Law.sums");
    assert_eq!(line["classes"], frozen("sqrt3-law")["claim"]["classes"]);
    listed_to_a_hundred().verifies();
}

#[test]
fn each_rule_is_enforced() {
    for broken in broken_rules() {
        broken.law.is_rejected(broken.reason);
    }
    let v1 = frozen("v1-law");
    v1.with("/claim/early/0", json!("-1"))
        .is_rejected("early[0] is negative");
    v1.with("/claim/classes/0/first", json!("-1"))
        .is_rejected("classes[0] should have");
    v1.with("/rows/3/fences/1/phase", json!(4))
        .is_rejected("rows[3] names a phase");
    v1.with("/rows/3/fences/1/phase", json!(2))
        .is_rejected("fences are out of order");
}

#[test]
fn a_law_that_is_nearly_right_is_rejected() {
    for (broken, wrong_at) in false_claims() {
        assert_eq!(first_error(&broken.law, wrong_at + 1), Some(wrong_at));
        broken.law.is_rejected(broken.reason);
    }
}

#[test]
fn a_law_past_a_limit_is_refused() {
    let golden = frozen("golden-law");
    let rows = |count| Value::from(vec![golden["rows"][0].clone(); count]);
    for (pointer, within, past, cause) in [
        (
            "/claim/period",
            json!(vec![1; 100]),
            json!(vec![1; 101]),
            "the period of a law",
        ),
        (
            "/claim/period/0",
            json!(1_000_000),
            json!(1_000_001),
            "a quotient",
        ),
        ("/rows", rows(1_000), rows(1_001), "the number of rows"),
        (
            "/rows/0/trap/place",
            json!(5_000),
            json!(5_001),
            "the place of a probe",
        ),
    ] {
        assert_eq!(check(golden.with(pointer, within).to_string()).code, 1);
        let past = golden.with(pointer, past);
        past.is_unreadable(cause);
        assert!(ostro::lean::translate(past.to_string().as_bytes()).is_err());
    }
    golden
        .with("/claim/period", json!([]))
        .is_unreadable("the period is empty");
}

#[test]
fn the_laws_of_the_square_roots_up_to_a_hundred_verify() {
    let roots = (2..=100u32).filter(|n| n.isqrt().pow(2) != *n);
    let laws: Vec<_> = roots
        .map(|n| law_of(&format!("sqrt({n})").parse().unwrap()))
        .collect();
    assert_eq!(check_all(&["--json"], &laws).succeeds().json().len(), 90);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_law_of_any_period_verifies_under_the_name_that_the_engine_gives(
        period in vec(prop_oneof![4 => Just(1), 4 => 1..=6u64, 1 => 1..=1_000_000u64], 1..=9),
    ) {
        let law = law_of(&System::new(vec![], period).unwrap());
        let name = ostro::lean::translate(&law).unwrap().name;
        let line = check_all(&["--json"], &[law]).succeeds().json().remove(0);
        prop_assert_eq!(&line["theorem"], &name.theorem());
        prop_assert_eq!(&line["sums_theorem"], &name.sums_theorem().unwrap());
    }
}
