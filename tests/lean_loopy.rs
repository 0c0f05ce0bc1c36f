//! The theory of loopy games keeps its names and statements.

mod common;

#[test]
fn the_theory_has_its_37_declarations() {
    if let Err(output) = common::lean::check(include_str!("data/LoopyStatements.lean")) {
        panic!("{output}");
    }
}
