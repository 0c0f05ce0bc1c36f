import Inekoalaty.Loopy.Basic

/-!
# Packed graphs

`GameStatement.lean` defines the graph that tables of numbers stand for. Here are its moves in terms
of those tables, as the checks use them.
-/

namespace Inekoalaty.GameGraph

/-- Move number `k` of position `i`. -/
def Moves.target (moves : Moves) (i k : Nat) : Nat := moves.targets.get (moves.first.get i + k)

theorem Moves.mem_get {moves : Moves} {i j : Nat} :
    j ∈ moves.get i ↔ ∃ k, k < moves.count.get i ∧ moves.target i k = j := by
  simp [Moves.get, Moves.target, List.range'_eq_map_range]

namespace Packed

/-- The moves of one player. -/
def moves (packed : Packed) : Player → Moves
  | .left => packed.left
  | .right => packed.right

variable {packed : Packed} {p : Player} {i j : Nat}

theorem move_iff : packed.graph.Move p i j ↔
    i < packed.size ∧ ∃ k, k < (packed.moves p).count.get i ∧ (packed.moves p).target i k = j := by
  rw [← Moves.mem_get]
  by_cases inside : i < packed.size
  all_goals cases p <;> simp [Move, graph, positions, Position.moves, moves, inside]

/-- The same graph with the players' roles swapped. -/
def neg (packed : Packed) : Packed := ⟨packed.size, packed.right, packed.left⟩

theorem game_neg (packed : Packed) (i : Nat) : packed.neg.graph.game i = -packed.graph.game i := by
  have swapped : packed.neg.graph.Move = fun p => packed.graph.Move (-p) := by
    ext p i j
    rw [move_iff, move_iff]
    cases p <;> rfl
  rw [game, swapped]
  rfl

end Packed

end Inekoalaty.GameGraph
