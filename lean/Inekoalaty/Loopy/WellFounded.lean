import Inekoalaty.Loopy.Conway
import Inekoalaty.Loopy.Options
import Inekoalaty.Loopy.Stopper

/-!
# Well-founded games as loopy games

A well-founded game is a stopper, so it has no draw, and how it compares with 0 says who wins.
-/

namespace Inekoalaty.IGame

universe u

open LGame (IsWin IsLoss IsDraw)
open Player (left right)

/-- The loopy game with the same moves. -/
noncomputable def toLGame : IGame.{u} → LGame.{u}
  | mk _ options => .ofOptions fun p i => toLGame (options p i)

variable {p : Player} {x : IGame.{u}}

@[simp] theorem mem_moves_toLGame {z : LGame} :
    z ∈ LGame.moves p (toLGame x) ↔ ∃ y ∈ moves p x, toLGame y = z := by
  cases x
  rw [toLGame, LGame.mem_moves_ofOptions]
  exact ⟨fun ⟨i, same⟩ => ⟨_, ⟨i, rfl⟩, same⟩, fun ⟨_, ⟨i, option⟩, same⟩ => ⟨i, option ▸ same⟩⟩

theorem stopper_toLGame (x : IGame.{u}) : (toLGame x).Stopper := by
  induction x using ind with | step x ih
  refine fun p => .mk fun _ move => ?_
  obtain ⟨y, option, rfl⟩ := mem_moves_toLGame.1 move
  exact ih p y option (-p)

@[simp] theorem not_isDraw (p : Player) (x : IGame.{u}) : ¬IsDraw p (toLGame x) :=
  (stopper_toLGame x).not_isDraw p

theorem isWin_iff_not_isLoss : IsWin p (toLGame x) ↔ ¬IsLoss p (toLGame x) :=
  ⟨LGame.not_isLoss_of_isWin, (LGame.not_isDraw_iff.1 (not_isDraw p x)).resolve_right⟩

theorem isLoss_iff_forall_not_isLoss :
    IsLoss p (toLGame x) ↔ ∀ y ∈ moves p x, ¬IsLoss (-p) (toLGame y) := by
  simp only [LGame.isLoss_iff_forall (x := toLGame x), mem_moves_toLGame, forall_exists_index,
    and_imp, forall_apply_eq_imp_iff₂, isWin_iff_not_isLoss]

/-- Being lost and comparing with 0 obey the same recursion. -/
theorem isLoss_iff_compare_zero (x : IGame.{u}) :
    (IsLoss left (toLGame x) ↔ x ≤ 0) ∧ (IsLoss right (toLGame x) ↔ 0 ≤ x) := by
  induction x using ind with | step x ih
  rw [isLoss_iff_forall_not_isLoss, isLoss_iff_forall_not_isLoss, le_iff, le_iff]
  simp only [not_mem_moves_zero, false_implies, implies_true, and_true, true_and]
  exact ⟨forall₂_congr fun y move => not_congr (ih _ y move).2,
    forall₂_congr fun y move => not_congr (ih _ y move).1⟩

@[simp] theorem isLoss_left_iff_le_zero : IsLoss left (toLGame x) ↔ x ≤ 0 :=
  (isLoss_iff_compare_zero x).1

@[simp] theorem isLoss_right_iff_zero_le : IsLoss right (toLGame x) ↔ 0 ≤ x :=
  (isLoss_iff_compare_zero x).2

@[simp] theorem isWin_left_iff_zero_lf : IsWin left (toLGame x) ↔ ¬x ≤ 0 := by
  rw [isWin_iff_not_isLoss, isLoss_left_iff_le_zero]

@[simp] theorem isWin_right_iff_lf_zero : IsWin right (toLGame x) ↔ ¬0 ≤ x := by
  rw [isWin_iff_not_isLoss, isLoss_right_iff_zero_le]

/-- A game is incomparable with 0 when the first player wins. -/
theorem fuzzy_zero_iff_isWin : x ‖ 0 ↔ ∀ p, IsWin p (toLGame x) := by
  rw [Player.forall_iff, isWin_left_iff_zero_lf, isWin_right_iff_lf_zero]; rfl

/-- A game has the value 0 when the second player wins. -/
theorem equiv_zero_iff_isLoss : x ≈ 0 ↔ ∀ p, IsLoss p (toLGame x) := by
  rw [Player.forall_iff, isLoss_left_iff_le_zero, isLoss_right_iff_zero_le]

/-- A game is negative when Right wins, whoever starts. -/
theorem lt_zero_iff_isLoss_and_isWin :
    x < 0 ↔ IsLoss left (toLGame x) ∧ IsWin right (toLGame x) := by
  rw [isLoss_left_iff_le_zero, isWin_right_iff_lf_zero]; rfl

/-- A game is positive when Left wins, whoever starts. -/
theorem zero_lt_iff_isWin_and_isLoss :
    0 < x ↔ IsWin left (toLGame x) ∧ IsLoss right (toLGame x) := by
  rw [isWin_left_iff_zero_lf, isLoss_right_iff_zero_le]; exact and_comm

end Inekoalaty.IGame
