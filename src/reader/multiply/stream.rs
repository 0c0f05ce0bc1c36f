//! Digits from text, one byte at a time.

use crate::{Error, System, limits};

/// Splits text into digits at spaces, commas, semicolons, brackets and line ends.
///
/// Where every digit is below ten, they may also be run together, as in `001001`. The first word
/// decides which it is, so that `0 10` is never taken for three digits.
#[derive(Clone, Debug)]
pub struct DigitStream {
    layout: Layout,
    /// The word that is being read.
    word: Option<u64>,
    place: u64,
    /// How many bytes of a leading byte-order mark have been passed.
    mark: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    Undecided,
    Separated,
    /// Run together. After a separator within a line, another digit would be ambiguous.
    Packed {
        separated: bool,
    },
}

impl DigitStream {
    /// For the digits of this system.
    pub fn new(system: &System) -> Self {
        let layout = if system.largest_quotient() < 10 {
            Layout::Undecided
        } else {
            Layout::Separated
        };
        Self {
            layout,
            word: None,
            place: 0,
            mark: 0,
        }
    }

    /// Takes one byte, and gives `digit` each digit that it completes.
    pub fn push<E: From<Error>>(
        &mut self,
        byte: u8,
        mut digit: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.place == 0
            && self.word.is_none()
            && "\u{feff}".as_bytes().get(self.mark) == Some(&byte)
        {
            self.mark += 1;
            return Ok(());
        }
        if byte.is_ascii_whitespace() || b",;[]".contains(&byte) {
            match &mut self.layout {
                Layout::Packed { separated } => *separated = byte != b'\n',
                layout if self.word.is_some() => *layout = Layout::Separated,
                _ => {}
            }
            return self.end_word(&mut digit);
        }
        if !byte.is_ascii_digit() {
            return Err(self
                .error(&format!("`{}` is not a digit", byte.escape_ascii()))
                .into());
        }
        if self.layout == Layout::Undecided && self.word.is_some() {
            self.layout = Layout::Packed { separated: false };
            self.end_word(&mut digit)?;
        }
        let word = 10 * self.word.unwrap_or(0) + u64::from(byte - b'0');
        if self.word == Some(0) || self.layout == (Layout::Packed { separated: true }) {
            return Err(self
                .error("some digits are run together: put a space or a comma after each")
                .into());
        }
        if word > limits::QUOTIENT {
            return Err(self.error("the digit is above its quotient").into());
        }
        self.word = Some(word);
        if matches!(self.layout, Layout::Packed { .. }) {
            self.end_word(&mut digit)
        } else {
            Ok(())
        }
    }

    /// Ends the text, which must have held a digit.
    pub fn finish<E: From<Error>>(
        mut self,
        mut digit: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<(), E> {
        self.end_word(&mut digit)?;
        if self.place == 0 {
            return Err(Error::Input("the input holds no digits".into()).into());
        }
        Ok(())
    }

    fn end_word<E>(&mut self, digit: &mut impl FnMut(u64) -> Result<(), E>) -> Result<(), E> {
        let Some(word) = self.word.take() else {
            return Ok(());
        };
        self.place += 1;
        digit(word)
    }

    fn error(&self, cause: &str) -> Error {
        Error::Input(format!("at place {} of the input, {cause}", self.place))
    }
}
