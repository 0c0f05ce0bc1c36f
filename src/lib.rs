//! Least lookaheads for multiplication in Ostrowski numeration systems, with certificates.
#![cfg(feature = "engine")]
#![warn(missing_docs)]

pub mod certificate;
mod error;
pub mod game;
pub mod key;
pub mod lean;

pub use error::{Error, Result};
