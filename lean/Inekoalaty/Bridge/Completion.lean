import Inekoalaty.Safe

/-!
# The completion reader

A policy also plays on inputs that never end. Its carry is at most `m` times the value read, which
is below a fixed multiple of the current place, so the carry stays bounded.
-/

namespace Inekoalaty

variable {a d : Nat → Nat} {m c A : Nat}

/-- Some reader with lookahead `c` plays for ever on every legal input, finite or not. Its carry,
what it still owes, stays bounded, and its keys stay in `S` and in the valid range. -/
def Irrational.Completes (X : Irrational a) (m c : Nat) (S : Nat → Bool → Carry → Prop) : Prop :=
  ∃ (read : (Nat → Nat) → Nat → Nat) (carry : (Nat → Nat) → Nat → Carry) (bound : Nat),
    (∀ d d' t, (∀ j, j ≤ t + c → d j = d' j) → read d t = read d' t ∧ carry d t = carry d' t) ∧
    ∀ d t, Legal a d →
      read d t ≤ a t ∧
      (carry d t).owed a t = m * value a d (t + c + 1) - value a (read d) (t + 1) ∧
      carry d (t + 1) = (afterReply a m c t (carry d t) (d (t + c + 1))).write (read d (t + 1)) ∧
      S t (d (t + c) == 0) (carry d t) ∧ X.Valid m c t (d (t + c) == 0) (carry d t) ∧
      (0 ≤ (carry d t).G ∧ 0 ≤ (carry d t).H) ∧ (carry d t).G ≤ bound ∧ (carry d t).H ≤ bound

theorem quotients_bounded (pre period : List Nat) : ∃ A, ∀ t, quotients pre period t ≤ A := by
  have entries (xs : List Nat) (j : Nat) : xs.getD j 0 ≤ xs.max?.getD 0 := by
    rw [List.getD_eq_getElem?_getD]
    cases found : xs[j]? with
    | none => exact Nat.zero_le _
    | some x => exact List.le_max?_getD_of_mem (List.mem_of_getElem? found)
  refine ⟨pre.max?.getD 0 + period.max?.getD 0, fun t => ?_⟩
  unfold quotients
  split
  · exact Nat.le_add_right_of_le (entries ..)
  · exact Nat.le_add_left_of_le (entries ..)

theorem place_add_le (positive : ∀ t, 0 < a t) (bounded : ∀ t, a t ≤ A) (t : Nat) :
    ∀ k, place a (t + k) ≤ (A + 1) ^ k * place a t
  | 0 => by simp
  | k + 1 => calc
    place a (t + k + 1) ≤ (A + 1) * place a (t + k) := by
      rw [place_succ, Nat.succ_mul]
      exact Nat.add_le_add (Nat.mul_le_mul_right _ (bounded _)) (placeBefore_le positive _)
    _ ≤ (A + 1) ^ (k + 1) * place a t := by
      rw [Nat.pow_succ', Nat.mul_assoc]
      exact Nat.mul_le_mul_left _ (place_add_le positive bounded t k)

namespace Policy

variable (P : Policy a [m] c)

/-- Each of the two terms of the carry is at most `m q_{t+c+1}`. -/
theorem terms_le (legal : Legal a d) (t : Nat) :
    (P.carry (fun _ => d) t).G * place a t ≤ (m * place a (t + c + 1) : Nat) ∧
      (P.carry (fun _ => d) t).H * placeBefore a t ≤ (m * place a (t + c + 1) : Nat) := by
  have nonneg := P.nonneg _ _ _ (P.holds_carry (fun _ => legal) t)
  have := Int.mul_nonneg nonneg.1 (Int.natCast_nonneg (place a t))
  have := Int.mul_nonneg nonneg.2 (Int.natCast_nonneg (placeBefore a t))
  have := Nat.mul_le_mul_left m (Nat.le_of_lt (legal.value_lt (t + c + 1)))
  have owed : _ = (m : Int) * value a d (t + c + 1) - _ := P.owed_carry (fun _ => d) t
  rw [Carry.owed, ← Int.natCast_mul] at owed
  omega

/-- With bounded quotients, one bound serves the carries of all inputs at all times. -/
theorem carry_bounded (positive : ∀ t, 0 < a t) (bounded : ∀ t, a t ≤ A) :
    ∃ bound : Nat, ∀ d t, Legal a d →
      (P.carry (fun _ => d) t).G ≤ bound ∧ (P.carry (fun _ => d) t).H ≤ bound := by
  have cancel {x : Int} {t} (k) (h : x * place a t ≤ (m * place a (t + k) : Nat)) :
      x ≤ (m * (A + 1) ^ k : Nat) := by
    refine Int.le_of_mul_le_mul_right (Int.le_trans h ?_)
      (Int.natCast_pos.mpr (place_pos positive t))
    rw [← Int.natCast_mul, Int.ofNat_le, Nat.mul_assoc]
    exact Nat.mul_le_mul_left m (place_add_le positive bounded t k)
  -- At time 0 the carry owes nothing for `H`, but there are only finitely many lifts.
  obtain ⟨lifts, lift_le⟩ := exists_bound (fun N => (P.lift fun _ => N).toNat) (place a (c + 1))
  refine ⟨m * (A + 1) ^ (c + 1) + m * (A + 1) ^ (c + 2) + lifts, fun d t legal => ⟨?_, ?_⟩⟩
  · have := cancel (c + 1) (P.terms_le legal t).1
    omega
  · cases t with
    | zero =>
      have := lift_le _ (legal.value_lt _)
      show (P.lift fun _ => value a d (c + 1)) ≤ _
      omega
    | succ t =>
      have := cancel (c + 2) (Nat.add_right_comm t 1 c ▸ (P.terms_le legal (t + 1)).2)
      omega

end Policy

theorem Irrational.IsSafe.completes {pre period : List Nat} {X : Irrational (quotients pre period)}
    {S : Nat → Bool → Carry → Prop} (h : X.IsSafe m c S) (m_pos : 0 < m) : X.Completes m c S :=
  let P := h.joint.policy m_pos
  have ⟨_, bounded⟩ := quotients_bounded pre period
  have ⟨bound, within⟩ := P.carry_bounded X.quotient_pos bounded
  ⟨fun d => P.read fun _ => d, fun d => P.carry fun _ => d, bound,
    fun _ _ _ agree => P.causal fun _ => agree, fun d t legal =>
      have ⟨mem, nonneg⟩ := P.holds_carry (fun _ => legal) t
      ⟨P.read_le (fun _ => legal) t, P.owed_carry _ t, rfl, mem, h.valid _ _ _ mem, nonneg,
        within d t legal⟩⟩

end Inekoalaty
