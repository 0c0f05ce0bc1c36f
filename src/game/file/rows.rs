//! Splits text into rows of trimmed cells.
//!
//! This is CSV, with two things that people type and CSV readers misread: blanks before an opening
//! quotation mark, and comments.

use std::borrow::Cow;

use super::{MAX_LINE, at_line};
use crate::text::quoted;
use crate::{Error, Result};

/// The complete lines of `buffer` as text, and the bytes after them. The first has the number `line`.
pub(super) fn whole_lines(mut buffer: Vec<u8>, line: u64, last: bool) -> Result<(String, Vec<u8>)> {
    let end = if last {
        buffer.len()
    } else {
        // A final CR may be half of a CRLF.
        let settled = buffer.strip_suffix(b"\r").unwrap_or(&buffer);
        memchr::memrchr2(b'\n', b'\r', settled).ok_or_else(|| too_long(line))? + 1
    };
    let rest = buffer.split_off(end);
    let text = String::from_utf8(buffer).map_err(|error| {
        let line = line + line_ends(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        at_line(line, "this is not UTF-8 text; save the file as UTF-8 CSV")
    })?;
    Ok((text, rest))
}

pub(super) fn too_long(line: u64) -> Error {
    let cause = "or holds a quotation mark that is never closed";
    Error::Limit(format!(
        "line {line} is longer than {MAX_LINE} bytes, {cause}"
    ))
}

pub(super) fn line_ends(bytes: &[u8]) -> u64 {
    let lone = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    (memchr::memchr_iter(b'\n', bytes).count() + lone.count()) as u64
}

/// White space, and the invisible marks that editors and pasting leave behind.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// The rows of a piece of a file.
pub(super) struct Rows<'a> {
    text: &'a str,
    /// A space stands for any run of blanks.
    separator: u8,
    /// Whether the file ends with this piece.
    last: bool,
    at: usize,
    line: u64,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: u8, line: u64, last: bool) -> Self {
        Self {
            text,
            separator,
            last,
            at: 0,
            line,
        }
    }

    /// The length of the text, less a last row whose quoted cell goes on in the next piece.
    pub(super) fn whole_length(mut self) -> usize {
        if memchr::memchr(b'"', self.text.as_bytes()).is_none() {
            return self.text.len();
        }
        let mut cells = Vec::new();
        loop {
            match self.next(&mut cells) {
                Ok(Some(_)) => {}
                Ok(None) => return self.at,
                // It is reported, in its turn, when the rows are read as moves.
                Err(_) => return self.text.len(),
            }
        }
    }

    /// Reads a row into `cells`, less the empty cells at its end, and returns its line. `None` at
    /// the end of the piece, or at a row that the next piece completes.
    pub(super) fn next(&mut self, cells: &mut Vec<Cow<'a, str>>) -> Result<Option<u64>> {
        if self.at == self.text.len() {
            return Ok(None);
        }
        let line = self.line;
        cells.clear();
        let end = match self.plain_row(cells) {
            Some(end) => end,
            None => {
                cells.clear();
                let Some(end) = self.any_row(cells)? else {
                    return Ok(None);
                };
                self.line += line_ends(&self.text.as_bytes()[self.at..end]);
                end
            }
        };
        self.line += 1;
        self.at = end
            + match self.text.as_bytes()[end..] {
                [b'\r', b'\n', ..] => 2,
                [] => 0,
                _ => 1,
            };
        while cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        Ok(Some(line))
    }

    /// The fast path: a row with no quotation mark and no `#`. Returns where its line ends.
    fn plain_row(&self, cells: &mut Vec<Cow<'a, str>>) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let mut start = self.at;
        let mut at = start;
        loop {
            at += skip_ordinary(&bytes[at..], self.separator);
            let byte = *bytes.get(at)?;
            let ends_line = byte == b'\n' || byte == b'\r';
            if byte == self.separator || ends_line {
                let cell = trimmed(&self.text[start..at]);
                if cell.is_empty() && self.separator == b' ' {
                    return None;
                }
                cells.push(Cow::Borrowed(cell));
                if ends_line {
                    return Some(at);
                }
                start = at + 1;
            } else if byte == b'"' || byte == b'#' {
                return None;
            }
            at += 1;
        }
    }

    /// Any row. Returns where its last line ends, or `None` if that is in the next piece.
    fn any_row(&self, cells: &mut Vec<Cow<'a, str>>) -> Result<Option<usize>> {
        let separator = char::from(self.separator);
        let ends_line = |symbol| symbol == '\n' || symbol == '\r';
        let ends_cell = |symbol| symbol == separator || ends_line(symbol);
        let is_padding = |symbol| is_blank(symbol) && !ends_cell(symbol);
        let mut rest = &self.text[self.at..];
        loop {
            rest = rest.trim_start_matches(|symbol| is_padding(symbol) || symbol == ' ');
            if cells.is_empty() && is_comment(rest) {
                rest = rest.trim_start_matches(|symbol| !ends_line(symbol));
            } else if let Some(inside) = rest.strip_prefix('"') {
                let Some((cell, after)) = unquoted(inside) else {
                    if self.last {
                        return Err(at_line(self.line, "a quotation mark is never closed"));
                    }
                    return Ok(None);
                };
                rest = after.trim_start_matches(is_padding);
                if rest.starts_with(|symbol| !ends_cell(symbol)) {
                    let message = format!("text follows the quoted cell {}", quoted(&cell));
                    return Err(at_line(self.line, &message));
                }
                cells.push(cell);
            } else {
                let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                if is_comment(cell) || cell.contains(" # ") {
                    let fix = "give a comment its own line, and put a name in quotation marks";
                    let message = format!("the `#` in {} is ambiguous: {fix}", quoted(cell));
                    return Err(at_line(self.line, &message));
                }
                cells.push(Cow::Borrowed(trimmed(cell)));
                rest = after;
            }
            match rest.strip_prefix(separator) {
                Some(after) => rest = after,
                None => return Ok(Some(self.text.len() - rest.len())),
            }
        }
    }
}

/// `#` and then a blank. Without the blank it may be a name, such as `#1`.
fn is_comment(text: &str) -> bool {
    (text.strip_prefix('#')).is_some_and(|rest| rest.starts_with(is_blank))
}

fn trimmed(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(is_blank),
    }
}

/// The cell that a quotation mark opened just before `text`, and what follows its closing mark.
fn unquoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let bytes = text.as_bytes();
    let quote_from = |start: usize| Some(start + bytes[start..].iter().position(|&b| b == b'"')?);
    let first = quote_from(0)?;
    let mut end = first;
    while bytes.get(end + 1) == Some(&b'"') {
        end = quote_from(end + 2)?;
    }
    let cell = trimmed(&text[..end]);
    let cell = if end == first {
        Cow::Borrowed(cell)
    } else {
        Cow::Owned(cell.replace("\"\"", "\""))
    };
    Some((cell, &text[end + 1..]))
}

/// How many bytes come before the first that is `separator` or at most `#`, which covers blanks,
/// line ends and the quotation mark. Tests eight bytes at a time.
fn skip_ordinary(bytes: &[u8], separator: u8) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // The lowest byte that is below `bound` gets its top bit set, and no byte under it does.
    let below = |word: u64, bound: u8| word.wrapping_sub(ONES * u64::from(bound)) & !word;
    let (words, tail) = bytes.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        let found = below(word, b'#' + 1) | below(word ^ (ONES * u64::from(separator)), 1);
        let found = found & (ONES << 7);
        if found != 0 {
            return 8 * index + found.trailing_zeros() as usize / 8;
        }
    }
    let ordinary = |&&byte: &&u8| byte > b'#' && byte != separator;
    8 * words.len() + tail.iter().take_while(ordinary).count()
}
