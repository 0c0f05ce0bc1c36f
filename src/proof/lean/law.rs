//! The Lean text of a law: its data, and one theorem for each phase of `Inekoalaty/Law/Check.lean`.

use super::Untranslatable;
use super::compact::{natural, ratios};
use crate::proof::certificate::law::{Class, LawCertificate, LawClaim, Probe, Row};
use crate::text::join;
use crate::{Result, System, limits};

/// The comment that states the claim ahead of its data.
pub const SUMMARY: &str = "\
--
-- It proves that lookahead c is enough to multiply by m exactly when m ≤ T c (`law`), and for a sum
-- exactly when its multipliers total at most T c (`sums`).
";

/// Declares `T`, and the theorems `law` and `sums`.
pub fn body(certificate: &LawCertificate) -> Result<String> {
    require_within_limits(certificate)?;
    let LawClaim { period, .. } = &certificate.claim;
    let numbers = numbers(&certificate.claim)?;
    let radicand = natural(&certificate.radicand, "the radicand")?;
    let ratios = ratios(&certificate.ratios)?;
    let rows = join(certificate.rows.iter().map(row), ",");
    let phases = period.len();
    let checks: String = (1..=phases).map(phase_theorem).collect();
    Ok(format!(
        "\
/-- The capacity of each lookahead: the early values, the trace, and for each class its first two
terms, what is taken from them and their denominator. -/
def T : Nat → Nat := capacity {numbers}

/-- A row is a trap and the fences, each a probe ⟨phase, place, times⟩. -/
noncomputable def certificate : Law.Certificate {period:?} {numbers} where
  D := {radicand}
  ratios := [{ratios}]
  rows := [{rows}]

theorem isTable : certificate.isTable = true := by decide +kernel
theorem wellFormed : certificate.wellFormed = true := by decide +kernel
theorem checked0 : certificate.CheckedBelow 0 := certificate.checkedBelow_zero
{checks}
theorem accepted : certificate.Accepted := ⟨isTable, wellFormed, checked{phases}⟩

/-- Lookahead `c` is enough to multiply by `m` exactly when `m ≤ T c`. -/
theorem law : ∀ m c, 0 < m → (Multiplies (quotients [] {period:?}) m c ↔ m ≤ T c) :=
  accepted.law

/-- It is enough for a sum of multiples exactly when the multipliers total at most `T c`. -/
theorem sums : ∀ ms c, ms ≠ [] → (∀ m ∈ ms, 0 < m) →
    (Combines (quotients [] {period:?}) ms c ↔ ms.sum ≤ T c) :=
  accepted.sums
"
    ))
}

/// The arguments of `capacity`.
fn numbers(claim: &LawClaim) -> Result<String> {
    let class = |class: &Class| {
        let first = natural(&class.first, "a term of a class")?;
        let second = natural(&class.second, "a term of a class")?;
        let denominator = natural(&class.denominator, "the denominator of a class")?;
        Ok(format!(
            "\n    ({first}, {second}, {}, {denominator})",
            class.less
        ))
    };
    let early = claim.early.iter().map(|value| natural(value, "a capacity"));
    Ok(format!(
        "[{}] {} [{}]",
        join(early.collect::<Result<Vec<_>>>()?, ", "),
        natural(&claim.trace, "the trace")?,
        join(
            claim
                .classes
                .iter()
                .map(class)
                .collect::<Result<Vec<_>>>()?,
            ","
        )
    ))
}

fn row(row: &Row) -> String {
    let probe = |probe: &Probe| format!("⟨{}, {}, {}⟩", probe.phase, probe.place, probe.times);
    let fences = join(row.fences.iter().map(probe), ", ");
    format!("\n    ⟨{}, [{fences}]⟩", probe(&row.trap))
}

fn phase_theorem(count: usize) -> String {
    format!(
        "theorem checked{count} : certificate.CheckedBelow {count} := checked{}.succ (by decide +kernel)\n",
        count - 1
    )
}

/// Lean would spend without limit on what the checker refuses at once.
fn require_within_limits(certificate: &LawCertificate) -> Result<()> {
    let LawCertificate { claim, rows, .. } = certificate;
    System::new(Vec::new(), claim.period.clone())?;
    let probes = rows
        .iter()
        .flat_map(|row| row.fences.iter().chain([&row.trap]));
    if claim.period.len() > limits::LAW_QUOTIENTS
        || rows.len().max(claim.early.len() + claim.classes.len()) > limits::LAW_ROWS
        || probes.map(|probe| probe.place).max() > Some(limits::LOOKAHEAD)
    {
        return Err(Untranslatable::LawTooLarge.into());
    }
    Ok(())
}
