//! `ostro law`, and what other commands make of its certificate.

use serde_json::json;

use crate::support::{ostro, ostro_check};

#[test]
fn the_json_has_the_capacities_and_the_formula() {
    let line = ostro(&["law", "sqrt(5)", "--up-to", "4", "--json"])
        .succeeds()
        .json()
        .remove(0);
    assert_eq!(
        (&line["preperiod"], &line["period"]),
        (&json!([]), &json!([4]))
    );
    assert_eq!(line["capacities"], json!(["1", "1", "4", "14", "61"]));
    assert_eq!(line["formula"]["trace"], "4");
    assert_eq!(line["formula"]["initial"], json!(["3/2", "1/2"]));
    assert!(line.get("certificate").is_none());
}

#[test]
fn each_format_gives_the_law() {
    for (format, expected) in [
        ("text", "T(c) = L(c − 2) − 1  if c is even,"),
        ("latex", r"L(c - 2) - 1 & \mbox{if $c$ is even,} \\"),
        (
            "markdown",
            "The capacities from T(0) on are 1, 1, 1, 2, 2, 4, 6, 11,",
        ),
        ("csv", "lookahead,capacity\n0,1\n1,1\n2,1\n3,2\n"),
    ] {
        let run = ostro(&["law", "golden", "--format", format]).succeeds();
        assert!(run.stdout.contains(expected), "{}", run.stdout);
        assert!(format != "latex" || run.stdout.is_ascii(), "{}", run.stdout);
    }
}

#[test]
fn a_written_law_is_checked_explained_and_translated_again() {
    let folder = tempfile::tempdir().unwrap();
    let [out, again] = ["out", "again"].map(|name| folder.path().join(name).display().to_string());
    let line = ostro(&["law", "2,6", "--out", &out, "--json"])
        .succeeds()
        .json()
        .remove(0);
    assert_eq!(line["module"], "Certificates.Period2_6.Law");
    assert_eq!(line["sums_theorem"], "Certificates.Period2_6.Law.sums");
    assert_eq!(line["capacities"].as_array().unwrap().len(), 13);
    assert_eq!(
        ostro_check(&["--json", &out]).succeeds().json()[0]["theorem"],
        line["theorem"]
    );

    let certificate = line["certificate"].as_str().unwrap();
    let explanation = ostro(&["explain", certificate]).succeeds().stdout;
    assert!(explanation.contains("T(0) = 1: trap B("), "{explanation}");
    assert!(
        explanation.contains("y(k + 2) = 14·y(k + 1) − y(k)"),
        "{explanation}"
    );

    let copy = ostro(&["lean", certificate, "--out", &again, "--json"])
        .succeeds()
        .json()
        .remove(0);
    let [first, second] = [line, copy].map(|line| std::fs::read(line["lean"].as_str().unwrap()));
    assert_eq!(first.unwrap(), second.unwrap());
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out").display().to_string();
    let long = (1..=101)
        .map(|quotient| quotient.to_string())
        .collect::<Vec<_>>()
        .join(",");
    for (arguments, cause) in [
        (vec!["[0;2,(3)]"], "has a preperiod, and so no law"),
        (vec![&long], "101 quotients, past the limit of 100"),
        (vec!["golden", "--up-to", "5001"], "5000"),
        (vec!["golden", "--up-to", "-1"], "5000"),
        (vec!["golden", "--format", "latex"], "a run of their own"),
    ] {
        ostro(&[&["law", "--out", &out], &arguments[..]].concat()).fails(2, cause);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_explained_class_has_brackets_only_round_a_numerator() {
    let law = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/frozen/golden-law.json"
    );
    let explanation = ostro(&["explain", law]).succeeds().stdout;
    assert!(
        explanation.contains("T(4 + 2k) = y(k) − 1 for y = 3, 7, …"),
        "{explanation}"
    );
}
