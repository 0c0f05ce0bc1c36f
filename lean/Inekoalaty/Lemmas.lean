import Inekoalaty.Bridge
import Inekoalaty.Closure
import Inekoalaty.Compact
import Inekoalaty.Refutation

/-!
# The soundness theorems

A generated file holds a certificate's data, has the kernel evaluate the rules of its form, and then
applies the theorems below. They are proved once, for all cells.
-/

namespace Inekoalaty

open LGame

variable {a : Nat → Nat} {pre period : List Nat} {m c : Nat}

/-! ## The closure form: lookahead `c` is enough -/

/-- The keys of accepted tables are valid, cover every pre-read, answer every reply, and are closed
under all valid moves. -/
theorem Closure.Tables.Accepted.isClosure {T : Tables} (h : T.Accepted)
    (claim : T.claim = (pre, period, m, c)) :
    ∀ R : Ratios (quotients pre period), R.IsClosure m c T.keys := by
  cases claim
  rw [← h.layout.a_eq]
  exact fun R => {
    valid := fun _ _ _ => h.key_valid R.toIrrational
    covers := fun _ preRead => ⟨_, _, (h.lands R.toIrrational preRead).1⟩
    holds_landings := fun _ e H preRead => (h.lands R.toIrrational preRead).2 e H
    answers := fun _ _ _ _ key reply => ⟨_, (h.answers R.toIrrational key reply).1⟩
    closed := fun _ _ _ _ e key reply => (h.answers R.toIrrational key reply).2 e }

/-- The reader that plays the chosen moves of accepted tables multiplies. -/
theorem Closure.Tables.Accepted.multiplies {T : Tables} (h : T.Accepted)
    (claim : T.claim = (pre, period, m, c)) (R : Ratios (quotients pre period)) :
    Multiplies (quotients pre period) m c := by
  cases claim
  rw [← h.layout.a_eq] at R ⊢
  exact (h.policy R.toIrrational).multiplies R.quotient_pos

/-! ## The compact form: lookahead `c` is enough -/

/-- With an accepted compact certificate, a reader that plays any valid move always has another. -/
theorem Compact.Certificate.Accepted.isClosure {C : Certificate pre period m c} {batches : Nat}
    (h : C.Accepted batches) : h.ratios.IsClosure m c (Playable h.ratios.toIrrational m c) :=
  isClosure_of_avoided h.m_pos h.gapAvoided h.seamAvoided

/-- That reader multiplies. -/
theorem Compact.Certificate.Accepted.multiplies {C : Certificate pre period m c} {batches : Nat}
    (h : C.Accepted batches) : Multiplies (quotients pre period) m c :=
  h.isClosure.multiplies h.m_pos

/-! ## No smaller lookahead is -/

/-- A lookahead that is enough, with an accepted refutation of the one below, is the least. -/
theorem Refutation.Accepted.leastLookahead {r : Refutation} (h : r.Accepted pre period m c)
    (positive : ∀ t, 0 < quotients pre period t) (enough : Multiplies (quotients pre period) m c) :
    LeastLookahead (quotients pre period) m c :=
  ⟨enough, fun _ less smaller =>
    h.not_multiplies positive (smaller.mono (Nat.le_sub_one_of_lt less))⟩

/-- Lookahead 0 needs no refutation. -/
theorem Multiplies.least_of_zero (h : Multiplies a m c) (zero : c = 0) : LeastLookahead a m c :=
  ⟨h, zero ▸ nofun⟩

/-! ## The reader's game -/

/-- A closure is a surviving strategy that holds every landing, so the adversary does not
win from any pre-read, and the reader can play on for ever. -/
theorem Irrational.IsClosure.survives {X : Irrational (quotients pre period)}
    {S : Nat → Bool → Carry → Prop} (h : X.IsClosure m c S) (m_pos : 0 < m) :
    IsStrategy .reader (X.positions m c S) ∧
    (∀ N, N < place (quotients pre period) (c + 1) →
      ∀ x ∈ moves .reader (X.game m c (.preRead N)), x ∈ X.positions m c S) ∧
    ¬ IsWin .adversary (X.game m c .start) ∧
    X.Completes m c S :=
  ⟨h.isStrategy, h.landing_mem, h.isStrategy.not_isWin (.inl rfl),
    h.completes m_pos⟩

/-- At a lookahead that is too small, the adversary wins by picking a pre-read from which the
reader loses. -/
theorem Irrational.adversary_wins (X : Irrational a) (m_pos : 0 < m) (fails : ¬ Multiplies a m c) :
    IsWin .adversary (X.game m c .start) ∧
    ∃ N, N < place a (c + 1) ∧ IsLoss .reader (X.game m c (.preRead N)) := by
  have wins : IsWin .adversary (X.game m c .start) :=
    Classical.byContradiction fun h => fails ((isSafe_of_not_isWin h).multiplies m_pos)
  obtain ⟨_, move, lost⟩ := isWin_iff_exists.mp wins
  obtain ⟨N, small, rfl⟩ := mem_moves_start.mp move
  exact ⟨wins, N, small, lost⟩

end Inekoalaty
