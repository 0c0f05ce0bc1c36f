import Inekoalaty.Loopy.Strategy

/-!
# Outcomes from local rules

To find the outcomes in a graph, label each turn and check each label against its neighbours.
Falling ranks prove the wins and losses, and the labels themselves hold the strategies that prove
the draws.
-/

namespace Inekoalaty.LGame

universe u

variable {α : Type u}

/-- `outcome` and `rank` obey the local rules on the positions `inside`, which no move leaves. -/
structure IsLabelling (M : Player → α → α → Prop) (inside : α → Prop)
    (outcome : Player → α → Outcome) (rank : Player → α → Nat) : Prop where
  closed {p a b} : inside a → M p a b → inside b
  win {p a} : inside a → outcome p a = .win →
    ∃ b, M p a b ∧ outcome (-p) b = .loss ∧ rank (-p) b < rank p a
  loss {p a b} : inside a → outcome p a = .loss → M p a b →
    outcome (-p) b = .win ∧ rank (-p) b < rank p a
  draw {p a} : inside a → outcome p a = .draw →
    (∃ b, M p a b ∧ outcome (-p) b = .draw) ∧ ∀ b, M p a b → outcome (-p) b ≠ .loss

namespace IsLabelling

variable {M : Player → α → α → Prop} {inside : α → Prop} {outcome : Player → α → Outcome}
variable {rank : Player → α → Nat} (h : IsLabelling M inside outcome rank) {p : Player} {a : α}
include h

/-- The wins and losses are right, by induction on the rank. -/
theorem decided (ha : inside a) :
    (outcome p a = .win → IsWin p (ofMoves M a)) ∧
      (outcome p a = .loss → IsLoss p (ofMoves M a)) := by
  induction ranked : rank p a using Nat.strongRecOn generalizing p a with | ind n ih
  subst ranked
  refine ⟨fun won => ?_, fun lost => .intro ?_⟩
  · obtain ⟨b, move, lost, falls⟩ := h.win ha won
    exact .intro (ofMoves_mem_moves move) ((ih _ falls (h.closed ha move) rfl).2 lost)
  · rintro _ ⟨b, move, rfl⟩
    obtain ⟨won, falls⟩ := h.loss ha lost move
    exact (ih _ falls (h.closed ha move) rfl).1 won

theorem ne_loss_of_ne_win {b : α} (ha : inside a) (label : outcome p a ≠ .win) (move : M p a b) :
    outcome (-p) b ≠ .loss :=
  match found : outcome p a with
  | .win => absurd found label
  | .draw => (h.draw ha found).2 b move
  | .loss => by simp [(h.loss ha found move).1]

theorem exists_ne_win (ha : inside a) (label : outcome p a ≠ .loss) :
    ∃ b, M p a b ∧ outcome (-p) b ≠ .win :=
  match found : outcome p a with
  | .win => (h.win ha found).imp fun _ ⟨move, lost, _⟩ => ⟨move, by simp [lost]⟩
  | .draw => (h.draw ha found).1.imp fun _ ⟨move, drawn⟩ => ⟨move, by simp [drawn]⟩
  | .loss => absurd found label

/-- The positions that are not labelled as wins for the opponent are a surviving strategy. -/
theorem isStrategy (p : Player) :
    IsStrategy p {x | ∃ a, (inside a ∧ outcome (-p) a ≠ .win) ∧ ofMoves M a = x} := by
  refine isStrategy_ofMoves fun a ⟨ha, label⟩ b move => ?_
  have hb := h.closed ha move
  obtain ⟨c, answer, safe⟩ := h.exists_ne_win hb (p.neg_neg ▸ h.ne_loss_of_ne_win ha label move)
  exact ⟨c, answer, h.closed hb answer, safe⟩

theorem not_isWin (ha : inside a) (label : outcome p a ≠ .win) : ¬IsWin p (ofMoves M a) :=
  p.neg_neg ▸ (h.isStrategy (-p)).not_isWin ⟨a, ⟨ha, by simpa using label⟩, rfl⟩

/-- Labels that obey the local rules are the true outcomes. -/
theorem outcomeFor_eq (ha : inside a) : outcomeFor p (ofMoves M a) = outcome p a :=
  match found : outcome p a with
  | .win => outcomeFor_eq_win_iff.2 ((h.decided ha).1 found)
  | .loss => outcomeFor_eq_loss_iff.2 ((h.decided ha).2 found)
  | .draw => by
    obtain ⟨b, move, safe⟩ := h.exists_ne_win (p := p) ha (by simp [found])
    exact outcomeFor_eq_draw_iff.2 ⟨h.not_isWin ha (by simp [found]),
      not_isLoss_iff_exists.2 ⟨_, ofMoves_mem_moves move, h.not_isWin (h.closed ha move) safe⟩⟩

end IsLabelling

end Inekoalaty.LGame
