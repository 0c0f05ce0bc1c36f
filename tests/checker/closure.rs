//! Each rule of the closure form, with a certificate broken in just that way.

use crate::support::certificates::{Certificate, big, check, data, frozen};
use serde_json::{Value, json};

fn golden() -> Value {
    frozen("golden-x2-closure")
}

/// The pointer to the entry of a key of phase 0.
fn entry(certificate: &Value, g: i64, h: i64, flag: &str) -> String {
    let mut keys = certificate["keys"].as_array().unwrap().iter();
    let position = keys.position(|entry| entry["key"] == json!([g, h, flag, 0]));
    format!("/keys/{}", position.unwrap())
}

fn answer(digit: u64, low: Value, high: Value) -> Value {
    json!({"move": digit, "low": low, "high": high})
}

#[test]
fn the_field_is_derived_from_the_claim() {
    golden()
        .with("/radicand", json!("20"))
        .is_rejected("the radicand should be 5");
    golden()
        .with("/claim/period", json!([1, 1]))
        .is_rejected("`ratios` has 1 entries, but should have 2");
    golden()
        .and("/ratios", json!(["-1", "1", "2"]))
        .is_rejected("`ratios` has 2 entries");
    for ratio in [
        ["1", "1", "2"],
        ["-1", "-1", "2"],
        ["-1", "1", "1"],
        ["-2", "2", "4"],
        ["1", "-1", "-2"],
    ] {
        golden()
            .with("/ratios/0", json!(ratio))
            .is_rejected("the ratio of phase 0 should be [-1, 1, 2]");
    }
    let preperiodic = frozen("pre2-x2-closure");
    preperiodic
        .with("/ratios/0/1", json!("1"))
        .is_rejected("the ratio of phase 0 should be [3, -1, 2]");
    preperiodic
        .with("/ratios/1/0", json!("1"))
        .is_rejected("the ratio of phase 1 should be [-1, 1, 2]");
}

#[test]
fn the_ranges_are_derived_from_the_claim() {
    golden()
        .without("/ranges/0")
        .is_rejected("`ranges` has 0 entries, but should have 1");
    for end in ["low", "high"] {
        golden()
            .with(&format!("/ranges/0/full/{end}"), big(0, 0))
            .is_rejected("the full range of phase 0 should be [11, -5] to [21, -9]");
        golden()
            .with(&format!("/ranges/0/reduced/{end}"), big(0, 0))
            .is_rejected("the reduced range of phase 0 should be [33, -15] to [21, -9]");
    }
    frozen("sqrt3-x2-closure")
        .with("/ranges/1/full/low", big(0, 0))
        .is_rejected("range of phase 1");
}

#[test]
fn another_claim_does_not_fit() {
    golden()
        .with("/claim/lookahead", json!(2))
        .is_rejected("range of phase 0 should be");
    golden()
        .with("/claim/lookahead", json!(4))
        .is_rejected("refutation: the inputs");
    golden()
        .with("/claim/period/0", json!(2))
        .is_rejected("refutation: the digits");
    frozen("golden-x1-closure")
        .with("/claim/multiplier", json!("2"))
        .is_rejected("range of phase 0");
}

#[test]
fn every_listed_key_is_sound() {
    let added =
        |key: Value| golden().and("/keys", json!({"key": key, "pinned": false, "replies": []}));
    added(json!([0, 0, "full", 1]))
        .is_rejected("key (0, 0, full, phase 1): the system has no such phase");
    for (g, h) in [(-2, -1), (-1, 0), (0, -1)] {
        added(json!([g, h, "full", 0])).is_rejected("the carry is negative");
    }
    // Just below the range, and just above.
    added(json!([2, 1, "full", 0])).is_rejected("key (2, 1, full, phase 0): the key is not valid");
    added(json!([4, 3, "full", 0])).is_rejected("key (4, 3, full, phase 0): the key is not valid");
    golden()
        .and("/keys", golden()["keys"][0].clone())
        .is_rejected("the key is listed twice");
}

#[test]
fn every_preread_has_a_valid_landing() {
    golden()
        .without("/prereads/4")
        .is_rejected("`prereads` has 4 entries, but should have 5");
    golden()
        .and("/prereads", golden()["prereads"][4].clone())
        .is_rejected("`prereads` has 6 entries");
    golden()
        .with("/prereads/2", golden()["prereads"][1].clone())
        .is_rejected("pre-read 2: COVER fails: its entry is for the input 1");
    golden()
        .with("/prereads/1/lift", json!(2))
        .is_rejected("pre-read 1: the move 1 is not valid: it leads to (1, 2, full, phase 0)");
    golden()
        .with("/prereads/1/move", json!(0))
        .is_rejected("pre-read 1: the move 0 is not valid");
    // (0, 0) is valid, but no digit takes 2 away.
    let landing =
        json!({"input": 1, "lift": 0, "move": 2, "low": big(-11, 5), "high": big(21, -9)});
    golden()
        .with("/prereads/1", landing)
        .is_rejected("pre-read 1: the move 2 is outside the alphabet");
}

#[test]
fn every_reply_has_a_valid_move() {
    let (full, reduced) = (
        entry(&golden(), 3, 2, "full"),
        entry(&golden(), 6, 4, "reduced"),
    );
    golden().without(&format!("{full}/replies/1")).is_rejected(
        "key (3, 2, full, phase 0): WI fails: 1 replies are answered, but there are 2",
    );
    golden()
        .and(
            &format!("{reduced}/replies"),
            answer(0, big(0, 0), big(0, 0)),
        )
        .is_rejected(
            "key (6, 4, reduced, phase 0): WI fails: 2 replies are answered, but there are 1",
        );
    golden()
        .with(&format!("{full}/replies/1/move"), json!(1))
        .is_rejected("key (3, 2, full, phase 0), reply 1: the move 1 is not valid: it leads to (7, 5, reduced, phase 0)");
    golden()
        .with(&format!("{full}/replies/0/move"), json!(2))
        .is_rejected("reply 0: the move 2 is outside the alphabet");
}

#[test]
fn a_lookahead_that_is_too_small_gets_stuck() {
    check(std::fs::read(data("broken/silver-x3-at-2.json")).unwrap()).fails(
        1,
        "key (17, 7, reduced, phase 0), reply 1: no move is valid",
    );
    let ranges = json!({
        "full": {"low": big(3, -1), "high": big(1, -1)},
        "reduced": {"low": big(3, -1), "high": big(7, -3)},
    });
    frozen("golden-x1-closure")
        .with("/claim/multiplier", json!("2"))
        .with("/ranges/0", ranges)
        .with("/keys", json!([]))
        .is_rejected("pre-read 0: no move is valid");
}

#[test]
fn every_recorded_comparison_is_true() {
    let reply = format!("{}/replies/0", entry(&golden(), 0, 0, "full"));
    for (pointer, site) in [("/prereads/0", "pre-read 0"), (&reply, "reply 0")] {
        for (end, truth) in [("low", "[-11, 5]"), ("high", "[21, -9]")] {
            for part in 0..2 {
                golden()
                    .with(&format!("{pointer}/{end}/{part}"), json!("100"))
                    .is_rejected(&format!(
                        "{site}: the recorded comparison `{end}` is false: it should be {truth}"
                    ));
            }
        }
    }
}

#[test]
fn no_key_can_be_dropped() {
    golden()
        .with("/keys", json!([]))
        .is_rejected("pre-read 0: S is not closed: a valid move leads to (0, 0, full, phase 0)");
    // Silver has replies with two valid moves, and pre-reads with two lifts. Only one is chosen.
    for name in ["golden-x2-closure", "silver-x2-closure", "pre2-x2-closure"] {
        let certificate = frozen(name);
        for (position, entry) in certificate["keys"].as_array().unwrap().iter().enumerate() {
            let key = &entry["key"];
            let (g, h, flag, phase) = (&key[0], &key[1], key[2].as_str().unwrap(), &key[3]);
            certificate
                .without(&format!("/keys/{position}"))
                .is_rejected(&format!(
                    "leads to ({g}, {h}, {flag}, phase {phase}), which is not listed"
                ));
        }
    }
}

#[test]
fn no_key_can_be_added() {
    // Valid, and answered within S, but no play gets there.
    let replies = [answer(0, big(-11, 5), big(21, -9))];
    golden()
        .and(
            "/keys",
            json!({"key": [0, 0, "reduced", 0], "pinned": false, "replies": replies}),
        )
        .is_rejected("key (0, 0, reduced, phase 0): the key is unreachable");
}

#[test]
fn either_valid_move_may_be_chosen_and_keys_may_come_in_any_order() {
    let silver = frozen("silver-x2-closure");
    let from_zero = &silver["prereads"][0];
    let landing = json!({"input": 1, "lift": 0, "move": 2, "low": from_zero["low"], "high": from_zero["high"]});
    silver.with("/prereads/1", landing.clone()).verifies();
    let shifted = |end: &str, a: i64, b: i64| {
        let part = |index: usize| {
            from_zero[end][index]
                .as_str()
                .unwrap()
                .parse::<i64>()
                .unwrap()
        };
        big(part(0) + a, part(1) + b)
    };
    // The offset of (2, 1) is 3 − 2√2.
    let other = json!({"input": 1, "lift": 1, "move": 0, "low": shifted("low", 3, -2), "high": shifted("high", -3, 2)});
    silver.with("/prereads/1", other).verifies();
    let reversed = silver["keys"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
        .cloned()
        .collect();
    silver.with("/keys", reversed).verifies();
}

#[test]
fn pinned_marks_exactly_what_the_pinned_starts_reach() {
    let mark = |g, h, flag, pinned| {
        golden().with(
            &format!("{}/pinned", entry(&golden(), g, h, flag)),
            json!(pinned),
        )
    };
    mark(5, 3, "reduced", true)
        .is_rejected("key (5, 3, reduced, phase 0): `pinned` should be false");
    mark(9, 6, "reduced", false)
        .is_rejected("key (9, 6, reduced, phase 0): `pinned` should be true");
    frozen("pre2-x2-closure")
        .with("/keys/0/pinned", json!(true))
        .is_rejected("`pinned` should be false");
}

#[test]
fn every_smaller_lookahead_has_its_plays_in_order() {
    golden()
        .without("/failures/5")
        .is_rejected("`failures` has 5 entries, but should have 6");
    golden()
        .and("/failures", golden()["failures"][5].clone())
        .is_rejected("`failures` has 7 entries");
    golden()
        .with("/failures/2/lookahead", json!(0))
        .is_rejected("failures[2]: it is out of order");
    golden()
        .with("/failures/0/from", json!("pre"))
        .is_rejected("failures[0]: it is out of order");
    frozen("pre2-x2-closure")
        .with("/failures/0/from", json!("pin"))
        .is_rejected("out of order");
}

#[test]
fn every_play_ends_in_a_dead_end() {
    let play = |position: usize, start: u64, steps: &[([i64; 2], u64)]| {
        let steps = steps
            .iter()
            .map(|(carry, reply)| json!({"carry": carry, "reply": reply}));
        golden()
            .with(&format!("/failures/{position}/start"), json!(start))
            .with(&format!("/failures/{position}/steps"), steps.collect())
    };
    let (pin, pre) = (4, 5);
    play(pin, 0, &[([0, 0], 1), ([3, 2], 0)]).verifies();
    play(pre, 1, &[]).verifies();
    play(pre, 2, &[([3, 2], 0)]).verifies();
    play(pin, 1, &[]).is_rejected("failures[4]: 1 is not a start");
    play(pre, 3, &[]).is_rejected("failures[5]: 3 is not a start");
    play(pin, 0, &[]).is_rejected("not stuck: a valid move leads on to (0, 0, full, phase 0)");
    play(pre, 2, &[]).is_rejected("not stuck: a valid move leads on to (3, 2, reduced, phase 0)");
    play(pin, 0, &[([0, 0], 1)])
        .is_rejected("not stuck: a valid move leads on to (3, 2, reduced, phase 0)");
    play(pin, 0, &[([3, 2], 0)]).is_rejected("no valid move leads to the carry [3, 2] of step 0");
    play(pin, 0, &[([0, 0], 0), ([3, 2], 0)]).is_rejected("the carry [3, 2] of step 1");
    play(pin, 0, &[([0, 0], 2)]).is_rejected("2 is not a reply to the key (0, 0, full, phase 0)");
    play(pre, 2, &[([3, 2], 1)])
        .is_rejected("1 is not a reply to the key (3, 2, reduced, phase 0)");
}
