import Inekoalaty.Loopy.Basic

/-!
# The game with given options

`{L | R}` is the graphs of all its options side by side, with one new position that leads to them.
-/

namespace Inekoalaty.LGame

universe u

variable {ι : Player → Type u}

/-- The moves among a family of graphs, and from the new position `none` to their starts. -/
def JoinedMove (graphs : ∀ p, ι p → PointedGraph.{u}) (p : Player) :
    Option (Σ q i, (graphs q i).Position) → Option (Σ q i, (graphs q i).Position) → Prop
  | none, c => ∃ i, some ⟨p, i, (graphs p i).start⟩ = c
  | some ⟨q, i, a⟩, c => ∃ b, (graphs q i).Move p a b ∧ some ⟨q, i, b⟩ = c

/-- The game in which `p` can move to each `options p i`. -/
noncomputable def ofOptions (options : ∀ p, ι p → LGame.{u}) : LGame.{u} :=
  ofMoves (JoinedMove fun p i => (options p i).someGraph) none

@[simp] theorem mem_moves_ofOptions {options : ∀ p, ι p → LGame.{u}} {p : Player} {y : LGame} :
    y ∈ moves p (ofOptions options) ↔ ∃ i, options p i = y := by
  let graphs p i := (options p i).someGraph
  have option i : options p i = ofMoves (JoinedMove graphs) (some ⟨p, i, (graphs p i).start⟩) :=
    (ofMoves_someGraph _).symm.trans <|
      ofMoves_map (N := JoinedMove graphs) (fun a => some ⟨p, i, a⟩) (fun _ _ _ => Iff.rfl) _
  constructor
  · rintro ⟨_, ⟨i, rfl⟩, rfl⟩
    exact ⟨i, option i⟩
  · rintro ⟨i, rfl⟩
    exact ⟨_, ⟨i, rfl⟩, (option i).symm⟩

end Inekoalaty.LGame
