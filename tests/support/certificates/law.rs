//! Laws to break, for both checkers, and an oracle for what a law claims.

use ostro::{BigInt, System};
use serde_json::{Value, json};

use super::{Certificate, frozen};

fn number(value: &Value) -> BigInt {
    value.as_str().unwrap().parse().unwrap()
}

fn probe(phase: usize, place: usize, times: u64) -> Value {
    json!({"phase": phase, "place": place, "times": times})
}

/// The same law and evidence, with the first lookahead of the classes made an early one.
fn unrolled(law: &Value) -> Value {
    let claim = &law["claim"];
    let start = claim["early"].as_array().unwrap().len();
    let cycle = claim["classes"].as_array().unwrap().len() as u64;
    let class = &claim["classes"][0];
    let [first, second] = ["first", "second"].map(|term| number(&class[term]));
    let capacity = (&first - class["less"].as_u64().unwrap()) / number(&class["denominator"]);
    let third = number(&claim["trace"]) * &second - first;
    let later_class = class
        .with("/first", json!(second.to_string()))
        .with("/second", json!(third.to_string()));
    let moved = |probe: &Value| {
        probe.with(
            "/place",
            json!(probe["place"].as_u64().unwrap() + 2 * cycle),
        )
    };
    let row = &law["rows"][start];
    let fences: Vec<Value> = row["fences"]
        .as_array()
        .unwrap()
        .iter()
        .map(moved)
        .collect();
    law.and("/claim/early", json!(capacity.to_string()))
        .without("/claim/classes/0")
        .and("/claim/classes", later_class)
        .and(
            "/rows",
            json!({"trap": moved(&row["trap"]), "fences": fences}),
        )
}

/// Silver's law, with its first hundred capacities listed.
pub fn listed_to_a_hundred() -> Value {
    (2..100).fold(frozen("silver-law"), |law, _| unrolled(&law))
}

/// T(0) … T(count − 1), straight from the claim.
pub fn claimed(law: &Value, count: usize) -> Vec<BigInt> {
    let early = |law: &Value| law["claim"]["early"].as_array().unwrap().clone();
    let mut law = law.clone();
    while early(&law).len() < count {
        law = unrolled(&law);
    }
    early(&law).iter().take(count).map(number).collect()
}

/// The first lookahead below `count` at which the search for one cell contradicts the claim.
pub fn first_error(law: &Value, count: usize) -> Option<usize> {
    let period = serde_json::from_value(law["claim"]["period"].clone()).unwrap();
    let system = System::new(vec![], period).unwrap();
    let least = |multiplier: &BigInt| ostro::least(&system, multiplier).unwrap().lookahead;
    let is_wrong = |(c, capacity): (usize, BigInt)| {
        capacity < 1.into() || least(&capacity) > c || least(&(capacity + 1)) <= c
    };
    claimed(law, count)
        .into_iter()
        .enumerate()
        .position(is_wrong)
}

/// A law that is broken in one way.
pub struct Broken {
    pub law: Value,
    /// The theorems that Lean finds false.
    pub theorems: &'static str,
    /// What `ostro-check` says.
    pub reason: &'static str,
}

fn cases<const N: usize>(cases: [(Value, &'static str, &'static str); N]) -> Vec<Broken> {
    let broken = |(law, theorems, reason)| Broken {
        law,
        theorems,
        reason,
    };
    cases.map(broken).into()
}

/// Each rule, broken alone.
pub fn broken_rules() -> Vec<Broken> {
    let [golden, silver, v1] = ["golden-law", "silver-law", "v1-law"].map(frozen);
    cases([
        (
            golden.with("/claim/period/0", json!(2)),
            "isTable checked1",
            "the radicand should be 2",
        ),
        (
            golden.without("/claim/classes/1").without("/rows/5"),
            "wellFormed checked1",
            "`classes` has 1 entries, but should have 2",
        ),
        (
            golden.without("/rows/5"),
            "wellFormed",
            "`rows` has 5 entries, but should have 6",
        ),
        (
            golden.with("/claim/classes/1/second", json!("3")),
            "wellFormed checked1",
            "classes[1] should have",
        ),
        (
            golden.with("/claim/classes/1/denominator", json!("0")),
            "wellFormed checked1",
            "classes[1] should have",
        ),
        (
            golden.with("/claim/trace", json!("4")),
            "checked1",
            "the trace should be 3",
        ),
        (
            golden.with("/rows/3/trap/phase", json!(1)),
            "wellFormed",
            "rows[3] names a phase",
        ),
        (
            golden.with("/rows/3/trap/place", json!(4)),
            "checked1",
            "lookahead 3, phase 0: a probe's place",
        ),
        (
            golden.with("/rows/3/fences/0/place", json!(4)),
            "checked1",
            "lookahead 3, phase 0: a probe's place",
        ),
        // It has slack and room, but points away from the gap.
        (
            golden
                .with("/rows/3/trap", probe(0, 3, 2))
                .with("/claim/early/3", json!("3")),
            "checked1",
            "more times than the quotient allows",
        ),
        (
            golden.with("/rows/4/trap/place", json!(4)),
            "checked1",
            "lookahead 4 and its class, phase 0: past the capacity, the trap is not",
        ),
        (
            golden.with("/rows/3/trap/place", json!(7)),
            "checked1",
            "lookahead 3, phase 0: past the capacity, the box is not",
        ),
        (
            silver.with("/rows/2/fences/0/place", json!(6)),
            "checked1",
            "lookahead 2 and its class, phase 0: at the capacity, the fence is not",
        ),
        (
            silver.with("/rows/3/fences/0/times", json!(0)),
            "checked1",
            "lookahead 3 and its class, phase 0: at the capacity, the probe after",
        ),
        (
            v1.without("/rows/3/fences/1"),
            "checked4",
            "lookahead 3, phase 3: there is a gap, and no fence",
        ),
        (
            v1.without("/rows/6/fences/2"),
            "checked4",
            "lookahead 6 and its class, phase 3: there is a gap, and no fence",
        ),
        // The ceiling starts at 79, and 79·λ is just above 782.
        (
            v1.with("/claim/classes/1/second", json!("782")),
            "checked1 checked2 checked3 checked4",
            "lookahead 7 and its class, phase 0: with no fence, the gap should not widen",
        ),
    ])
}

/// Claims that are false, each with the first lookahead at which it is.
pub fn false_claims() -> Vec<(Broken, usize)> {
    let [golden, silver, v1] = ["golden-law", "silver-law", "v1-law"].map(frozen);
    let listed = listed_to_a_hundred();
    let next = number(&listed["claim"]["classes"][0]["second"]) + 1u8;
    // The error starts at 10⁻⁶⁰ and grows with the law, so it takes some 80 steps to reach 1.
    let scale = BigInt::from(10).pow(60);
    let drifting = json!({
        "first": (&scale * 2u8).to_string(),
        "second": (&scale * 10u8 + 1u8).to_string(),
        "less": 0,
        "denominator": scale.to_string(),
    });
    // All the evidence about phase 1 is sound, and its threshold is what is claimed.
    let [first, second] = ["22", "82"].map(|term| json!(term));
    let one_phase = (2..6)
        .fold(frozen("sqrt3-law"), |law, _| unrolled(&law))
        .with("/claim/classes/0/first", first)
        .with("/claim/classes/0/second", second)
        .with("/claim/classes/0/less", json!(0))
        .with(
            "/rows/6",
            json!({"trap": probe(1, 10, 0), "fences": [probe(1, 10, 0)]}),
        );
    let broken = cases([
        (
            listed.with("/claim/classes/0/second", json!(next.to_string())),
            "checked1",
            "lookahead 100 and its class",
        ),
        (
            silver.with("/claim/classes/0", drifting),
            "checked1",
            "lookahead 2 and its class",
        ),
        (
            golden.with("/claim/classes/0/less", json!(0)),
            "checked1",
            "lookahead 4 and its class, phase 0: at the capacity",
        ),
        (
            silver.with("/claim/classes/0/less", json!(1)),
            "checked1",
            "lookahead 2 and its class, phase 0: past the capacity",
        ),
        (
            v1.with("/claim/classes/2/less", json!(1)),
            "checked3",
            "lookahead 8 and its class, phase 2: past the capacity",
        ),
        (
            one_phase,
            "checked1",
            "lookahead 6 and its class, phase 0: there is a gap",
        ),
    ]);
    broken.into_iter().zip([102, 162, 4, 2, 8, 6]).collect()
}
