//! The Lean text of a closure certificate.
