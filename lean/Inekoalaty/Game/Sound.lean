import Inekoalaty.Game.Check
import Inekoalaty.Loopy.Labelling

/-!
# Labels that pass the check obey the local rules

A generated file checks one part of the graph in each theorem, so that the kernel can free its
memory in between. `Checked` carries the progress from one theorem to the next.
-/

namespace Inekoalaty.GameGraph

open LGame

variable {graph : GameGraph} {labels : Labels} {own other : LabelTree} {i : Nat} {moves : List Nat}

@[simp] theorem below_iff {i j : Nat} : below i j = true ↔ i < j := Nat.ble_eq ▸ Iff.rfl

theorem checkTurn_win (h : checkTurn own other i moves = true) (label : own.outcome i = .win) :
    ∃ j ∈ moves, other.outcome j = .loss ∧ other.rank j < own.rank i := by
  simp only [checkTurn, label, both_iff, occurs_iff] at h
  refine ⟨_, h.1, ?_⟩
  cases next : other.outcome (own.move i) <;> simpa [next] using h.2

theorem checkTurn_loss (h : checkTurn own other i moves = true) (label : own.outcome i = .loss)
    {j : Nat} (move : j ∈ moves) : other.outcome j = .win ∧ other.rank j < own.rank i := by
  simp only [checkTurn, label, every_iff] at h
  cases next : other.outcome j <;> simpa [next] using h j move

theorem checkTurn_draw (h : checkTurn own other i moves = true) (label : own.outcome i = .draw) :
    (∃ j ∈ moves, other.outcome j = .draw) ∧ ∀ j ∈ moves, other.outcome j ≠ .loss := by
  simp only [checkTurn, label, both_iff, occurs_iff, every_iff] at h
  refine ⟨⟨_, h.1, ?_⟩, fun j move lost => by simpa [lost] using h.2.2 j move⟩
  have drawn := h.2.1
  cases next : other.outcome (own.move i) <;> simp [next] at drawn ⊢

/-- The labels with `p` to move. -/
def Labels.table (labels : Labels) : Player → LabelTree
  | .left => labels.left
  | .right => labels.right

/-- `position`, at index `i`, obeys the rules. -/
def Labels.Accepts (labels : Labels) (i : Nat) (position : Position) : Prop :=
  ∀ p, (∀ j ∈ position.moves p, j < labels.size) ∧
    checkTurn (labels.table p) (labels.table (-p)) i (position.moves p) = true

theorem accepts_of_checkPosition {position : Position}
    (h : checkPosition labels.size labels.left labels.right i position = true) :
    labels.Accepts i position := by
  cases position
  simp only [checkPosition, both_iff, every_iff, below_iff] at h
  exact Player.forall_iff.2 h

/-- `list` is the first `count` positions of a graph, and they all obey the rules. -/
def Labels.AcceptsAll (labels : Labels) (list : List Position) (count : Nat) : Prop :=
  list.length = count ∧ ∀ entry ∈ list.zipIdx, labels.Accepts entry.2 entry.1

theorem Labels.AcceptsAll.append {list part : List Position} {start stop : Nat}
    (h : labels.AcceptsAll list start) (passes : checkPart labels part start stop = true) :
    labels.AcceptsAll (list ++ part) stop := by
  induction part generalizing list start with
  | nil => rwa [List.append_nil, ← Nat.eq_of_beq_eq_true passes]
  | cons position rest ih =>
    obtain ⟨first, others⟩ := both_iff.1 passes
    obtain ⟨rfl, earlier⟩ := h
    rw [List.append_cons]
    refine ih ⟨by simp, ?_⟩ others
    rw [List.zipIdx_append, List.forall_mem_append]
    exact ⟨earlier, by simpa using accepts_of_checkPosition first⟩

theorem Labels.AcceptsAll.isLabelling (h : labels.AcceptsAll graph.positions labels.size) :
    IsLabelling graph.Move (· < labels.size) (fun p => (labels.table p).outcome)
      (fun p => (labels.table p).rank) := by
  have turn p i (inside : i < labels.size) : ∃ moves : List Nat,
      (∀ j, graph.Move p i j ↔ j ∈ moves) ∧ (∀ j ∈ moves, j < labels.size) ∧
        checkTurn (labels.table p) (labels.table (-p)) i moves = true :=
    have found := List.getElem?_eq_getElem (h.1 ▸ inside)
    ⟨_, by simp [Move, found], h.2 (_, i) (List.mem_zipIdx_iff_getElem?.2 found) p⟩
  constructor <;> intro p i
  all_goals
    intros
    obtain ⟨moves, move_iff, inRange, passes⟩ := turn p i ‹_›
    simp only [move_iff] at *
  · exact inRange _ ‹_›
  · exact checkTurn_win passes ‹_›
  · exact checkTurn_loss passes ‹_› ‹_›
  · exact checkTurn_draw passes ‹_›

/-- The first `parts` parts of the graph hold `count` positions, which all obey the rules. -/
structure Checked (graph : GameGraph) (labels : Labels) (parts count : Nat) : Prop where
  accepts : labels.AcceptsAll (graph.parts.take parts).flatten count

theorem Checked.zero : Checked graph labels 0 0 := ⟨rfl, nofun⟩

theorem Checked.step {parts start stop : Nat} (h : Checked graph labels parts start)
    (passes : checkPart labels (graph.parts.getD parts []) start stop = true) :
    Checked graph labels (parts + 1) stop := by
  have longer := h.accepts.append passes
  constructor
  cases found : graph.parts[parts]? <;> simpa [List.take_add_one, found] using longer

theorem game_eq_of_sameGraph {other : GameGraph} (h : sameGraph graph other = true) :
    graph.game = other.game := by
  have sameMoves := eq_of_pairwise (test := Nat.beq) fun _ _ => Nat.eq_of_beq_eq_true
  have same : graph.positions = other.positions := by
    rw [sameGraph, join_eq, join_eq] at h
    refine eq_of_pairwise (fun ⟨_, _⟩ ⟨_, _⟩ h => ?_) _ _ h
    rw [Position.mk.injEq]
    exact (both_iff.1 h).imp (sameMoves _ _) (sameMoves _ _)
  unfold game Move
  rw [same]

end Inekoalaty.GameGraph
