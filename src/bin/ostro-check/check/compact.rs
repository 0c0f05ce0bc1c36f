//! The compact form: no valid range is empty, and fences keep every play out of the gaps and seams.

use num_bigint::BigInt;
use num_traits::{One, Signed};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::cell::{Cell, Places};
use super::field::{Field, Point, Ratio, Surd};
use super::json::{Big, records};
use super::play::{ByFlag, Flag, Play, Range};
use super::refutation::{self, Refutation};
use super::{Fault, Unreadable, at_most, count, require};

const MAX_FENCES: usize = 10_000;

records! {
    pub struct Certificate {
        #[serde(rename = "format")] _format: IgnoredAny,
        #[serde(rename = "version")] _version: IgnoredAny,
        pub claim: Cell,
        radicand: Big,
        ratios: Vec<Ratio>,
        gaps: Vec<ByFlag<Exclusion>>,
        seams: ByFlag<Exclusion>,
        // Named, so that serde does not read a missing field as null.
        #[serde(deserialize_with = "Option::deserialize")]
        refutation: Option<Refutation>,
    }

    struct Exclusion { by: By, fences: Vec<Fence> }

    /// A parallelogram: one corner, and the steps from it along its two sides.
    struct Fence { corner: [Big; 2], up: [Big; 2], down: [Big; 2] }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(variant_identifier, rename_all = "lowercase")]
enum By {
    Overlap,
    Carry,
    Debt,
    Input,
}

#[derive(Debug, thiserror::Error)]
pub enum Rule {
    #[error("the valid range is empty, so the lookahead is too small")]
    EmptyRange,
    #[error("`overlap` needs an empty interval, and this one is not")]
    NoOverlap,
    #[error("that value of `by` is not allowed here")]
    NotAllowed,
    #[error("there are {found} fences for {families} families")]
    Fences { found: usize, families: BigInt },
    #[error("fence {index}: {rule}")]
    Fence { index: usize, rule: FenceRule },
}

#[derive(Debug, thiserror::Error)]
pub enum FenceRule {
    #[error("the determinant of its steps is not ±1")]
    Determinant,
    #[error("a step has a negative x")]
    Backwards,
    #[error("`up` lowers the offset")]
    UpLowers,
    #[error("`down` raises the offset")]
    DownRaises,
    #[error("its corner is not left of the range of x")]
    Left,
    #[error("its far corner is not right of the range of x")]
    Right,
    #[error("its upper corner is not above the interval")]
    Above,
    #[error("its lower corner is not below the interval")]
    Below,
}

/// An open interval of offsets, times n, that no play may meet.
struct Hole<'a> {
    field: &'a Field<'a>,
    phase: usize,
    left: Surd,
    right: Surd,
}

/// The points K(x, z) = (`scale`·x − E)·`axes[0]` + z·`axes[1]`, for E below `count` and x
/// in `first` … `last`.
struct Families {
    axes: [Point; 2],
    scale: BigInt,
    count: BigInt,
    first: BigInt,
    last: BigInt,
}

impl Certificate {
    pub fn admit(&self) -> Result<(), Unreadable> {
        for exclusions in self.gaps.iter().chain([&self.seams]) {
            for flag in Flag::BOTH {
                at_most(
                    "the number of fences",
                    exclusions[flag].fences.len(),
                    MAX_FENCES,
                )?;
            }
        }
        self.claim.admit()
    }

    pub fn check(&self) -> Result<(), Fault> {
        let cell = &self.claim;
        // First, as it ties c to the size of m: a false, huge c then costs nothing.
        refutation::check(cell, self.refutation.as_ref())?;
        let field = Field::check(cell, &self.radicand, &self.ratios)?;
        count("gaps", self.gaps.len(), cell.phases())?;
        let play = Play::new(&field, cell.lookahead);
        // ρ(1, 0) and ρ(0, 1), and the places of the phase.
        let (mut rho, mut places) = (unit_axes(), Places::new(cell));
        for (phase, gaps) in self.gaps.iter().enumerate() {
            for flag in Flag::BOTH {
                check_gap(&play, &places, &rho, flag, &gaps[flag]).map_err(|rule| Fault::Gap {
                    phase,
                    flag,
                    rule,
                })?;
            }
            rho = rho.map(|axis| axis.rebase(cell, phase));
            places.ascend();
        }
        for flag in Flag::BOTH {
            check_seam(&play, flag, &self.seams[flag])
                .map_err(|rule| Fault::Seam { flag, rule })?;
        }
        Ok(())
    }
}

fn unit_axes() -> [Point; 2] {
    [Point::new(1, 0), Point::new(0, 1)]
}

fn check_gap(
    play: &Play,
    places: &Places,
    rho: &[Point; 2],
    flag: Flag,
    proof: &Exclusion,
) -> Result<(), Rule> {
    let (field, phase) = (play.field, places.k);
    let Range { low, high } = &play.ranges[phase][flag];
    require!(field.le(low, high), Rule::EmptyRange);
    // The offset of B₀ is −r_t.
    let left = high.plus(&field.offset(phase, &Point::new(1, 0)));
    let hole = Hole {
        field,
        phase,
        left,
        right: low.clone(),
    };

    let (m, quotient) = (&*field.cell.multiplier, field.cell.a(phase + 1));
    let ahead = &play.ahead[phase][flag as usize]; // B_j
    let inputs = || ahead.g.big() * &places.current + ahead.h.big() * &places.below; // q_{t+j}
    let outputs = &places.current * quotient + &places.below; // q_{t+1}
    let one = BigInt::one;
    let periodic = phase >= field.cell.preperiod.len();
    let families = match (proof.by, periodic) {
        (By::Overlap, _) => return hole.check_empty(proof),
        (By::Carry, true) => Families {
            axes: unit_axes(),
            scale: one(),
            count: one(),
            first: one() - quotient,
            last: m * ahead.g.big() - 1,
        },
        (By::Debt, false) => Families {
            axes: rho.clone(),
            scale: one(),
            count: one(),
            first: 1 - outputs,
            last: m * (inputs() - 1),
        },
        (By::Input, false) => Families {
            axes: rho.clone(),
            scale: m.clone(),
            count: outputs,
            first: BigInt::ZERO,
            last: inputs() - 1,
        },
        _ => return Err(Rule::NotAllowed),
    };
    hole.check_fences(proof, &families)
}

fn check_seam(play: &Play, flag: Flag, proof: &Exclusion) -> Result<(), Rule> {
    let field = play.field;
    let Range { low, high } = &play.ranges[0][flag];
    let right = low.plus(&field.offset(0, &Point::new(field.cell.a(1), 1)));
    let hole = Hole {
        field,
        phase: 0,
        left: high.clone(),
        right,
    };
    let families = Families {
        axes: unit_axes(),
        scale: field.cell.multiplier.clone(),
        count: BigInt::one(),
        first: BigInt::ZERO,
        last: play.ahead[0][flag as usize].g.big() - 1,
    };
    match proof.by {
        By::Overlap => hole.check_empty(proof),
        By::Input => hole.check_fences(proof, &families),
        By::Carry | By::Debt => Err(Rule::NotAllowed),
    }
}

impl Hole<'_> {
    fn check_empty(&self, proof: &Exclusion) -> Result<(), Rule> {
        require!(self.field.le(&self.right, &self.left), Rule::NoOverlap);
        let (found, families) = (proof.fences.len(), BigInt::ZERO);
        require!(found == 0, Rule::Fences { found, families });
        Ok(())
    }

    fn check_fences(&self, proof: &Exclusion, families: &Families) -> Result<(), Rule> {
        let found = proof.fences.len();
        require!(
            families.count == found.into(),
            Rule::Fences {
                found,
                families: families.count.clone()
            }
        );
        for (output, fence) in proof.fences.iter().enumerate() {
            self.check_fence(fence, families, output)
                .map_err(|rule| Rule::Fence {
                    index: output,
                    rule,
                })?;
        }
        Ok(())
    }

    /// The four conditions on the fence of the family E = `output`.
    fn check_fence(
        &self,
        fence: &Fence,
        families: &Families,
        output: usize,
    ) -> Result<(), FenceRule> {
        let [
            [Big(x), Big(z)],
            [Big(up_x), Big(up_z)],
            [Big(down_x), Big(down_z)],
        ] = [&fence.corner, &fence.up, &fence.down];
        require!(
            (up_x * down_z - up_z * down_x).abs().is_one(),
            FenceRule::Determinant
        );
        require!(
            !up_x.is_negative() && !down_x.is_negative(),
            FenceRule::Backwards
        );
        require!(*x < families.first, FenceRule::Left);
        require!(x + up_x + down_x > families.last, FenceRule::Right);

        let offset = |x: BigInt, z: BigInt| {
            let [along_x, along_z] = &families.axes;
            let point = along_x
                .times(x * &families.scale - output)
                .plus(&along_z.times(z));
            self.field.offset(self.phase, &point)
        };
        let corner = offset(x.clone(), z.clone());
        let (upper, lower) = (offset(x + up_x, z + up_z), offset(x + down_x, z + down_z));
        require!(self.field.le(&corner, &upper), FenceRule::UpLowers);
        require!(self.field.le(&lower, &corner), FenceRule::DownRaises);
        require!(self.field.le(&self.right, &upper), FenceRule::Above);
        require!(self.field.le(&lower, &self.left), FenceRule::Below);
        Ok(())
    }
}
