//! Each rule of the compact form, with a certificate broken in just that way.

use crate::support::certificates::{Certificate, big, check, frozen};
use serde_json::{Value, json};

fn fence([corner, up, down]: [[i64; 2]; 3]) -> Value {
    json!({"corner": big(corner[0], corner[1]), "up": big(up[0], up[1]), "down": big(down[0], down[1])})
}

fn by(families: &str, fences: &[Value]) -> Value {
    json!({"by": families, "fences": fences})
}

/// Golden ×2, with this fence around its one gap. The carries are 0 … 5.
fn golden(points: [[i64; 2]; 3]) -> Value {
    frozen("golden-x2-compact").with("/gaps/0/full", by("carry", &[fence(points)]))
}

/// [0; 2, 3, 2, (4)] ×4 at lookahead 2. Its places are 1, 2, 7, 16, 71, 300.
fn dip() -> Value {
    frozen("pre232-x4-compact")
}

#[test]
fn the_field_is_derived_and_every_phase_is_covered() {
    dip()
        .with("/radicand", json!("20"))
        .is_rejected("the radicand should be 5");
    dip()
        .with("/ratios/0/2", json!("240"))
        .is_rejected("the ratio of phase 0 should be [103, 1, 241]");
    dip()
        .without("/gaps/3")
        .is_rejected("`gaps` has 3 entries, but should have 4");
    dip()
        .and("/gaps", dip()["gaps"][3].clone())
        .is_rejected("`gaps` has 5 entries");
}

#[test]
fn no_valid_range_is_empty() {
    frozen("golden-x2-compact")
        .with("/claim/lookahead", json!(1))
        .is_rejected("the full gap of phase 0: the valid range is empty");
}

#[test]
fn overlap_needs_an_empty_interval_and_no_fence() {
    let overlap = by("overlap", &[]);
    for (phase, flag) in [
        (0, "full"),
        (0, "reduced"),
        (1, "full"),
        (2, "full"),
        (3, "full"),
    ] {
        dip()
            .with(&format!("/gaps/{phase}/{flag}"), overlap.clone())
            .is_rejected(&format!(
                "the {flag} gap of phase {phase}: `overlap` needs an empty interval"
            ));
    }
    frozen("golden-x1-compact")
        .with("/seams/full", overlap)
        .is_rejected("the full seam: `overlap` needs an empty interval");
    dip()
        .with("/seams/reduced", by("overlap", &[fence([[0, 0]; 3])]))
        .is_rejected("the reduced seam: there are 1 fences for 0 families");
}

#[test]
fn each_kind_of_family_has_its_place() {
    for (pointer, families) in [
        ("/gaps/2/full", "carry"),
        ("/gaps/3/full", "debt"),
        ("/gaps/3/full", "input"),
        ("/seams/full", "carry"),
        ("/seams/reduced", "debt"),
    ] {
        dip()
            .with(&format!("{pointer}/by"), json!(families))
            .is_rejected("`by` is not allowed here");
    }
}

/// Where, `by`, the number of families, and the range of x.
const FAMILIES: [(&str, &str, usize, i64, i64); 10] = [
    ("/gaps/3/full", "carry", 1, 1 - 4, 4 * 17 - 1),
    ("/gaps/3/reduced", "carry", 1, 1 - 4, 4 * 72 - 1),
    ("/gaps/0/full", "debt", 1, 1 - 2, 4 * (7 - 1)),
    ("/gaps/2/full", "debt", 1, 1 - 16, 4 * (71 - 1)),
    ("/gaps/2/reduced", "debt", 1, 1 - 16, 4 * (300 - 1)),
    ("/gaps/1/full", "input", 7, 0, 16 - 1),
    ("/gaps/2/full", "input", 16, 0, 71 - 1),
    ("/gaps/2/reduced", "input", 16, 0, 300 - 1),
    ("/seams/full", "input", 1, 0, 7 - 1),
    ("/seams/reduced", "input", 1, 0, 16 - 1),
];

#[test]
fn there_is_one_fence_for_each_family() {
    for (pointer, families, count, ..) in FAMILIES {
        for found in [0, count - 1, count + 1] {
            dip()
                .with(pointer, by(families, &vec![fence([[0, 0]; 3]); found]))
                .is_rejected(&format!("there are {found} fences for {count} families"));
        }
    }
}

#[test]
fn a_fence_spans_exactly_the_documented_range() {
    for (pointer, families, count, first, last) in FAMILIES {
        let spanning = |left: i64, right: i64| {
            let fence = fence([[left, 0], [right - left - 1, 1], [1, 0]]);
            dip().with(pointer, by(families, &vec![fence; count]))
        };
        spanning(first, last + 1).is_rejected("fence 0: its corner is not left of the range of x");
        spanning(first - 1, last)
            .is_rejected("fence 0: its far corner is not right of the range of x");
        // Wide enough, so the rules on offsets, which come later, get their turn.
        let run = check(spanning(first - 1, last + 1).to_string());
        assert!(
            run.stderr.contains("the offset"),
            "{pointer} {families}: {run:?}"
        );
    }
}

#[test]
fn a_fence_is_a_unit_cell_that_leans_to_the_right() {
    golden([[-3, -2], [8, 5], [5, 3]]).verifies();
    golden([[-3, -2], [16, 10], [5, 3]])
        .is_rejected("fence 0: the determinant of its steps is not ±1");
    golden([[-3, -2], [8, 5], [8, 5]]).is_rejected("the determinant");
    golden([[-3, -2], [-5, -3], [13, 8]]).is_rejected("a step has a negative x");
    golden([[-3, -2], [13, 8], [-5, -3]]).is_rejected("a step has a negative x");
    golden([[-3, -2], [13, 8], [5, 3]]).is_rejected("`up` lowers the offset");
    golden([[-3, -2], [8, 5], [3, 2]]).is_rejected("`down` raises the offset");
}

#[test]
fn a_fence_reaches_past_both_ends_of_the_interval() {
    golden([[-3, -3], [8, 5], [5, 3]]).is_rejected("its upper corner is not above the interval");
    golden([[-3, -1], [8, 5], [5, 3]]).is_rejected("its lower corner is not below the interval");
}

#[test]
fn each_output_has_its_own_fence() {
    let fences = [
        fence([[-4, -7], [4, 7], [7, 12]]),
        fence([[-2, -4], [4, 7], [7, 12]]),
    ];
    let using = |order: [usize; 2]| {
        dip().with(
            "/gaps/0/full",
            by("input", &order.map(|index| fences[index].clone())),
        )
    };
    using([0, 1]).verifies();
    using([0, 0]).is_rejected("the full gap of phase 0: fence 1: its");
    using([1, 1]).is_rejected("the full gap of phase 0: fence 0: its");
}

#[test]
fn the_fences_of_a_dip_do_not_serve_its_neighbours() {
    // At m = 3 and 5 the least lookahead is 3. A lookahead of 0 needs no refutation to be tried.
    for multiplier in ["3", "5"] {
        let neighbour = dip().with("/claim/multiplier", json!(multiplier));
        assert_eq!(check(neighbour.to_string()).code, 1);
        neighbour
            .with("/claim/lookahead", json!(0))
            .with("/refutation", Value::Null)
            .is_rejected("gap of phase 0");
    }
}

#[test]
fn an_exclusion_has_at_most_ten_thousand_fences() {
    for pointer in ["/gaps/1/reduced", "/seams/full"] {
        let with_fences =
            |count| dip().with(pointer, by("input", &vec![fence([[0, 0]; 3]); count]));
        with_fences(10_000).is_rejected("there are 10000 fences");
        with_fences(10_001).is_unreadable("the number of fences is past the limit of 10000");
    }
}
