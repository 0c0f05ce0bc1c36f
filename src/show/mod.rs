//! Ways to show an answer: in words, in pictures, and as input for Walnut.

mod decimal;
pub mod draw;
pub mod explain;
pub mod walnut;
