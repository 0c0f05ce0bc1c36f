//! Both readers of certificates: the checker, and the translation to Lean.
#![no_main]

#[allow(dead_code)]
#[path = "../../../src/bin/ostro-check/check/mod.rs"]
mod check;

use check::{Claim, Verdict};
use ostro::System;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let translated = ostro::lean::translate(bytes);
    let Verdict::Verified(claim) = check::check(bytes) else {
        return;
    };
    translated.expect("what the checker accepts can be translated");
    if let Claim::Closure(cell) | Claim::Compact(cell) = claim {
        let system = System::new(cell.preperiod.clone(), cell.period.clone()).unwrap();
        assert_eq!(
            ostro::least(&system, &cell.multiplier).unwrap().lookahead,
            cell.lookahead
        );
    }
});
