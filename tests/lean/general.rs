//! The general theorems keep their names and statements.

#[test]
fn the_five_general_theorems_keep_their_statements() {
    let statements = include_str!("../data/GeneralStatements.lean");
    if let Err(output) = crate::support::lean::check(statements) {
        panic!("{output}");
    }
}
