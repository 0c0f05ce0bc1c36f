//! New files wait in a staging folder, and a staged `SHA256SUMS` marks the set as whole. Only then
//! are they renamed into place. A run that dies before the mark has changed nothing, and the next
//! run finishes the renames of one that died after it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::digests::{self, Digests};
use crate::proof::files::in_the_way;
use crate::text::sha256;
use crate::{Error, Result};

const STAGING: &str = ".ostro-staging";

pub(super) fn begin(folder: &Path) -> Result<()> {
    fs::create_dir(folder.join(STAGING)).map_err(Error::file(folder))
}

/// A file that `replaces` another must be on the disk before the other goes.
pub(super) fn write(folder: &Path, file: &str, bytes: &[u8], replaces: bool) -> Result<()> {
    let write = || {
        let mut staged = File::create_new(staged_path(folder, file))?;
        staged.write_all(bytes)?;
        if replaces { staged.sync_data() } else { Ok(()) }
    };
    write().map_err(Error::file(&folder.join(file)))
}

/// Declares the set whole. `all` is the folder's new list.
pub(super) fn mark(folder: &Path, all: &Digests) -> Result<()> {
    write(folder, digests::FILE, digests::text(all).as_bytes(), true)?;
    let mark = folder.join(STAGING).join(digests::FILE);
    fs::rename(staged_path(folder, digests::FILE), &mark).map_err(Error::file(&mark))
}

/// Moves a whole staged set into place, or discards a partial one.
pub(super) fn settle(folder: &Path) -> Result<()> {
    let staging = folder.join(STAGING);
    match fs::symlink_metadata(&staging) {
        Err(_) => return Ok(()),
        Ok(metadata) if !metadata.is_dir() => return Err(in_the_way(&staging)),
        Ok(_) => {}
    }
    if let Some(new) = digests::read(&staging)? {
        // First, as a file system that ignores case may take a stale name for a new one.
        for (file, digest) in digests::read(folder)?.unwrap_or_default() {
            if !new.contains_key(&file) {
                remove_unless_edited(folder, &file, &digest)?;
            }
        }
        for file in new.keys() {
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

/// Removes a stale file, and the subfolders that this leaves empty.
fn remove_unless_edited(folder: &Path, file: &str, digest: &str) -> Result<()> {
    let path = folder.join(file);
    if path.is_file() && fs::read(&path).is_ok_and(|bytes| sha256(bytes) == digest) {
        fs::remove_file(&path).map_err(Error::file(&path))?;
        let mut parents = path.ancestors().skip(1).take(file.matches('/').count());
        let _ = parents.try_for_each(fs::remove_dir);
    }
    Ok(())
}

fn staged_path(folder: &Path, file: &str) -> PathBuf {
    folder.join(STAGING).join(sha256(file))
}
