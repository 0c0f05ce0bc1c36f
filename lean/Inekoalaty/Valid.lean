import Inekoalaty.Key

/-!
# Valid keys, exactly in Q(√D)

With `r_t = [0; a_{t+1}, a_{t+2}, …]`, the offset of a carry is `y = H - G r_t`. The digits still to
be written can make up any offset in the window `[-r_t r_{t+1}, r_t]`. A key is valid when its offset
stays in the window whatever the digits still to be read add to it. Both ends of that valid range
are offsets of lattice points, so validity is two sign tests of numbers `a + b√D`.
-/

namespace Inekoalaty

/-- `a + b√D ≥ 0`, decided by comparing squares. -/
def SurdNonneg (D : Nat) (a b : Int) : Prop :=
  (0 ≤ a ∧ 0 ≤ b) ∨ (0 ≤ a ∧ b * b * D ≤ a * a) ∨ (0 ≤ b ∧ a * a ≤ b * b * D)

instance (D : Nat) (a b : Int) : Decidable (SurdNonneg D a b) := by
  unfold SurdNonneg; infer_instance

/-- The number `(p + s√D) / n`. -/
structure Ratio where
  p : Int
  s : Int
  n : Nat
  deriving DecidableEq

/-- `r` is positive and `r (quotient + next) = 1`, with denominators cleared. -/
def Ratio.Precedes (D quotient : Nat) (r next : Ratio) : Prop :=
  0 < r.n ∧ ¬ SurdNonneg D (-r.p) (-r.s) ∧
  r.p * (quotient * next.n + next.p) + r.s * next.s * D = r.n * next.n ∧
  r.p * next.s + r.s * (quotient * next.n + next.p) = 0

instance (D quotient : Nat) (r next : Ratio) : Decidable (r.Precedes D quotient next) := by
  unfold Ratio.Precedes; infer_instance

/-- The ratios `r_t` of the quotients `a`. Only the tails of the continued fraction are positive
and obey this recurrence. -/
structure Ratios (a : Nat → Nat) where
  D : Nat
  ratio : Nat → Ratio
  quotient_pos : ∀ t, 0 < a t
  precedes : ∀ t, (ratio t).Precedes D (a t) (ratio (t + 1))

variable {a : Nat → Nat}

/-- At time `t`, the offset `H - G r_t` of `v` is not negative. -/
def Ratios.Nonneg (R : Ratios a) (t : Nat) (v : Carry) : Prop :=
  SurdNonneg R.D (v.H * (R.ratio t).n - v.G * (R.ratio t).p) (-(v.G * (R.ratio t).s))

/-- Negated, the extreme tail of the input whose largest digits sit at places `t + c + 1`,
`t + c + 3`, …. The other extreme, negated, is `ahead a t (c + 1)`. -/
def nearTail (a : Nat → Nat) (c t : Nat) (full : Bool) : Carry :=
  if full then ahead a t c else ahead a t c + ahead a t (c + 1)

/-- The lattice point whose offset is the low end of the valid range. -/
def lowEnd (a : Nat → Nat) (m c t : Nat) (full : Bool) : Carry :=
  (m : Int) • (if c % 2 = 0 then ahead a t (c + 1) else nearTail a c t full) - ahead a t 1

/-- The lattice point whose offset is the high end of the valid range. -/
def highEnd (a : Nat → Nat) (m c t : Nat) (full : Bool) : Carry :=
  (m : Int) • (if c % 2 = 0 then nearTail a c t full else ahead a t (c + 1)) - ahead a t 0

/-- The offset of `v` lies in the closed valid range of time `t` and this flag. -/
def Ratios.Valid (R : Ratios a) (m c t : Nat) (full : Bool) (v : Carry) : Prop :=
  R.Nonneg t (v - lowEnd a m c t full) ∧ R.Nonneg t (highEnd a m c t full - v)

/-- `S`, a set of keys for each time, holds only valid keys, covers every pre-read (COVER), answers
every reply (WI), and is closed under all valid moves. -/
structure Ratios.IsClosure (R : Ratios a) (m c : Nat) (S : Nat → Bool → Carry → Prop) : Prop where
  valid : ∀ t full v, S t full v → R.Valid m c t full v
  covers : ∀ N, N < place a (c + 1) → ∃ e H, e ≤ a 0 ∧ S 0 (preReadFull a c N) (landing m N e H)
  holds_landings : ∀ N e H, N < place a (c + 1) → e ≤ a 0 →
    R.Valid m c 0 (preReadFull a c N) (landing m N e H) → S 0 (preReadFull a c N) (landing m N e H)
  answers : ∀ t full v d, S t full v → IsReply a c t full d →
    ∃ e, e ≤ a (t + 1) ∧ S (t + 1) (d == 0) ((afterReply a m c t v d).write e)
  closed : ∀ t full v d e, S t full v → IsReply a c t full d → e ≤ a (t + 1) →
    R.Valid m c (t + 1) (d == 0) ((afterReply a m c t v d).write e) →
    S (t + 1) (d == 0) ((afterReply a m c t v d).write e)

end Inekoalaty
