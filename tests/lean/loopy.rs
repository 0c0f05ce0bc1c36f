//! The theory of loopy games keeps its names and statements.

#[test]
fn the_theory_has_its_37_declarations() {
    if let Err(output) = crate::support::lean::check(include_str!("../data/LoopyStatements.lean")) {
        panic!("{output}");
    }
}
