//! Lean and `ostro-check` accept the same compact certificates, and reject the same broken ones.

use std::collections::BTreeSet;

use crate::support::certificates::{Certificate, big, check, frozen};
use crate::support::lean::{self, FOR_ZERO, translate};
use crate::support::table;
use ostro::Form;
use serde_json::{Value, json};

fn body(certificate: &Value) -> ostro::Result<String> {
    Ok(translate(certificate)?.body)
}

/// Runs Lean once, and gives for each certificate the theorems that the kernel found false.
fn false_theorems<'a>(certificates: impl Iterator<Item = &'a Value>) -> Vec<BTreeSet<String>> {
    let bodies = certificates.map(|certificate| {
        let body = body(certificate).unwrap();
        // Only the claim is searched, as a long number elsewhere could hold the same digits.
        if certificate["claim"]
            .to_string()
            .contains(&FOR_ZERO.to_string())
        {
            return body.replace(&FOR_ZERO.to_string(), "0");
        }
        body
    });
    lean::false_theorems(&translate(&golden()).unwrap().header, bodies)
}

fn both_accept(certificates: &[Value]) {
    for (certificate, found) in certificates.iter().zip(false_theorems(certificates.iter())) {
        assert!(found.is_empty(), "{found:?} in {certificate}");
        certificate.verifies();
    }
}

/// Each case is a certificate, all its false theorems, and the reason that `ostro-check` gives.
fn both_reject(cases: &[(Value, &str, &str)]) {
    let found = false_theorems(cases.iter().map(|case| &case.0));
    for ((certificate, theorems, reason), found) in cases.iter().zip(found) {
        let expected = theorems.split(' ').map(str::to_owned).collect();
        assert_eq!(found, expected, "{reason}: {certificate}");
        certificate.is_rejected(reason);
    }
}

fn golden() -> Value {
    frozen("golden-x2-compact")
}

/// [0; 2, 3, 2, (4)] ×4 lies below the overlap bound, and uses all four kinds of families.
fn dip() -> Value {
    frozen("pre232-x4-compact")
}

/// Every gap and seam of this one is empty.
fn overlapping() -> Value {
    frozen("pre111-x2-compact")
}

#[test]
fn the_frozen_certificates_pass() {
    both_accept(&[frozen("golden-x1-compact"), golden(), dip(), overlapping()]);
}

fn certified(system: &str, multiplier: &str) -> Value {
    let (system, multiplier) = (system.parse().unwrap(), multiplier.parse().unwrap());
    let certificate = ostro::certify(&system, &multiplier, Some(Form::Compact)).unwrap();
    serde_json::from_slice(&certificate.to_json()).unwrap()
}

#[test]
fn cells_below_the_bound_and_with_preperiods_pass() {
    let longest = table("wider-cells.tsv")
        .into_iter()
        .max_by_key(|row| row["m"].len())
        .unwrap();
    let long_period = ["1,2,3"; 12].join(",") + ",4";
    both_accept(&[
        certified(&longest["period"], &longest["m"]),
        certified("1,1,1,2", "2563707"),
        certified("[0;1,2,1,(2)]", "2"),
        certified("[0;1,1,1,(2)]", "19"),
        certified("[0;1000000,1,(999999,2)]", "1000001"),
        certified(&long_period, "7"),
    ]);
}

#[test]
fn every_batch_of_fences_is_checked() {
    // At m = 1 the `input` family of E is the `debt` family moved by E, and so is its fence.
    let unit = certified("[0;201,(2)]", "1");
    let debt = &unit["gaps"][0]["full"];
    assert_eq!(debt["by"], "debt");
    let fence = &debt["fences"][0];
    let corner: i64 = fence["corner"][0].as_str().unwrap().parse().unwrap();
    let moved = |by: i64| fence.with("/corner/0", json!((corner + by).to_string()));
    let fences: Vec<_> = (0..201).map(moved).collect();
    let good = unit.with("/gaps/0/full", json!({"by": "input", "fences": fences}));
    both_reject(&[
        (
            good.with("/gaps/0/full/fences/199", moved(1000)),
            "fenced2",
            "fence 199",
        ),
        (
            good.without("/gaps/0/full/fences/200"),
            "familiesAllowed",
            "200 fences for 201 families",
        ),
    ]);
    both_accept(&[good]);
}

#[test]
fn an_exclusion_past_the_limit_is_refused() {
    let fence = golden()["gaps"][0]["full"]["fences"][0].clone();
    let with_fences = |count| golden().with("/gaps/0/full/fences", json!(vec![&fence; count]));
    assert!(body(&with_fences(10_000)).is_ok());
    let error = body(&with_fences(10_001)).unwrap_err();
    assert!(
        matches!(
            error,
            ostro::Error::Untranslatable(ostro::error::Untranslatable::TooManyFences)
        ),
        "{error}"
    );
    with_fences(10_001).is_unreadable("past the limit");
}

#[test]
fn the_field_is_the_right_one_in_the_documented_form() {
    let field = |radicand: &str, ratio: [&str; 3]| {
        golden()
            .with("/radicand", json!(radicand))
            .with("/ratios/0", json!(ratio))
    };
    let nearly = [json!("3000"), json!("1"), json!("4759")];
    both_reject(&[
        (
            overlapping().with("/ratios/0", json!(nearly)),
            "isTable",
            "the ratio of phase 0",
        ),
        (
            golden().and("/ratios", golden()["ratios"][0].clone()),
            "isTable",
            "`ratios` has 2 entries",
        ),
        (
            field("5", ["-2", "2", "4"]),
            "fieldCanonical",
            "the ratio of phase 0",
        ),
        (
            field("20", ["-2", "1", "4"]),
            "fieldCanonical",
            "the radicand",
        ),
    ]);
}

#[test]
fn every_phase_has_its_gaps_and_no_valid_range_is_empty() {
    both_reject(&[
        (
            overlapping().without("/gaps/3"),
            "wellFormed rangesNonempty familiesAllowed",
            "`gaps` has 3 entries",
        ),
        (
            dip().and("/gaps", dip()["gaps"][3].clone()),
            "wellFormed",
            "`gaps` has 5 entries",
        ),
        (
            frozen("golden-x1-compact").with("/claim/multiplier", json!("2")),
            "rangesNonempty familiesAllowed fenced1",
            "the valid range is empty",
        ),
    ]);
}

#[test]
fn overlap_needs_an_empty_interval() {
    let overlap = |certificate: Value, pointer| {
        let changed = certificate.with(pointer, json!({"by": "overlap", "fences": []}));
        (changed, "familiesAllowed", "needs an empty interval")
    };
    both_reject(&[
        overlap(dip(), "/gaps/0/reduced"),
        overlap(dip(), "/gaps/2/full"),
        overlap(dip(), "/gaps/3/full"),
        overlap(frozen("golden-x1-compact"), "/seams/full"),
    ]);
}

#[test]
fn each_kind_of_families_has_its_place() {
    // At m = 1 and c = 0 one fence serves all three kinds, so only the place is wrong.
    let unit = frozen("golden-x1-compact");
    let fence = unit["gaps"][0]["full"]["fences"].clone();
    let by = |certificate: &Value, pointer, families: &str| {
        let changed = certificate.with(pointer, json!({"by": families, "fences": fence}));
        (changed, "familiesAllowed", "`by` is not allowed here")
    };
    let unit_seam = |families: &str| {
        let changed = unit.with("/seams/full/by", json!(families));
        (changed, "familiesAllowed", "`by` is not allowed here")
    };
    let early = unit
        .with("/claim/preperiod", json!([1]))
        .and("/ratios", unit["ratios"][0].clone())
        .and("/gaps", unit["gaps"][0].clone());
    both_reject(&[
        by(&unit, "/gaps/0/full", "debt"),
        by(&unit, "/gaps/0/reduced", "input"),
        by(&early, "/gaps/0/full", "carry"),
        unit_seam("carry"),
        unit_seam("debt"),
    ]);
}

#[test]
fn there_is_one_fence_for_each_family_in_order() {
    let fence = |index: usize| dip()["gaps"][0]["full"]["fences"][index].clone();
    let twice = golden()["gaps"][0]["full"]["fences"][0].clone();
    both_reject(&[
        (
            dip().without("/gaps/0/full/fences/1"),
            "familiesAllowed",
            "1 fences for 2 families",
        ),
        (
            dip().without("/gaps/1/full/fences/0"),
            "familiesAllowed",
            "0 fences for 1 families",
        ),
        (
            golden().and("/gaps/0/full/fences", twice),
            "familiesAllowed",
            "2 fences for 1 families",
        ),
        (
            golden().with("/gaps/0/full/fences", json!([])),
            "familiesAllowed",
            "0 fences for 1 families",
        ),
        (
            dip().with("/gaps/0/full/fences/1", fence(0)),
            "fenced1",
            "fence 1",
        ),
        (
            dip().with("/gaps/0/full/fences/0", fence(1)),
            "fenced1",
            "fence 0",
        ),
    ]);
}

#[test]
fn each_condition_on_a_fence_counts() {
    // Each fence fails one inequality, and meets the other eight.
    let fences = [
        ([[-1, 0], [0, 0], [7, 3]], "the determinant"),
        ([[-1, 0], [-2, -1], [11, 6]], "a negative x"),
        ([[-1, -1], [10, 7], [-3, -2]], "a negative x"),
        ([[-1, 0], [2, 1], [5, 2]], "`up` lowers"),
        ([[-1, -1], [4, 3], [3, 2]], "`down` raises"),
        ([[2, 1], [3, 2], [2, 1]], "is not left"),
        ([[-3, -2], [3, 2], [5, 3]], "is not right"),
        ([[-1, -1], [3, 2], [5, 3]], "is not above"),
        ([[-1, 0], [3, 2], [5, 3]], "is not below"),
    ];
    both_reject(&fences.map(|(pairs, reason)| {
        let [corner, up, down] = pairs.map(|[x, z]| big(x, z));
        let fence = json!({"corner": corner, "up": up, "down": down});
        let changed = golden().with("/gaps/0/full/fences/0", fence);
        (changed, "fenced1", reason)
    }));
}

#[test]
fn a_certificate_does_not_serve_a_false_claim() {
    let claim = |field, value| dip().with(&format!("/claim/{field}"), value);
    // With fooling inputs that suit the new multiplier, only the fences are wrong.
    let multiplying = |m| {
        let refutation = certified("[0;2,3,2,(4)]", m)["refutation"].clone();
        claim("multiplier", json!(m)).with("/refutation", refutation)
    };
    both_reject(&[
        (multiplying("3"), "fenced1", "gap of phase"),
        (multiplying("5"), "familiesAllowed fenced1", "gap of phase"),
        (
            claim("lookahead", json!(1)),
            "rangesNonempty familiesAllowed fenced1",
            "gap of phase",
        ),
    ]);
}

#[test]
fn the_multiplier_and_the_quotients_are_positive() {
    let cases = |zero: u64| {
        [
            overlapping().with("/claim/multiplier", json!(zero.to_string())),
            overlapping().with("/claim/preperiod/0", json!(zero)),
        ]
    };
    let found = false_theorems(cases(FOR_ZERO).iter());
    assert!(found[0].contains("wellFormed"), "{found:?}");
    assert!(found[1].contains("isTable"), "{found:?}");
    for certificate in cases(0) {
        assert_ne!(check(certificate.to_string()).code, 0);
    }
}

#[test]
fn a_negative_number_cannot_stand_for_a_natural_one() {
    for (pointer, what) in [("/radicand", "radicand"), ("/ratios/0/2", "denominator")] {
        let certificate = golden().with(pointer, json!("-5"));
        let error = body(&certificate).unwrap_err().to_string();
        assert!(
            error.contains(what) && error.contains("negative"),
            "{error}"
        );
        assert_eq!(check(certificate.to_string()).code, 1);
    }
}
