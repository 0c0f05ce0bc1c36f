//! SYSTEM, M and digit streams, as people type them.

mod multipliers;
mod stream;
mod system;
