import Inekoalaty.Bridge.Completion
import Inekoalaty.Bridge.Game

/-!
# Closures are strategies

A closure is a surviving strategy for the reader in its game on keys, so the adversary never wins.
Conversely, the keys from which the adversary does not win are a safe set, and give a reader. So
wherever `Multiplies` has been refuted, the adversary wins, and no further certificate is needed.
-/

namespace Inekoalaty.Irrational

open LGame

variable {a : Nat → Nat} {X : Irrational a} {m c : Nat} {S : Nat → Bool → Carry → Prop}

theorem IsSafe.isStrategy (h : X.IsSafe m c S) : IsStrategy .reader (X.positions m c S) := by
  rintro _ (rfl | ⟨t, full, v, held, rfl⟩) _ move
  · obtain ⟨N, small, rfl⟩ := mem_moves_start.mp move
    obtain ⟨e, H, digit, mem⟩ := h.covers N small
    exact ⟨_, ofMoves_mem_moves (.land digit (h.valid _ _ _ mem)), .inr ⟨_, _, _, mem, rfl⟩⟩
  · obtain ⟨d, reply, rfl⟩ := mem_moves_key.mp move
    obtain ⟨e, digit, mem⟩ := h.answers t full v d held reply
    exact ⟨_, ofMoves_mem_moves (.write digit (h.valid _ _ _ mem)), .inr ⟨_, _, _, mem, rfl⟩⟩

/-- Every first move that the reader can make lands in a closure. -/
theorem IsClosure.landing_mem (h : X.IsClosure m c S) (N : Nat) (small : N < place a (c + 1)) :
    ∀ x ∈ moves .reader (X.game m c (.preRead N)), x ∈ X.positions m c S := by
  intro _ move
  obtain ⟨e, H, digit, valid, rfl⟩ := mem_moves_preRead.mp move
  exact .inr ⟨_, _, _, h.holds_landings N e H small digit valid, rfl⟩

/-- The valid keys from which the adversary does not win are safe, unless it wins from the start. -/
theorem isSafe_of_not_isWin (h : ¬ IsWin .adversary (X.game m c .start)) :
    X.IsSafe m c fun t full v =>
      X.Valid m c t full v ∧ ¬ IsWin .adversary (X.game m c (.key t full v)) where
  valid _ _ _ held := held.1
  covers N small := by
    obtain ⟨_, move, safe⟩ :=
      isStrategy_setOf_not_isWin .reader _ h _ (ofMoves_mem_moves (.pick small))
    obtain ⟨e, H, digit, valid, rfl⟩ := mem_moves_preRead.mp move
    exact ⟨e, H, digit, valid, safe⟩
  answers t full v d held reply := by
    obtain ⟨_, move, safe⟩ :=
      isStrategy_setOf_not_isWin .reader _ held.2 _ (ofMoves_mem_moves (.reply reply))
    obtain ⟨e, digit, valid, rfl⟩ := mem_moves_beforeMove.mp move
    exact ⟨e, digit, valid, safe⟩

end Inekoalaty.Irrational
