//! Least lookaheads for multiplication in Ostrowski numeration systems, with certificates.
//!
//! Nothing here has to be trusted: `ostro-check` and Lean each verify a certificate alone.
//!
//! ```
//! let golden = "golden".parse()?;
//! let googol = num_bigint::BigInt::from(10).pow(100);
//! assert_eq!(ostro::least(&golden, &googol)?.lookahead, 481);
//! assert!(ostro::certify(&golden, &googol, None)?.to_json().len() < 100_000);
//! # Ok::<(), ostro::Error>(())
//! ```
#![cfg(feature = "engine")]
#![warn(missing_docs)]

mod automaton;
pub mod certificate;
mod certify;
pub mod closure;
pub mod draw;
mod error;
pub mod explain;
pub mod field;
mod files;
pub mod folder;
pub mod game;
pub mod key;
pub mod lean;
pub mod least;
pub mod limits;
pub mod multipliers;
pub mod multiply;
pub mod numeration;
pub mod point;
pub mod reproduce;
pub mod rules;
pub mod system;
pub mod text;
pub mod verify;
pub mod walnut;

pub use certify::{Form, certify, require_closure_form};
pub use error::{Error, Result};
pub use least::least;
pub use multipliers::Multipliers;
pub use system::System;
