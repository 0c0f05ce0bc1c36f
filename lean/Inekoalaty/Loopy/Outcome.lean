import Inekoalaty.Loopy.Basic

/-!
# Wins, losses and draws

The players move in turn, and whoever cannot move loses. A win has to be forced in finitely many
moves, so `GameStatement.lean` defines wins and losses inductively. What is neither is a draw.
-/

namespace Inekoalaty.LGame

universe u

/-- With `p` moving first in `x`, neither player can force a win. -/
def IsDraw (p : Player) (x : LGame.{u}) : Prop := ¬IsWin p x ∧ ¬IsLoss p x

variable {p : Player} {x y : LGame.{u}}

theorem isWin_iff_exists : IsWin p x ↔ ∃ y ∈ moves p x, IsLoss (-p) y :=
  ⟨fun | .intro move lost => ⟨_, move, lost⟩, fun ⟨_, move, lost⟩ => .intro move lost⟩

theorem isLoss_iff_forall : IsLoss p x ↔ ∀ y ∈ moves p x, IsWin (-p) y :=
  ⟨fun | .intro won => won, .intro⟩

theorem IsLoss.isWin_of_mem_moves (h : IsLoss p x) (hy : y ∈ moves p x) : IsWin (-p) y :=
  isLoss_iff_forall.1 h y hy

theorem not_isWin_iff_forall : ¬IsWin p x ↔ ∀ y ∈ moves p x, ¬IsLoss (-p) y := by
  simp only [isWin_iff_exists (x := x), not_exists, not_and]

theorem not_isLoss_iff_exists : ¬IsLoss p x ↔ ∃ y ∈ moves p x, ¬IsWin (-p) y := by
  simp only [isLoss_iff_forall (x := x), Classical.not_forall, exists_prop]

/-- Induction along a forced win, with `W` for the winner's turns and `L` for the loser's. -/
theorem IsWin.induction {W L : Player → LGame.{u} → Prop}
    (win : ∀ p x, ∀ y ∈ moves p x, L (-p) y → W p x)
    (loss : ∀ p x, (∀ y ∈ moves p x, W (-p) y) → L p x) (h : IsWin p x) : W p x :=
  h.rec (motive_1 := fun p x _ => W p x) (motive_2 := fun p x _ => L p x)
    (fun move _ ih => win _ _ _ move ih) (fun _ ih => loss _ _ ih)

@[simp] theorem not_isLoss_of_isWin (h : IsWin p x) : ¬IsLoss p x :=
  h.induction (W := fun p x => ¬IsLoss p x) (L := fun p x => ¬IsWin p x)
    (fun _ _ y move ih => not_isLoss_iff_exists.2 ⟨y, move, ih⟩)
    (fun _ _ => not_isWin_iff_forall.2)

@[simp] theorem not_isWin_of_isLoss (h : IsLoss p x) : ¬IsWin p x :=
  fun won => not_isLoss_of_isWin won h

@[simp] theorem IsDraw.not_isWin (h : IsDraw p x) : ¬IsWin p x := h.1

@[simp] theorem IsDraw.not_isLoss (h : IsDraw p x) : ¬IsLoss p x := h.2

theorem not_isDraw_iff : ¬IsDraw p x ↔ IsWin p x ∨ IsLoss p x := by
  rw [IsDraw, ← not_or, Classical.not_not]

@[simp] theorem outcomeFor_eq_win_iff : outcomeFor p x = .win ↔ IsWin p x := by
  by_cases won : IsWin p x <;> by_cases lost : IsLoss p x <;> simp [outcomeFor, won, lost]

@[simp] theorem outcomeFor_eq_loss_iff : outcomeFor p x = .loss ↔ IsLoss p x := by
  by_cases won : IsWin p x <;> simp [outcomeFor, won]

@[simp] theorem outcomeFor_eq_draw_iff : outcomeFor p x = .draw ↔ IsDraw p x := by
  by_cases won : IsWin p x <;> simp [outcomeFor, IsDraw, won]

/-! ## Negation swaps the players -/

theorem IsWin.neg (h : IsWin p x) : IsWin (-p) (-x) :=
  h.induction (W := fun p x => IsWin (-p) (-x)) (L := fun p x => IsLoss (-p) (-x))
    (fun _ _ _ move ih => .intro (by simpa using move) ih)
    (fun _ _ ih => .intro fun y move => neg_neg y ▸ ih (-y) (by simpa using move))

@[simp] theorem isWin_neg : IsWin p (-x) ↔ IsWin (-p) x :=
  ⟨fun h => neg_neg x ▸ h.neg, fun h => p.neg_neg ▸ h.neg⟩

@[simp] theorem isLoss_neg : IsLoss p (-x) ↔ IsLoss (-p) x := by
  refine ⟨fun h => .intro fun y move => ?_, fun h => .intro fun y move => ?_⟩
  · exact isWin_neg.1 (h.isWin_of_mem_moves (neg_mem_moves_neg move))
  · simpa using h.isWin_of_mem_moves (y := -y) (by simpa using move)

@[simp] theorem outcomeFor_neg : outcomeFor p (-x) = outcomeFor (-p) x := by
  rw [outcomeFor, outcomeFor, isWin_neg, isLoss_neg]

end Inekoalaty.LGame
