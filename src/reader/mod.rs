//! The reader: what it remembers, which moves it may make, and what it writes.

pub mod automaton;
pub mod key;
pub mod multiply;
pub mod rules;
