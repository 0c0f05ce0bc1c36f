import Inekoalaty.Statement

/-!
# The statement of a law

The *capacity* `T c` of a purely periodic system is the largest multiplier that lookahead `c` is
enough for. With `a` for `quotients [] period`, a law is the two theorems

    ∀ m c, 0 < m → (Multiplies a m c ↔ m ≤ T c)
    ∀ ms c, ms ≠ [] → (∀ m ∈ ms, 0 < m) → (Combines a ms c ↔ ms.sum ≤ T c)

where `T` is `capacity`, below, applied to numerals.
-/

namespace Inekoalaty

/-- Term `k` of the sequence `first, second, …` with y(k + 2) = `trace` · y(k + 1) - y(k). -/
def recurrence (trace first second : Nat) : Nat → Nat
  | 0 => first
  | k + 1 => recurrence trace second (trace * second - first) k

/-- The first capacities are listed in `early`. The later lookaheads go to the `classes` in turn,
and on its turn `k` a class gives ⌊(y(k) - `less`) / `denominator`⌋. -/
def capacity (early : List Nat) (trace : Nat) (classes : List (Nat × Nat × Nat × Nat))
    (c : Nat) : Nat :=
  if c < early.length then early.getD c 0
  else
    let late := c - early.length
    let (first, second, less, denominator) := classes.getD (late % classes.length) (0, 0, 0, 0)
    (recurrence trace first second (late / classes.length) - less) / denominator

end Inekoalaty
