//! Runs Lake in a package of our own making, and tells a rejected proof from a machine in trouble.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use super::VerifyError;
use super::process::{self, Ended};
use crate::lean;

/// What Lean or the system says when it runs out of something, even at a line of a proof.
const EXHAUSTED: [&str; 13] = [
    "no space left",
    "quota exceeded",
    "file too large",
    "failed to write",
    "out of memory",
    "cannot allocate",
    "bad_alloc",
    "excessive memory",
    "stack overflow",
    "deep recursion",
    "maximum recursion depth",
    "deterministic",
    "failed to read file",
];

/// What the challenge and `leanchecker` say when they reject something.
const OBJECTIONS: [&str; 4] = [
    "proves something else",
    "is missing",
    "rests on the axiom",
    "while replaying declaration",
];

pub(super) struct Lake<'a> {
    program: PathBuf,
    search_path: Vec<PathBuf>,
    package: &'a Path,
    stop: &'a AtomicBool,
}

/// Whose work a command checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    /// This installation's, so a failure is never the sender's fault.
    Installation,
    Claims,
}

impl<'a> Lake<'a> {
    pub fn find(
        received: &Path,
        package: &'a Path,
        stop: &'a AtomicBool,
    ) -> Result<Self, VerifyError> {
        let search_path = process::search_path(received);
        let program = process::find("lake", &search_path).ok_or(VerifyError::NoLake)?;
        Ok(Self {
            program,
            search_path,
            package,
            stop,
        })
    }

    /// Lean's exact version, if it is the pinned one. Without elan, nothing else enforces that.
    pub fn pinned_lean(&self) -> Result<String, VerifyError> {
        let lines = self.run(
            &["env", "lean", "--version"],
            Subject::Installation,
            &|_| (),
        )?;
        let exact = lines.last().cloned().unwrap_or_default();
        let mut words = exact.split([' ', ',']);
        let found = words.find(|word| word.starts_with(|first: char| first.is_ascii_digit()));
        if found != Some(pinned_version()) {
            let found = found.unwrap_or("of no known version").to_owned();
            return Err(VerifyError::OtherLean { found });
        }
        Ok(exact)
    }

    /// Builds `targets`, or the package's own, and tells `built` of each module as it is done.
    pub fn build(
        &self,
        targets: &[String],
        subject: Subject,
        built: &dyn Fn(&str),
    ) -> Result<(), VerifyError> {
        let targets = targets.iter().map(String::as_str);
        let arguments: Vec<&str> = ["build", "--wfail"].into_iter().chain(targets).collect();
        let watch = |line: &str| {
            if let Some((_, rest)) = line.split_once("] Built ") {
                built(rest.split(' ').next().unwrap_or(rest));
            }
        };
        self.run(&arguments, subject, &watch).map(drop)
    }

    /// Checks a Lean file that audits the modules under `roots`, and replays those in `leanchecker`.
    /// Doing both `at_once` takes the memory of both.
    pub fn audit_and_replay(
        &self,
        file: &str,
        roots: &[&str],
        subject: Subject,
        at_once: bool,
    ) -> Result<(), VerifyError> {
        let run = |arguments: &[&str]| self.run(arguments, subject, &|_| ()).map(drop);
        let audit = || run(&["env", "lean", "-DwarningAsError=true", file]);
        let replay = || run(&[&["env", "leanchecker"], roots].concat());
        if !at_once {
            return audit().and_then(|()| replay());
        }
        let (audited, replayed) = rayon::join(audit, replay);
        audited.and(replayed)
    }

    fn run(
        &self,
        arguments: &[&str],
        subject: Subject,
        watch: &dyn Fn(&str),
    ) -> Result<Vec<String>, VerifyError> {
        let mut command = Command::new(&self.program);
        // A search path or Lake's own cache could bring in modules that were compiled elsewhere.
        command
            .args(arguments)
            .current_dir(self.package)
            .env_remove("LEAN_PATH")
            .env_remove("LEAN_SRC_PATH")
            .env("LAKE_ARTIFACT_CACHE", "false")
            .env("LAKE_CACHE_DIR", "");
        if let Ok(path) = std::env::join_paths(&self.search_path) {
            command.env("PATH", path);
        }
        let Ended { status, mut lines } = process::run(command, self.stop, watch)?;
        if status.success() {
            return Ok(lines);
        }
        lines.retain(|line| !line.starts_with(['✔', '⣿']) && !line.starts_with("trace:"));
        let named = arguments.iter().filter(|word| !word.starts_with('+'));
        let (command, printed) = (format!("lake {}", crate::text::join(named, " ")), lines);
        if subject == Subject::Claims && status.code() == Some(1) && is_rejection(&printed) {
            return Err(VerifyError::Unproved { command, printed });
        }
        let ending = match status.code() {
            Some(_) => format!("failed ({status})"),
            None => format!("was killed ({status})"),
        };
        Err(VerifyError::Trouble {
            command,
            ending,
            printed,
        })
    }
}

/// Whether Lean objected to a generated proof or to a claim, and for no lack of means.
fn is_rejection(printed: &[String]) -> bool {
    let objects = |line: &String| {
        let is_in_a_proof = line.contains("Certificates") && line.contains(".lean:");
        is_in_a_proof && !line.contains("Challenge.lean")
            || OBJECTIONS.iter().any(|phrase| line.contains(phrase))
    };
    let is_exhausted = |line: &String| {
        let line = line.to_lowercase();
        EXHAUSTED.iter().any(|phrase| line.contains(phrase))
    };
    printed.iter().any(objects) && !printed.iter().any(is_exhausted)
}

pub(super) fn pinned_version() -> &'static str {
    let toolchain = lean::TOOLCHAIN.trim();
    toolchain.rsplit('v').next().unwrap_or_default()
}
