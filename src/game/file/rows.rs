//! Cuts a file into blocks of whole rows, which the `csv` crate can then split side by side.

use std::io::Read;
use std::mem::replace;

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::{MAX_LINE, MovesError, Result};

/// Whole rows of strict CSV.
pub(super) struct Block {
    text: String,
    separator: u8,
    pub(super) first_line: u64,
}

/// What has been read of a file and is in no block yet.
#[derive(Clone, Default)]
pub(super) struct Unsplit {
    pub(super) bytes: Vec<u8>,
    lines_before: u64,
    ends_file: bool,
}

impl Unsplit {
    pub(super) fn fill(&mut self, source: impl Read) -> Result<()> {
        let room = MAX_LINE - self.bytes.len();
        self.bytes.reserve_exact(room);
        let read = source.take(room as u64).read_to_end(&mut self.bytes);
        self.ends_file = read.map_err(|source| MovesError::Unreadable { source }.at(None))? < room;
        Ok(())
    }

    /// These bytes and the rest of `source`, block by block.
    pub(super) fn blocks(
        mut self,
        mut source: impl Read,
        separator: u8,
    ) -> impl Iterator<Item = Result<Block>> {
        std::iter::from_fn(move || {
            let more = !(self.ends_file && self.bytes.is_empty());
            more.then(|| {
                self.fill(&mut source)
                    .and_then(|()| self.take_block(separator))
            })
        })
    }

    /// Takes out the rows that are complete. A space as `separator` stands for any run of them.
    pub(super) fn take_block(&mut self, separator: u8) -> Result<Block> {
        let first_line = self.lines_before + 1;
        // A final CR may be half of a CRLF.
        let settled = self.bytes.strip_suffix(b"\r").unwrap_or(&self.bytes);
        let lines = memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |at| at + 1);
        let end = if self.ends_file {
            self.bytes.len()
        } else {
            lines
        };
        let rest = self.bytes.split_off(end);
        let line_after = |before: &[u8]| first_line + line_ends(before);
        let mut text = String::from_utf8(replace(&mut self.bytes, rest)).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            MovesError::NotText.at(line_after(valid))
        })?;
        if separator == b' ' || memchr::memchr2(b'"', b'#', text.as_bytes()).is_some() {
            let (strict, used) = strict(&text, separator.into())
                .map_err(|(cause, at)| cause.at(line_after(&text.as_bytes()[..at])))?;
            if self.ends_file && used < end {
                return Err(MovesError::OpenQuote.at(line_after(strict.as_bytes())));
            }
            self.bytes.splice(..0, text[used..].bytes());
            text = strict;
        }
        if self.bytes.len() == MAX_LINE {
            return Err(MovesError::LineTooLong.at(first_line));
        }
        self.lines_before += line_ends(text.as_bytes());
        Ok(Block {
            text,
            separator,
            first_line,
        })
    }
}

/// Removes what people type and CSV readers misread: comments, and blanks outside quotation marks.
/// Gives the whole rows and the bytes of `text` that they use, or else a fault and its byte.
fn strict(text: &str, separator: char) -> Result<(String, usize), (MovesError, usize)> {
    use Place::{Bare, CellStart, ClosingMark, Comment, Padding, Quoted, RowStart};
    let (mut kept, mut place) = (String::with_capacity(text.len()), RowStart);
    // Where the row began, in `kept` and in `text`.
    let mut row = (0, 0);
    for (at, symbol) in text.char_indices() {
        let blank = is_blank(symbol) && (symbol != separator || symbol == ' ');
        let lone_hash = symbol == '#' && text[at + 1..].starts_with(is_blank);
        let keep;
        (place, keep) = match (place, symbol) {
            (Quoted, '"') => (ClosingMark, true),
            (Quoted, _) | (RowStart | CellStart | ClosingMark, '"') => (Quoted, true),
            (_, '\n' | '\r') => {
                row = (kept.len() + 1, at + 1);
                (RowStart, true)
            }
            (Comment, _) => (Comment, false),
            (RowStart, _) if lone_hash => (Comment, false),
            (RowStart | CellStart, _) if blank => (place, false),
            _ if symbol == separator => (CellStart, true),
            (ClosingMark | Padding, _) if blank => (Padding, false),
            (ClosingMark | Padding, _) => return Err((MovesError::TextAfterQuote, at)),
            (_, '#')
                if text[at..].starts_with("# ") && (place == CellStart || kept.ends_with(' ')) =>
            {
                return Err((MovesError::CommentOrName, at));
            }
            _ => (Bare, true),
        };
        kept.extend(keep.then_some(symbol));
    }
    if place != Quoted {
        return Ok((kept, text.len()));
    }
    kept.truncate(row.0);
    Ok((kept, row.1))
}

/// Where in a row a character stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    RowStart,
    CellStart,
    Bare,
    Quoted,
    ClosingMark,
    Padding,
    Comment,
}

impl Block {
    /// No row fails to be read, as the text is in memory and rows may differ in length.
    pub(super) fn reader(&self) -> Reader<&[u8]> {
        let mut builder = ReaderBuilder::new();
        builder
            .delimiter(self.separator)
            .has_headers(false)
            .flexible(true);
        builder.from_reader(self.text.as_bytes())
    }

    /// The line on which the row at this byte starts, past any empty lines. It takes a pass to find.
    pub(super) fn line(&self, byte: usize) -> u64 {
        let after = self.text[byte..].trim_start_matches(['\n', '\r']);
        self.first_line + line_ends(&self.text.as_bytes()[..self.text.len() - after.len()])
    }
}

/// The byte of its block at which a row starts.
pub(super) fn start(row: &ByteRecord) -> usize {
    row.position()
        .map_or(0, |position| position.byte() as usize)
}

/// Counts LF, CRLF and CR. The `csv` crate would miss the last.
fn line_ends(bytes: &[u8]) -> u64 {
    let lone = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    (memchr::memchr_iter(b'\n', bytes).count() + lone.count()) as u64
}

/// White space, and the invisible marks that editors and pasting leave behind.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// A cell as text, which it is because its block is, and separators are ASCII.
pub(super) fn text(cell: &[u8]) -> &str {
    str::from_utf8(cell).expect("a block is UTF-8")
}

#[inline(always)]
pub(super) fn trimmed(cell: &[u8]) -> &[u8] {
    match cell {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => text(cell).trim_matches(is_blank).as_bytes(),
    }
}

/// The trimmed cells of a row, less the empty ones at its end.
pub(super) fn cells(row: &ByteRecord) -> Vec<&str> {
    let mut cells: Vec<&str> = row.iter().map(trimmed).map(text).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}
