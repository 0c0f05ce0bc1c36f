//! Runs the transcripts of the README and of `docs/`.
//!
//! In a `console` block, each `$ ` line is a command and the lines after it are its output, in which
//! a line of `...` stands for any lines. A command must succeed, every part of a pipe included,
//! unless it ends in a comment such as `# exits with 2`. A page's commands share a folder, which holds `certificates`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::Run;

fn matches(expected: &[&str], found: &[&str]) -> bool {
    match expected.split_first() {
        None => found.is_empty(),
        Some((&"...", rest)) => (0..=found.len()).any(|skipped| matches(rest, &found[skipped..])),
        Some((line, rest)) => found.first() == Some(line) && matches(rest, &found[1..]),
    }
}

/// Returns how many commands the page has.
fn run_transcripts(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("certificates"),
        folder.path().join("certificates"),
    )
    .unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_ostro")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    let blocks = text
        .split("```console")
        .skip(1)
        .map(|block| block.split("```").next().unwrap());
    let transcripts: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    for transcript in &transcripts {
        let lines: Vec<&str> = transcript.lines().collect();
        let script = format!("exec 2>&1; set -o pipefail; {}", lines[0]);
        let run = Run::of(
            Command::new("bash")
                .args(["-c", &script])
                .current_dir(&folder)
                .env("PATH", &path)
                .env(
                    "OSTRO_CACHE_DIR",
                    concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"),
                )
                .env("LC_ALL", "C"),
        );
        let found: Vec<&str> = run.stdout.lines().collect();
        let status = lines[0]
            .split_once("# exits with ")
            .map_or("0", |(_, status)| status);
        assert!(
            matches(&lines[1..], &found) && run.code.to_string() == status,
            "{}: $ {}\n{}exits with {}",
            page.display(),
            lines[0],
            run.stdout,
            run.code
        );
    }
    transcripts.len()
}

#[test]
fn the_readme_runs_as_written() {
    assert!(run_transcripts(&Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md")) > 0);
}

#[test]
fn the_manual_runs_as_written() {
    let pages = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let commands: usize = pages
        .filter(|page| page.is_file())
        .map(|page| run_transcripts(&page))
        .sum();
    assert!(commands > 10);
}
