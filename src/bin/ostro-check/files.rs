//! Reading files, and holding a folder to its `SHA256SUMS`.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use crate::text::sha256;

const SUMS: &str = "SHA256SUMS";

const MAX_FILE_BYTES: u64 = 2 << 30;

/// Folders that tools make, and that nobody sends as part of a proof.
const IGNORED: [&str; 2] = [".lake", ".git"];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("is not a regular file")]
    Special,
    #[error("is past the limit of 2 GiB")]
    TooLarge,
    #[error("the folder is empty")]
    EmptyFolder,
    #[error("the folder has no {SUMS}; name its certificates to check them alone")]
    NoSums,
    #[error("the folder's {SUMS} lists no certificate")]
    NoCertificate,
    #[error("line {0} is not a SHA-256 digest followed by a path")]
    Line(usize),
    #[error("line {0} has the path {1:?}, which leaves the folder")]
    Leaves(usize, String),
    #[error("line {0} lists {1:?} a second time")]
    Repeated(usize, String),
    #[error("is a link that leaves the folder")]
    Link,
    #[error("is listed in {SUMS}, but absent")]
    Absent,
    #[error("is missing from {SUMS}")]
    Unlisted,
    #[error("is in a subfolder, where no certificate belongs")]
    Nested,
    #[error("does not match its digest in {SUMS}")]
    Digest,
}

impl Error {
    pub fn exit_code(&self) -> u8 {
        use Error::*;
        match self {
            Leaves(..) | Repeated(..) | Link | Absent | Unlisted | Nested | Digest => 1,
            Io(_) | Special | TooLarge | EmptyFolder | NoSums | NoCertificate | Line(_) => 2,
        }
    }
}

/// An error, and the file that it is about.
pub type Problem = (PathBuf, Error);

/// A folder in which all but the certificates have been checked.
#[derive(Default)]
pub struct Folder {
    /// Each with the digest that it must have.
    pub certificates: Vec<(PathBuf, String)>,
    pub problems: Vec<Problem>,
}

/// The bytes of a regular file. Opening a FIFO could block, and a device need never end.
pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        Err(Error::Special)
    } else if metadata.len() > MAX_FILE_BYTES {
        Err(Error::TooLarge)
    } else {
        Ok(fs::read(path)?)
    }
}

pub fn open_folder(root: &Path) -> Result<Folder, Problem> {
    let mut present = walk(root)?;
    if !present.remove(Path::new(SUMS)) {
        let error = if present.is_empty() {
            Error::EmptyFolder
        } else {
            Error::NoSums
        };
        return Err((root.to_owned(), error));
    }
    let sums = root.join(SUMS);
    let listed = read(&sums)
        .and_then(|bytes| parse_sums(&bytes))
        .map_err(|error| (sums, error))?;
    let mut folder = Folder::default();
    for (name, digest) in listed {
        let path = root.join(&name);
        if !present.remove(&name) {
            folder.problems.push((path, Error::Absent));
        } else if !is_certificate(&name) {
            match read(&path).map(sha256) {
                Ok(found) if found == digest => {}
                Ok(_) => folder.problems.push((path, Error::Digest)),
                Err(error) => folder.problems.push((path, error)),
            }
        } else if name.components().count() > 1 {
            folder.problems.push((path, Error::Nested));
        } else {
            folder.certificates.push((path, digest));
        }
    }
    for name in present.iter().filter(|name| is_certificate(name)) {
        folder.problems.push((root.join(name), Error::Unlisted));
    }
    if folder.certificates.is_empty() && folder.problems.is_empty() {
        return Err((root.to_owned(), Error::NoCertificate));
    }
    Ok(folder)
}

fn is_certificate(name: &Path) -> bool {
    name.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        && name.file_name() != Some(OsStr::new("lake-manifest.json"))
}

/// The files under `root`, relative to it. Each is a regular file of the folder, or a link to one.
fn walk(root: &Path) -> Result<BTreeSet<PathBuf>, Problem> {
    let about = |path: &Path, error: io::Error| (path.to_owned(), Error::Io(error));
    let inside = root.canonicalize().map_err(|error| about(root, error))?;
    let (mut files, mut pending) = (BTreeSet::new(), vec![PathBuf::new()]);
    while let Some(folder) = pending.pop() {
        let entries =
            fs::read_dir(root.join(&folder)).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        for entry in entries.map_err(|error| about(&root.join(&folder), error))? {
            let (name, path) = (folder.join(entry.file_name()), entry.path());
            if IGNORED.iter().any(|&ignored| entry.file_name() == ignored) {
                continue;
            }
            let target = path.canonicalize().map_err(|error| about(&path, error))?;
            if !target.starts_with(&inside) {
                return Err((path, Error::Link));
            } else if target.is_file() {
                files.insert(name);
            } else if target.is_dir() && !path.is_symlink() {
                pending.push(name);
            } else {
                return Err((path, Error::Special));
            }
        }
    }
    Ok(files)
}

/// Reads the output of `sha256sum`: a digest, a space, a space or `*`, and a path.
fn parse_sums(bytes: &[u8]) -> Result<BTreeMap<PathBuf, String>, Error> {
    let text = String::from_utf8_lossy(bytes);
    let mut listed = BTreeMap::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        let (digest, rest) = line.split_once(' ').ok_or(Error::Line(number))?;
        let name = rest.strip_prefix([' ', '*']).unwrap_or(rest);
        if digest.len() != 64
            || !digest.bytes().all(|byte| byte.is_ascii_hexdigit())
            || name.is_empty()
        {
            return Err(Error::Line(number));
        }
        let mut path = PathBuf::new();
        for component in Path::new(name).components() {
            match component {
                Component::Normal(part) => path.push(part),
                Component::CurDir => {}
                _ => return Err(Error::Leaves(number, name.to_owned())),
            }
        }
        if listed.insert(path, digest.to_ascii_lowercase()).is_some() {
            return Err(Error::Repeated(number, name.to_owned()));
        }
    }
    Ok(listed)
}
