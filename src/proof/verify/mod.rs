//! Re-checks a folder from an untrusted sender.
//!
//! Only the JSON certificates are taken from it. They are translated afresh into a scratch package
//! with this installation's library, so none of the sender's Lean code or build files is run.

mod checker;
mod tool;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::proof::folder::Folder;
use crate::text::sha256;
use crate::{Error, Result, lean};
pub use checker::{Checked, Checker};

/// What [`verify`] has established.
#[derive(Clone, Debug)]
pub struct Verified {
    /// The claims that both checkers proved.
    pub claims: Vec<Checked>,
    /// The sender's Lean files that differ from those that were built, and so were not checked.
    pub not_checked: Vec<PathBuf>,
    /// The version of Lean that checked them.
    pub lean_version: &'static str,
}

/// Checks the digests, runs the Rust checker, builds the Lean files, closes the checker's challenge,
/// audits the axioms and replays it all in `leanchecker`. `step` is told the name of each stage.
pub fn verify(received: &Path, checker: &Checker, step: &dyn Fn(&'static str)) -> Result<Verified> {
    if !fs::metadata(received)
        .map_err(Error::file(received))?
        .is_dir()
    {
        return Err(Error::Input(format!(
            "{} is not a folder: check one certificate with `ostro-check`, or give it a folder with `ostro lean`",
            received.display()
        )));
    }
    step("checking digests and certificates");
    let claims = checker.check(received)?;

    step("translating to Lean");
    let scratch = tempfile::Builder::new()
        .prefix("ostro-verify-")
        .tempdir()
        .map_err(Error::file(&std::env::temp_dir()))?;
    let scratch = scratch.path();
    translate(&claims, scratch)?;
    let not_checked = differing(received, scratch)?;
    let challenge = scratch.join("Challenge.lean");
    fs::write(&challenge, checker.challenge(scratch)?).map_err(Error::file(&challenge))?;

    tool::require_pinned_lean(scratch)?;
    step("building the Lean files");
    tool::lake(scratch, &["build", "--wfail"])?;
    step("closing the challenge and auditing its axioms");
    let compiled = ".lake/build/lib/lean/Challenge.olean";
    tool::lake(
        scratch,
        &[
            "env",
            "lean",
            "-DwarningAsError=true",
            "-o",
            compiled,
            "Challenge.lean",
        ],
    )?;
    step("replaying in leanchecker");
    tool::lake(
        scratch,
        &[
            "env",
            "leanchecker",
            "Inekoalaty",
            "Certificates",
            "Challenge",
        ],
    )?;
    Ok(Verified {
        claims,
        not_checked,
        lean_version: tool::pinned_version(),
    })
}

fn translate(claims: &[Checked], scratch: &Path) -> Result<()> {
    let folder = Folder::open(scratch)?;
    let mut by_theorem: HashMap<&str, &Checked> = HashMap::new();
    for checked in claims {
        let file = &checked.file;
        if let Some(other) = by_theorem.insert(&checked.theorem, checked)
            && other.sha256 != checked.sha256
        {
            return Err(Error::Input(format!(
                "{:?} and {file:?} are two certificates for {}, and one package can hold only one: verify them in separate folders",
                other.file, checked.theorem
            )));
        }
        let json = fs::read(file).map_err(Error::file(file))?;
        if sha256(&json) != checked.sha256 {
            return Err(Error::Unproved(format!(
                "{file:?} changed while it was being checked"
            )));
        }
        folder.add(&json, &lean::translate(&json)?)?;
    }
    folder.commit(None)
}

/// The Lean files under `received` that `scratch` does not have byte for byte.
fn differing(received: &Path, scratch: &Path) -> Result<Vec<PathBuf>> {
    let (mut pending, mut found) = (vec![PathBuf::new()], Vec::new());
    while let Some(folder) = pending.pop() {
        let whole = received.join(&folder);
        for entry in fs::read_dir(&whole).map_err(Error::file(&whole))? {
            let entry = entry.map_err(Error::file(&whole))?;
            let (file, metadata) = (
                folder.join(entry.file_name()),
                entry.metadata().map_err(Error::file(&whole))?,
            );
            if metadata.is_dir() {
                pending.extend((entry.file_name() != ".lake").then_some(file));
            } else if file
                .extension()
                .is_some_and(|extension| extension == "lean")
            {
                let ours = fs::read(scratch.join(&file)).ok();
                let comparable =
                    ours.filter(|ours| metadata.is_file() && metadata.len() == ours.len() as u64);
                if comparable.is_none_or(|ours| fs::read(entry.path()).ok() != Some(ours)) {
                    found.push(entry.path());
                }
            }
        }
    }
    found.sort();
    Ok(found)
}
