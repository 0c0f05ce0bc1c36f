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
    if let Claim::Law(law) = &claim {
        let system = System::new(vec![], law.period.clone()).unwrap();
        let first_terms = (law.classes.iter())
            .map(|class| (&*class.first - class.less) / &*class.denominator);
        let claimed = law.early.iter().map(|value| value.0.clone()).chain(first_terms);
        let found = ostro::Law::of(&system).unwrap();
        assert!(claimed.zip(found.capacities()).all(|(x, y)| x == y));
    }
    if let Claim::Closure(cell) | Claim::Compact(cell) = claim {
        let system = System::new(cell.preperiod.clone(), cell.period.clone()).unwrap();
        assert_eq!(
            ostro::least(&system, &cell.multiplier).unwrap().lookahead,
            cell.lookahead
        );
    }
});
