import Inekoalaty.Surd

/-!
# The order of offsets

At each time `t`, the offsets `H - G r_t` of the carries form a linearly ordered group,
`Offset R t`. Its instances let `grind` do linear arithmetic there: rewrite with `nonneg_iff` or
`valid_iff_offset`, push `R.offset t` inwards with `simp`, and call `grind`.
-/

namespace Inekoalaty

variable {a : Nat → Nat}

/-- The carry with the opposite offset. -/
def Carry.neg (v : Carry) : Carry := ⟨-v.G, -v.H⟩

/-! ## Signs, from the field -/

namespace Ratios

variable {R : Ratios a} {t : Nat} {v w : Carry}

theorem denominator_pos (R : Ratios a) (t : Nat) : (0 : Int) < (R.ratio t).n :=
  Int.natCast_pos.mpr (R.precedes t).1

theorem ratio_nonneg (R : Ratios a) (t : Nat) : SurdNonneg R.D (R.ratio t).p (R.ratio t).s :=
  (SurdNonneg.total ..).resolve_right (R.precedes t).2.1

theorem Nonneg.add (hv : R.Nonneg t v) (hw : R.Nonneg t w) : R.Nonneg t (v + w) :=
  (SurdNonneg.add hv hw).of_eq (by simp only [Carry.add_G, Carry.add_H]; grind)
    (by simp only [Carry.add_G]; grind)

theorem Nonneg.smul {k : Int} (hk : 0 ≤ k) (hv : R.Nonneg t v) : R.Nonneg t (k • v) :=
  (SurdNonneg.smul hk hv).of_eq (by simp only [Carry.smul_G, Carry.smul_H]; grind)
    (by simp only [Carry.smul_G]; grind)

theorem nonneg_total (R : Ratios a) (t : Nat) (v : Carry) : R.Nonneg t v ∨ R.Nonneg t v.neg :=
  (SurdNonneg.total ..).imp id fun h =>
    h.of_eq (by simp only [Carry.neg]; grind) (by simp only [Carry.neg]; grind)

theorem nonneg_of_cone (R : Ratios a) (t : Nat) (hG : v.G ≤ 0) (hH : 0 ≤ v.H) : R.Nonneg t v := by
  have := Int.mul_nonneg hH (Int.le_of_lt (R.denominator_pos t))
  exact ((R.ratio_nonneg t).smul (Int.neg_nonneg_of_nonpos hG)).mono (by grind) (by grind)

/-- In the opposite cone, only the origin has an offset that is not negative. -/
theorem Nonneg.eq_zero_of_cone (h : R.Nonneg t v) (hG : 0 ≤ v.G) (hH : v.H ≤ 0) :
    v.G = 0 ∧ v.H = 0 := by
  have n_pos := R.denominator_pos t
  have zero : v.G = 0 := Decidable.byContradiction fun _ => by
    have := Int.mul_nonpos_of_nonpos_of_nonneg hH (Int.le_of_lt n_pos)
    exact (R.precedes t).2.1 <| (SurdNonneg.smul_iff (k := v.G) (by omega)).mp <|
      SurdNonneg.mono h (by grind) (by grind)
  simp only [Nonneg, zero, Int.zero_mul, Int.neg_zero, Int.sub_zero, SurdNonneg.rational_iff] at h
  exact ⟨zero, Int.le_antisymm hH (Int.nonneg_of_mul_nonneg_left h n_pos)⟩

/-- The offset at time `t + 1` is `-y / r_t`, and `1 / r_t = a_{t+1} + r_{t+1}`. -/
theorem nonneg_rebase (R : Ratios a) (t : Nat) (v : Carry) :
    R.Nonneg (t + 1) (v.rebase a t) ↔ R.Nonneg t v.neg := by
  obtain ⟨-, -, rational, root⟩ := R.precedes t
  simp only [Nonneg, Carry.rebase, Carry.neg]
  constructor <;> intro h
  · exact (SurdNonneg.smul_iff (R.denominator_pos (t + 1))).mp <|
      ((R.ratio_nonneg t).mul h).of_eq (by grind) (by grind)
  · have inverse := (R.ratio_nonneg (t + 1)).mono
      (Int.le_add_of_nonneg_left (Int.natCast_nonneg (a t * (R.ratio (t + 1)).n))) (Int.le_refl _)
    exact (SurdNonneg.smul_iff (R.denominator_pos t)).mp <|
      (inverse.mul h).of_eq (by grind) (by grind)

/-- Euclid's algorithm takes a carry with offset zero into a cone: `r_t` is irrational. -/
private theorem G_nonpos_of_balanced {t : Nat} {v : Carry} (h : R.Nonneg t v)
    (h' : R.Nonneg t v.neg) : v.G ≤ 0 := Int.not_lt.mp fun G_pos =>
  if H_pos : 0 < v.H then by
    have : 1 * v.H ≤ a t * v.H :=
      Int.mul_le_mul_of_nonneg_right (Int.ofNat_le.mpr (R.quotient_pos t)) (Int.le_of_lt H_pos)
    have flipped : R.Nonneg (t + 1) (v.rebase a t).neg := by
      simpa [Carry.neg, Carry.rebase, Int.mul_neg, Int.sub_eq_add_neg, Int.neg_add] using
        (R.nonneg_rebase t v.neg).mpr (by simpa [Carry.neg] using h)
    exact Int.not_le.mpr H_pos (G_nonpos_of_balanced ((R.nonneg_rebase t v).mpr h') flipped)
  else by have := h.eq_zero_of_cone (by omega) (by omega); omega
termination_by (v.G + v.H).toNat
decreasing_by simp only [Carry.rebase]; omega

theorem Nonneg.antisymm (h : R.Nonneg t v) (h' : R.Nonneg t v.neg) : v.G = 0 ∧ v.H = 0 := by
  have := G_nonpos_of_balanced h h'
  have := G_nonpos_of_balanced h' (by simpa [Carry.neg] using h)
  have := h.eq_zero_of_cone
  have := h'.eq_zero_of_cone
  simp only [Carry.neg] at *
  omega

end Ratios

/-! ## Offsets as an ordered group -/

/-- The real number `H - G r_t`. As `r_t` is irrational, it determines its carry. -/
@[ext] structure Offset (R : Ratios a) (t : Nat) where
  point : Carry

/-- The offset of `v` at time `t`. -/
def Ratios.offset (R : Ratios a) (t : Nat) (v : Carry) : Offset R t := ⟨v⟩

namespace Offset

open Lean.Grind

variable {R : Ratios a} {t : Nat}

instance : IntModule (Offset R t) where
  zero := ⟨⟨0, 0⟩⟩
  add x y := ⟨x.point + y.point⟩
  sub x y := ⟨x.point - y.point⟩
  neg x := ⟨x.point.neg⟩
  nsmul := ⟨fun k x => ⟨(k : Int) • x.point⟩⟩
  zsmul := ⟨fun k x => ⟨k • x.point⟩⟩
  add_zero _ := by ext <;> exact Int.add_zero _
  add_comm _ _ := by ext <;> exact Int.add_comm ..
  add_assoc _ _ _ := by ext <;> exact Int.add_assoc ..
  neg_add_cancel _ := by ext <;> exact Int.add_left_neg _
  sub_eq_add_neg _ _ := rfl
  zero_zsmul _ := by ext <;> exact Int.zero_mul _
  one_zsmul _ := by ext <;> exact Int.one_mul _
  add_zsmul _ _ _ := by ext <;> exact Int.add_mul ..
  zsmul_natCast_eq_nsmul _ _ := rfl

instance : LE (Offset R t) := ⟨fun x y => R.Nonneg t (y - x).point⟩
instance : LT (Offset R t) := ⟨fun x y => x ≤ y ∧ ¬ y ≤ x⟩
instance : Std.LawfulOrderLT (Offset R t) := ⟨fun _ _ => .rfl⟩

private theorem le_def (x y : Offset R t) : x ≤ y ↔ R.Nonneg t (y - x).point := .rfl

private theorem ge_def (x y : Offset R t) : y ≤ x ↔ R.Nonneg t (y - x).point.neg := by
  rw [le_def, ← AddCommGroup.neg_sub]; rfl

instance : Std.IsLinearOrder (Offset R t) where
  le_refl x := by
    rw [le_def, AddCommGroup.sub_self]
    exact R.nonneg_of_cone t (Int.le_refl 0) (Int.le_refl 0)
  le_trans x y z h h' := by
    rw [le_def, show z - x = (y - x) + (z - y) by grind]
    exact Ratios.Nonneg.add h h'
  le_antisymm x y h h' := by
    have zero := Ratios.Nonneg.antisymm h ((ge_def ..).mp h')
    exact (AddCommGroup.sub_eq_zero_iff.mp (Offset.ext (Carry.ext zero.1 zero.2))).symm
  le_total x y := (R.nonneg_total t _).imp id (ge_def ..).mpr

instance : OrderedAdd (Offset R t) where
  add_le_left_iff {x y} z := by rw [le_def, le_def, show y + z - (x + z) = y - x by grind]

end Offset

namespace Ratios

open Lean.Grind

variable (R : Ratios a) (t : Nat) (v w : Carry)

@[simp] theorem offset_add : R.offset t (v + w) = R.offset t v + R.offset t w := rfl
@[simp] theorem offset_sub : R.offset t (v - w) = R.offset t v - R.offset t w := rfl
@[simp] theorem offset_neg : R.offset t v.neg = -R.offset t v := rfl
@[simp] theorem offset_smul (k : Int) : R.offset t (k • v) = k • R.offset t v := rfl

theorem nonneg_sub_iff : R.Nonneg t (w - v) ↔ R.offset t v ≤ R.offset t w := .rfl

theorem nonneg_iff : R.Nonneg t v ↔ 0 ≤ R.offset t v := by
  show _ ↔ R.Nonneg t (v - ⟨0, 0⟩)
  rw [show v - ⟨0, 0⟩ = v by ext <;> simp]

theorem valid_iff_offset (m c : Nat) (full : Bool) :
    R.Valid m c t full v ↔ R.offset t (lowEnd a m c t full) ≤ R.offset t v ∧
      R.offset t v ≤ R.offset t (highEnd a m c t full) := .rfl

/-- `rebase` reverses the order. -/
theorem offset_rebase_le :
    R.offset (t + 1) (v.rebase a t) ≤ R.offset (t + 1) (w.rebase a t) ↔
      R.offset t w ≤ R.offset t v := by
  have linear : w.rebase a t - v.rebase a t = (w - v).rebase a t := by
    ext <;> simp [Carry.rebase, Int.mul_sub]; omega
  rw [← nonneg_sub_iff, linear, nonneg_rebase, nonneg_iff, offset_neg, offset_sub]
  grind

theorem offset_rebase_neg : R.offset (t + 1) (v.rebase a t) < 0 ↔ 0 < R.offset t v := by
  have := R.nonneg_rebase t v
  rw [nonneg_iff, nonneg_iff, offset_neg] at this
  grind

theorem offset_rebase_pos : 0 < R.offset (t + 1) (v.rebase a t) ↔ R.offset t v < 0 := by
  have : R.offset (t + 1) (v.rebase a t) ≤ 0 ↔ 0 ≤ R.offset t v := by
    have := R.offset_rebase_le t v ⟨0, 0⟩
    rwa [show Carry.rebase a t ⟨0, 0⟩ = ⟨0, 0⟩ by simp [Carry.rebase]] at this
  grind

variable {R t v}

theorem H_pos_of_offset_pos (h : 0 < R.offset t v) (hG : 0 ≤ v.G) : 0 < v.H :=
  Int.not_le.mp fun hH => by
    have := R.nonneg_of_cone t (v := v.neg) (Int.neg_nonpos_of_nonneg hG)
      (Int.neg_nonneg_of_nonpos hH)
    rw [nonneg_iff, offset_neg] at this
    grind

theorem G_pos_of_offset_neg (h : R.offset t v < 0) (hH : 0 ≤ v.H) : 0 < v.G :=
  Int.not_le.mp fun hG => by
    have := (R.nonneg_iff t v).mp (R.nonneg_of_cone t hG hH)
    grind

end Ratios

end Inekoalaty
