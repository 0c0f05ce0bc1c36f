//! The part of the Lean library that a folder's claims need, in the scratch package.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Progress;
use super::cache::{Built, Cache};
use super::lake::{Lake, Subject};
use crate::proof::folder::LIBRARY;
use crate::{Error, Result, lean};

pub(super) const ROOT: &str = "Inekoalaty";
const AUDIT: &str = "Inekoalaty.Audit";

/// Modules that have been built, audited and replayed, by this run or by an earlier one.
pub(super) struct Library {
    build: PathBuf,
    replayed: BTreeMap<String, Built>,
}

impl Library {
    /// Provides `wanted` and all that they import. This comes before any generated module is built,
    /// so nothing that a sender chose has run when the cache is written. `uncached` is told if that
    /// writing fails.
    pub fn provide(
        wanted: BTreeSet<String>,
        package: &Path,
        lake: &Lake,
        cache: Option<&Cache>,
        progress: &dyn Fn(Progress),
        uncached: &mut dyn FnMut(io::Error),
    ) -> Result<Self> {
        let build = package.join(LIBRARY).join(".lake/build");
        let needed = with_imports(wanted.into_iter().chain([AUDIT.to_owned()]).collect());
        let mut replayed = BTreeMap::new();
        for module in &needed {
            if let Some(built) = cache.and_then(|cache| cache.load(module)) {
                built.write(&build, module).map_err(Error::file(&build))?;
                replayed.insert(module.clone(), built);
            }
        }
        if replayed.len() == needed.len() {
            return Ok(Self { build, replayed });
        }

        let (done, total) = (Cell::new(replayed.len()), needed.len());
        let report = || {
            progress(Progress::Library {
                done: done.get(),
                total,
            })
        };
        report();
        let targets: Vec<String> = needed.iter().map(|module| format!("+{module}")).collect();
        lake.build(&targets, Subject::Installation, &|_| {
            done.set(done.get() + 1);
            report();
        })?;

        progress(Progress::Stage("auditing and replaying the library"));
        let (name, imports) = (
            "LibraryAudit.lean",
            needed.iter().map(|module| format!("import {module}\n")),
        );
        let audit = format!("{}#audit_axioms {ROOT}\n", String::from_iter(imports));
        fs::write(package.join(name), audit).map_err(Error::file(&package.join(name)))?;
        lake.audit_and_replay(name, &[ROOT], Subject::Installation, true)?;

        for module in needed {
            // A module that cannot be read back is simply replayed again.
            let Ok(built) = Built::read(&build, &module) else {
                continue;
            };
            if replayed.get(&module) != Some(&built)
                && let Some(Err(cause)) = cache.map(|cache| cache.store(&module, &built))
            {
                uncached(cause);
            }
            replayed.insert(module, built);
        }
        Ok(Self { build, replayed })
    }

    /// The modules that Lake has since built again, and that so have not been replayed as they are.
    pub fn rebuilt(self) -> Vec<String> {
        let is_same = |module: &str, built: &Built| {
            Built::read(&self.build, module).is_ok_and(|now| now == *built)
        };
        let changed = self
            .replayed
            .iter()
            .filter(|(module, built)| !is_same(module, built));
        changed.map(|(module, _)| module.clone()).collect()
    }
}

/// The library's modules among `pending`, with all that they import.
fn with_imports(mut pending: Vec<String>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    while let Some(module) = pending.pop() {
        let file = lean::source_file(&module);
        if let Some((_, source)) = lean::LIBRARY.iter().find(|(path, _)| *path == file)
            && found.insert(module)
        {
            pending.extend(lean::imports(source).map(str::to_owned));
        }
    }
    found
}
