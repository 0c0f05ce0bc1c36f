//! Cuts a file into blocks of whole rows, which the `csv` crate can then split side by side.

use std::io::Read;

use csv::{Reader, ReaderBuilder, StringRecord};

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
    pub(super) ends_file: bool,
}

impl Unsplit {
    pub(super) fn fill(&mut self, source: impl Read) -> Result<()> {
        let room = MAX_LINE - self.bytes.len();
        self.bytes.reserve_exact(room);
        let read = source.take(room as u64).read_to_end(&mut self.bytes);
        self.ends_file = read.map_err(|source| MovesError::Unreadable { source }.at(None))? < room;
        Ok(())
    }

    /// Takes out the rows that are complete. A space as `separator` stands for any run of them.
    pub(super) fn take_block(&mut self, separator: u8) -> Result<Block> {
        let first_line = self.lines_before + 1;
        // A final CR may be half of a CRLF.
        let settled = self.bytes.strip_suffix(b"\r").unwrap_or(&self.bytes);
        let lines = memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |at| at + 1);
        let rest = self.bytes.split_off(if self.ends_file {
            self.bytes.len()
        } else {
            lines
        });
        let mut text =
            String::from_utf8(std::mem::replace(&mut self.bytes, rest)).map_err(|error| {
                let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                MovesError::NotText.at(first_line + line_ends(before))
            })?;
        if separator == b' ' || memchr::memchr2(b'"', b'#', text.as_bytes()).is_some() {
            let at_byte = |(cause, at): (MovesError, usize)| {
                cause.at(first_line + line_ends(&text.as_bytes()[..at]))
            };
            let (strict, used) =
                strict(&text, separator.into(), self.ends_file).map_err(at_byte)?;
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
fn strict(
    text: &str,
    separator: char,
    ends_file: bool,
) -> Result<(String, usize), (MovesError, usize)> {
    #[derive(Clone, Copy, PartialEq)]
    enum In {
        RowStart,
        CellStart,
        Bare,
        Quotes,
        ClosingMark,
        Padding,
        Comment,
    }
    let (mut kept, mut state, mut whole) =
        (String::with_capacity(text.len()), In::RowStart, (0, 0));
    for (at, symbol) in text.char_indices() {
        let padding = is_blank(symbol) && (symbol != separator || symbol == ' ');
        let opens_comment = symbol == '#' && text[at + 1..].starts_with(is_blank);
        let keep;
        (state, keep) = match (state, symbol) {
            (In::Quotes, '"') => (In::ClosingMark, true),
            (In::Quotes, _) | (In::RowStart | In::CellStart | In::ClosingMark, '"') => {
                (In::Quotes, true)
            }
            (_, '\n' | '\r') => {
                whole = (kept.len() + 1, at + 1);
                (In::RowStart, true)
            }
            (In::RowStart | In::Comment, _) if opens_comment || state == In::Comment => {
                (In::Comment, false)
            }
            (In::RowStart | In::CellStart, _) if padding => (state, false),
            _ if symbol == separator => (In::CellStart, true),
            (In::ClosingMark | In::Padding, _) if padding => (In::Padding, false),
            (In::ClosingMark | In::Padding, _) => return Err((MovesError::TextAfterQuote, at)),
            _ if opens_comment
                && text[at..].starts_with("# ")
                && (state == In::CellStart || kept.ends_with(' ')) =>
            {
                return Err((MovesError::CommentOrName, at));
            }
            _ => (In::Bare, true),
        };
        kept.extend(keep.then_some(symbol));
    }
    match state {
        In::Quotes if ends_file => return Err((MovesError::OpenQuote, whole.1)),
        In::Quotes => kept.truncate(whole.0),
        _ => whole.1 = text.len(),
    }
    Ok((kept, whole.1))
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
pub(super) fn start(row: &StringRecord) -> usize {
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

#[inline]
pub(super) fn trimmed(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(is_blank),
    }
}

/// The trimmed cells of a row, less the empty ones at its end.
pub(super) fn cells(row: &StringRecord) -> Vec<&str> {
    let mut cells: Vec<&str> = row.iter().map(trimmed).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}
