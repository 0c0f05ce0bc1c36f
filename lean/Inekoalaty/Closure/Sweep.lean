import Inekoalaty.Kernel

/-!
# Loops for the kernel

The kernel keeps each term that it has evaluated until the theorem ends. So a long check is cut into
spans, one theorem each, that `Sweep.Reaches` joins up again.
-/

namespace Inekoalaty.Closure

/-- `use flag`, with `flag` evaluated to a literal first. -/
noncomputable def strictFlag {α : Type} (flag : Bool) (use : Bool → α) : α :=
  Bool.rec (use false) (use true) flag

@[simp] theorem strictFlag_eq {α : Type} (flag : Bool) (use : Bool → α) :
    strictFlag flag use = use flag := by cases flag <;> rfl

/-- `test` holds from `start` up to, but not including, `stop`. -/
noncomputable def allBetween (start stop : Nat) (test : Nat → Bool) : Bool :=
  Nat.rec true (fun i below => Bool.rec false below (strict (start.add i) test)) (stop.sub start)

theorem allBetween_sound {start stop i : Nat} {test : Nat → Bool}
    (h : allBetween start stop test = true) (low : start ≤ i) (high : i < stop) :
    test i = true := by
  obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le low
  replace high : i < stop.sub start := Nat.lt_sub_iff_add_lt'.mpr high
  unfold allBetween at h
  generalize stop.sub start = n at h high
  induction n with
  | zero => cases high
  | succ n ih =>
    cases last : test (start + n) <;> simp only [strict_eq, Nat.add_eq, last] at h
    · cases h
    · rcases Nat.lt_succ_iff_lt_or_eq.mp high with earlier | rfl
      · exact ih h earlier
      · exact last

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
  allBetween r r'.succ fun k => strict (k.div 2) fun phase => strictFlag ((k.mod 2).beq 1) fun full =>
    allBetween (cond (k.beq r) i 0) (cond (k.beq r') i' (s.size phase full)) (s.test phase full)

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
  have inSpan := allBetween_sound (i := row phase full) h (by omega) (by omega)
  have itsPhase : (row phase full).div 2 = phase := show _ / 2 = _ by
    cases full <;> simp [row] <;> omega
  have itsFlag : ((row phase full).mod 2).beq 1 = full := show Nat.beq (_ % 2) 1 = _ by
    cases full <;> simp [row] <;> rfl
  simp only [strict_eq, strictFlag_eq, itsPhase, itsFlag, cond_eq_ite, Nat.beq_eq] at inSpan
  refine allBetween_sound inSpan ?_ ?_ <;> split <;> omega

/-- All the tests of the first `phases` phases pass. -/
def Passes (s : Sweep) (phases : Nat) : Prop := s.Reaches (2 * phases) 0

theorem Passes.test {phases phase j : Nat} {full : Bool} (h : s.Passes phases)
    (inPhases : phase < phases) (inRow : j < s.size phase full) : s.test phase full j = true :=
  h phase full j inRow (.inl (by have := full.toNat_le; unfold row; omega))

end Sweep

end Inekoalaty.Closure
