//! The reader as an automaton for the Walnut prover.
