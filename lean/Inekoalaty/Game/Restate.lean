import Inekoalaty.Game.Lookup

/-!
# The same graph in plain lists

A generated module has its graph packed. Whoever would rather read lists of moves can write them
out, and have the kernel compare the two.
-/

noncomputable section

namespace Inekoalaty.GameGraph

open LGame

variable {α : Type}

/-- The entries of `list`, numbered from `first` on, pass `test`, and the numbers end at `stop`. -/
def agrees (test : α → Nat → Bool) (stop : Nat) (list : List α) : (first : Nat) → Bool :=
  List.rec (fun k => Nat.beq k stop)
    (fun x _ rest k => strict k fun k => both (test x k) (rest (Nat.succ k))) list

theorem eq_of_agrees {test : α → Nat → Bool} {entry : Nat → α} {stop : Nat} {list : List α}
    (sound : ∀ x k, test x k = true → x = entry k) (passes : agrees test stop list 0 = true) :
    list = (List.range stop).map entry := by
  suffices ∀ first, agrees test stop list first = true →
      first + list.length = stop ∧ list = (List.range' first list.length).map entry by
    obtain ⟨rfl, same⟩ := this 0 passes
    rwa [Nat.zero_add, List.range_eq_range']
  clear passes
  induction list with
  | nil => exact fun _ passes => ⟨Nat.eq_of_beq_eq_true passes, rfl⟩
  | cons x rest ih =>
    intro first passes
    obtain ⟨head, tail⟩ := both_iff.1 passes
    obtain ⟨length, same⟩ := ih (first + 1) tail
    rw [List.length_cons, List.range'_succ, List.map_cons, ← same, ← sound _ _ head]
    exact ⟨by omega, rfl⟩

/-- `copy` lists the positions of `packed`, wherever its parts are cut. -/
def sameGraph (packed : Packed) (copy : GameGraph) : Bool :=
  packed.left.withGet fun leftCount leftTarget => packed.right.withGet fun rightCount rightTarget =>
    agrees (first := 0) (stop := packed.size) (list := copy.positions) fun position i =>
      both (agrees (fun j k => Nat.beq j (leftTarget i k)) (leftCount i) position.left 0)
        (agrees (fun j k => Nat.beq j (rightTarget i k)) (rightCount i) position.right 0)

variable {packed : Packed} {copy : GameGraph}

/-- The copy has the same games, so every theorem about them carries over. -/
theorem game_eq_of_sameGraph (same : sameGraph packed copy = true) :
    packed.graph.game = copy.game := by
  have sameMoves {moves : Moves} {i list}
      (passes : agrees (fun j k => j.beq (moves.target i k)) (moves.count.get i) list 0 = true) :
      list = moves.get i := by
    rw [eq_of_agrees (entry := moves.target i) (fun _ _ => Nat.eq_of_beq_eq_true) passes]
    simp [Moves.get, Moves.target, List.range'_eq_map_range]
  simp only [sameGraph, Moves.withGet_eq] at same
  have positions := eq_of_agrees (entry := fun i => ⟨packed.left.get i, packed.right.get i⟩)
    (fun ⟨_, _⟩ _ passes => by simpa using (both_iff.1 passes).imp sameMoves sameMoves) same
  unfold game Move
  rw [positions]
  simp [GameGraph.positions, Packed.graph]

/-- A claim carries over to a copy of the graph, such as the one that a reviewer has read. -/
theorem restate {position : Nat} {left right : Outcome}
    (proved : outcomeFor .left (packed.graph.game position) = left ∧
      outcomeFor .right (packed.graph.game position) = right)
    (same : sameGraph packed copy = true) :
    outcomeFor .left (copy.game position) = left ∧
      outcomeFor .right (copy.game position) = right :=
  game_eq_of_sameGraph same ▸ proved

end Inekoalaty.GameGraph
