//! What can go wrong, sorted by what the caller can do about it.

use std::io;
use std::path::{Path, PathBuf};

/// Why a job was not done.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input cannot be understood, or asks for something that does not exist.
    #[error("{0}")]
    Input(String),
    /// The job is past a stated limit, and was refused.
    #[error("{0}")]
    Limit(String),
    /// A closure is past a stated limit, though the cell can be settled without one.
    #[error("{0}")]
    ClosureTooLarge(String),
    /// A file could not be read or written.
    #[error("{}: {source}", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the operating system said.
        source: io::Error,
    },
    /// A claim is false, or could not be proved.
    #[error("{0}")]
    Unproved(String),
}

impl Error {
    /// For `map_err`: names the file that an I/O error is about.
    pub fn file(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::File {
            path: path.to_owned(),
            source,
        }
    }

    /// The same fault in the input, with `reword` adding where it is. Other errors stay as they are.
    pub(crate) fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::Input(message) => Self::Input(reword(message)),
            Self::Limit(message) => Self::Limit(reword(message)),
            other => other,
        }
    }
}

/// The result of every fallible function of the library.
pub type Result<T> = std::result::Result<T, Error>;
