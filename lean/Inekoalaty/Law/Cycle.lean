import Inekoalaty.Law.Probe

/-!
# Cycles

A *cycle* is an even number of places after which the quotients repeat. Going one cycle further is
a linear map of the lattice, which divides every offset by one number λ > 1. So λ and 1/λ can act on
offsets with no field in sight, and λ + 1/λ is an integer, the *trace*.
-/

namespace Inekoalaty.Law

/-- A linear map of the lattice, by the images of `(1, 0)` and `(0, 1)`. -/
structure Cycle where
  first : Carry
  second : Carry

namespace Cycle

variable (C : Cycle)

/-- The trace of the map, which is λ + 1/λ for its eigenvalue λ. -/
def trace : Int := C.first.G + C.second.H

/-- Divides the offset by λ. -/
def shrink (v : Carry) : Carry := v.G • C.first + v.H • C.second

/-- Multiplies the offset by λ. -/
def grow (v : Carry) : Carry := C.trace • v - C.shrink v

/-- Divides the offset by λ, `k` times. -/
def shrinks (k : Nat) (v : Carry) : Carry := k.repeat C.shrink v

@[simp] theorem shrinks_zero (v : Carry) : C.shrinks 0 v = v := rfl

theorem shrinks_succ (k : Nat) (v : Carry) : C.shrinks (k + 1) v = C.shrink (C.shrinks k v) := rfl

theorem shrink_add (v w : Carry) : C.shrink (v + w) = C.shrink v + C.shrink w := by
  ext <;> simp [shrink] <;> grind

theorem shrink_sub (v w : Carry) : C.shrink (v - w) = C.shrink v - C.shrink w := by
  ext <;> simp [shrink] <;> grind

theorem shrink_smul (k : Int) (v : Carry) : C.shrink (k • v) = k • C.shrink v := by
  ext <;> simp [shrink] <;> grind

theorem shrink_neg (v : Carry) : C.shrink v.neg = (C.shrink v).neg := by
  ext <;> simp [shrink, Carry.neg] <;> grind

variable {a : Nat → Nat}

/-- The map has determinant 1, and keeps the sign of every offset of time `t`. -/
structure Scales (C : Cycle) (X : Irrational a) (t : Nat) : Prop where
  unit : cross C.first C.second = 1
  nonneg_iff : ∀ v, X.Nonneg t (C.shrink v) ↔ X.Nonneg t v

variable {C} {X : Irrational a} {t : Nat}

/-- The equation 1/λ² = (λ + 1/λ)/λ - 1. -/
theorem Scales.shrink_shrink (h : C.Scales X t) (v : Carry) :
    C.shrink (C.shrink v) = C.trace • C.shrink v - v := by
  have := h.unit
  ext <;> simp [shrink, trace, cross] at this ⊢ <;> grind

theorem Scales.shrink_grow (h : C.Scales X t) (v : Carry) : C.shrink (C.grow v) = v := by
  rw [grow, shrink_sub, shrink_smul, h.shrink_shrink]
  ext <;> simp <;> omega

theorem Scales.sign_shrink (h : C.Scales X t) (v : Carry) :
    (0 ≤ X.offset t (C.shrink v) ↔ 0 ≤ X.offset t v) ∧
      (0 < X.offset t (C.shrink v) ↔ 0 < X.offset t v) := by
  have same := h.nonneg_iff v
  have opposite := h.nonneg_iff v.neg
  simp only [X.nonneg_iff, shrink_neg, X.offset_neg] at same opposite
  exact ⟨same, by grind⟩

end Cycle

variable {a : Nat → Nat} {t l : Nat}

/-- Takes a point of time `t + l + 1` to the coordinates of time `t`. -/
def cycleAt (a : Nat → Nat) (t l : Nat) : Cycle := ⟨ahead a t (l + 1), ahead a t l⟩

private theorem shrink_later : ∀ k,
    (cycleAt a t l).shrink (ahead a (t + (l + 1)) k) = ahead a t (l + 1 + k)
  | 0 => by ext <;> simp [Cycle.shrink, cycleAt, ahead]
  | 1 => by ext <;> simp [Cycle.shrink, cycleAt, ahead, Nat.add_assoc]
  | k + 2 => by
    rw [ahead, Cycle.shrink_add, Cycle.shrink_smul, shrink_later k, shrink_later (k + 1),
      Nat.add_assoc t]
    rfl

/-- Each place that a point is moved back turns its offset round. -/
private theorem nonneg_later (X : Irrational a) : ∀ (l t : Nat) (v : Carry),
    X.Nonneg t ((cycleAt a t l).shrink v) ↔ X.Nonneg (t + (l + 1)) (side l • v)
  | 0, t, v => by
    rw [← Carry.neg_neg (Cycle.shrink ..), ← X.nonneg_rebase]
    refine iff_of_eq (congrArg _ ?_)
    ext <;> simp [Cycle.shrink, cycleAt, ahead, Carry.rebase, side] <;> grind
  | l + 1, t, v => by
    have moved : ((cycleAt a t (l + 1)).shrink v).neg.rebase a t =
        (cycleAt a (t + 1) l).shrink v.neg := by
      rw [← Cycle.shrink_neg]
      simp only [Cycle.shrink, cycleAt, Carry.rebase_add, Carry.rebase_smul, rebase_ahead]
    have turned : side l • v.neg = side (l + 1) • v := by
      rcases Nat.mod_two_eq_zero_or_one l with parity | parity <;> ext <;>
        simp [side, Nat.add_mod, parity]
    rw [← Carry.neg_neg (Cycle.shrink ..), ← X.nonneg_rebase, moved, nonneg_later X l, turned,
      Nat.add_assoc t, Nat.add_comm 1]

/-- From time `t`, the quotients repeat after the even number `l + 1` of places. -/
structure IsCycle (a : Nat → Nat) (t l : Nat) : Prop where
  even : l % 2 = 1
  repeats : SameFuture a t (t + (l + 1))

namespace IsCycle

variable (h : IsCycle a t l)
include h

theorem scales (X : Irrational a) : (cycleAt a t l).Scales X t where
  unit := by simp [cycleAt, cross_ahead, h.even]
  nonneg_iff v := by
    rw [nonneg_later, ← h.repeats.nonneg_iff, show side l • v = v by ext <;> simp [side, h.even]]

theorem shrinks_ahead (j : Nat) : ∀ k,
    (cycleAt a t l).shrinks k (ahead a t j) = ahead a t (j + (l + 1) * k)
  | 0 => rfl
  | k + 1 => by
    rw [Cycle.shrinks_succ, shrinks_ahead j k, h.repeats.ahead_eq, shrink_later]
    exact congrArg _ (by grind)

theorem shrinks_probe (j i : Nat) (k : Nat) :
    (cycleAt a t l).shrinks k (probeAt a t j i) = probeAt a t (j + (l + 1) * k) i := by
  rw [probeAt, probeAt, Nat.add_right_comm j _ 1, ← h.shrinks_ahead, ← h.shrinks_ahead]
  induction k with
  | zero => rfl
  | succ k ih => simp only [Cycle.shrinks_succ, ih, Cycle.shrink_add, Cycle.shrink_smul]

theorem quotient_eq (j : Nat) : ∀ k, a (t + (j + (l + 1) * k)) = a (t + j)
  | 0 => rfl
  | k + 1 => by
    rw [← quotient_eq j k, h.repeats (j + (l + 1) * k)]
    exact congrArg _ (by grind)

theorem parity (j k : Nat) : (j + (l + 1) * k) % 2 = j % 2 := by
  have even : (l + 1) % 2 = 0 := by have := h.even; omega
  rw [Nat.add_mod, Nat.mul_mod, even]; simp

end IsCycle

end Inekoalaty.Law
