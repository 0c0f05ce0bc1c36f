//! Certificates as data. `docs/certificates.md` and `docs/game-certificates.md` specify the formats.

mod cell;
pub mod closure;
pub mod compact;
pub mod game;

pub use cell::{Big, ByFlag, Claim, Input, Ratio, Refutation};

/// The version of each format that this release writes.
pub const VERSION: u32 = 1;
