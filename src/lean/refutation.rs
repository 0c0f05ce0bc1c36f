//! The Lean text of a refutation certificate.
