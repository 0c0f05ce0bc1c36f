import Inekoalaty.Game.Graph
import Inekoalaty.Game.Loops

/-!
# The check of a game certificate

These are the rules of `docs/game-certificates.md`, as Boolean functions for the kernel. The proof
of soundness never looks at how labels are packed: a badly packed table is just other labels.
-/

namespace Inekoalaty.GameGraph

open LGame (Outcome)

/-- One player's labels, as a search tree. A label is 17 hexadecimal digits: eight for the move,
eight for the rank, and one for the outcome. -/
inductive LabelTree where
  /-- The labels of 1024 positions, from a multiple of 1024 on, the first in the lowest digits. -/
  | leaf (labels : Nat)
  /-- `high` has the positions from `pivot` on, and `low` those before. -/
  | node (pivot : Nat) (low high : LabelTree)

namespace LabelTree

/-- The digits of a leaf from the label of position `i` upwards. -/
noncomputable def label (table : LabelTree) (i : Nat) : Nat :=
  LabelTree.rec (fun labels => Nat.shiftRight labels (Nat.mul (nat_lit 68) (Nat.mod i (nat_lit 1024))))
    (fun pivot _ _ low high => Bool.rec low high (Nat.ble pivot i)) table

/-- The outcome of position `i`: the digit 0 is a win, 1 a draw and 2 a loss. -/
noncomputable def outcome (table : LabelTree) (i : Nat) : Outcome :=
  let digit := Nat.mod (table.label i) (nat_lit 16)
  Bool.rec (Bool.rec .loss .draw (Nat.beq digit (nat_lit 1))) .win (Nat.beq digit (nat_lit 0))

/-- The rank of position `i`, if it is a win or a loss. -/
noncomputable def rank (table : LabelTree) (i : Nat) : Nat :=
  Nat.mod (Nat.shiftRight (table.label i) (nat_lit 4)) (nat_lit 0x100000000)

/-- The move to make at position `i`, if it is a win or a draw. -/
noncomputable def move (table : LabelTree) (i : Nat) : Nat :=
  Nat.mod (Nat.shiftRight (table.label i) (nat_lit 36)) (nat_lit 0x100000000)

end LabelTree

/-- The evidence of a certificate. -/
structure Labels where
  /-- The number of positions. -/
  size : Nat
  /-- The labels with Left to move. -/
  left : LabelTree
  /-- The labels with Right to move. -/
  right : LabelTree

/-- `i < j`, in fewer steps than `Nat.blt` takes. -/
noncomputable def below (i j : Nat) : Bool := Nat.ble (Nat.succ i) j

/-- The rule for one turn: the player with the labels `own` has `moves` at position `i`. -/
noncomputable def checkTurn (own other : LabelTree) (i : Nat) (moves : List Nat) : Bool :=
  let move := own.move i
  let falls j := below (other.rank j) (own.rank i)
  Outcome.rec
    (win := both (occurs move moves) (Outcome.rec false false (falls move) (other.outcome move)))
    (draw := both (occurs move moves) (both (Outcome.rec false true false (other.outcome move))
      (every (fun j => Outcome.rec true true false (other.outcome j)) moves)))
    (loss := every (fun j => Outcome.rec (falls j) false false (other.outcome j)) moves)
    (own.outcome i)

/-- The moves of position `i` are in range, and both its turns obey their rules. -/
noncomputable def checkPosition (size : Nat) (left right : LabelTree) (i : Nat) (position : Position) :
    Bool :=
  position.rec fun leftMoves rightMoves =>
    both (both (every (below · size) leftMoves) (checkTurn left right i leftMoves))
      (both (every (below · size) rightMoves) (checkTurn right left i rightMoves))

/-- `part` holds the positions from `start` to just before `stop`, and they all pass. -/
noncomputable def checkPart (labels : Labels) (part : List Position) (start stop : Nat) : Bool :=
  labels.rec fun size left right =>
    List.rec (motive := fun _ => Nat → Bool) (fun i => Nat.beq i stop)
      (fun position _ rest i => both (checkPosition size left right i position) (rest (Nat.succ i)))
      part start

/-- With `parts` parts and `count` positions checked, nothing is left, and the labels of the claimed
position are `left` and `right`. -/
noncomputable def checkClaim (graph : GameGraph) (labels : Labels) (parts count position : Nat)
    (left right : Outcome) : Bool :=
  parts = graph.parts.length ∧ count = labels.size ∧ position < count ∧
    labels.left.outcome position = left ∧ labels.right.outcome position = right

/-- The two positions have the same lists of moves. -/
noncomputable def samePosition (position other : Position) : Bool :=
  position.rec fun left right => other.rec fun otherLeft otherRight =>
    both (pairwise Nat.beq left otherLeft) (pairwise Nat.beq right otherRight)

/-- The two graphs have the same positions, wherever their parts are cut. -/
noncomputable def sameGraph (graph other : GameGraph) : Bool :=
  pairwise samePosition (join graph.parts) (join other.parts)

end Inekoalaty.GameGraph
