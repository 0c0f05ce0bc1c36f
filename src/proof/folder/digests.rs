//! `SHA256SUMS`, which is also the record of what ostro generated in a folder.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use crate::Result;
use crate::proof::files::{in_the_way, read_if_present};

pub(super) const FILE: &str = "SHA256SUMS";

/// Digests by path.
pub(super) type Digests = BTreeMap<String, String>;

pub(super) fn read(folder: &Path) -> Result<Option<Digests>> {
    let path = folder.join(FILE);
    let Some(bytes) = read_if_present(&path, super::LARGEST)? else {
        return Ok(None);
    };
    let entry = |line: &str| {
        let (digest, file) = line.split_once("  ")?;
        let inside = Path::new(file)
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        inside.then(|| (file.to_owned(), digest.to_owned()))
    };
    let digests: Option<Digests> = String::from_utf8_lossy(&bytes).lines().map(entry).collect();
    // Every list of ours has the root module, and someone's own list would be lost by rewriting it.
    digests
        .filter(|digests| digests.contains_key(super::package::ROOT))
        .map(Some)
        .ok_or_else(|| in_the_way(&path))
}

pub(super) fn text(digests: &Digests) -> String {
    digests
        .iter()
        .map(|(file, digest)| format!("{digest}  {file}\n"))
        .collect()
}
