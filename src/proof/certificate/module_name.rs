//! The name that an author gives to the Lean module of a game or a comparison.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::quoted;

const LONGEST: usize = 60;

/// The last part of a module's name: a capital, and then letters, digits and `_`, all in ASCII.
///
/// Parsing also takes words as people type them.
///
/// ```
/// let name: ostro::lean::ModuleName = "fox-and-geese 4".parse()?;
/// assert_eq!(name.to_string(), "FoxAndGeese4");
/// # Ok::<(), ostro::error::ModuleNameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ModuleName(String);

/// Why a text cannot name a module.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
#[non_exhaustive]
pub enum ModuleNameError {
    #[error(
        "{} is no name for a module: start with a letter, and use at most {LONGEST} ASCII \
         letters, digits and `_`",
        quoted(name)
    )]
    Malformed { name: String },
    #[error(
        "{} looks like the digest of a graph, which only that graph may bear",
        quoted(name)
    )]
    LikeDigest { name: String },
    #[error("Windows allows no file to be named {}", quoted(name))]
    Device { name: String },
}

impl TryFrom<String> for ModuleName {
    type Error = ModuleNameError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        let has_capital = name.starts_with(|first: char| first.is_ascii_uppercase());
        if !has_capital || name.len() > LONGEST || !name.bytes().all(is_plain) {
            Err(ModuleNameError::Malformed { name })
        } else if name.len() == 17 && name.bytes().skip(1).all(|byte| byte.is_ascii_hexdigit()) {
            Err(ModuleNameError::LikeDigest { name })
        } else {
            Ok(Self(name))
        }
    }
}

impl FromStr for ModuleName {
    type Err = ModuleNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut name = String::new();
        for word in text.trim().split([' ', '-']) {
            let mut letters = word.chars();
            name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            name.extend(letters);
        }
        match name.to_ascii_lowercase().as_bytes() {
            b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9'] => Err(ModuleNameError::Device { name }),
            _ => name.try_into(),
        }
    }
}

impl fmt::Display for ModuleName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
