//! `SHA256SUMS`, which is also the record of what ostro generated in a folder.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use crate::Result;
use crate::proof::files::{in_the_way, read_if_present};

pub(super) const FILE: &str = "SHA256SUMS";

/// Digests by path.
pub(super) type Digests = BTreeMap<String, String>;

/// The list of a folder, if it has one. It may have been written again by `sha256sum` or `shasum`.
pub(super) fn read(folder: &Path) -> Result<Option<Digests>> {
    let path = folder.join(FILE);
    let Some(bytes) = read_if_present(&path, super::LARGEST)? else {
        return Ok(None);
    };
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let digests: Option<Digests> = lines.map(entry).collect();
    // Every list of ours has the root module, and someone's own list would be lost by rewriting it.
    let mut digests = digests
        .filter(|digests| digests.contains_key(super::package::ROOT))
        .ok_or_else(|| in_the_way(&path))?;
    digests.remove(FILE);
    Ok(Some(digests))
}

/// The path and the digest in `DIGEST  PATH` or `SHA256 (PATH) = DIGEST`. The second
/// space may be a mark of the mode: `*`, or the `U` of `shasum -U`.
fn entry(line: &str) -> Option<(String, String)> {
    let (digest, file) = match line.strip_prefix("SHA") {
        Some(tagged) => {
            let (file, digest) = tagged.split_once('(')?.1.rsplit_once(')')?;
            (digest.trim_matches([' ', '=']), file)
        }
        None => {
            let (digest, rest) = line.split_once(' ')?;
            (digest, rest.strip_prefix([' ', '*', 'U']).unwrap_or(rest))
        }
    };
    let parts = Path::new(file).components();
    let parts = parts
        .filter(|part| *part != Component::CurDir)
        .map(|part| match part {
            Component::Normal(name) => name.to_str(),
            _ => None,
        });
    let file = parts.collect::<Option<Vec<_>>>()?.join("/");
    let is_digest = digest.len() == 64 && digest.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_digest && !file.is_empty()).then(|| (file, digest.to_ascii_lowercase()))
}

pub(super) fn text(digests: &Digests) -> String {
    digests
        .iter()
        .map(|(file, digest)| format!("{digest}  {file}\n"))
        .collect()
}
