//! Output folders: certificates, their Lean files, a Lake package and `SHA256SUMS`.
//!
//! New files wait in a staging folder, and a staged `SHA256SUMS` marks the set as whole. Only then
//! are they renamed into place. A run that dies before the mark has changed nothing, and the next
//! run finishes the renames of one that died after it.

mod digests;
mod package;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::proof::files::{in_the_way, read_if_present};
use crate::proof::lean::{self, Module};
use crate::text::sha256;
use crate::{Error, Result};
use digests::Digests;
pub use package::LIBRARY;

const STAGING: &str = ".ostro-staging";

/// No certificate or Lean file is this large.
const LARGEST: u64 = 1 << 32;

/// A folder that is being added to. Nothing shows in it until [`Folder::commit`].
///
/// ```
/// use ostro::{folder::Folder, lean};
///
/// let scratch = std::env::temp_dir().join(format!("ostro-proofs-{}", std::process::id()));
/// let json = ostro::certify(&"silver".parse()?, &3.into(), None)?.to_json();
/// let folder = Folder::open(&scratch)?;
/// folder.add(&json, &lean::translate(&json)?)?;
/// folder.commit(None)?;
/// assert!(scratch.join("Certificates/Silver/X3.lean").exists());
/// # std::fs::remove_dir_all(scratch).unwrap();
/// # Ok::<(), ostro::Error>(())
/// ```
pub struct Folder {
    path: PathBuf,
    /// What earlier runs generated.
    earlier: Digests,
    added: Mutex<Digests>,
    /// Keeps a second run waiting until this one is done.
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be, and refuses one that is someone's own Lake package.
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_file() {
            return Err(in_the_way(path));
        }
        fs::create_dir_all(path).map_err(Error::file(path))?;
        let lock = File::open(path)
            .and_then(|lock| lock.lock().map(|()| lock))
            .map_err(Error::file(path))?;
        settle(path)?;
        let earlier = digests::read(path)?.unwrap_or_default();
        for lakefile in ["lakefile.lean", package::LAKEFILE] {
            if !earlier.contains_key(lakefile) && fs::symlink_metadata(path.join(lakefile)).is_ok()
            {
                return Err(in_the_way(&path.join(lakefile)));
            }
        }
        fs::create_dir(path.join(STAGING)).map_err(Error::file(path))?;
        Ok(Self {
            path: path.to_owned(),
            earlier,
            added: Mutex::default(),
            _lock: lock,
        })
    }

    /// Stages a certificate file with its Lean module. Several threads may do so at once.
    pub fn add(&self, json: &[u8], module: &Module) -> Result<()> {
        self.stage(&module.name.certificate_file(), json)?;
        self.stage(&module.name.lean_file(), module.source.as_bytes())
    }

    /// Puts everything in place. With a `library` path, the package requires the Lean library
    /// there; otherwise it stays as it was, and a new folder gets its own copy.
    pub fn commit(self, library: Option<&str>) -> Result<()> {
        let is_linked = self.path.join(package::LAKEFILE).exists()
            && !self
                .earlier
                .contains_key(&format!("{LIBRARY}/{}", package::LAKEFILE));
        if let Some(library) = library {
            self.stage(package::LAKEFILE, package::lakefile(library).as_bytes())?;
        } else if !is_linked {
            self.stage(package::LAKEFILE, package::lakefile(LIBRARY).as_bytes())?;
            for (file, source) in lean::LIBRARY {
                self.stage(&format!("{LIBRARY}/{file}"), source.as_bytes())?;
            }
        }
        self.stage("lean-toolchain", lean::TOOLCHAIN.as_bytes())?;
        let mut all = self.earlier.clone();
        all.retain(|file, _| self.path.join(file).exists());
        all.append(&mut self.added());
        self.stage(package::ROOT, package::root(all.keys()).as_bytes())?;
        all.append(&mut self.added());

        let staging = self.path.join(STAGING);
        let unmarked = staged_path(&self.path, digests::FILE);
        write(&unmarked, digests::text(&all).as_bytes(), true)
            .map_err(Error::file(&self.path.join(digests::FILE)))?;
        fs::rename(unmarked, staging.join(digests::FILE)).map_err(Error::file(&staging))?;
        settle(&self.path)
    }

    fn added(&self) -> std::sync::MutexGuard<'_, Digests> {
        self.added.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stage(&self, file: &str, bytes: &[u8]) -> Result<()> {
        let target = self.path.join(file);
        if self
            .added()
            .insert(file.to_owned(), sha256(bytes))
            .is_some()
        {
            return Ok(());
        }
        let replaces = match read_if_present(&target, LARGEST)? {
            Some(present) if present == bytes => return Ok(()),
            Some(present) if self.earlier.get(file) != Some(&sha256(&present)) => {
                return Err(in_the_way(&target));
            }
            present => present.is_some(),
        };
        write(&staged_path(&self.path, file), bytes, replaces).map_err(Error::file(&target))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // If this fails too, the next run clears up.
        let _ = settle(&self.path);
    }
}

fn staged_path(folder: &Path, file: &str) -> PathBuf {
    folder.join(STAGING).join(sha256(file))
}

/// A file that will replace another must be on the disk before the other goes.
fn write(path: &Path, bytes: &[u8], replaces: bool) -> std::io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    if replaces { file.sync_data() } else { Ok(()) }
}

/// Moves a whole staged set into place, or discards a partial one.
fn settle(folder: &Path) -> Result<()> {
    let staging = folder.join(STAGING);
    match fs::symlink_metadata(&staging) {
        Err(_) => return Ok(()),
        Ok(metadata) if !metadata.is_dir() => return Err(in_the_way(&staging)),
        Ok(_) => {}
    }
    if let Some(digests) = digests::read(&staging)? {
        for file in digests.keys() {
            let (staged, target) = (staged_path(folder, file), folder.join(file));
            if staged.exists() {
                let parent = target.parent().unwrap_or(folder);
                fs::create_dir_all(parent)
                    .and_then(|()| fs::rename(staged, &target))
                    .map_err(Error::file(&target))?;
            }
        }
        fs::rename(staging.join(digests::FILE), folder.join(digests::FILE))
            .map_err(Error::file(folder))?;
    }
    fs::remove_dir_all(&staging).map_err(Error::file(&staging))
}
