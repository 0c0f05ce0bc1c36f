//! Translates certificates to Lean, as they are: nothing is searched, checked or repaired.

pub mod closure;
pub mod compact;
pub mod game;
pub mod refutation;
