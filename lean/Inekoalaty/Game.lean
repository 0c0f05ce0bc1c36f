import Inekoalaty.Game.Literal
import Inekoalaty.Game.Sound

/-!
# Game certificates

`Game/Graph.lean` says what game a graph stands for, `Game/Check.lean` has the rules, and
`Game/Sound.lean` shows that labels which pass them are the true outcomes.
-/

namespace Inekoalaty.GameGraph

open LGame

/-- An accepted certificate gives the true outcomes of its position. -/
theorem Checked.outcomes {graph : GameGraph} {labels : Labels}
    {parts count position : Nat} {left right : Outcome}
    (checked : Checked graph labels parts count)
    (claimed : checkClaim graph labels parts count position left right = true) :
    outcomeFor .left (graph.game position) = left ∧
      outcomeFor .right (graph.game position) = right := by
  obtain ⟨rfl, rfl, inside, rfl, rfl⟩ := of_decide_eq_true claimed
  have accepts := checked.accepts
  rw [List.take_length] at accepts
  exact ⟨accepts.isLabelling.outcomeFor_eq inside, accepts.isLabelling.outcomeFor_eq inside⟩

variable {graph : GameGraph} {position : Nat} {left right : Outcome}

/-- A claim carries over to a copy of the graph, such as the one that a reviewer has read. -/
theorem restate {copy : GameGraph}
    (proved : outcomeFor .left (graph.game position) = left ∧
      outcomeFor .right (graph.game position) = right)
    (same : sameGraph graph copy = true) :
    outcomeFor .left (copy.game position) = left ∧
      outcomeFor .right (copy.game position) = right :=
  game_eq_of_sameGraph same ▸ proved

end Inekoalaty.GameGraph
