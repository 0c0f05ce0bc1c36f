import Inekoalaty.Trap.Debt

/-!
# Canonical output has no finite lookahead

`Multiplies` and `Combines` let a reader write any digits within the quotients. They have to: if the
output must be legal, no lookahead is enough, in any system, for any multiplier from 2 on.

The legal spellings of `q_n - 1` and of `q_{n+1} - 1` differ in their low digits, though the
two numbers times α are nearly equal modulo 1. Take the input whose product is just below `q_{t+c}`.
The unread digits can still push the product to either side of such a jump, so no legal digits
`0 … t` suit them all.
-/

namespace Inekoalaty

open Lean.Grind

/-- `Multiplies`, with `Legal a (read d)` in place of `∀ t, read d t ≤ a t`. -/
def MultipliesCanonically (a : Nat → Nat) (m c : Nat) : Prop :=
  ∃ read : (Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ j, j ≤ t + c → d j = d' j) → read d t = read d' t) ∧
    ∀ d N, Legal a d → Spells a d N → Legal a (read d) ∧ Spells a (read d) (m * N)

/-- `Combines`, with `Legal a (read d)` in place of `∀ t, read d t ≤ a t`. -/
def CombinesCanonically (a : Nat → Nat) (ms : List Nat) (c : Nat) : Prop :=
  ∃ read : (Nat → Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ i j, j ≤ t + c → d i j = d' i j) → read d t = read d' t) ∧
    ∀ (d : Nat → Nat → Nat) (N : Nat → Nat), (∀ i, Legal a (d i) ∧ Spells a (d i) (N i)) →
      Legal a (read d) ∧ Spells a (read d) (ms.mapIdx fun i m => m * N i).sum

variable {a d : Nat → Nat} {ms : List Nat} {m c t : Nat}

/-- The definition can be met: the reader that copies multiplies by 1. -/
theorem multipliesCanonically_one (a : Nat → Nat) (c : Nat) : MultipliesCanonically a 1 c :=
  ⟨id, fun _ _ t agree => agree t (Nat.le_add_right t c),
    fun _ N legal spells => ⟨legal, (Nat.one_mul N).symm ▸ spells⟩⟩

theorem Legal.le_quotient (h : Legal a d) : ∀ t, d t ≤ a t
  | 0 => Nat.le_of_lt h.1
  | t + 1 => (h.2 t).1

/-- From `m = 2` on, the place `t + c` lies strictly between `m` times the two extreme tails. -/
private theorem ahead_between_tails (X : Irrational a) (two_le : 2 ≤ m) (c t : Nat) :
    (m : Int) • X.offset t (highTail a c t true) < X.offset t (ahead a t c) ∧
      X.offset t (ahead a t c) < (m : Int) • X.offset t (lowTail a c t true) := by
  have ⟨neg, pos⟩ := X.offset_tails c t true
  have high := (Offset.smul_mono (j := 2) (k := m) (by omega)).2 neg
  have low := (Offset.smul_mono (j := 2) (k := m) (by omega)).1 pos
  have extreme : ahead a t c = highTail a c t true ∨ ahead a t c = lowTail a c t true := by
    unfold highTail lowTail
    split <;> simp [nearTail]
  rcases extreme with same | same <;> rw [same] <;> grind

/-- A valid key does not stand for just a little more than `q_{t+c} - q_{t+1}`. -/
private theorem not_valid_near_jump {X : Irrational a} {v : Carry} (two_le : 2 ≤ m)
    (low : (place a (t + c) : Int) - place a (t + 1) - place a t < v.owed a t)
    (high : v.owed a t < place a (t + c)) : ¬ X.Valid m c t true v := by
  intro valid
  have := ahead_between_tails X two_le c t
  simp only [X.valid_iff_offset, lowEnd_eq_tail, highEnd_eq_tail, X.offset_sub,
    X.offset_smul] at valid
  have := X.no_nearby_approximation (t := t) (z := v + ahead a t 1 - ahead a t c)
    (by simp only [X.offset_add, X.offset_sub]; grind)
    (by simp only [X.offset_add, X.offset_sub]; grind)
  simp only [Carry.owed_sub, Carry.owed_add, Carry.owed_ahead] at this
  omega

/-- No reader with a finite lookahead writes the legal spelling of `m N`, for `m ≥ 2`. -/
theorem not_multipliesCanonically (positive : ∀ t, 0 < a t) (two_le : 2 ≤ m) (c : Nat) :
    ¬ MultipliesCanonically a m c := by
  intro ⟨read, causal, correct⟩
  have reader : IsReader a m c read :=
    ⟨causal, fun d N legal spells => (correct d N legal spells).imp_left Legal.le_quotient⟩
  obtain ⟨t, late⟩ : ∃ t, 3 * m + 1 < place a t := ⟨_, le_place positive _⟩
  -- The last input whose product is below `q_{t+c}`.
  obtain ⟨N, below, close⟩ : ∃ N, m * N < place a (t + c) ∧ place a (t + c) ≤ m * N + m := by
    have := Nat.div_add_mod (place a (t + c) - 1) m
    have := Nat.mod_lt (place a (t + c) - 1) (show 0 < m by omega)
    have := place_pos positive (t + c)
    exact ⟨(place a (t + c) - 1) / m, by omega⟩
  obtain ⟨d, legal, spells⟩ := exists_legal_spelling positive N
  obtain ⟨v, valid, owed⟩ := reader.exists_valid_debt (full := true) ⟨positive⟩ late legal spells
    (Nat.lt_of_le_of_lt (Nat.le_mul_of_pos_left N (by omega)) below)
  have written := (correct d N legal spells).1.value_lt (t + 1)
  exact not_valid_near_jump two_le (by omega) (by omega) valid

/-- Giving every input the same number turns a sum into a product. -/
theorem CombinesCanonically.multiplies (h : CombinesCanonically a ms c) :
    MultipliesCanonically a ms.sum c := by
  obtain ⟨read, causal, correct⟩ := h
  refine ⟨fun d => read fun _ => d, fun _ _ t agree => causal _ _ t fun _ => agree,
    fun d N legal spells => ?_⟩
  have total : (ms.mapIdx fun _ m => m * N).sum = ms.sum * N :=
    Int.natCast_inj.mp ((weightedSum_eq_sum fun _ => N).symm.trans (weightedSum_const N))
  exact total ▸ correct (fun _ => d) (fun _ => N) fun _ => ⟨legal, spells⟩

/-- No reader with a finite lookahead writes the legal spelling of a sum whose multipliers add up to
at least 2. -/
theorem not_combinesCanonically (positive : ∀ t, 0 < a t) (two_le : 2 ≤ ms.sum) (c : Nat) :
    ¬ CombinesCanonically a ms c :=
  mt CombinesCanonically.multiplies (not_multipliesCanonically positive two_le c)

/-- In particular, none adds two numbers. -/
theorem not_addsCanonically (positive : ∀ t, 0 < a t) (c : Nat) :
    ¬ CombinesCanonically a [1, 1] c :=
  not_combinesCanonically positive (by decide) c

end Inekoalaty
