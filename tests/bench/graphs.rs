//! Game files, written as they are made so that the benchmark itself stays small.

use std::fs::File;
use std::io::{BufWriter, Result, Write};
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Writes a random game with 8 moves a position on average, whose names `name` gives, and
/// the same graph as a parity game that Even wins where Left survives.
pub fn random(moves: &Path, parity: &Path, positions: u32, name: fn(u32) -> String) -> Result<()> {
    let (mut moves, mut parity) = (
        BufWriter::new(File::create(moves)?),
        BufWriter::new(File::create(parity)?),
    );
    let mut random = ChaCha8Rng::seed_from_u64(positions.into());
    writeln!(parity, "parity {};", 2 * positions)?;
    for vertex in 0..2 * positions {
        let (from, owner) = (vertex / 2, vertex % 2);
        let targets: Vec<u32> = (0..random.random_range(0..=8))
            .map(|_| random.random_range(0..positions))
            .collect();
        for to in &targets {
            let player = ["L", "R"][owner as usize];
            writeln!(moves, "{},{player},{}", name(from), name(*to))?;
        }
        // A player with no move stays on a loop whose priority is the other's.
        let successors: Vec<String> = targets
            .iter()
            .map(|to| (2 * to + 1 - owner).to_string())
            .collect();
        match successors.as_slice() {
            [] => writeln!(parity, "{vertex} {} {owner} {vertex};", 1 - owner)?,
            successors => writeln!(parity, "{vertex} 0 {owner} {};", successors.join(","))?,
        }
    }
    moves.flush().and(parity.flush())
}

pub fn cycle(file: &Path, positions: u32) -> Result<()> {
    let mut file = BufWriter::new(File::create(file)?);
    (0..positions).try_for_each(|from| writeln!(file, "{from},B,{}", (from + 1) % positions))?;
    file.flush()
}
