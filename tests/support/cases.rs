//! Seeded random cells.

use num_bigint::{BigInt, Sign};
use ostro::System;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1922),
        failure_persistence: None,
        max_global_rejects: 20 * cases,
        ..ProptestConfig::with_cases(cases)
    }
}

/// Half of them have no preperiod, and many quotients are 1, where the corner cases are.
pub fn systems(length: usize, largest: u64) -> impl Strategy<Value = System> {
    let quotients = move || vec(prop_oneof![1 => Just(1), 2 => 1..=largest], 1..=length);
    (prop_oneof![Just(vec![]), quotients()], quotients())
        .prop_map(|(pre, period)| System::new(pre, period).unwrap())
}

pub fn big_multiplier() -> impl Strategy<Value = BigInt> {
    vec(any::<u8>(), 0..45).prop_map(|bytes| BigInt::from_bytes_le(Sign::Plus, &bytes) + 1)
}
