//! The layout of a certificate file: one field a line, and one entry of each list a line.

use std::io::{self, Write};

use serde_json::ser::Formatter;

pub(super) struct Lines {
    /// How many objects and arrays are open.
    depth: usize,
    /// Whether an object in a list gets a line of its own even deep inside a field.
    deep_lists: bool,
    /// Whether the next value is an entry of a list.
    in_list: bool,
}

impl Lines {
    pub(super) fn new(deep_lists: bool) -> Self {
        Self {
            depth: 0,
            deep_lists,
            in_list: false,
        }
    }

    fn open<W: ?Sized + Write>(&mut self, writer: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(bracket)
    }

    /// Closes the whole file, or one of its lists, on a line of its own.
    fn close<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        bracket: &[u8],
        own_line_at: usize,
    ) -> io::Result<()> {
        self.separate(writer, true, own_line_at)?;
        self.depth -= 1;
        writer.write_all(bracket)
    }

    fn separate<W: ?Sized + Write>(
        &self,
        writer: &mut W,
        first: bool,
        own_line_at: usize,
    ) -> io::Result<()> {
        if !first {
            writer.write_all(b",")?;
        }
        if self.depth == own_line_at {
            writer.write_all(b"\n")?;
        }
        Ok(())
    }
}

impl Formatter for Lines {
    fn begin_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        let own_line = self.deep_lists && self.in_list;
        self.open(writer, if own_line { b"\n{" } else { b"{" })
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.in_list = false;
        self.separate(writer, first, 1)
    }

    fn end_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.close(writer, b"}", 1)
    }

    fn begin_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open(writer, b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.in_list = true;
        self.separate(writer, first, 2)
    }

    fn end_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.close(writer, b"]", 2)
    }
}
