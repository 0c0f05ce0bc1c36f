//! From bytes to a verdict, with no files or output. The modules here name each other through
//! `super` alone, so that a fuzz target can include this file by its path and call [`check`].
//!
//! The names follow `docs/certificates.md` and `docs/game-certificates.md`.

pub mod cell;
mod closure;
mod compact;
pub mod comparison;
mod field;
pub mod game;
mod int;
mod json;
pub mod law;
mod play;
mod refutation;

use std::fmt::Display;
use std::io::{self, BufRead};

use num_bigint::BigInt;
use serde::Deserialize;

use play::Flag;

/// The version of each format that this checker reads.
const VERSION: u64 = 1;

/// What became of one certificate.
pub enum Verdict {
    /// Every rule holds.
    Verified(Claim),
    /// A rule is broken.
    Rejected(Claim, Fault),
    /// No rule was tried.
    Unreadable(Unreadable),
}

/// What a certificate says, and in which form.
pub enum Claim {
    Closure(cell::Cell),
    Compact(cell::Cell),
    Law(law::Law),
    Game(game::Certificate),
    Comparison(Box<comparison::Certificate>),
}

impl Claim {
    pub fn format(&self) -> &'static str {
        match self {
            Self::Closure(_) => "ostro-closure",
            Self::Compact(_) => "ostro-compact",
            Self::Law(_) => "ostro-law",
            Self::Game(_) => "ostro-game",
            Self::Comparison(_) => "ostro-comparison",
        }
    }
}

/// Why some bytes are no certificate that this checker takes on.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("the file is not UTF-8 text; save it as UTF-8")]
    Encoding(#[from] std::str::Utf8Error),
    #[error("not a certificate, which is one JSON object")]
    NoObject,
    #[error("{}: {}", if .0.inner().is_eof() { "the file is truncated" } else { "not a certificate" }, .0)]
    Json(#[from] serde_path_to_error::Error<serde_json::Error>),
    #[error("not a certificate: keys: {0}")]
    Entry(serde_json::Error),
    #[error("the certificate is followed by {0}")]
    Trailing(serde_json::Error),
    #[error("unknown format {format:?}")]
    Format { format: String },
    #[error("unknown version {version}: this checker reads version {VERSION}")]
    Version { version: u64 },
    #[error("the period is empty")]
    EmptyPeriod,
    #[error("each quotient must be positive")]
    ZeroQuotient,
    #[error("the multiplier must be positive")]
    ZeroMultiplier,
    #[error("{what} is past the limit of {limit}")]
    Limit { what: &'static str, limit: String },
}

/// The first broken rule, and where it is.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("`{field}` has {found} entries, but should have {expected}")]
    Count {
        field: &'static str,
        found: usize,
        expected: BigInt,
    },
    #[error("the radicand should be {expected}")]
    Radicand { expected: BigInt },
    #[error("the ratio of phase {phase} should be {expected}")]
    Ratio { phase: usize, expected: String },
    #[error("the {flag} range of phase {phase} should be {expected}")]
    Range {
        phase: usize,
        flag: Flag,
        expected: String,
    },
    #[error("refutation: {0}")]
    Refutation(#[from] refutation::Fault),
    #[error("{site}: {rule}")]
    Closure {
        site: Box<closure::Site>,
        rule: closure::Rule,
    },
    #[error("failures[{index}]: {rule}")]
    Failure {
        index: usize,
        rule: closure::failures::Rule,
    },
    #[error("the {flag} gap of phase {phase}: {rule}")]
    Gap {
        phase: usize,
        flag: Flag,
        rule: compact::Rule,
    },
    #[error("the {flag} seam: {rule}")]
    Seam { flag: Flag, rule: compact::Rule },
    #[error(transparent)]
    Law(#[from] law::Fault),
    #[error("the claimed position {position} is not in the graph")]
    NoPosition { position: u32 },
    #[error("position {position}, {player} to move: {rule}")]
    Turn {
        position: usize,
        player: &'static str,
        rule: game::Rule,
    },
    #[error("the claim differs from what is proved: a {left} for Left and a {right} for Right")]
    Outcomes {
        left: game::Outcome,
        right: game::Outcome,
    },
    #[error(transparent)]
    Comparison(#[from] comparison::Fault),
}

/// The two fields that say how to read the rest.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Checks one certificate of any form.
pub fn check(source: impl BufRead) -> Verdict {
    match read_and_check(source) {
        Ok((Ok(()), claim)) => Verdict::Verified(claim),
        Ok((Err(fault), claim)) => Verdict::Rejected(claim, fault),
        Err(cause) => Verdict::Unreadable(cause),
    }
}

/// Whether `bytes` call themselves a certificate.
pub fn names_a_format(bytes: &[u8]) -> bool {
    let header =
        json::parse::<Header>(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'));
    header.is_ok_and(|header| header.format.starts_with("ostro-"))
}

fn read_and_check(source: impl BufRead) -> Result<(Result<(), Fault>, Claim), Unreadable> {
    let (rest, entries) = closure::entry::take_out(source)?;
    let text = std::str::from_utf8(&rest)?.trim_start_matches('\u{feff}');
    let first = text.trim_start().chars().next().ok_or(Unreadable::Empty)?;
    require!(first == '{', Unreadable::NoObject);
    let Header { format, version } = json::parse(text)?;
    require!(version == VERSION, Unreadable::Version { version });
    match format.as_str() {
        "ostro-closure" => {
            let mut certificate: closure::Certificate =
                json::parse(text).map_err(|cause| match cause {
                    // The path would count only the entries that are left, while the line is right.
                    Unreadable::Json(cause)
                        if !entries.is_empty() && cause.path().to_string().starts_with("keys[") =>
                    {
                        Unreadable::Entry(cause.into_inner())
                    }
                    other => other,
                })?;
            certificate.claim.admit()?;
            Ok((
                certificate.check(entries),
                Claim::Closure(certificate.claim),
            ))
        }
        "ostro-compact" => {
            let certificate: compact::Certificate = json::parse(text)?;
            certificate.admit()?;
            Ok((certificate.check(), Claim::Compact(certificate.claim)))
        }
        "ostro-law" => {
            let certificate: law::Certificate = json::parse(text)?;
            certificate.admit()?;
            Ok((certificate.check(), Claim::Law(certificate.claim)))
        }
        "ostro-game" => {
            let certificate: game::Certificate = json::parse(text)?;
            Ok((certificate.check(), Claim::Game(certificate)))
        }
        "ostro-comparison" => {
            let certificate: Box<comparison::Certificate> = json::parse(text)?;
            Ok((
                certificate.check().map_err(Fault::from),
                Claim::Comparison(certificate),
            ))
        }
        _ => Err(Unreadable::Format { format }),
    }
}

/// Returns the error unless the condition holds. The error is built only then.
macro_rules! require {
    ($condition:expr, $error:expr) => {
        if !$condition {
            return Err($error);
        }
    };
}
use require;

fn at_most<T: Ord + Display>(what: &'static str, value: T, limit: T) -> Result<(), Unreadable> {
    require!(
        value <= limit,
        Unreadable::Limit {
            what,
            limit: limit.to_string()
        }
    );
    Ok(())
}

fn count(field: &'static str, found: usize, expected: impl Into<BigInt>) -> Result<(), Fault> {
    let expected = expected.into();
    require!(
        expected == found.into(),
        Fault::Count {
            field,
            found,
            expected
        }
    );
    Ok(())
}
