//! The compact form: a few lattice points that fence off every gap.

use serde::{Deserialize, Serialize};

use super::{Big, ByFlag, Claim, Ratio, Refutation};

/// A certificate of the format `ostro-compact`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompactCertificate {
    /// `ostro-compact`.
    pub format: String,
    /// The version of that format.
    pub version: u32,
    /// What is proved.
    pub claim: Claim,
    /// D.
    pub radicand: Big,
    /// r_t for each phase.
    pub ratios: Vec<Ratio>,
    /// Why no play meets the gaps of each phase.
    pub gaps: Vec<ByFlag<Exclusion>>,
    /// Why no pre-read meets the seams of phase 0.
    pub seams: ByFlag<Exclusion>,
    /// Why no reader manages with less. A lookahead of 0 has none.
    pub refutation: Option<Refutation>,
}

/// The proof that no play meets one gap or seam.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exclusion {
    /// The families of points that hold every key of a play.
    pub by: Families,
    /// One fence for each family.
    pub fences: Vec<Fence>,
}

/// How the keys that a play can meet are described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Families {
    /// Not at all: the interval is empty.
    Overlap,
    /// In a periodic phase, by their carry G.
    Carry,
    /// In the preperiod, by what the reader owes, m·N − E.
    Debt,
    /// By the input N, with one family for each output E.
    Input,
}

/// A unit cell of a lattice with a corner beyond each side of a box, which therefore holds no point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fence {
    /// The corner left of the box.
    pub corner: [Big; 2],
    /// The step from there to the corner above it.
    pub up: [Big; 2],
    /// The step from there to the corner below it.
    pub down: [Big; 2],
}
