//! A picture's last line, by which ostro knows that it may replace the file.

use std::path::Path;

use super::Format;
use crate::Result;
use crate::proof::files::write_all;
use crate::text::sha256;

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
