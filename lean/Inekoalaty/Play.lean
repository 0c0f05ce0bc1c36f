import Inekoalaty.Gap
import Inekoalaty.Phase
import Inekoalaty.Safe

/-!
# A reader that plays any valid move

Its carry is always `m N - E` for the values read and written. If no such carry lies in a gap, and
no pre-read in a seam, then it always has another valid move.
-/

namespace Inekoalaty

variable {a : Nat → Nat} {X : Irrational a} {m c t : Nat} {full : Bool} {v : Carry}

/-- After a key of time `t`, the value read is below the place `t + readAhead c full`. -/
def readAhead (c : Nat) (full : Bool) : Nat := if full then c else c + 1

/-- `v` stands for `m N - E`, where `N` can have been read with this flag and `E < outputs`. -/
def Owes (a : Nat → Nat) (m c t : Nat) (full : Bool) (outputs : Nat) (v : Carry) : Prop :=
  ∃ N E : Nat, N < place a (t + readAhead c full) ∧ E < outputs ∧ v.owed a t = m * N - E

/-- The invariant: it holds of every key that valid moves can reach. -/
structure Playable (X : Irrational a) (m c t : Nat) (full : Bool) (v : Carry) : Prop where
  valid : X.Valid m c t full v
  nonneg : 0 ≤ v.G ∧ 0 ≤ v.H
  owes : Owes a m c t full (place a (t + 1) + place a t) v

/-- The invariant just before the move at time `t`. -/
structure Pending (a : Nat → Nat) (m c t : Nat) (full : Bool) (v : Carry) : Prop where
  nonneg : 0 ≤ v.G
  owes : Owes a m c t full (place a t + placeBefore a t) v

/-- No move below the largest leads into the gap. -/
def GapAvoided (X : Irrational a) (m c t : Nat) (full : Bool) : Prop :=
  ∀ v : Carry, 1 - (a t : Int) ≤ v.G → Owes a m c t full (place a (t + 1)) v →
    ¬ InGap X m c t full v

/-- No lift of a pre-read lies in the seam. -/
def SeamAvoided (X : Irrational a) (m c : Nat) (full : Bool) : Prop :=
  ∀ (N : Nat) (H : Int), N < place a (readAhead c full) → ¬ InSeam X m c full ⟨m * N, H⟩

theorem Pending.owes_write (h : Pending a m c t full v) {e limit : Nat} (small : e < limit) :
    Owes a m c t full (limit * place a t + placeBefore a t) (v.write e) := by
  obtain ⟨N, E, read, written, owed⟩ := h.owes
  have := Nat.mul_le_mul_right (place a t) small
  rw [Nat.succ_mul] at this
  exact ⟨N, E + e * place a t, read, by omega, by simp [Carry.owed_write, owed]; omega⟩

theorem Pending.playable (h : Pending a m c t full v) (m_pos : 0 < m) {e : Nat} (digit : e ≤ a t)
    (valid : X.Valid m c t full (v.write e)) : Playable X m c t full (v.write e) where
  valid := valid
  nonneg := valid.carry_nonneg m_pos (by have := h.nonneg; simp only [Carry.write]; omega)
  owes := by
    rw [place_succ, Nat.add_right_comm, ← Nat.succ_mul]
    exact h.owes_write (Nat.lt_succ_of_le digit)

theorem Pending.has_move (h : Pending a m c t full v) (reach : InReach X m c t full v)
    (avoided : GapAvoided X m c t full) : ∃ e, e ≤ a t ∧ X.Valid m c t full (v.write e) :=
  reach.valid_or_gap.resolve_right fun ⟨e, small, gap⟩ =>
    avoided _ (by have := h.nonneg; simp only [Carry.write]; omega)
      (place_succ a t ▸ h.owes_write small) gap

theorem preRead_lt {N : Nat} (h : N < place a (c + 1)) :
    N < place a (readAhead c (preReadFull a c N)) := by
  unfold readAhead preReadFull
  split <;> simp_all

theorem pending_preRead {N : Nat} (h : N < place a (c + 1)) (H : Int) :
    Pending a m c 0 (preReadFull a c N) ⟨m * N, H⟩ where
  nonneg := Int.mul_nonneg (Int.natCast_nonneg m) (Int.natCast_nonneg N)
  owes := ⟨N, 0, by simpa using preRead_lt h, by simp, by simp⟩

private theorem read_lt (positive : ∀ t, 0 < a t) {N d : Nat}
    (read : N < place a (t + readAhead c full)) (reply : IsReply a c t full d) :
    N + d * place a (t + c + 1) < place a (t + 1 + readAhead c (d == 0)) := by
  have := place_mono positive (Nat.le_add_right (t + c) 1)
  have := Nat.mul_le_mul_right (place a (t + c + 1)) reply
  by_cases zero : d = 0 <;> cases full <;>
    simp [readAhead, zero, ← Nat.add_assoc, Nat.add_right_comm t 1, Nat.add_mul,
      place_succ a (t + c + 1)] at read this ⊢ <;> omega

theorem Playable.pending (h : Playable X m c t full v) {d : Nat} (reply : IsReply a c t full d) :
    Pending a m c (t + 1) (d == 0) (afterReply a m c t v d) where
  nonneg := afterReply_G_nonneg h.nonneg.2 d
  owes := by
    obtain ⟨N, E, read, written, owed⟩ := h.owes
    refine ⟨_, E, read_lt X.quotient_pos read reply, written, ?_⟩
    simp [Carry.owed_afterReply, owed, Int.mul_add]; omega

theorem isClosure_of_avoided (m_pos : 0 < m) (gaps : ∀ t full, GapAvoided X m c t full)
    (seams : ∀ full, SeamAvoided X m c full) : X.IsClosure m c (Playable X m c) where
  valid _ _ _ h := h.valid
  covers N small := by
    obtain ⟨H, reach⟩ := inReach_or_seam X m c (preReadFull a c N) (m * N)
    obtain ⟨e, digit, valid⟩ := (pending_preRead small H).has_move
      (reach.resolve_right (seams _ N H (preRead_lt small))) (gaps _ _)
    exact ⟨e, H, digit, (pending_preRead small H).playable m_pos digit valid⟩
  holds_landings _ _ H small := (pending_preRead small H).playable m_pos
  answers _ _ _ _ h reply :=
    have ⟨e, digit, valid⟩ :=
      (h.pending reply).has_move (inReach_afterReply h.valid reply) (gaps _ _)
    ⟨e, digit, (h.pending reply).playable m_pos digit valid⟩
  closed _ _ _ _ _ h reply := (h.pending reply).playable m_pos

private theorem readAhead_le_lowTail (X : Irrational a) (c t : Nat) (full : Bool) :
    X.offset t (ahead a t (readAhead c full)) ≤ X.offset t (lowTail a c t full) := by
  have tail := (X.offset_tails c t full).2
  have := X.offset_ahead_neg t (k := readAhead c full)
  rcases Nat.mod_two_eq_zero_or_one c with parity | parity <;> cases full <;>
    simp [readAhead, lowTail, nearTail, Nat.add_mod, parity] at tail this ⊢ <;> grind

/-- The carry bound: in the gap, `G < m U`. The point `m B_j - v` stands for a positive number and
has an offset below 1, so its `G` is positive. -/
theorem InGap.carry_lt (gap : InGap X m c t full v) (m_pos : 0 < m)
    (nonempty : RangeNonempty X m c t full) {outputs : Nat} (owes : Owes a m c t full outputs v) :
    v.G < m * (ahead a t (readAhead c full)).G := by
  obtain ⟨N, E, read, -, owed⟩ := owes
  let rest := (m : Int) • ahead a t (readAhead c full) - v
  have positive : 0 < rest.owed a t := by
    have := Int.ofNat_lt.mpr (Nat.mul_lt_mul_of_pos_left read m_pos)
    simp only [rest, Carry.owed_sub, Carry.owed_smul, Carry.owed_ahead, Int.natCast_mul] at *
    omega
  have below : 0 ≤ rest.H - 1 → 0 < rest.G - 0 :=
    Irrational.G_pos_of_offset_neg (gap.near_tail nonempty (readAhead_le_lowTail X c t full))
  have := @Int.mul_nonpos_of_nonpos_of_nonneg rest.G (place a t)
  have := @Int.mul_nonpos_of_nonpos_of_nonneg rest.H (placeBefore a t)
  exact Int.lt_of_sub_pos (show 0 < rest.G by unfold Carry.owed at positive; omega)

/-- No key within the carry bound lies in the gap. This depends on the phase of `t` alone. -/
def CarriesAvoidGap (X : Irrational a) (m c t : Nat) (full : Bool) : Prop :=
  ∀ v : Carry, 1 - (a t : Int) ≤ v.G → v.G < m * (ahead a t (readAhead c full)).G →
    ¬ InGap X m c t full v

theorem CarriesAvoidGap.gapAvoided (h : CarriesAvoidGap X m c t full) (m_pos : 0 < m)
    (nonempty : RangeNonempty X m c t full) : GapAvoided X m c t full :=
  fun v least owes gap => h v least (gap.carry_lt m_pos nonempty owes) gap

theorem SameFuture.inGap_iff {u : Nat} (h : SameFuture a t u) :
    InGap X m c t full v ↔ InGap X m c u full v := by
  simp only [InGap, Between, h.offset_lt_iff, h.lowEnd_eq, h.highEnd_eq, h.ahead_eq]

theorem SameFuture.carriesAvoidGap_iff {u : Nat} (h : SameFuture a t u) :
    CarriesAvoidGap X m c t full ↔ CarriesAvoidGap X m c u full := by
  simp only [CarriesAvoidGap, h.inGap_iff, h.ahead_eq, h.quotient_eq]

end Inekoalaty
