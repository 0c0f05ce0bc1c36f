//! Keeps a second run waiting until the first is done with a folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::proof::files::in_the_way;
use crate::{Error, Result};

/// The length that a lock file is given once it has been removed.
const SPENT: u64 = 1;

/// An empty file that is there only while it is locked, or was when its run died. It is a file
/// because Windows cannot lock a folder.
pub(super) struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    pub fn acquire(folder: &Path) -> Result<Self> {
        let path = folder.join(".ostro-lock");
        loop {
            if fs::symlink_metadata(&path).is_ok_and(|entry| !entry.is_file()) {
                return Err(in_the_way(&path));
            }
            let mut options = File::options();
            let opened = options.write(true).create(true).truncate(false).open(&path);
            let file = opened.map_err(Error::file(folder))?;
            let locked = file.lock().and_then(|()| file.metadata());
            match locked.map_err(Error::file(&path))?.len() {
                0 => return Ok(Self { file, path }),
                SPENT if !fs::metadata(&path).is_ok_and(|entry| entry.len() == SPENT) => {}
                _ => return Err(in_the_way(&path)),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Whoever waits on this file then starts again with a new one.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(SPENT);
        }
    }
}
