import Inekoalaty.Loopy.Outcome

/-!
# The game of a finite graph

Every theorem about a game certificate gives `LGame.outcomeFor p (graph.game i)`. This file says
what `graph.game i` is, and `Inekoalaty/Loopy/Outcome.lean` what its outcomes are.
-/

namespace Inekoalaty

/-- The positions that each player can move to from one position, by their indices. -/
structure GameGraph.Position where
  left : List Nat
  right : List Nat

/-- A list of positions. It comes in parts, because Lean limits the size of one definition. -/
structure GameGraph where
  parts : List (List GameGraph.Position)

namespace GameGraph

/-- The moves of one player. -/
def Position.moves (position : Position) : Player → List Nat
  | .left => position.left
  | .right => position.right

/-- All the positions, indexed from 0. -/
def positions (graph : GameGraph) : List Position := graph.parts.flatten

/-- `p` can move from position `i` to position `j`. -/
def Move (graph : GameGraph) (p : Player) (i j : Nat) : Prop :=
  ∃ position, graph.positions[i]? = some position ∧ j ∈ position.moves p

/-- The game that starts at position `i`. -/
def game (graph : GameGraph) (i : Nat) : LGame := LGame.ofMoves graph.Move i

end GameGraph

end Inekoalaty
