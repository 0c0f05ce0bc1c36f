//! Ways to show an answer: in words, in pictures, and as input for Walnut.
//!
//! Each gives text back and prints nothing. No certificate or theorem depends on this folder.

mod decimal;
pub mod draw;
pub mod explain;
pub mod walnut;
