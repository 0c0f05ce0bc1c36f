import Inekoalaty.Place

/-!
# From a way of playing to a reader

A policy that always has a move, and keeps both coordinates of its carry non-negative, multiplies.
It never writes more than `m N`, so its output ends. What it then still owes is below every large
place, and so is zero.
-/

namespace Inekoalaty

/-- A way of playing that is never stuck and never overdraws. -/
structure Policy (a : Nat → Nat) (m c : Nat) where
  /-- The keys that it may be left with after its move, by time and flag. -/
  holds : Nat → Bool → Carry → Prop
  /-- The digit that it writes on a pre-read. -/
  firstMove : Nat → Nat
  /-- The lift that it chooses for a pre-read. -/
  lift : Nat → Int
  /-- The digit that it writes next, by time, flag, carry and reply. -/
  move : Nat → Bool → Carry → Nat → Nat
  nonneg : ∀ t full v, holds t full v → 0 ≤ v.G ∧ 0 ≤ v.H
  lands : ∀ N, N < place a (c + 1) →
    firstMove N ≤ a 0 ∧ holds 0 (preReadFull a c N) (landing m N (firstMove N) (lift N))
  answers : ∀ t full v d, holds t full v → IsReply a c t full d →
    move t full v d ≤ a (t + 1) ∧
      holds (t + 1) (d == 0) ((afterReply a m c t v d).write (move t full v d))

theorem Carry.owed_nonneg {a : Nat → Nat} {t : Nat} {v : Carry} (h : 0 ≤ v.G ∧ 0 ≤ v.H) :
    0 ≤ v.owed a t :=
  Int.add_nonneg (Int.mul_nonneg h.1 (Int.natCast_nonneg _))
    (Int.mul_nonneg h.2 (Int.natCast_nonneg _))

/-- A non-negative carry owes nothing, or at least the smaller of its two places. -/
theorem Carry.owed_eq_zero {a : Nat → Nat} {t : Nat} {v : Carry} (positive : ∀ t, 0 < a t)
    (h : 0 ≤ v.G ∧ 0 ≤ v.H) (small : v.owed a t < placeBefore a t) : v.owed a t = 0 := by
  have multiple (k : Int) (q : Nat) (hk : 0 ≤ k) : k * q = 0 ∨ q ≤ k * q := by
    rcases Int.lt_or_eq_of_le hk with pos | rfl
    · exact .inr (by simpa using Int.mul_le_mul_of_nonneg_right pos (Int.natCast_nonneg q))
    · simp
  have := multiple v.G (place a t) h.1
  have := multiple v.H (placeBefore a t) h.2
  have := placeBefore_le positive t
  unfold owed at *
  omega

namespace Policy

variable {a d d' : Nat → Nat} {m c : Nat} (P : Policy a m c)

/-- The carry after the move at time `t`, on the input `d`. -/
def carry (d : Nat → Nat) : Nat → Carry
  | 0 =>
    landing m (value a d (c + 1)) (P.firstMove (value a d (c + 1))) (P.lift (value a d (c + 1)))
  | t + 1 =>
    (afterReply a m c t (carry d t) (d (t + c + 1))).write
      (P.move t (d (t + c) == 0) (carry d t) (d (t + c + 1)))

/-- The digits that the policy writes on the input `d`. -/
def read (d : Nat → Nat) : Nat → Nat
  | 0 => P.firstMove (value a d (c + 1))
  | t + 1 => P.move t (d (t + c) == 0) (P.carry d t) (d (t + c + 1))

theorem carry_causal : ∀ {t}, (∀ j, j ≤ t + c → d j = d' j) → P.carry d t = P.carry d' t
  | 0, h => by rw [carry, carry, value_congr fun j _ => h j (by omega)]
  | t + 1, h => by
    rw [carry, carry, carry_causal fun j _ => h j (by omega), h (t + c) (by omega),
      h (t + c + 1) (by omega)]

theorem read_causal : ∀ {t}, (∀ j, j ≤ t + c → d j = d' j) → P.read d t = P.read d' t
  | 0, h => by rw [read, read, value_congr fun j _ => h j (by omega)]
  | t + 1, h => by
    rw [read, read, P.carry_causal fun j _ => h j (by omega), h (t + c) (by omega),
      h (t + c + 1) (by omega)]

theorem holds_carry (legal : Legal a d) : ∀ t, P.holds t (d (t + c) == 0) (P.carry d t)
  | 0 => by
    rw [Nat.zero_add, ← legal.preReadFull_value]
    exact (P.lands _ (legal.value_lt _)).2
  | t + 1 => by
    rw [Nat.add_right_comm]
    exact (P.answers _ _ _ _ (holds_carry legal t) (legal.isReply c t)).2

theorem read_le (legal : Legal a d) : ∀ t, P.read d t ≤ a t
  | 0 => (P.lands _ (legal.value_lt _)).1
  | t + 1 => (P.answers _ _ _ _ (P.holds_carry legal t) (legal.isReply c t)).1

/-- The carry is `m` times the value read, less the value written. -/
theorem owed_carry (d : Nat → Nat) : ∀ t,
    (P.carry d t).owed a t = m * value a d (t + c + 1) - value a (P.read d) (t + 1)
  | 0 => by simp [carry, read, landing, Carry.write, value_succ a (P.read d)]
  | t + 1 => by
    rw [carry, Carry.owed_write, Carry.owed_afterReply, owed_carry d t, Nat.add_right_comm t 1,
      value_succ a d (t + c + 1), value_succ a _ (t + 1), read]
    simp only [Int.natCast_add, Int.natCast_mul, Int.mul_add]
    omega

/-- The policy never writes more than the product. -/
theorem value_read_le (legal : Legal a d) {N : Nat} (spells : Spells a d N) (t : Nat) :
    value a (P.read d) t ≤ m * N := by
  have owes := Carry.owed_nonneg (a := a) (t := t) (P.nonneg _ _ _ (P.holds_carry legal t))
  rw [owed_carry, ← Int.natCast_mul] at owes
  have := Nat.mul_le_mul_left m (spells.value_le (t + c + 1))
  have := value_mono (a := a) (d := P.read d) (Nat.le_add_right t 1)
  omega

theorem read_spells (positive : ∀ t, 0 < a t) (legal : Legal a d) {N : Nat}
    (spells : Spells a d N) : Spells a (P.read d) (m * N) := by
  obtain ⟨t, large⟩ : ∃ t, m * N + N < place a t := ⟨_, le_place positive _⟩
  have later (k) (h : t ≤ k) := place_mono positive h
  refine ⟨t + 1 + 1, fun j _ => ?_, ?_⟩
  · exact digit_eq_zero (n := t) positive (P.value_read_le legal spells) (by omega) (by omega)
  · have paid := Carry.owed_eq_zero (t := t + 1) positive
      (P.nonneg _ _ _ (P.holds_carry legal (t + 1)))
    have := later (t + 1 + c + 1) (by omega)
    rw [owed_carry, spells.value_eq positive (by omega), ← Int.natCast_mul,
      placeBefore_succ] at paid
    omega

/-- A policy multiplies: `P.read` plays its moves. -/
theorem multiplies (P : Policy a m c) (positive : ∀ t, 0 < a t) : Multiplies a m c :=
  ⟨P.read, fun _ _ _ => P.read_causal,
    fun _ _ legal spells => ⟨P.read_le legal, P.read_spells positive legal spells⟩⟩

end Policy

end Inekoalaty
