//! The question: a numeration system, a multiplier, and the exact arithmetic of both.

pub mod field;
pub mod multipliers;
pub mod numeration;
pub mod point;
pub mod system;
