//! Files that appear whole or not at all, and never in place of someone's own.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use super::Format;
use crate::text::sha256;
use crate::{Error, Result};

/// No picture or export is this large, so a larger file is refused unread.
const LARGEST: u64 = 1 << 28;

/// Ends a picture with a comment that holds its digest. That is how [`save`] knows its own files.
pub(super) fn stamped(body: &str, format: Format) -> String {
    format!("{body}{}", stamp(body.as_bytes(), format))
}

fn stamp(body: &[u8], format: Format) -> String {
    let words = format!("Drawn by ostro. SHA-256 of the above: {}", sha256(body));
    match format {
        Format::Svg => format!("<!-- {words} -->\n"),
        Format::Dot => format!("// {words}\n"),
    }
}

fn is_stamped(bytes: &[u8]) -> bool {
    [Format::Svg, Format::Dot].into_iter().any(|format| {
        let (body, end) = bytes.split_at(bytes.len().saturating_sub(stamp(&[], format).len()));
        end == stamp(body, format).as_bytes()
    })
}

/// Writes a picture. It may replace one that ostro drew and nobody has edited, and nothing else.
pub fn save(path: &Path, picture: &str) -> Result<()> {
    write_all(&[(path, picture)], is_stamped)
}

/// Writes the files in order, once all are known to be free, unchanged or `replaceable`.
pub(crate) fn write_all(files: &[(&Path, &str)], replaceable: fn(&[u8]) -> bool) -> Result<()> {
    let mut wanted = Vec::new();
    for &(path, text) in files {
        match present(path)? {
            Some(bytes) if bytes == text.as_bytes() => {}
            Some(bytes) if !replaceable(&bytes) => return Err(in_the_way(path)),
            bytes => wanted.push((path, text, bytes.is_some())),
        }
    }
    let staged = wanted
        .iter()
        .map(|&(path, text, _)| stage(path, text).map_err(Error::file(path)))
        .collect::<Result<Vec<_>>>()?;
    for (file, (path, _, replaces)) in staged.into_iter().zip(wanted) {
        let placed = if replaces {
            file.persist(path)
        } else {
            file.persist_noclobber(path)
        };
        placed.map_err(|failure| Error::file(path)(failure.error))?;
    }
    Ok(())
}

fn present(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::symlink_metadata(path) {
        Ok(entry) if !entry.is_file() || entry.len() > LARGEST => Err(in_the_way(path)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        _ => fs::read(path).map(Some).map_err(Error::file(path)),
    }
}

fn stage(path: &Path, text: &str) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Made like any other file, where the default would be private to its owner.
    let mut file = Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file)
}

fn in_the_way(path: &Path) -> Error {
    Error::Input(format!(
        "{} is in the way, and is not as ostro generated it: move it, or write elsewhere",
        path.display()
    ))
}
