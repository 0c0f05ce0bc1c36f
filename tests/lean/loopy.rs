//! The theory of loopy games keeps its names and statements, and the manual's examples hold.

use crate::support::{lean, ostro};

#[test]
fn the_theory_has_its_statements() {
    assert_eq!(
        lean::check(include_str!("../data/LoopyStatements.lean")),
        Ok(())
    );
}

/// The text of each block of `page` that is marked with `language`.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|block| block.strip_prefix(language))
        .collect()
}

#[test]
fn the_examples_of_the_manual_hold() {
    let theory = include_str!("../../docs/loopy-theory.md");
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    for line in blocks(theory, "console").concat().lines() {
        if let Some(command) = line.strip_prefix("$ ostro ") {
            let words: Vec<_> = command
                .split(" proofs")
                .next()
                .unwrap()
                .split(' ')
                .collect();
            ostro(&[&words[..], &[out]].concat()).succeeds();
        }
    }
    let module = |name| std::fs::read_to_string(format!("{out}/Certificates/{name}.lean")).unwrap();
    let modules = ["Games/Over", "Comparisons/OverTwice"].map(module);
    let certificates = include_str!("../../docs/game-certificates.md");
    let examples = [blocks(theory, "lean"), blocks(certificates, "lean")].concat();
    assert_eq!(examples.len(), 4);

    // They share one run of Lean, whose imports are those of the library that they name.
    let (mut imports, mut source) = (String::new(), String::new());
    for text in modules.iter().map(String::as_str).chain(examples) {
        let library = text
            .lines()
            .filter(|line| line.starts_with("import Inekoalaty"));
        imports.extend(library.map(|line| format!("{line}\n")));
        source += &format!("section\n{}end\n", text.replace("import ", "-- "));
    }
    assert_eq!(lean::check(&(imports + &source)), Ok(()));
}
