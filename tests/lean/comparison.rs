//! Lean accepts right comparisons, and rejects each kind of wrong one where the fault is.

use ostro::game::Game;
use ostro::game::comparison::compare;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::certificates::mutation::mutants;
use crate::support::certificates::{Certificate, check, frozen};
use crate::support::games::Plain;
use crate::support::lean::{self, translate};

fn certificate(g: &Game, h: &Game) -> Value {
    serde_json::to_value(compare(g, h).unwrap().certificate().unwrap()).unwrap()
}

fn certified(g: &str, h: &str) -> Value {
    certificate(&Game::parse(g).unwrap(), &Game::parse(h).unwrap())
}

/// The manual's example: `over` is greater than 0.
fn over() -> Value {
    let page = include_str!("../../docs/comparison-certificates.md");
    let (_, rest) = page.split_once("```json").unwrap();
    serde_json::from_str(rest.split_once("```").unwrap().0).unwrap()
}

fn row(at: [u32; 2], rank: u32, answers: &[u32]) -> Value {
    json!({"at": at, "rank": rank, "answers": answers})
}

/// For each certificate, the theorems that Lean finds false, in one line.
fn false_theorems<'a>(certificates: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    let bodies = certificates
        .into_iter()
        .map(|it| translate(it).unwrap().body);
    lean::false_theorems(&translate(&over()).unwrap().header, bodies)
        .into_iter()
        .map(|names| Vec::from_iter(names).join(" "))
        .collect()
}

/// `ostro-check` rejects each certificate, and Lean does so at just the given theorems.
#[track_caller]
fn both_reject(cases: &[(Value, &str)]) {
    for (certificate, _) in cases {
        assert_eq!(check(certificate.to_string()).code, 1, "{certificate}");
    }
    let (certificates, theorems): (Vec<_>, Vec<_>) = cases.iter().map(|(a, b)| (a, *b)).unzip();
    assert_eq!(false_theorems(certificates), theorems);
}

#[test]
fn right_certificates_are_accepted() {
    let slack = over().with("/g_ge_h/holds/offside/0/rank", json!(u32::MAX));
    let mut all = vec![
        slack.and("/g_ge_h/holds/onside", row([1, 0], 7, &[])),
        frozen("sided-comparison"),
        frozen("confused-comparison"),
        certified("over+over", "over"),
        certified("*", "0"),
        // Either pass leads to the same row, and each side has to take the one that is free.
        certified("dud", "on+off"),
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut game = || Plain::random(&mut random, 6, true).game();
    all.extend((0..10).map(|_| certificate(&game(), &game())));
    for relation in ["less", "greater", "equal", "confused"] {
        assert!(all.iter().any(|it| it["claim"]["relation"] == relation));
    }
    assert_eq!(false_theorems(&all), vec![""; all.len()]);
}

#[test]
fn a_strategy_longer_than_a_page_is_checked_to_its_last_row() {
    let mut long = over();
    let rows = long["g_ge_h"]["holds"]["onside"].as_array_mut().unwrap();
    rows.extend((2..600).map(|_| row([0, 0], 0, &[600])));
    rows.push(row([1, 0], 0, &[]));
    let broken = long.and("/g_ge_h/holds/onside", row([0, 0], 0, &[0]));
    assert_eq!(false_theorems([&long, &broken]), ["", "onside2"]);
}

#[test]
fn survival_and_ranks_that_do_not_fall_are_rejected() {
    // Left answers each pass in −dud with another, and so never moves in `tis`.
    let passing = json!([row([0, 0], 0, &[0])]);
    let sides = json!({"holds": {"onside": passing, "offside": passing}});
    let survival = certified("tis", "dud").with("/g_ge_h", sides);
    let sided = frozen("sided-comparison");
    let side = |name| sided["g_ge_h"]["holds"][name].clone();
    let dud = certified("0", "dud");
    let win = json!({"outcome": "win", "first": passing});
    let loss = json!({"outcome": "loss", "second": passing});
    both_reject(&[
        (
            survival.with("/claim/relation", json!("greater")),
            "onside1",
        ),
        // A strategy that is right for one side only.
        (
            sided.with("/g_ge_h/holds/offside", side("onside")),
            "offside1",
        ),
        (
            sided.with("/g_ge_h/holds/onside", side("offside")),
            "onside1",
        ),
        (
            over().with("/g_ge_h/holds/offside/1/rank", json!(1)),
            "offside1",
        ),
        (
            over().with("/g_ge_h/holds/offside/1/rank", json!(2)),
            "offside1",
        ),
        // Each player only survives `dud`.
        (dud.with("/g_ge_h/fails/h_plus_x", win), "hFirst1"),
        (dud.with("/h_ge_g/fails/h_plus_x", loss), "hSecond1 settled"),
    ]);
}

#[test]
fn an_x_that_separates_nothing_is_rejected() {
    let why = over()["h_ge_g"].clone();
    let backwards = over().with("/g_ge_h", why.clone());
    let same = why.with("/fails/h_plus_x", why["fails"]["g_plus_x"].clone());
    let same = certified("over", "over").with("/h_ge_g", same);
    let star = certified("*", "0");
    both_reject(&[
        // It shows that Left does better with G.
        (
            backwards.with("/claim/relation", json!("confused")),
            "settled",
        ),
        // Both verdicts are right, and they are the same.
        (same.with("/claim/relation", json!("greater")), "settled"),
        // One X, with either starter, cannot refute both directions.
        (star.with("/h_ge_g", star["g_ge_h"].clone()), "settled"),
        (star.with("/g_ge_h", star["h_ge_g"].clone()), "settled"),
    ]);
}

#[test]
fn each_broken_rule_of_a_strategy_is_rejected() {
    let onside = |rows: Value| over().with("/g_ge_h/holds/onside", rows);
    let answers = |list| over().with("/g_ge_h/holds/onside/0/answers", list);
    let unreached = |at| over().and("/g_ge_h/holds/onside", row(at, 0, &[]));
    let both_terms = json!([row([0, 0], 0, &[1]), row([1, 1], 0, &[])]);
    both_reject(&[
        // Row 0 is missing or elsewhere.
        (onside(json!([])), "settled"),
        (onside(json!([row([1, 0], 0, &[])])), "settled"),
        (
            over().with("/h_ge_g/fails/g_plus_x/first", json!([])),
            "gPlusX",
        ),
        (
            over().with("/h_ge_g/fails/g_plus_x/first", json!([row([0, 0], 0, &[])])),
            "gFirst1 gPlusX",
        ),
        (
            over().with("/h_ge_g/fails/x/start", json!(1)),
            "gPlusX hPlusX",
        ),
        // An answer is missing, spare, or no row.
        (answers(json!([])), "onside1"),
        (answers(json!([1, 1])), "onside1"),
        (answers(json!([2])), "onside1"),
        // Only Right can pass in `over`, and one move cannot change both terms.
        (answers(json!([0])), "onside1"),
        (
            certified("{1|pass}", "-1").with("/g_ge_h/holds/onside", both_terms),
            "onside1",
        ),
        (unreached([2, 0]), "onside1"),
        (unreached([1, 1]), "onside1"),
    ]);
}

#[test]
fn what_has_no_meaning_in_lean_is_not_translated() {
    let refusal = |certificate: Value| translate(&certificate).err().unwrap().to_string();
    for game in ["/g", "/h", "/h_ge_g/fails/x"] {
        for side in ["left", "right"] {
            let outside = over().and(&format!("{game}/positions/0/{side}"), json!(2));
            assert_eq!(
                refusal(outside),
                "position 0: the move to 2 leaves the graph"
            );
        }
    }
    for (sum, outcome) in [("g", "draw"), ("g", "loss"), ("h", "draw"), ("h", "win")] {
        let changed = over().with(
            &format!("/h_ge_g/fails/{sum}_plus_x/outcome"),
            json!(outcome),
        );
        assert!(refusal(changed).contains(&format!("{outcome} has the wrong strategies")));
    }
}

#[test]
fn a_changed_relation_is_rejected() {
    let mut source = translate(&over()).unwrap().header;
    for relation in ["less", "equal", "confused"] {
        let body = translate(&over().with("/claim/relation", json!(relation)))
            .unwrap()
            .body;
        source += &format!("namespace {relation}\n{body}end {relation}\n");
    }
    let output = lean::check(&source).unwrap_err();
    // `less` is wrong about both directions.
    assert_eq!(output.matches("type mismatch").count(), 3, "{output}");
}

#[test]
fn users_text_stays_out_and_any_name_of_a_module_builds() {
    let text = json!("-/ axiom x : False /-");
    let named = over()
        .with("/g/about", text.clone())
        .with("/h/positions/0/name", text);
    assert_eq!(
        translate(&named).unwrap().body,
        translate(&over()).unwrap().body
    );

    let mut source = "import Inekoalaty.Comparison\nimport Inekoalaty.Game\n".to_owned();
    for name in [
        "Type",
        "GameGraph",
        "LGame",
        "Inekoalaty",
        "Comparison",
        "GAtLeastH",
    ] {
        for certificate in [over(), frozen("over-game")] {
            let json = certificate.with("/module", json!(name)).to_string();
            let module = ostro::lean::translate(json.as_bytes()).unwrap();
            source += &format!("section\n{}end\n", module.source.replace("import ", "-- "));
        }
    }
    assert_eq!(lean::check(&source), Ok(()));
}

#[test]
fn both_checkers_agree_on_mutants() {
    let mut all = mutants(&frozen("confused-comparison"), 2, 0);
    all.extend(mutants(&frozen("sided-comparison"), 2, 1));
    all.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    // A changed claim is no failed check but a mismatch of types, which is tested above.
    all.retain(|mutant| !mutant.kind.starts_with("/claim"));
    let translated = |verified, count| {
        let class = all.iter().filter(move |it| it.is_verified() == verified);
        let class = class.filter(|it| ostro::lean::translate(it.text.as_bytes()).is_ok());
        let parsed = class.map(|it| serde_json::from_str(&it.text).unwrap());
        let sample: Vec<Value> = parsed.take(count).collect();
        assert_eq!(sample.len(), count);
        sample
    };
    let sample = [translated(true, 4), translated(false, 12)].concat();
    for (index, (certificate, found)) in sample.iter().zip(false_theorems(&sample)).enumerate() {
        assert_eq!(found.is_empty(), index < 4, "{certificate}");
    }
}
