//! The entries of `keys`. There can be millions, so they are read a line at a time and kept small.

use std::io::{self, BufRead};

use super::super::field::Surd;
use super::super::int::Int;
use super::super::json::records;
use super::super::play::ListedKey;

records! {
    struct Written { key: ListedKey, pinned: bool, replies: Vec<Answer> }

    /// The chosen move, and how far it leaves the offset from each end of its range.
    #[derive(Clone)]
    pub struct Answer { pub r#move: u64, pub low: Surd, pub high: Surd }
}

#[derive(serde::Deserialize)]
#[serde(from = "Written")]
pub struct Entry {
    pub key: ListedKey,
    pub pinned: bool,
    pub replies: Box<[Kept]>,
}

/// An answer, in half the space if its numbers fit in machine words.
pub enum Kept {
    Short(u32, [i64; 4]),
    Long(Box<Answer>),
}

impl From<Written> for Entry {
    fn from(
        Written {
            key,
            pinned,
            replies,
        }: Written,
    ) -> Self {
        let replies = replies.iter().map(Kept::new).collect();
        Self {
            key,
            pinned,
            replies,
        }
    }
}

impl Kept {
    fn new(answer: &Answer) -> Self {
        let Answer {
            r#move,
            low: Surd(a, b),
            high: Surd(c, d),
        } = answer;
        match (u32::try_from(*r#move), [a, b, c, d].map(Int::small)) {
            (Ok(digit), [Some(a), Some(b), Some(c), Some(d)]) => Self::Short(digit, [a, b, c, d]),
            _ => Self::Long(Box::new(answer.clone())),
        }
    }

    pub fn answer(&self) -> Answer {
        match self {
            Self::Short(digit, numbers) => {
                let [a, b, c, d] = numbers.map(Int::Small);
                Answer {
                    r#move: (*digit).into(),
                    low: Surd(a, b),
                    high: Surd(c, d),
                }
            }
            Self::Long(answer) => (**answer).clone(),
        }
    }
}

/// Reads a file, and takes out of its text the entries that stand a line each, as `ENTRY,`, right
/// after a line `"keys":[` and one such line. That first line stays, so what is left is valid JSON
/// exactly if the file is, and with the same line numbers. No other object has a field `keys`.
pub fn take_out(mut source: impl BufRead) -> io::Result<(Vec<u8>, Vec<Entry>)> {
    let (mut text, mut entries) = (Vec::new(), Vec::new());
    let mut next_line = |text: &mut Vec<u8>| {
        let start = text.len();
        source
            .read_until(b'\n', text)
            .map(|length| (length > 0).then_some(start))
    };
    while let Some(start) = next_line(&mut text)? {
        if text[start..].trim_ascii() == br#""keys":["# {
            break;
        }
    }
    if next_line(&mut text)?.is_some_and(|start| entry(&text[start..]).is_some()) {
        while let Some(start) = next_line(&mut text)?
            && let Some(entry) = entry(&text[start..])
        {
            entries.push(entry);
            text.truncate(start);
            text.push(b'\n');
        }
    }
    source.read_to_end(&mut text)?;
    Ok((text, entries))
}

fn entry(line: &[u8]) -> Option<Entry> {
    let line = std::str::from_utf8(line)
        .ok()?
        .trim_end_matches(['\r', '\n']);
    serde_json::from_str(line.strip_suffix(',')?).ok()
}
