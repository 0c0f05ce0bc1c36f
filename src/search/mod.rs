//! The searches: the least lookahead of a cell, and the set of keys that a reader can reach.

pub mod capacity;
pub mod closure;
pub mod law;
pub mod least;
