//! Each rule of the refutation, in both forms that have one.

use crate::support::certificates::{Certificate, frozen};
use serde_json::{Value, json};

fn input(value: u64, digits: &[u64]) -> Value {
    json!({"value": value.to_string(), "digits": digits})
}

fn seven() -> Value {
    input(7, &[0, 0, 1, 0, 1])
}

fn ten() -> Value {
    input(10, &[0, 0, 1, 0, 0, 1])
}

/// Golden ×2, whose least lookahead is 3, in both forms.
fn golden(place: u64, groups: Value) -> [Value; 2] {
    let refutation = json!({"place": place, "groups": groups});
    ["golden-x2-closure", "golden-x2-compact"]
        .map(|name| frozen(name).with("/refutation", refutation.clone()))
}

#[track_caller]
fn rejected(place: u64, groups: Value, reason: &str) {
    for certificate in golden(place, groups) {
        certificate.is_rejected(&format!("refutation: {reason}"));
    }
}

#[test]
fn leastness_needs_a_refutation_unless_the_lookahead_is_zero() {
    for form in ["closure", "compact"] {
        let two = frozen(&format!("golden-x2-{form}"));
        two.with("/refutation", Value::Null)
            .is_rejected("nothing shows that the lookahead is least");
        two.without("/refutation")
            .is_unreadable("missing field `refutation`");
        let one = frozen(&format!("golden-x1-{form}"));
        one.without("/refutation")
            .is_unreadable("missing field `refutation`");
        one.with("/refutation", two["refutation"].clone())
            .is_rejected("this must be null");
    }
}

#[test]
fn there_are_one_to_eight_groups_of_one_to_eight_inputs() {
    let groups = |count: usize, size: usize| {
        let mut groups = vec![vec![seven(); size]; count - 1];
        groups.push(vec![ten()]);
        json!(groups)
    };
    for certificate in golden(1, groups(8, 8)) {
        certificate.verifies();
    }
    for groups in [json!([]), groups(2, 0), groups(9, 1), groups(2, 9)] {
        rejected(1, groups, "it needs 1 to 8 groups of 1 to 8 inputs");
    }
}

#[test]
fn inputs_are_legal_spellings_of_their_values() {
    let paired = |other: Value| json!([[seven()], [other]]);
    rejected(
        1,
        paired(input(1, &[1])),
        "the input 1 has the digit 1 at place 0, which is outside the alphabet",
    );
    rejected(
        1,
        paired(input(4, &[0, 0, 2])),
        "the input 4 has the digit 2 at place 2, which is outside",
    );
    rejected(
        1,
        paired(input(3, &[0, 1, 1])),
        "the input 3 has its largest digit at place 2 with no zero below",
    );
    for value in ["9", "11", "0", "-10", "2"] {
        let wrong = ten().with("/value", json!(value));
        rejected(
            1,
            paired(wrong),
            &format!("the digits of the input {value} spell another number"),
        );
    }
    // The value is a place, and so is the one digit, but they are not the same place.
    rejected(
        1,
        paired(input(2, &[0, 0, 0, 1])),
        "the digits of the input 2 spell another number",
    );
    rejected(
        1,
        paired(input(1, &[0, 0, 1])),
        "the digits of the input 1 spell another number",
    );
    for certificate in golden(1, paired(input(10, &[0, 0, 1, 0, 0, 1, 0, 0, 0, 0]))) {
        certificate.verifies();
    }
}

#[test]
fn inputs_agree_on_all_that_the_reader_sees() {
    rejected(
        2,
        json!([[seven()], [ten()]]),
        "the inputs 7 and 10 differ at place 4",
    );
    rejected(
        1,
        json!([[seven()], [input(8, &[0, 0, 0, 0, 0, 1])]]),
        "the inputs 7 and 8 differ at place 2",
    );
    rejected(
        1,
        json!([[seven(), ten()]]),
        "the inputs 7 and 10 differ at place 4",
    );
    rejected(
        1,
        json!([[seven()], [seven(), ten()]]),
        "the inputs 7 and 10 differ at place 4",
    );
    // A short spelling goes on with zeros.
    rejected(
        2,
        json!([[input(2, &[0, 0, 1])], [seven()]]),
        "the inputs 2 and 7 differ at place 4",
    );
}

#[test]
fn inputs_leave_the_reader_no_common_digits() {
    rejected(
        1,
        json!([[seven()]]),
        "the inputs fool no reader: low digits of value 1 serve",
    );
    rejected(
        1,
        json!([[ten()], [ten()]]),
        "the inputs fool no reader: low digits of value 0 serve",
    );
    rejected(0, json!([[seven()], [ten()]]), "the inputs fool no reader");
    rejected(
        4,
        json!([[seven()], [seven(), seven()]]),
        "no input has a digit past place 4",
    );
    rejected(
        1,
        json!([[input(0, &[0, 0, 0, 0])]]),
        "no input has a digit past place 1",
    );
    rejected(
        1 << 52,
        json!([[seven()], [ten()]]),
        "no input has a digit past place",
    );
}

#[test]
fn the_inputs_must_fool_a_reader_of_this_multiplier() {
    for certificate in golden(1, json!([[seven()], [ten()]])) {
        certificate
            .with("/claim/multiplier", json!("1"))
            .is_rejected("the inputs fool no reader");
    }
}

#[test]
fn an_adversary_may_react_to_the_first_digit() {
    let groups = json!([
        [input(1, &[0, 1]), input(17, &[0, 1, 0, 0, 2])],
        [input(4, &[0, 1, 0, 1]), input(42, &[0, 1, 0, 1, 0, 2])],
    ]);
    let certificate =
        frozen("pre111-x2-compact").with("/refutation", json!({"place": 0, "groups": groups}));
    certificate.verifies();
    for needed in ["0", "1", "0/0", "0/1", "1/0", "1/1"] {
        certificate
            .without(&format!("/refutation/groups/{needed}"))
            .is_rejected("the inputs fool no reader");
    }
}
