//! The Lean text that ends a cell's file: the refutation, for the check in
//! `lean/Inekoalaty/Refutation.lean`, and what follows for the reader's game.

use num_bigint::BigUint;
use num_traits::Signed;

use super::Untranslatable;
use crate::Result;
use crate::proof::certificate::{Claim, Input, Refutation};

/// The digits in one block of a `Refutation.Input`.
const BLOCK_DIGITS: usize = 256;

/// Declares `leastLookahead` and `readerSurvives`, and `adversaryWins` if there is a lookahead to
/// refute. The text before it must declare `ratios`, `keys`, `isClosure` and `multiplies`.
///
/// # Errors
///
/// If an input has a negative value, which Lean has no way to state.
pub fn body(claim: &Claim, refutation: Option<&Refutation>) -> Result<String> {
    let system = format!("{:?} {:?}", claim.preperiod, claim.period);
    let (m, c) = (&claim.multiplier.0, claim.lookahead);
    let (evidence, proof) = match refutation {
        Some(refutation) => (
            accepted(refutation, &format!("{system} {m} {c}"))?,
            "refutationAccepted.leastLookahead ratios.quotient_pos multiplies",
        ),
        None => (String::new(), "multiplies.least_of_zero (by decide)"),
    };
    let mut text = format!(
        "{evidence}\
/-- Lookahead {c} is enough, and no smaller one is. -/
theorem leastLookahead : LeastLookahead (quotients {system}) {m} {c} :=
  {proof}

/-- In the reader's game with lookahead {c}, the keys are a surviving strategy that holds every
landing, so the adversary does not win. On every infinite legal input the reader's offset stays in
the valid range, and its carry stays bounded. -/
theorem readerSurvives :
    LGame.IsStrategy .reader (ratios.positions {m} {c} keys) ∧
    (∀ N, N < place (quotients {system}) ({c} + 1) →
      ∀ x ∈ LGame.moves .reader (ratios.game {m} {c} (.preRead N)), x ∈ ratios.positions {m} {c} keys) ∧
    ¬ LGame.IsWin .adversary (ratios.game {m} {c} .start) ∧
    ratios.Completes {m} {c} keys :=
  isClosure.survives (by decide)
"
    );
    if let Some(less) = c.checked_sub(1) {
        text += &format!(
            "
/-- With lookahead {less} the adversary wins, by picking a pre-read from which the reader loses. -/
theorem adversaryWins :
    LGame.IsWin .adversary (ratios.game {m} {less} .start) ∧
    ∃ N, N < place (quotients {system}) ({less} + 1) ∧
      LGame.IsLoss .reader (ratios.game {m} {less} (.preRead N)) :=
  ratios.adversary_wins (by decide) (leastLookahead.2 {less} (by decide))
"
        );
    }
    Ok(text)
}

/// Declares `refutation`, and checks each of its rules for this cell.
fn accepted(refutation: &Refutation, cell: &str) -> Result<String> {
    let mut groups = Vec::new();
    for group in &refutation.groups {
        let inputs = group.iter().map(input).collect::<Result<Vec<_>>>()?;
        groups.push(format!("\n    [{}]", inputs.join(",\n     ")));
    }
    Ok(format!(
        "\
noncomputable def refutation : Refutation where
  place := {place}
  groups := [{groups}]

theorem refutationAccepted : refutation.Accepted {cell} where
  complete := by decide +kernel
  spelt := by decide +kernel
  agree := by decide +kernel
  agreeInGroups := by decide +kernel
  conflict := by decide +kernel

",
        place = refutation.place,
        groups = groups.join(","),
    ))
}

fn input(Input { value, digits }: &Input) -> Result<String> {
    if value.0.is_negative() {
        let what = "an input of the refutation";
        return Err(Untranslatable::Negative { what }.into());
    }
    // Wide enough for every digit as it stands, so that Lean sees an illegal one too.
    let largest = digits.iter().max().unwrap_or(&0);
    let width = u64::BITS - largest.leading_zeros();
    let blocks: Vec<_> = digits
        .chunks(BLOCK_DIGITS)
        .map(|block| {
            let from_top = block.iter().rev();
            let packed = from_top.fold(BigUint::ZERO, |high, digit| (high << width) + *digit);
            format!("{packed:#x}")
        })
        .collect();
    Ok(format!(
        "{{ value := {}, length := {}, width := {width}, blocks := [{}] }}",
        value.0,
        digits.len(),
        blocks.join(", ")
    ))
}
