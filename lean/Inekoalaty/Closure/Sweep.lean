import Inekoalaty.Kernel

/-!
# A long check, in spans

The kernel keeps each term that it has evaluated until the theorem ends. So a long check is cut into
spans, one theorem each, that `Sweep.Reaches` joins up again.
-/

namespace Inekoalaty.Closure

/-- The number of the row of a phase and a flag. -/
def row (phase : Nat) (full : Bool) : Nat := 2 * phase + full.toNat

/-- A list of tests for each phase and flag. -/
structure Sweep where
  size : Nat → Bool → Nat
  test : Nat → Bool → Nat → Bool

namespace Sweep

variable (s : Sweep)

/-- The tests pass from test `i` of row `r` up to, but not including, test `i'` of row `r'`. -/
noncomputable def span (r i r' i' : Nat) : Bool :=
  allBelow (r'.succ.sub r) fun down => strict (r.add down) fun k =>
    strict (k.div 2) fun phase => Strict.parts ((k.mod 2).beq 1) fun full =>
      let start := cond (k.beq r) i 0
      let stop := cond (k.beq r') i' (s.size phase full)
      allBelow (stop.sub start) fun along => strict (start.add along) (s.test phase full)

/-- Every test before test `i` of row `r` passes. -/
def Reaches (r i : Nat) : Prop :=
  ∀ phase full j, j < s.size phase full → row phase full < r ∨ row phase full = r ∧ j < i →
    s.test phase full j = true

theorem start : s.Reaches 0 0 := fun _ _ _ _ h => by omega

variable {s}

theorem Reaches.step {r i r' i' : Nat} (before : s.Reaches r i) (h : s.span r i r' i' = true) :
    s.Reaches r' i' := fun phase full j inRow early => by
  by_cases done : row phase full < r ∨ row phase full = r ∧ j < i
  · exact before phase full j inRow done
  have inSpan := allBelow_iff.mp h (row phase full - r) (by rw [Nat.sub_eq]; omega)
  have itsRow : r.add (row phase full - r) = row phase full := Nat.add_sub_cancel' (by omega)
  have itsPhase : (row phase full).div 2 = phase := show _ / 2 = _ by
    cases full <;> simp [row] <;> omega
  have itsFlag : ((row phase full).mod 2).beq 1 = full := show Nat.beq (_ % 2) 1 = _ by
    cases full <;> simp [row] <;> rfl
  simp only [strict_eq, Strict.parts_eq, itsRow, itsPhase, itsFlag, cond_eq_ite, Nat.beq_eq,
    Nat.sub_eq, allBelow_iff] at inSpan
  have passes := inSpan (j - if row phase full = r then i else 0) (by split <;> split <;> omega)
  rwa [Nat.add_eq, Nat.add_sub_cancel' (by split <;> omega)] at passes

/-- All the tests of the first `phases` phases pass. -/
def Passes (s : Sweep) (phases : Nat) : Prop := s.Reaches (2 * phases) 0

theorem Passes.test {phases phase j : Nat} {full : Bool} (h : s.Passes phases)
    (inPhases : phase < phases) (inRow : j < s.size phase full) : s.test phase full j = true :=
  h phase full j inRow (.inl (by have := full.toNat_le; unfold row; omega))

end Sweep

end Inekoalaty.Closure
