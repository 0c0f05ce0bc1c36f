import Inekoalaty.Criterion

/-!
# Playing from no carry, and from any pre-read

A play that starts with no carry serves only the inputs whose first `c + 1` digits are zero. These
are less than `q_{c+1}` apart, which late in the play is close enough to find every point in a gap.

In the other direction, if some reader multiplies in a purely periodic system, then no play of valid
moves meets a gap or a seam.
-/

namespace Inekoalaty

open Lean.Grind

variable {a d : Nat → Nat} {X : Irrational a} {m c t : Nat} {S : Nat → Bool → Carry → Prop}

/-! ## From no carry -/

/-- `S` holds only valid keys, has a move from no carry at time 0, and answers every reply. -/
structure Irrational.IsSafeFromZero (X : Irrational a) (m c : Nat)
    (S : Nat → Bool → Carry → Prop) : Prop where
  valid : ∀ t full v, S t full v → X.Valid m c t full v
  starts : ∃ e : Nat, e ≤ a 0 ∧ S 0 true ⟨-e, 0⟩
  answers : ∀ t full v d, S t full v → IsReply a c t full d →
    ∃ e, e ≤ a (t + 1) ∧ S (t + 1) (d == 0) ((afterReply a m c t v d).write e)

/-- Such a set follows any legal input whose first `c + 1` digits have been cleared. -/
private theorem Irrational.IsSafeFromZero.follows (h : X.IsSafeFromZero m c S) (legal : Legal a d) :
    ∀ t, ∃ (full : Bool) (v : Carry) (N E : Nat), S t full v ∧ (d (t + c) = 0 → full = true) ∧
      N + value a d (c + 1) = value a d (t + c + 1) ∧ E < place a (t + 1) + place a t ∧
      v.owed a t = m * N - E
  | 0 =>
    have ⟨e, digit, held⟩ := h.starts
    ⟨true, _, 0, e, held, fun _ => rfl, by simp, Nat.lt_succ_of_le digit, by simp⟩
  | t + 1 => by
    obtain ⟨full, v, N, E, held, flag, read, written, owed⟩ := h.follows legal t
    have reply : IsReply a c t full (d (t + c + 1)) := by
      have := legal.2 (t + c)
      cases full <;> simp [IsReply] at flag ⊢ <;> omega
    obtain ⟨e, digit, next⟩ := h.answers t full v _ held reply
    have := Nat.mul_le_mul_right (place a (t + 1)) digit
    rw [Nat.add_right_comm t 1 c, value_succ a d (t + c + 1), place_succ a (t + 1)]
    refine ⟨_, _, N + d (t + c + 1) * place a (t + c + 1), E + e * place a (t + 1), next,
      beq_iff_eq.mpr, by omega, by rw [placeBefore_succ]; omega, ?_⟩
    simp only [Carry.owed_write, Carry.owed_afterReply, owed, Int.natCast_add, Int.natCast_mul,
      Int.mul_add]
    omega

/-- If a play from no carry is never stuck, then no carry lies in a late gap. -/
theorem Irrational.IsSafeFromZero.carriesAvoidGap (h : X.IsSafeFromZero m c S) (m_pos : 0 < m)
    (late : m * place a (c + 1) ≤ place a t) : CarriesAvoidGap X m c t true := by
  refine carriesAvoidGap_of_debts m_pos late fun target (small : target < place a (t + c)) => ?_
  obtain ⟨d, legal, spells⟩ := exists_legal_spelling X.quotient_pos target
  obtain ⟨full, v, N, E, held, flag, read, written, owed⟩ := h.follows legal t
  obtain rfl := flag (digit_eq_zero X.quotient_pos spells.value_le small (Nat.le_refl _))
  rw [spells.value_eq X.quotient_pos (k := t + c + 1)
    (Nat.lt_of_lt_of_le small (place_mono X.quotient_pos (Nat.le_succ _)))] at read
  have := legal.value_lt (c + 1)
  exact ⟨N, by omega, by omega, v, E, h.valid _ _ _ held, written, owed⟩

/-! ## From any pre-read -/

/-- The extreme tails are `x_c + x_{c+1}` apart with the full flag, and `x_c` with the other. -/
private theorem offset_lowTail_sub_highTail (X : Irrational a) (c t : Nat) (full : Bool) :
    X.offset t (lowTail a c t full) - X.offset t (highTail a c t full) =
      X.remainder t c + if full then X.remainder t (c + 1) else 0 := by
  rcases Nat.mod_two_eq_zero_or_one c with parity | parity <;> cases full <;>
    simp [lowTail, highTail, nearTail, Irrational.remainder, Irrational.oriented, Nat.add_mod,
      parity] <;> grind

/-- Multiplying by 1 has a seam only with no lookahead and the full flag. It lies between the
offsets 0 and 1, and the only pre-read, 0, has whole numbers for its offsets. -/
private theorem not_inSeam_one (X : Irrational a) {full : Bool} {N : Nat}
    (small : N < place a (readAhead c full)) (H : Int) :
    ¬ Joint.InSeam X [1] c (fun _ => full) ⟨N, H⟩ := by
  intro (seam : Between X 0 (highEnd a 1 c 0 full) (lowEnd a 1 c 0 full + ahead a 0 1) ⟨N, H⟩)
  have width := offset_lowTail_sub_highTail X c 0 full
  have first : X.remainder 0 0 = -X.offset 0 (ahead a 0 0) := rfl
  simp only [Between, lowEnd_eq_tail, highEnd_eq_tail, X.offset_add, X.offset_sub,
    X.offset_smul, Int.natCast_one, IntModule.one_zsmul] at seam
  have narrows := X.remainder_anti 0 (Nat.zero_le c)
  match full, c with
  | false, _ => grind
  | true, c + 1 =>
    have := X.remainder_add_le 0 c
    have := X.remainder_anti 0 (Nat.zero_le c)
    grind
  | true, 0 =>
    obtain rfl : N = 0 := Nat.lt_one_iff.mp small
    have low : highTail a 0 0 true = ahead a 0 0 := rfl
    have high : lowTail a 0 0 true = ahead a 0 1 := rfl
    have H_pos : 0 < H := X.H_pos_of_offset_pos (t := 0) (v := ⟨(0 : Nat), H⟩) (by grind) (by simp)
    have : X.offset 0 (ahead a 0 1) ≤ X.offset 0 ⟨(0 : Nat), H⟩ :=
      X.nonneg_of_cone 0 (show 0 - (a 0 : Int) ≤ 0 by omega) (Int.sub_nonneg_of_le H_pos)
    grind

/-- Where the gap holds no carry, the seam holds no pre-read. -/
theorem CarriesAvoidGap.seamAvoided (h : CarriesAvoidGap X m c 0 true) (m_pos : 0 < m)
    (full : Bool) : SeamAvoided X m c full := fun N H small seam => by
  rcases Nat.lt_or_ge m 2 with copies | several
  · obtain rfl : m = 1 := by omega
    exact not_inSeam_one X (small 0) H (by simpa [weightedSum] using seam)
  · exact seam.1.2 (Std.le_trans seam.2.1 (Joint.range_wide (ms := [m]) h several fun _ => full))

/-- If some reader multiplies in a purely periodic system, then so does any play of valid moves. -/
theorem Multiplies.isClosure {period : List Nat} (h : Multiplies (quotients [] period) m c)
    (X : Irrational (quotients [] period)) (m_pos : 0 < m) : X.IsClosure m c (Playable X m c) := by
  have carries (t) := h.carriesAvoidGap X m_pos (Nat.zero_le t)
  refine isClosure_of_avoided m_pos (fun t full => (carries t full).gapAvoided m_pos ?_)
    ((carries 0 true).seamAvoided m_pos)
  have origin := (X.valid_iff_offset ..).mp (h.valid_zero X m_pos (Nat.zero_le t) full)
  exact Std.le_trans origin.1 origin.2

end Inekoalaty
