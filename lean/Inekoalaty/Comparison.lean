import Inekoalaty.Comparison.Sound
import Inekoalaty.Loopy.Swivel

/-!
# Comparison certificates

`Comparison/Check.lean` has the rules of a strategy in a sum, and `Comparison/Sound.lean` shows that
rows which pass them are a plan. A direction that holds then follows from two plans, by the swivel
chair. For one that fails, plans give the outcomes of two sums, and `not_ge_of_outcomes` applies.
-/

namespace Inekoalaty.Comparison

open GameGraph LGame

variable {g h : Packed} {p : Player} {free : List Summand} {rows : Rows} {count i j : Nat}

/-- Accepted rows, the first of which is at the two starts, are a plan for moving second. -/
theorem Checked.hasPlan (checked : Checked ⟨g, h⟩ p free rows count)
    (starts : count = rows.size ∧ 0 < count ∧ rows.pair 0 = (i, j)) :
    HasPlan p free (g.graph.game i) (h.graph.game j) := by
  obtain ⟨rfl, some_row, start⟩ := starts
  simpa only [start, game] using checked.isPlan.hasPlan ⟨0, some_row⟩

/-- They are a plan for moving first, if move `opening` leads from the starts to the first row. -/
theorem Checked.opensPlan (checked : Checked ⟨g, h⟩ p free rows count) (opening : Nat)
    (starts : count = rows.size ∧ 0 < count ∧ opening < Pair.count ⟨g, h⟩ p i j ∧
      (Pair.move ⟨g, h⟩ p i j opening).2 = rows.pair 0) :
    OpensPlan p free (g.graph.game i) (h.graph.game j) := by
  obtain ⟨rfl, some_row, legal, start⟩ := starts
  exact checked.isPlan.opensPlan (i := ⟨0, some_row⟩)
    (Pair.moveIn_iff.2 ⟨opening, legal, Prod.ext rfl start⟩)

/-- Left's accepted strategies for the onside and the offside of `g - h` give `g ≥ h`. -/
theorem ge_of_sides (onside : HasPlan .left [.first] (g.graph.game i) (h.neg.graph.game j))
    (offside : HasPlan .left [.second] (g.graph.game i) (h.neg.graph.game j)) :
    g.graph.game i ≥ h.graph.game j :=
  ge_of_plans (h.game_neg j ▸ onside) (h.game_neg j ▸ offside)

end Inekoalaty.Comparison
