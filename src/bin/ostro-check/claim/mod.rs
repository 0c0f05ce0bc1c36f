//! What each kind of claim says: in words, as JSON and in Lean. Each kind has a file of its own.

mod cell;
mod comparison;
mod game;
mod graph;
mod law;

use serde_json::Value;

use crate::check::Claim;
use crate::text::sha256;

/// A longer part of a module's name gives way to its digest.
const MAX_NAME_PART: usize = 60;

/// One kind of claim. Nothing here may depend on the evidence, or on anything but what was checked.
pub trait Kind {
    /// The claim's own fields of `--json`, as an object. A rejected claim shows them too.
    fn fields(&self) -> Value;

    fn words(&self) -> String;

    /// The Lean module that is generated for the claim.
    fn module(&self) -> String;

    /// That module's theorems which state the claim: for each, its field of `--json` and its name.
    fn theorems(&self) -> &'static [(&'static str, &'static str)];

    /// The claim in Lean, written from numbers alone. `number` keeps its definitions' names apart.
    fn restate(&self, number: usize) -> Restatement;
}

pub struct Restatement {
    /// The library module that defines the statements' terms, which a reviewer has to read.
    pub meaning: &'static str,
    /// Definitions that the statements use, such as a graph.
    pub definitions: String,
    /// One for each of [`Kind::theorems`].
    pub statements: Vec<String>,
}

pub fn kind(claim: &Claim) -> &dyn Kind {
    match claim {
        Claim::Closure(cell) | Claim::Compact(cell) => cell,
        Claim::Law(law) => law,
        Claim::Game(game) => game,
        Claim::Comparison(comparison) => &**comparison,
    }
}

/// The field of `--json` and the full name of each theorem that states the claim.
pub fn theorems(claim: &dyn Kind) -> impl Iterator<Item = (&'static str, String)> {
    let module = claim.module();
    let theorems = claim.theorems().iter();
    theorems.map(move |(field, name)| (*field, format!("{module}.{name}")))
}

fn name_part(part: String) -> String {
    if part.len() > MAX_NAME_PART {
        format!("Sha_{}", &sha256(part)[..16])
    } else {
        part
    }
}
