//! Runs Lean on one file, against the library of this checkout.

use std::path::Path;
use std::process::Command;
use std::sync::Once;

/// Checks `source`. An error holds everything that Lean printed.
pub fn check(source: &str) -> Result<(), String> {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| lake(&["build", "Inekoalaty"]).expect("the Lean library builds"));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Test.lean");
    std::fs::write(&file, source).unwrap();
    lake(&[
        "env",
        "lean",
        "-DwarningAsError=true",
        "-DautoImplicit=false",
        file.to_str().unwrap(),
    ])
}

fn lake(arguments: &[&str]) -> Result<(), String> {
    let output = Command::new("lake")
        .args(arguments)
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("lean"))
        .output()
        .expect("lake is on PATH, as it is under `make test`");
    if output.status.success() {
        return Ok(());
    }
    Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}
