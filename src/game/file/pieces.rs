//! Cuts a file into pieces of whole rows, which can then be read side by side.

use std::io::Read;
use std::sync::Arc;

use super::MAX_LINE;
use super::layout::Layout;
use super::rows::{self, Rows};
use crate::{Error, Result};

pub(super) struct Piece {
    text: String,
    first_line: u64,
    pub(super) layout: Arc<Layout>,
}

impl Piece {
    pub(super) fn rows(&self) -> Rows<'_> {
        Rows::new(&self.text, self.layout.separator, self.first_line, true)
    }
}

/// Gives at least one piece or error, and nothing after an error.
pub(super) struct Pieces<R> {
    /// `None` once there is no more to read.
    source: Option<R>,
    /// The start of a row that the next piece completes.
    rest: Vec<u8>,
    line: u64,
    pub(super) layout: Option<Arc<Layout>>,
}

impl<R: Read> Pieces<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source: Some(source),
            rest: Vec::new(),
            line: 1,
            layout: None,
        }
    }

    pub(super) fn stop(&mut self) {
        self.source = None;
    }

    fn cut(&mut self, mut source: R) -> Result<Piece> {
        let mut buffer = Vec::with_capacity(MAX_LINE);
        buffer.append(&mut self.rest);
        let room = (MAX_LINE - buffer.len()) as u64;
        let read = source.by_ref().take(room).read_to_end(&mut buffer);
        read.map_err(|error| Error::Input(error.to_string()))?;
        let (first_line, last) = (self.line, buffer.len() < MAX_LINE);
        let mut text;
        (text, self.rest) = rows::whole_lines(buffer, first_line, last)?;
        let layout = match &self.layout {
            Some(layout) => layout,
            None => self.layout.insert(Arc::new(Layout::of(&text, last)?)),
        };
        if !last {
            let whole = Rows::new(&text, layout.separator, first_line, false).whole_length();
            if whole == 0 {
                return Err(rows::too_long(first_line));
            }
            self.rest.splice(..0, text.drain(whole..).as_str().bytes());
            self.line += rows::line_ends(text.as_bytes());
            self.source = Some(source);
        }
        Ok(Piece {
            text,
            first_line,
            layout: Arc::clone(layout),
        })
    }
}

impl<R: Read> Iterator for Pieces<R> {
    type Item = Result<Piece>;

    fn next(&mut self) -> Option<Self::Item> {
        self.source.take().map(|source| self.cut(source))
    }
}
