//! The Lean text of a game certificate.
