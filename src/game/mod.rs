//! Finite partizan loopy games.
