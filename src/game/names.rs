//! The names of positions, without an allocation for each.

use std::borrow::Cow;

/// A list of names in one string.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    text: String,
    ends: Vec<usize>,
}

impl Names {
    pub(super) fn len(&self) -> u32 {
        self.ends.len() as u32
    }

    /// All the names, end to end.
    pub(super) fn bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }

    /// Adds a name and returns its number.
    pub(super) fn push(&mut self, name: &str) -> u32 {
        self.text.push_str(name);
        self.ends.push(self.text.len());
        self.len() - 1
    }

    pub(super) fn get(&self, number: u32) -> &str {
        let number = number as usize;
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[number]]
    }
}

/// The first `length` characters of `name`, and an ellipsis if it has more.
pub(super) fn shortened(name: &str, length: usize) -> Cow<'_, str> {
    match name.char_indices().nth(length) {
        Some((cut, _)) => format!("{}…", &name[..cut]).into(),
        None => name.into(),
    }
}
