//! The Lean text of a compact certificate.
