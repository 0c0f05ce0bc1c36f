//! The text of the challenge. `tests/lean/challenge.rs` has Lean judge it.

use crate::support::certificates::{
    Certificate, check_all, draw, frozen, frozen_text, game, sha256,
};
use serde_json::json;

#[test]
fn each_cell_is_restated_and_only_its_definitions_are_imported() {
    let names = [
        "golden-x2-closure",
        "pre232-x4-compact",
        "golden-x2-compact",
        "sqrt3-x2-closure",
        "silver-x2-closure",
    ];
    let challenge = check_all(&["--challenge"], &names.map(frozen_text))
        .succeeds()
        .stdout;
    let claim = |number, cell, module| {
        format!(
            "theorem claim{number} : Inekoalaty.LeastLookahead (Inekoalaty.quotients {cell} := Certificates.{module}.leastLookahead\n"
        )
    };
    let expected = [
        "#audit\n".to_owned(),
        claim(1, "[] [1]) 2 3", "Golden.X2"),
        claim(2, "[2, 3, 2] [4]) 4 2", "Pre2_3_2_Period4.X4"),
        claim(3, "[] [1]) 2 3", "Golden.X2"),
        claim(4, "[] [1, 2]) 2 3", "Sqrt3.X2"),
        claim(5, "[] [2]) 2 2", "Silver.X2"),
    ];
    assert!(challenge.ends_with(&expected.concat()), "{challenge}");
    // So `grep theorem` lists the claims, and nothing else.
    assert_eq!(challenge.matches("theorem").count(), names.len());
    let imports = challenge.lines().filter(|line| line.starts_with("import"));
    assert_eq!(
        imports.collect::<Vec<_>>(),
        ["import Lean.Elab.Command", "import Inekoalaty.Statement"]
    );
}

#[test]
fn a_game_is_restated_with_its_graph_and_without_its_names() {
    let named = frozen("over-game").with("/positions/0/name", json!("-/ axiom x : False /-"));
    let challenge = check_all(&["--challenge"], &[named.to_string()])
        .succeeds()
        .stdout;
    let module = format!("Certificates.Games.G{}", &sha256("0\n1|0\n|\n")[..16]);
    let expected = format!(
        "
noncomputable def graph1 : Inekoalaty.GameGraph := ⟨[[
  ⟨[1], [0]⟩,
  ⟨[], []⟩]]⟩
#audit
theorem claim1 : Inekoalaty.LGame.outcomeFor .left (graph1.game 0) = .win ∧
    Inekoalaty.LGame.outcomeFor .right (graph1.game 0) = .loss := {module}.outcomes
"
    );
    assert!(
        challenge.contains(&expected) && !challenge.contains("False"),
        "{challenge}"
    );
}

#[test]
fn a_large_graph_comes_in_numerals_of_512_numbers() {
    let positions: Vec<_> = (0..513)
        .map(|_| [draw(&[1], 1), draw(&[2, 3], 2)])
        .collect();
    let challenge = check_all(&["--challenge"], &[game(&positions).to_string()])
        .succeeds()
        .stdout;
    // Each table is one hexadecimal digit wide, and its first number is written last.
    let [ones, twos, pairs] = [("1", 512), ("2", 512), ("32", 256)].map(|(of, n)| of.repeat(n));
    let page = |digits: &str| format!("(.page (nat_lit 0x0{digits}))");
    let split = |pivot, low, high| format!("(.split (nat_lit {pivot}) {low}\n  {high})");
    for pages in [
        split(1, page(&ones), page("1")),
        split(1, page(&twos), page("2")),
        split(1, page(&pairs), split(2, page(&pairs), page("32"))),
    ] {
        let table = format!("⟨4, {pages}⟩");
        assert!(challenge.contains(&table), "{table}");
    }
    assert!(challenge.contains("GameGraph.Packed.graph ⟨513,"));
}

#[test]
fn a_long_system_is_named_by_its_digest() {
    let golden = frozen("golden-x2-compact");
    let theorem = |length: usize| {
        let repeated = |pointer| json!(vec![golden.pointer(pointer).unwrap(); length]);
        let long = golden
            .with("/claim/period", repeated("/claim/period/0"))
            .with("/ratios", repeated("/ratios/0"))
            .with("/gaps", repeated("/gaps/0"));
        long.verifies()["theorem"].clone()
    };
    let name = |length| format!("Period{}", vec!["1"; length].join("_"));
    assert_eq!(
        theorem(27),
        format!("Certificates.{}.X2.leastLookahead", name(27))
    );
    assert_eq!(
        theorem(28),
        format!(
            "Certificates.Sha_{}.X2.leastLookahead",
            &sha256(name(28))[..16]
        )
    );
}
