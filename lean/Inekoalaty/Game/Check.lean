import Inekoalaty.Game.Lookup

/-!
# The check of a game certificate

These are the rules of `docs/game-certificates.md`, as functions for the kernel.

A turn's outcome and rank make one number, its *score*, which is higher the better the turn is for
the player to move. With `draw` above every rank,

* a loss of rank `r` has the score `r`,
* a draw has the score `draw`, and
* a win of rank `r` has the score `2 * draw - r`.

Each rule then compares the sum of two scores, before and after a move, with `2 * draw`.
-/

noncomputable section

namespace Inekoalaty.GameGraph

open LGame (Outcome)

/-- The evidence for one player's turns, by position. -/
structure Turns where
  scores : Table
  /-- For a win or a draw, the place of the chosen move in the position's list. -/
  choices : Table

/-- The evidence of a certificate. -/
structure Labels where
  /-- The score of a draw. -/
  draw : Nat
  /-- With Left to move. -/
  left : Turns
  /-- With Right to move. -/
  right : Turns

/-- The evidence with `p` to move. -/
def Labels.turns (labels : Labels) : Player → Turns
  | .left => labels.left
  | .right => labels.right

/-- The outcome that a score stands for. -/
def outcomeOfScore (draw score : Nat) : Outcome :=
  if draw < score then .win else if score < draw then .loss else .draw

/-- The outcome that the labels give `p`, moving first at position `i`. -/
def Labels.outcome (labels : Labels) (p : Player) (i : Nat) : Outcome :=
  outcomeOfScore labels.draw ((labels.turns p).scores.get i)

/-- A sum that the kernel adds up in one step a term. Each term takes stack, so it must be short. -/
scoped notation "∑ " k:max " < " count:max ", " term =>
  Nat.rec (motive := fun _ => Nat) (nat_lit 0) (fun k rest => Nat.add rest term) count

theorem sum_eq_zero {count : Nat} {term : Nat → Nat} :
    (∑ k < count, term k) = 0 ↔ ∀ k, k < count → term k = 0 := by
  induction count with
  | zero => exact ⟨nofun, fun _ => rfl⟩
  | succ count ih => rw [Nat.forall_lt_succ_right, ← ih]; exact Nat.add_eq_zero_iff

/-- The *fault* of the turn of `p` at position `start + i`, in the page of `start`. It adds up by
how much each inequality of the rule fails, so it is 0 exactly when the rule holds: the kernel adds
and subtracts faster than it branches. They go to `use`, so that all turns share the `let`s. -/
def withFaults {α : Type} (packed : Packed) (labels : Labels) (p : Player) (start : Nat)
    (use : (Nat → Nat) → α) : α :=
  let first := (packed.moves p).first
  let count := (packed.moves p).count
  let targets := (packed.moves p).targets
  let score := (labels.turns p).scores
  let choice := (labels.turns p).choices
  let others := (labels.turns (-p)).scores
  -- The opponent's score after the move that is number `k` of the targets.
  let after k := paged% others.width (others.pageBelow packed.size)
    (paged% targets.width targets.pages.find k)
  -- The chosen move exists, and the scores before and after it total at most `most`.
  let someAtMost most i := Nat.add (Nat.sub (Nat.succ (near% choice start i)) (near% count start i))
    (Nat.sub (Nat.add (near% score start i)
      (after (Nat.add (near% first start i) (near% choice start i)))) most)
  -- The score after each move is at least `least`. The first form is for long lists.
  let manyAtLeast least i := Bool.toNat <| not <|
    allBelow (near% count start i) fun k => Nat.ble least (after (Nat.add (near% first start i) k))
  let allAtLeast least i := Bool.rec (manyAtLeast least i)
    (∑ k < (near% count start i), Nat.sub least (after (Nat.add (near% first start i) k)))
    (Nat.ble (near% count start i) (nat_lit 64))
  let drawn i := Nat.add (someAtMost (2 * labels.draw) i) (allAtLeast labels.draw i)
  let notWon i := Bool.rec (allAtLeast (Nat.sub (2 * labels.draw + 1) (near% score start i)) i)
    (drawn i) (Nat.beq labels.draw (near% score start i))
  use fun i => Bool.rec (notWon i) (someAtMost (2 * labels.draw - 1) i)
    (Nat.ble (labels.draw + 1) (near% score start i))

/-- The positions from `start` to just before `stop` obey the rules, if they lie in one page. -/
def checkInPage (packed : Packed) (labels : Labels) (start stop : Nat) : Bool :=
  withFaults packed labels .left start fun left =>
  withFaults packed labels .right start fun right =>
    (∑ i < (stop - start), Nat.add (left i) (right i)) = 0

/-- The positions from `start` to just before `stop` obey the rules, a page at a time. -/
def checkSpan (packed : Packed) (labels : Labels) (start stop : Nat) : Bool :=
  allBelow ((stop + 511) / 512 - start / 512) fun k => strict (start / 512 + k) fun page =>
    strict (max start (512 * page)) fun start =>
      checkInPage packed labels start (min stop (512 * page + 512))

end Inekoalaty.GameGraph
