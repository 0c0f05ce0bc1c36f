//! Runs `ostro-check`, which is another program so that it shares no code with this one.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::tool::run;
use crate::{Error, Result};

/// A certificate that `ostro-check` has verified, in that program's own words.
#[derive(Clone, Debug)]
pub struct Checked {
    /// The certificate.
    pub file: PathBuf,
    /// The digest of the bytes that were checked.
    pub sha256: String,
    /// The claim in words.
    pub claim: String,
    /// The Lean theorem that states it.
    pub theorem: String,
    /// Every field of `ostro-check --json`.
    pub fields: Map<String, Value>,
}

/// The `ostro-check` program of the reviewer's own installation.
#[derive(Clone, Debug)]
pub struct Checker(pub PathBuf);

impl Checker {
    /// The one that was installed with the running program.
    pub fn beside_this_program() -> Result<Self> {
        let this = std::env::current_exe().map_err(Error::file(Path::new("ostro")))?;
        Ok(Self(this.with_file_name(format!(
            "ostro-check{}",
            std::env::consts::EXE_SUFFIX
        ))))
    }

    /// Checks a certificate, or a folder with its digests. Any rejection is an error.
    pub fn check(&self, path: &Path) -> Result<Vec<Checked>> {
        #[derive(Deserialize)]
        struct Line {
            file: PathBuf,
            sha256: String,
            claim: String,
            theorem: String,
        }
        let parse = |line: &str| -> serde_json::Result<Checked> {
            let Line {
                file,
                sha256,
                claim,
                theorem,
            } = serde_json::from_str(line)?;
            Ok(Checked {
                file,
                sha256,
                claim,
                theorem,
                fields: serde_json::from_str(line)?,
            })
        };
        let lines = self.output("--json", path)?;
        let checked: serde_json::Result<_> = lines.lines().map(parse).collect();
        checked.map_err(|cause| {
            Error::Input(format!(
                "{} gave an unknown answer: {cause}",
                self.0.display()
            ))
        })
    }

    /// The Lean file that restates the claims of a folder and audits their axioms.
    pub fn challenge(&self, folder: &Path) -> Result<String> {
        self.output("--challenge", folder)
    }

    fn output(&self, option: &str, path: &Path) -> Result<String> {
        let ended = run(Command::new(&self.0).args([option, "--"]).arg(path))?;
        if ended.code == Some(0) {
            return Ok(ended.stdout);
        }
        let cause = |line: &str| {
            let report: Value = serde_json::from_str(line).ok()?;
            let file = report["file"].as_str()?.escape_debug();
            Some(format!("\n  {file}: {}", report["error"].as_str()?))
        };
        let causes: String = ended.stdout.lines().filter_map(cause).collect();
        let message = format!(
            "ostro-check does not accept {}{causes}\n{}",
            path.display(),
            ended.stderr
        );
        let message = message.trim_end().to_owned();
        Err(if ended.code == Some(1) {
            Error::Unproved(message)
        } else {
            Error::Input(message)
        })
    }
}
