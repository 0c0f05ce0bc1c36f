//! A graph in Lean, in the terms of `GameStatement.lean`.

use crate::text::join;

/// Up to this many positions and moves, a graph is written in lists that a person can read.
const MAX_LISTED: usize = 500;

/// The numbers in one numeral of a `Table`.
const PAGE: usize = 512;

/// Defines the graph `name` in Lean, from Left's and Right's moves at each position.
pub fn define_graph<'a>(name: &str, positions: impl Iterator<Item = [&'a [u32]; 2]>) -> String {
    let positions: Vec<_> = positions.collect();
    let moves: usize = positions.iter().flatten().map(|list| list.len()).sum();
    let graph = if positions.len() + moves <= MAX_LISTED {
        let row = |[left, right]: &[&[u32]; 2]| format!("\n  ⟨{left:?}, {right:?}⟩");
        let rows: Vec<_> = positions.iter().map(row).collect();
        format!("⟨[[{}]]⟩", join(&rows, ","))
    } else {
        let [left, right] = [0, 1].map(|side| packed(positions.iter().map(|lists| lists[side])));
        let size = positions.len();
        format!("Inekoalaty.GameGraph.Packed.graph ⟨{size},\n  {left},\n  {right}⟩")
    };
    format!("noncomputable def {name} : Inekoalaty.GameGraph := {graph}\n")
}

/// One player's `Moves`.
fn packed<'a>(lists: impl Iterator<Item = &'a [u32]>) -> String {
    let (mut first, mut count, mut targets) = (Vec::new(), Vec::new(), Vec::new());
    for list in lists {
        first.push(targets.len());
        count.push(list.len());
        targets.extend(list.iter().map(|&target| target as usize));
    }
    let tables = [first, count, targets].map(|numbers| table(&numbers));
    format!("⟨{}⟩", join(&tables, ",\n  "))
}

/// A `Table`, in which each number has as many hexadecimal digits as the largest.
fn table(numbers: &[usize]) -> String {
    let digits = format!("{:x}", numbers.iter().max().unwrap_or(&0)).len();
    format!("⟨{}, {}⟩", 4 * digits, pages(numbers, digits, 0))
}

/// A balanced tree of `Pages`, the first of which has the number `first`. Lean reads a
/// numeral three times as fast with `nat_lit`, which says that it is a `Nat`.
fn pages(numbers: &[usize], digits: usize, first: usize) -> String {
    if numbers.len() <= PAGE {
        let written = numbers.iter().rev().map(|n| format!("{n:0digits$x}"));
        return format!("(.page (nat_lit 0x0{}))", String::from_iter(written));
    }
    let half = numbers.len().div_ceil(PAGE) / 2;
    let ((low, high), pivot) = (numbers.split_at(half * PAGE), first + half);
    let (low, high) = (pages(low, digits, first), pages(high, digits, pivot));
    format!("(.split (nat_lit {pivot}) {low}\n  {high})")
}
