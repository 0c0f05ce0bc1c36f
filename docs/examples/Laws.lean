import Certificates.Golden.Law
import Certificates.Silver.Law

/-!
# What two laws say

A generated law gives its capacities by a recurrence in plain numerals. This file, written by hand,
turns two of them into the forms that a paper would quote.
-/

namespace Laws

open Inekoalaty Certificates

/-- Zeckendorf's system, whose places are the Fibonacci numbers. -/
abbrev zeckendorf : Nat → Nat := quotients [] [1]

/-- The system whose places are the Pell numbers. -/
abbrev pellSystem : Nat → Nat := quotients [] [2]

/-- The Lucas numbers 2, 1, 3, 4, 7, 11, … -/
def lucas : Nat → Nat
  | 0 => 2
  | 1 => 1
  | n + 2 => lucas (n + 1) + lucas n

/-- The Pell numbers 0, 1, 2, 5, 12, 29, … -/
def pell : Nat → Nat
  | 0 => 0
  | 1 => 1
  | n + 2 => 2 * pell (n + 1) + pell n

/-- Every second term of `y` is a `recurrence`, if it obeys one. -/
theorem recurrence_eq {trace : Nat} {y : Nat → Nat}
    (obeys : ∀ n, y (n + 4) + y n = trace * y (n + 2)) :
    ∀ k n, recurrence trace (y n) (y (n + 2)) k = y (n + 2 * k)
  | 0, _ => rfl
  | k + 1, n => by
    rw [recurrence, ← obeys, Nat.add_sub_cancel, recurrence_eq obeys k (n + 2)]
    exact congrArg y (by omega)

/-- From lookahead 4 on, golden's capacity is a Lucas number, less 1 at the even lookaheads. -/
theorem golden_capacity {c : Nat} (late : 4 ≤ c) :
    Golden.Law.T c = lucas (c - 2) - (if c % 2 = 0 then 1 else 0) := by
  have terms := recurrence_eq (trace := 3) (y := lucas) fun n => by simp only [lucas]; omega
  obtain ⟨k, rfl | rfl⟩ : ∃ k, c = 2 * k + 4 ∨ c = 2 * k + 1 + 4 := ⟨(c - 4) / 2, by omega⟩
  · have even : recurrence 3 3 7 k = _ := terms k 2
    simp [Golden.Law.T, capacity, Nat.not_lt.mpr late, even, Nat.add_comm 2]
  · have odd : recurrence 3 4 11 k = _ := terms k 3
    simp [Golden.Law.T, capacity, Nat.not_lt.mpr late, Nat.mul_add_div, odd, Nat.add_comm 3,
      Nat.add_mod]

/-- From lookahead 2 on, silver's capacity is twice a Pell number. -/
theorem silver_capacity {c : Nat} (late : 2 ≤ c) : Silver.Law.T c = 2 * pell (c - 1) := by
  have terms :=
    recurrence_eq (trace := 6) (y := fun n => 2 * pell n) fun n => by simp only [pell]; omega
  obtain ⟨k, rfl | rfl⟩ : ∃ k, c = 2 * k + 2 ∨ c = 2 * k + 1 + 2 := ⟨(c - 2) / 2, by omega⟩
  · have even : recurrence 6 2 10 k = _ := terms k 1
    simp [Silver.Law.T, capacity, Nat.not_lt.mpr late, even, Nat.add_comm 1]
  · have odd : recurrence 6 4 24 k = _ := terms k 2
    simp [Silver.Law.T, capacity, Nat.not_lt.mpr late, Nat.mul_add_div, odd, Nat.add_comm 2]

/-- Which multipliers a lookahead is enough for, in Zeckendorf's system. -/
theorem zeckendorf_multiplies {m c : Nat} (m_pos : 0 < m) (late : 4 ≤ c) :
    Multiplies zeckendorf m c ↔ m ≤ lucas (c - 2) - (if c % 2 = 0 then 1 else 0) := by
  rw [Golden.Law.law m c m_pos, golden_capacity late]

/-- The same in Pell's system. -/
theorem pell_multiplies {m c : Nat} (m_pos : 0 < m) (late : 2 ≤ c) :
    Multiplies pellSystem m c ↔ m ≤ 2 * pell (c - 1) := by
  rw [Silver.Law.law m c m_pos, silver_capacity late]

/-- Zeckendorf addition needs a lookahead of exactly 3. -/
theorem zeckendorf_addition (c : Nat) : Combines zeckendorf [1, 1] c ↔ 3 ≤ c := by
  have law (c) := Golden.Law.sums [1, 1] c (by decide) (by decide)
  refine ⟨fun adds => Nat.not_lt.mp fun small => ?_, ((law 3).mpr (by decide)).mono⟩
  exact absurd ((law 2).mp (adds.mono (Nat.le_of_lt_succ small))) (by decide)

/-- One law answers any range of cells. -/
theorem seven_to_eleven {m : Nat} (low : 7 ≤ m) (high : m ≤ 11) : LeastLookahead zeckendorf m 7 := by
  have below : ∀ c, c < 7 → Golden.Law.T c < 7 := by decide
  rw [Law.leastLookahead_iff Golden.Law.law (by omega)]
  exact ⟨high, fun c small => Nat.lt_of_lt_of_le (below c small) low⟩

end Laws
