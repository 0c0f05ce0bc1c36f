import Inekoalaty.Loopy.StopperOrder
import Inekoalaty.Loopy.WellFounded

/-!
# Small games

These show that the definitions tell apart what they should, and identify what they should.
-/

namespace Inekoalaty

namespace LGame

/-- `{on |}`: Left can pass, and Right cannot move. -/
def on : LGame := ofMoves (fun p (_ _ : Unit) => p = .left) ()

/-- `{| off}`: Right can pass, and Left cannot move. -/
def off : LGame := ofMoves (fun p (_ _ : Unit) => p = .right) ()

/-- `{dud | dud}`: each player can only pass. -/
def dud : LGame := ofMoves (fun _ (_ _ : Unit) => True) ()

variable {p : Player} {y : LGame.{0}}

theorem mem_moves_on : y ∈ moves p on ↔ p = .left ∧ on = y := ⟨fun ⟨_, h⟩ => h, fun h => ⟨(), h⟩⟩

theorem mem_moves_dud : y ∈ moves p dud ↔ dud = y :=
  ⟨fun ⟨_, h⟩ => h.2, fun h => ⟨(), trivial, h⟩⟩

theorem neg_on : -on = off :=
  ofMoves_map id (fun p _ _ => by cases p <;> simp) ()

/-- An endless chain of Left's moves is the same game as one position with a loop. -/
theorem chain_eq_on : ofMoves (fun p (i j : Nat) => p = .left ∧ j = i + 1) 0 = on :=
  ofMoves_map (fun _ => ()) (by simp) 0

theorem isLoss_right_on : IsLoss .right on := .intro fun _ move => nomatch (mem_moves_on.1 move).1

theorem isWin_left_on : IsWin .left on := .intro (mem_moves_on.2 ⟨rfl, rfl⟩) isLoss_right_on

theorem isLoss_left_off : IsLoss .left off := neg_on ▸ isLoss_neg.2 isLoss_right_on

theorem on_ne_off : on ≠ off :=
  fun same => not_isLoss_of_isWin isWin_left_on (same ▸ isLoss_left_off)

/-- `on` has a loop, but Right cannot answer a move in it. -/
theorem stopper_on : on.Stopper :=
  have stuck : StopperFor .right on := .mk fun _ move => nomatch (mem_moves_on.1 move).1
  Player.forall_iff.2 ⟨.mk fun _ move => (mem_moves_on.1 move).2 ▸ stuck, stuck⟩

theorem isStrategy_dud (p : Player) : IsStrategy p {x | dud = x} := by
  rintro _ rfl _ move
  exact ⟨dud, mem_moves_dud.1 move ▸ mem_moves_dud.2 rfl, rfl⟩

theorem isDraw_dud (p : Player) : IsDraw p dud :=
  ⟨p.neg_neg ▸ (isStrategy_dud (-p)).not_isWin rfl,
    not_isLoss_iff_exists.2 ⟨dud, mem_moves_dud.2 rfl, (isStrategy_dud p).not_isWin rfl⟩⟩

theorem not_stopper_dud : ¬dud.Stopper := fun h => h.not_isDraw .left (isDraw_dud _)

/-- The converse of `StopperFor.not_isDraw` fails: in `{on, dud | on, dud}` Left wins by moving to
`on`, but could also play on for ever. -/
theorem exists_isWin_not_stopperFor : ∃ x : LGame.{0}, IsWin .left x ∧ ¬StopperFor .left x :=
  ⟨ofOptions fun _ (wise : Bool) => cond wise on dud,
    .intro (mem_moves_ofOptions.2 ⟨true, rfl⟩) isLoss_right_on,
    fun ⟨stops⟩ => (stops dud (mem_moves_ofOptions.2 ⟨false, rfl⟩)).not_isDraw (isDraw_dud _)⟩

/-! ## Sums and the order -/

/-- Each player can always pass, and can do nothing else. -/
theorem on_add_off : on + off = dud :=
  (ofMoves_add_ofMoves ..).trans <|
    ofMoves_map (fun _ => ()) (fun p _ _ => by cases p <;> simp [SumMove]) _

/-- The moves of `over`, which is the position `true`. The position `false` is `0`. -/
def OverMove : Player → Bool → Bool → Prop
  | .left, a, b => a ∧ !b
  | .right, a, b => a ∧ b

/-- `{0 | over}`: Left can move to `0`, and Right can pass. -/
def over : LGame := ofMoves OverMove true

/-- Each of Left's moves uses `over` up. -/
theorem hereditaryStopper_over : HereditaryStopper over :=
  hereditaryStopper_ofMoves (fun p a => 2 * a.toNat + if p = .right then 1 else 0)
    (by simp [Player.forall_iff, OverMove]) _

theorem hereditaryStopper_over_add_over : HereditaryStopper (over + over) := by
  rw [over, ofMoves_add_ofMoves]
  exact hereditaryStopper_ofMoves
    (fun p s => 2 * (s.1.toNat + s.2.toNat) + if p = .right then 1 else 0)
    (by simp [Player.forall_iff, SumMove, OverMove]) _

/-- In either difference Left survives by keeping an `over` for as long as Right has a `-over`. -/
theorem over_add_over : over + over ≈ over := by
  have once := hereditaryStopper_over
  have twice := hereditaryStopper_over_add_over
  refine ⟨(ge_iff_not_isWin_sub once twice).2 ?_, (ge_iff_not_isWin_sub twice once).2 ?_⟩
  all_goals simp only [sub_eq_add_neg, over, ofMoves_add_ofMoves, neg_ofMoves]
  · refine (isStrategy_ofMoves (p := .left) (S := fun (a, b, c) => b ∨ c → a) ?_).not_isWin
      ⟨_, by simp, rfl⟩
    simp [SumMove, OverMove]
  · refine (isStrategy_ofMoves (p := .left) (S := fun ((a, b), c) => c → a ∨ b) ?_).not_isWin
      ⟨_, by simp, rfl⟩
    simp [SumMove, OverMove]

/-- Left survives `0 - dud`, but `0` is not `≥ dud`: the test for stoppers holds only for them. -/
theorem survival_is_not_enough : ¬IsWin .right (0 - dud) ∧ ¬0 ≥ dud := by
  refine ⟨by simpa [sub_eq_add_neg] using (isDraw_dud .left).not_isWin, ?_⟩
  refine not_ge_of_outcomes (p := .left) (x := 0) (a := .loss) (b := .draw) ?_ ?_ (by decide)
  · simp [isLoss_iff_forall]
  · simpa using isDraw_dud .left

end LGame

namespace IGame

/-- `1` is `{0 |}`. -/
instance : One IGame.{0} := ⟨mk (fun p => PLift (p = .left)) fun _ _ => 0⟩

/-- The game `{0 | 0}`, which whoever starts wins. -/
def star : IGame.{0} := mk (fun _ => Unit) fun _ _ => 0

theorem zero_lt_one : (0 : IGame.{0}) < 1 :=
  ⟨le_iff.2 ⟨nofun, nofun⟩, fun h => (le_iff.1 h).1 0 ⟨⟨rfl⟩, rfl⟩ (le_refl 0)⟩

theorem star_fuzzy_zero : star ‖ 0 :=
  ⟨fun h => (le_iff.1 h).1 0 ⟨(), rfl⟩ (le_refl 0), fun h => (le_iff.1 h).2 0 ⟨(), rfl⟩ (le_refl 0)⟩

theorem isWin_star (p : Player) : LGame.IsWin p (toLGame star) :=
  fuzzy_zero_iff_isWin.1 star_fuzzy_zero p

theorem isLoss_zero (p : Player) : LGame.IsLoss p (toLGame.{0} 0) :=
  equiv_zero_iff_isLoss.1 ⟨le_refl 0, le_refl 0⟩ p

end IGame

end Inekoalaty
