//! Each rule of comparison certificates, with a certificate broken in just that way.

use ostro::certificate::Certificate as Written;
use ostro::game::Game;
use ostro::game::comparison::compare;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::certificates::mutation::mutants;
use crate::support::certificates::{Certificate, Says, check, check_all, frozen, frozen_text};
use crate::support::games::{Plain, relation_name};

fn json_of(g: &Game, h: &Game) -> Vec<u8> {
    Written::Comparison(compare(g, h).unwrap().certificate().unwrap()).to_json()
}

fn certified(g: &str, h: &str) -> Value {
    let [g, h] = [g, h].map(|text| Game::parse(text).unwrap());
    serde_json::from_slice(&json_of(&g, &h)).unwrap()
}

/// The manual's example: `over` is greater than 0.
fn over() -> Value {
    let page = include_str!("../../docs/comparison-certificates.md");
    let (_, rest) = page.split_once("```json").unwrap();
    serde_json::from_str(rest.split_once("```").unwrap().0).unwrap()
}

/// The same evidence, for the claim with G and H exchanged.
fn exchanged(certificate: &Value) -> Value {
    let mut other = certificate.clone();
    for (to, from) in [
        ("g", "h"),
        ("h", "g"),
        ("g_ge_h", "h_ge_g"),
        ("h_ge_g", "g_ge_h"),
    ] {
        other[to] = certificate[from].clone();
        if let Some(why) = certificate[from].get("fails") {
            other[to]["fails"]["g_plus_x"] = why["h_plus_x"].clone();
            other[to]["fails"]["h_plus_x"] = why["g_plus_x"].clone();
        }
    }
    match certificate["claim"]["relation"].as_str() {
        Some("less") => other.with("/claim/relation", json!("greater")),
        Some("greater") => other.with("/claim/relation", json!("less")),
        _ => other,
    }
}

/// The rule is broken at `place`, and just as much with the games exchanged.
#[track_caller]
fn rejected(certificate: &Value, place: &str, rule: &str) {
    certificate.is_rejected(&format!("{place}: {rule}"));
    exchanged(certificate).is_rejected(rule);
}

fn row(at: [u32; 2], rank: u32, answers: &[u32]) -> Value {
    json!({"at": at, "rank": rank, "answers": answers})
}

#[test]
fn sound_evidence_is_accepted() {
    assert_eq!(over().verifies()["relation"], "greater");
    assert_eq!(exchanged(&over()).verifies()["relation"], "less");
    // Slack in a rank, a row that play never reaches, and moves in any order.
    let slack = over().with("/g_ge_h/holds/offside/0/rank", json!(u32::MAX));
    let slack = slack.and("/g_ge_h/holds/onside", row([1, 0], 7, &[]));
    slack
        .with("/g/positions/0/left", json!([1, 1, 0]))
        .verifies();
}

#[test]
fn frozen_comparisons_and_named_games_keep_verifying() {
    check(frozen_text("sided-comparison")).says("is greater than");
    check(frozen_text("named-game")).says("said to be \"a{1||a|0}\"");
    check(frozen_text("confused-comparison")).says("is confused with");
}

#[test]
fn what_the_engine_certifies_is_accepted_under_the_same_name() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut game = || Plain::random(&mut random, 9, true).game();
    let texts: Vec<_> = (0..1000).map(|_| json_of(&game(), &game())).collect();
    for (text, line) in texts
        .iter()
        .zip(check_all(&["--json"], &texts).succeeds().json())
    {
        let name = ostro::lean::Name::of(&Written::from_json(text).unwrap());
        assert_eq!(line["theorem"], name.theorem());
    }
}

#[test]
fn plain_survival_does_not_compare_two_non_stoppers() {
    // Left answers each pass in −dud with another, and so never moves in `tis`.
    let survival = json!([row([0, 0], 0, &[0])]);
    let sides = json!({"holds": {"onside": survival, "offside": survival}});
    let false_claim = certified("tis", "dud").with("/g_ge_h", sides);
    let false_claim = false_claim.with("/claim/relation", json!("greater"));
    rejected(
        &false_claim,
        "g_ge_h.holds.onside[0]",
        "the rank does not fall",
    );
}

#[test]
fn a_strategy_for_one_side_does_not_serve_the_other() {
    let sound = frozen("sided-comparison");
    for (good, other) in [("onside", "offside"), ("offside", "onside")] {
        let strategy = sound["g_ge_h"]["holds"][good].clone();
        let both = sound.with(&format!("/g_ge_h/holds/{other}"), strategy);
        both.is_rejected(&format!("g_ge_h.holds.{other}["));
        exchanged(&both).is_rejected("the rank does not fall");
    }
}

#[test]
fn ranks_fall_in_rounds_with_no_free_move() {
    for rank in [1, 2] {
        let level = over().with("/g_ge_h/holds/offside/1/rank", json!(rank));
        rejected(
            &level,
            "offside[0]",
            "the rank does not fall on the way to row 1",
        );
    }
    // Left only survives `dud`, and so she neither wins it nor makes Right lose it.
    let passing = json!([row([0, 0], 0, &[0])]);
    let dud = certified("0", "dud");
    let win = dud.with(
        "/g_ge_h/fails/h_plus_x",
        json!({"outcome": "win", "first": passing}),
    );
    rejected(&win, "h_plus_x.first[0]", "the rank does not fall");
    let loss = dud.with(
        "/h_ge_g/fails/h_plus_x",
        json!({"outcome": "loss", "second": passing}),
    );
    rejected(&loss, "h_plus_x.second[0]", "the rank does not fall");
}

#[test]
fn an_x_must_leave_left_worse_off() {
    let why = over()["h_ge_g"].clone();
    // It shows that Left does better with G.
    let backwards = over().with("/g_ge_h", why.clone());
    rejected(
        &backwards.with("/claim/relation", json!("confused")),
        "g_ge_h.fails",
        "X separates nothing",
    );
    // Both verdicts are right, and they are the same.
    let same = why.with("/fails/h_plus_x", why["fails"]["g_plus_x"].clone());
    let same = certified("over", "over").with("/h_ge_g", same);
    rejected(
        &same.with("/claim/relation", json!("greater")),
        "h_ge_g.fails",
        "X separates nothing",
    );
    // With Right starting, the starter's win is Left's loss.
    let star = certified("*", "0");
    assert_eq!(star["g_ge_h"]["fails"]["starter"], "right");
    rejected(
        &star.with("/h_ge_g", star["g_ge_h"].clone()),
        "h_ge_g.fails",
        "X separates nothing",
    );
}

#[test]
fn a_verdict_has_the_strategies_that_its_outcome_calls_for() {
    let rule = "a win has only `first`, a loss only `second`, and a draw both";
    for (sum, outcome) in [("g", "draw"), ("g", "loss"), ("h", "draw"), ("h", "win")] {
        let changed = over().with(
            &format!("/h_ge_g/fails/{sum}_plus_x/outcome"),
            json!(outcome),
        );
        rejected(&changed, &format!("{sum}_plus_x"), rule);
    }
    rejected(
        &over().with("/h_ge_g/fails/g_plus_x/second", json!([])),
        "g_plus_x",
        rule,
    );
    rejected(
        &over().with("/h_ge_g/fails/h_plus_x/first", json!([])),
        "h_plus_x",
        rule,
    );
    for field in ["first", "second"] {
        let draw =
            certified("0", "dud").with(&format!("/g_ge_h/fails/h_plus_x/{field}"), json!([]));
        rejected(&draw, &format!("h_plus_x.{field}"), "there is no row 0");
    }
}

#[test]
fn a_strategy_begins_at_the_start() {
    let rule = "row 0 is not where the strategy must begin";
    let late = json!([row([1, 0], 0, &[])]);
    rejected(&over().with("/g_ge_h/holds/onside", late), "onside", rule);
    rejected(
        &over().with("/g_ge_h/holds/offside", json!([])),
        "offside",
        "there is no row 0",
    );
    // The starter must move, and only with a move of her own.
    rejected(
        &over().with("/h_ge_g/fails/g_plus_x/first/0/at", json!([0, 0])),
        "first",
        rule,
    );
    rejected(
        &over().with("/h_ge_g/fails/starter", json!("right")),
        "first",
        rule,
    );
}

#[test]
fn every_move_has_an_answer_that_is_a_move() {
    let answers = |list| over().with("/g_ge_h/holds/onside/0/answers", list);
    rejected(
        &answers(json!([])),
        "onside[0]",
        "`answers` has 0 entries, but should have 1",
    );
    rejected(
        &answers(json!([1, 1])),
        "onside[0]",
        "`answers` has 2 entries, but should have 1",
    );
    rejected(&answers(json!([2])), "onside[0]", "there is no row 2");
    // Only Right can pass in `over`.
    rejected(
        &answers(json!([0])),
        "onside[0]",
        "after the opponent's move to [0, 0], no move leads to [0, 0]",
    );
    // One move cannot change both terms.
    let twice = certified("{1|pass}", "-1").with(
        "/g_ge_h/holds/onside",
        json!([row([0, 0], 0, &[1]), row([1, 1], 0, &[])]),
    );
    rejected(
        &twice,
        "onside[0]",
        "after the opponent's move to [0, 0], no move leads to [1, 1]",
    );
    // In −H, Right has Left's moves.
    let moved = over().with("/h/positions/0/left", json!([0]));
    moved.is_rejected("onside[0]: `answers` has 1 entries, but should have 2");
}

#[test]
fn every_index_is_in_range() {
    for (game, size) in [("/g", 2), ("/h", 1), ("/h_ge_g/fails/x", 1)] {
        let (place, rule) = (
            game[1..].replace('/', "."),
            format!("position {size} is not in the graph"),
        );
        rejected(
            &over().with(&format!("{game}/start"), json!(size)),
            &place,
            &rule,
        );
        for side in ["left", "right"] {
            rejected(
                &over().and(&format!("{game}/positions/0/{side}"), json!(size)),
                &place,
                &rule,
            );
        }
    }
    for (at, outside) in [([2, 0], 2), ([0, 1], 1)] {
        let unreached = over().and("/g_ge_h/holds/onside", row(at, 0, &[]));
        rejected(
            &unreached,
            "onside[2]",
            &format!("position {outside} is not in the graph"),
        );
    }
}

#[test]
fn the_claim_is_what_the_directions_prove() {
    for relation in ["less", "equal", "confused"] {
        let claim = over().with("/claim/relation", json!(relation));
        claim.is_rejected("claim: it differs from what is proved, which is `greater`");
    }
}

#[test]
fn other_shapes_are_unreadable() {
    let holds = over()["g_ge_h"]["holds"].clone();
    over()
        .with("/h_ge_g/holds", holds)
        .is_unreadable("not a certificate");
    over()
        .with("/g_ge_h", json!({}))
        .is_unreadable("not a certificate");
    over()
        .with("/g_ge_h/holds/onside/1", json!([[1, 0], 0, []]))
        .is_unreadable("invalid type");
    over()
        .with("/h_ge_g/fails/g_plus_x/second", Value::Null)
        .is_unreadable("invalid type: null");
    over()
        .with("/claim/relation", json!(1))
        .is_unreadable("invalid type");
    over()
        .without("/g_ge_h/holds/offside")
        .is_unreadable("missing field `offside`");
}

#[test]
fn no_mutant_proves_a_falsehood() {
    for (seed, name) in (0..).zip(["sided-comparison", "confused-comparison"]) {
        let mutants = mutants(&frozen(name), 3, seed);
        let verified: Vec<_> = mutants
            .iter()
            .filter(|mutant| mutant.is_verified())
            .collect();
        assert!(!verified.is_empty() && verified.len() < mutants.len() / 3);
        for mutant in verified {
            let certificate: Value = serde_json::from_str(&mutant.text).unwrap();
            let [g, h] = ["g", "h"].map(|game| Plain::listed(&certificate[game]));
            let truth = relation_name(g.has_strategies_over(&h), h.has_strategies_over(&g));
            assert_eq!(certificate["claim"]["relation"], truth, "{}", mutant.text);
        }
    }
}
