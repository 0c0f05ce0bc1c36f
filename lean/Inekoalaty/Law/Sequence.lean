import Inekoalaty.Capacity
import Inekoalaty.Law.Cycle

/-!
# Signs that last

Along a class of lookaheads, each quantity of a law is a sum of five geometric terms, with the
ratios λ⁻², λ⁻¹, 1, λ and λ². Taking `f (k + 1) - ρ f k` removes the term of ratio ρ. If that
difference is never negative and `f 0` is not, then `f` never is. After five differences nothing is
left, so five signs at `k = 0` settle every `k`.
-/

namespace Inekoalaty.Law

open Lean.Grind

variable {a : Nat → Nat} {X : Irrational a} {t : Nat} {C : Cycle} {trace : Int}

/-! ## Recurrences -/

/-- The sequence is a sum of two geometric terms, whose ratios have the product 1 and this sum. -/
def Recurs (trace : Int) (y : Nat → Int) : Prop := ∀ k, y (k + 2) = trace * y (k + 1) - y k

/-- No subtraction of a rising `recurrence` is cut off at zero. -/
theorem recurrence_recurs {trace first second : Nat} (large : 2 ≤ trace) (rises : first ≤ second) :
    Recurs trace fun k => recurrence trace first second k := fun k => by
  have := Nat.mul_le_mul_right second large
  cases k with
  | zero => simp only [recurrence, ← Int.natCast_mul]; omega
  | succ k => exact recurrence_recurs (first := second) large (by omega) k

/-- The sequence is a sum of five geometric terms, with the ratios λ⁻², λ⁻¹, 1, λ and λ². -/
def FiveTerms (trace : Int) (f : Nat → Int) : Prop := ∀ k,
  f (k + 5) = f k +
    (trace ^ 2 + trace - 1) * (f (k + 4) - f (k + 1) - trace * (f (k + 3) - f (k + 2)))

/-- Every quantity of a law has this shape: `y` is the multiplier, `place` moves on by one cycle at
each step, and `probe` by two. -/
theorem fiveTerms_of_recurs {f y place probe : Nat → Int} (A B D E : Int) (hy : Recurs trace y)
    (hplace : Recurs trace place) (hprobe : Recurs (trace ^ 2 - 2) probe)
    (shape : ∀ k, f k = (A * y k + B) * place k + D * probe k + E) : FiveTerms trace f := fun k => by
  unfold Recurs at hy hplace hprobe
  simp only [shape, hy, hplace, hprobe]
  grind

/-- Any linear function of a point that moves on by one cycle at each step. -/
theorem Cycle.Scales.recurs (h : C.Scales X t) (v : Carry) (p q : Int) :
    Recurs C.trace fun k => p * (C.shrinks k v).G + q * (C.shrinks k v).H := fun k => by
  simp only [Cycle.shrinks_succ, h.shrink_shrink, Carry.sub_G, Carry.sub_H, Carry.smul_G,
    Carry.smul_H]
  grind

theorem Recurs.every_other {y : Nat → Int} (h : Recurs trace y) :
    Recurs (trace ^ 2 - 2) fun k => y (2 * k) := fun k => by
  unfold Recurs at h
  simp only [Nat.mul_add, Nat.reduceMul, h]
  grind

/-! ## Differences -/

/-- What is left of `f` without its term of this ratio. -/
def difference (f : Nat → Carry) (ratio : Carry → Carry) (k : Nat) : Carry := f (k + 1) - ratio (f k)

/-- The ratios of the five terms, from the least to the greatest. -/
def Cycle.ratios (C : Cycle) : List (Carry → Carry) :=
  [C.shrink ∘ C.shrink, C.shrink, id, C.grow, C.grow ∘ C.grow]

/-- `f` starts with a value that passes the test, and so does each difference but the last. -/
def startsWell (test : Carry → Bool) : List (Carry → Carry) → (Nat → Carry) → Bool
  | [], _ => true
  | ratio :: later, f => test (f 0) && startsWell test later (difference f ratio)

/-- The map is a positive ratio, as far as signs can tell. -/
private def KeepsSign (X : Irrational a) (t : Nat) (ratio : Carry → Carry) : Prop := ∀ v,
  (0 ≤ X.offset t v → 0 ≤ X.offset t (ratio v)) ∧ (0 < X.offset t v → 0 < X.offset t (ratio v))

private theorem ratios_keepSign (h : C.Scales X t) : ∀ ratio ∈ C.ratios, KeepsSign X t ratio := by
  have shrink : KeepsSign X t C.shrink := fun v => ⟨(h.sign_shrink v).1.mpr, (h.sign_shrink v).2.mpr⟩
  have grow : KeepsSign X t C.grow := fun v => by
    have back := h.sign_shrink (C.grow v)
    rw [h.shrink_grow] at back
    exact ⟨back.1.mp, back.2.mp⟩
  have twice {ratio} (keeps : KeepsSign X t ratio) : KeepsSign X t (ratio ∘ ratio) :=
    fun v => ⟨(keeps _).1 ∘ (keeps v).1, (keeps _).2 ∘ (keeps v).2⟩
  simp only [Cycle.ratios, List.forall_mem_cons]
  exact ⟨twice shrink, shrink, fun _ => ⟨id, id⟩, grow, twice grow, nofun⟩

private theorem lasts_of_vanishing {test : Carry → Bool}
    (sound : ∀ v, test v = true → 0 ≤ X.offset t v) : ∀ (ratios : List _) (f : Nat → Carry),
    (∀ ratio ∈ ratios, KeepsSign X t ratio) → (∀ k, ratios.foldl difference f k = ⟨0, 0⟩) →
    startsWell test ratios f = true →
    ∀ k, 0 ≤ X.offset t (f k) ∧ (0 < X.offset t (f 0) → 0 < X.offset t (f k))
  | [], f, _, zero, _, k => by
    rw [show f k = _ from zero k, show f 0 = _ from zero 0]
    exact ⟨Std.le_refl _, id⟩
  | ratio :: later, f, keeps, zero, starts, k => by
    rw [startsWell, Bool.and_eq_true] at starts
    rw [List.forall_mem_cons] at keeps
    induction k with
    | zero => exact ⟨sound _ starts.1, id⟩
    | succ k ih =>
      have rises := (lasts_of_vanishing sound later _ keeps.2 zero starts.2 k).1
      have := keeps.1 (f k)
      rw [difference, X.offset_sub] at rises
      grind

private theorem differences_vanish (h : C.Scales X t) {f : Nat → Carry}
    (hG : FiveTerms C.trace fun k => (f k).G) (hH : FiveTerms C.trace fun k => (f k).H) (k : Nat) :
    C.ratios.foldl difference f k = ⟨0, 0⟩ := by
  have hG := hG k
  have hH := hH k
  simp only [Cycle.ratios, List.foldl, difference, Function.comp, id, Cycle.grow, C.shrink_sub,
    C.shrink_smul, h.shrink_shrink, Nat.add_assoc, Nat.reduceAdd] at hG hH ⊢
  ext <;> simp only [Carry.sub_G, Carry.sub_H, Carry.smul_G, Carry.smul_H, hG, hH] <;> grind

/-- Five signs at the start show that a sum of five terms is never negative, and that it stays
positive if it starts so. -/
theorem Cycle.Scales.sign_lasts (h : C.Scales X t) {f : Nat → Carry} {test : Carry → Bool}
    (sound : ∀ v, test v = true → 0 ≤ X.offset t v) (hG : FiveTerms C.trace fun k => (f k).G)
    (hH : FiveTerms C.trace fun k => (f k).H) (starts : startsWell test C.ratios f = true) (k : Nat) :
    0 ≤ X.offset t (f k) ∧ (0 < X.offset t (f 0) → 0 < X.offset t (f k)) :=
  lasts_of_vanishing sound _ f (ratios_keepSign h) (differences_vanish h hG hH) starts k

/-! ## A ceiling -/

/-- If `y k / λ ^ k` falls at the first step, it falls at every step: each fall is the one before
over λ². -/
theorem Cycle.Scales.falls (h : C.Scales X t) {y : Nat → Int} (hy : Recurs C.trace y) {v : Carry}
    (first : X.offset t (y 1 • C.shrink v) ≤ X.offset t (y 0 • v)) (k : Nat) :
    X.offset t (y k • C.shrinks k v) ≤ X.offset t (y 0 • v) := by
  have step (k) : X.Nonneg t (y k • C.shrinks k v - y (k + 1) • C.shrinks (k + 1) v) := by
    induction k with
    | zero => exact first
    | succ k ih =>
      refine cast (congrArg _ ?_) ((h.nonneg_iff _).mpr ((h.nonneg_iff _).mpr ih))
      simp only [hy k, Cycle.shrinks_succ, C.shrink_sub, C.shrink_smul, h.shrink_shrink]
      ext <;> simp only [Carry.sub_G, Carry.sub_H, Carry.smul_G, Carry.smul_H] <;> grind
  induction k with
  | zero => exact Std.le_refl _
  | succ k ih => exact Std.le_trans (step k) ih

/-- A sequence that starts higher by 1 in both terms stays higher. -/
theorem Recurs.le_of_starts_above {y ceiling : Nat → Int} (large : 2 ≤ trace) (hy : Recurs trace y)
    (hceiling : Recurs trace ceiling) (first : ceiling 0 = y 0 + 1) (second : ceiling 1 = y 1 + 1)
    (k : Nat) : y k ≤ ceiling k := by
  suffices 0 ≤ ceiling k - y k ∧ ceiling k - y k ≤ ceiling (k + 1) - y (k + 1) by omega
  induction k with
  | zero => simp only [Nat.zero_add]; omega
  | succ k ih =>
    have := Int.mul_le_mul_of_nonneg_right large (Int.le_trans ih.1 ih.2)
    rw [Int.mul_sub trace] at this
    rw [hy k, hceiling k]
    omega

end Inekoalaty.Law
