import Inekoalaty.Game.Literal
import Inekoalaty.Game.Sound
import Inekoalaty.Loopy.Examples

/-!
# Game certificates

`Game/Graph.lean` says what game a graph stands for, `Game/Check.lean` has the rules, and
`Game/Sound.lean` shows that labels which pass them are the true outcomes.
-/

namespace Inekoalaty.GameGraph

open LGame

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
