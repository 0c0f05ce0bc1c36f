//! Small pieces of text that many messages share.

use std::fmt::Display;

use sha2::{Digest, Sha256};

/// The items with `separator` between them.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// The SHA-256 digest, in the spelling of `sha256sum`.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// A user's text for a message: quoted, with control characters escaped, and cut if it is long.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text
        .chars()
        .take(SHOWN)
        .flat_map(char::escape_debug)
        .collect();
    format!(
        "`{start}{}`",
        if text.chars().nth(SHOWN).is_some() {
            "…"
        } else {
            ""
        }
    )
}

/// A number for people: whole if it fits a line, and otherwise its ends and its length.
pub fn abridged(number: &impl Display) -> String {
    const END: usize = 12;
    let whole = number.to_string();
    if whole.len() <= 4 * END {
        return whole;
    }
    let digits = whole.trim_start_matches('-').len();
    format!(
        "{}…{} ({digits} digits)",
        &whole[..END],
        &whole[whole.len() - END..]
    )
}

/// `1 key`, `2 keys`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
