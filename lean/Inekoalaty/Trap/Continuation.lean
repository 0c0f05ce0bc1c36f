import Inekoalaty.Play
import Inekoalaty.Spelling

/-!
# Continuing an input

The adversary goes on from the digits that have been read by putting the largest digit at every
other place. These digits add up to a difference of places, so the continuations come as close as
one likes to the two extreme tails.
-/

namespace Inekoalaty

variable {a d : Nat → Nat} {n k N : Nat}

/-- The legal spelling of `N` begins with the first `n` digits of `d`. -/
def Continues (a d : Nat → Nat) (n N : Nat) : Prop :=
  ∃ d', Legal a d' ∧ Spells a d' N ∧ ∀ j, j < n → d' j = d j

variable (positive : ∀ t, 0 < a t)
include positive

/-- A new top digit leaves the lower ones as they are. -/
theorem Continues.add_digit (h : Continues a d n N) (above : n ≤ k) (small : N < place a k)
    {x : Nat} (fits : N + x * place a k < place a (k + 1)) :
    Continues a d n (N + x * place a k) := by
  obtain ⟨old, old_legal, old_spells, agree⟩ := h
  obtain ⟨new, legal, spells⟩ := exists_legal_spelling positive (N + x * place a k)
  have same : value a new k = value a old k := by
    have := congrArg (· % place a k) (spells.value_eq positive fits)
    simpa [value_succ, Nat.mod_eq_of_lt small, Nat.mod_eq_of_lt (legal.value_lt k),
      old_spells.value_eq positive small] using this
  exact ⟨new, legal, spells, fun j low =>
    (legal.eq_of_value_eq old_legal same j (by omega)).trans (agree j low)⟩

/-- The largest digits at the places `k + 1`, `k + 3`, … add `q_{k+2i} - q_k`. -/
theorem Continues.add_largest (h : Continues a d n N) (above : n ≤ k + 1) (small : N < place a k) :
    ∀ i, ∃ N', Continues a d n N' ∧ N' + place a k = N + place a (k + 2 * i)
  | 0 => ⟨N, h, rfl⟩
  | i + 1 => by
    obtain ⟨N', continues, sum⟩ := h.add_largest above small i
    have := place_mono positive (Nat.le_add_right (k + 2 * i) 1)
    have next : place a (k + 2 * i + 1 + 1) = _ := place_succ ..
    rw [placeBefore_succ] at next
    refine ⟨_, continues.add_digit positive (k := k + 2 * i + 1) (x := a (k + 2 * i + 1))
      (by omega) (by omega) (by omega), ?_⟩
    rw [show k + 2 * (i + 1) = k + 2 * i + 1 + 1 by omega]
    omega

variable {c t : Nat} {full : Bool}

omit positive in
/-- The input `N` can be continued by `q_{t+k} - tail`, for `k` as large as one likes. -/
def Approaches (a d : Nat → Nat) (c t N : Nat) (tail : Carry) : Prop :=
  ∀ n, ∃ k N', n ≤ k ∧ Continues a d (t + c + 1) N' ∧ N' = N + (ahead a t k - tail).owed a t

private theorem Continues.approaches_ahead (h : Continues a d (t + c + 1) N) (above : c ≤ k)
    (small : N < place a (t + k)) : Approaches a d c t N (ahead a t k) := fun n => by
  obtain ⟨N', continues, sum⟩ := h.add_largest positive (by omega) small n
  refine ⟨k + 2 * n, N', by omega, continues, ?_⟩
  simp only [Carry.owed_sub, Carry.owed_ahead, ← Nat.add_assoc]
  omega

/-- After a digit other than zero, the near tail begins with one less than the largest digit. -/
private theorem Continues.approaches_reduced (h : Continues a d (t + c + 1) N)
    (small : N < place a (t + c + 1)) : Approaches a d c t N (nearTail a c t false) := fun n => by
  obtain ⟨x, quotient⟩ := Nat.exists_eq_add_one.mpr (positive (t + c + 1))
  have next := place_succ a (t + c + 1)
  rw [placeBefore_succ, quotient, Nat.succ_mul] at next
  have fits : N + x * place a (t + c + 1) < place a (t + c + 1 + 1) := by omega
  obtain ⟨k, N', far, continues, sum⟩ := (h.add_digit positive (Nat.le_refl _) small fits)
    |>.approaches_ahead positive (k := c + 1 + 1) (by omega) fits n
  refine ⟨k, N', far, continues, ?_⟩
  simp only [nearTail, Bool.false_eq_true, if_false, Carry.owed_sub, Carry.owed_add,
    Carry.owed_ahead, ← Nat.add_assoc] at sum ⊢
  omega

/-- An input that has been read with a given flag can approach both extreme tails of that flag. -/
theorem Continues.approaches (h : Continues a d (t + c + 1) N)
    (small : N < place a (t + readAhead c full)) :
    Approaches a d c t N (lowTail a c t full) ∧ Approaches a d c t N (highTail a c t full) := by
  have far := h.approaches_ahead positive (Nat.le_succ c) <| Nat.lt_of_lt_of_le small <|
    place_mono positive (by cases full <;> simp [readAhead])
  have near : Approaches a d c t N (nearTail a c t full) := by
    cases full
    · exact h.approaches_reduced positive small
    · exact h.approaches_ahead positive (Nat.le_refl c) small
  unfold lowTail highTail
  split <;> exact ⟨‹_›, ‹_›⟩

end Inekoalaty
