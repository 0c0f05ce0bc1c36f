//! Installing from a checkout, and `make`.

use std::path::Path;
use std::process::Command;

use crate::support::Run;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Cargo searches a repository in the same way, and wants one package with programs.
#[test]
fn cargo_install_finds_one_package() {
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "target"
    };
    let entries = walkdir::WalkDir::new(ROOT).into_iter();
    let manifests: Vec<_> = entries
        .filter_entry(is_searched)
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.ends_with("Cargo.toml"))
        .collect();
    assert_eq!(manifests, [Path::new(ROOT).join("Cargo.toml")]);
}

/// Version 3.81 of make passes the shell nothing but `-c`.
#[test]
fn a_recipe_stops_at_any_failure_without_shellflags() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("rules.mk");
    let recipes = "sound:\n\ttrue | cat\npipe:\n\tfalse | cat\nlist:\n\tfalse; true\n";
    std::fs::write(&rules, recipes).unwrap();
    let make = |target: &str| {
        let mut make = Command::new("make");
        make.current_dir(ROOT).env_remove("MAKEFLAGS");
        make.args([".SHELLFLAGS=-c", target, "-f", "Makefile", "-f"]);
        Run::of(make.arg(&rules))
    };
    make("sound").succeeds();
    make("pipe").fails(2, "Error 1");
    make("list").fails(2, "Error 1");
}
