import Inekoalaty.Reader
import Inekoalaty.Tails

/-!
# Safe sets of keys

A reader that can always stay within some set of valid keys has a policy, as valid moves never
overdraw.
-/

namespace Inekoalaty.Irrational

variable {a : Nat → Nat} {X : Irrational a} {m c : Nat} {S : Nat → Bool → Carry → Prop}

private theorem nonneg_write {t e : Nat} {full : Bool} {v : Carry} (m_pos : 0 < m) (owes : 0 ≤ v.G)
    (digit : e ≤ a t) (valid : X.Valid m c t full (v.write e)) :
    0 ≤ (v.write e).G ∧ 0 ≤ (v.write e).H :=
  valid.carry_nonneg m_pos (by simp only [Carry.write]; omega)

open Classical in
/-- Plays any move that stays in `S`. -/
noncomputable def IsSafe.policy (h : X.IsSafe m c S) (m_pos : 0 < m) : Policy a m c where
  holds t full v := S t full v ∧ 0 ≤ v.G ∧ 0 ≤ v.H
  firstMove N := if small : N < place a (c + 1) then (h.covers N small).choose else 0
  lift N := if small : N < place a (c + 1) then (h.covers N small).choose_spec.choose else 0
  move t full v d :=
    if met : S t full v ∧ IsReply a c t full d then (h.answers t full v d met.1 met.2).choose else 0
  nonneg _ _ _ held := held.2
  lands N small := by
    have ⟨digit, mem⟩ := (h.covers N small).choose_spec.choose_spec
    rw [dif_pos small, dif_pos small]
    exact ⟨digit, mem, nonneg_write m_pos (Int.natCast_nonneg (m * N)) digit (h.valid _ _ _ mem)⟩
  answers t full v d held reply := by
    have ⟨digit, mem⟩ := (h.answers t full v d held.1 reply).choose_spec
    rw [dif_pos ⟨held.1, reply⟩]
    exact ⟨digit, mem,
      nonneg_write m_pos (afterReply_G_nonneg held.2.2 d) digit (h.valid _ _ _ mem)⟩

theorem IsSafe.multiplies (h : X.IsSafe m c S) (m_pos : 0 < m) : Multiplies a m c :=
  (h.policy m_pos).multiplies X.quotient_pos

end Inekoalaty.Irrational
