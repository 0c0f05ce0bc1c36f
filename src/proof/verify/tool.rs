//! Runs the programs that do the checking.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::{Error, Result, lean};

pub(super) struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub(super) fn run(command: &mut Command) -> Result<Ended> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|cause| {
        Error::Input(format!(
            "cannot run {}: {cause}",
            command.get_program().display()
        ))
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Ended {
        code: output.status.code(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    })
}

/// Runs `lake` in a package of our own making, and gives what it printed.
pub(super) fn lake(package: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new("lake");
    // A search path left in the environment could bring in the sender's compiled modules.
    command
        .args(arguments)
        .current_dir(package)
        .env_remove("LEAN_PATH")
        .env_remove("LEAN_SRC_PATH");
    let ended = run(&mut command).map_err(|cause| Error::Input(format!("{cause}; {}", need())))?;
    if ended.code == Some(0) {
        return Ok(ended.stdout);
    }
    let printed = format!("{}{}", ended.stdout, ended.stderr);
    let telling = printed
        .lines()
        .filter(|line| !line.starts_with(['✔', '⣿']) && !line.starts_with("trace:"));
    let telling: String = telling.take(40).map(|line| format!("\n  {line}")).collect();
    Err(Error::Unproved(format!(
        "`lake {}` failed{telling}",
        arguments.join(" ")
    )))
}

/// Without elan, nothing else enforces `lean-toolchain`.
pub(super) fn require_pinned_lean(package: &Path) -> Result<()> {
    let found = lake(package, &["env", "lean", "--short-version"])
        .map_err(|cause| Error::Input(cause.to_string()))?;
    if found.trim() == pinned_version() {
        return Ok(());
    }
    Err(Error::Input(format!(
        "lake runs Lean {}; {}",
        found.trim(),
        need()
    )))
}

pub(super) fn pinned_version() -> &'static str {
    lean::TOOLCHAIN
        .trim()
        .rsplit('v')
        .next()
        .unwrap_or_default()
}

fn need() -> String {
    format!(
        "put Lean {} on PATH, from elan or from conda-forge's lean4",
        pinned_version()
    )
}
