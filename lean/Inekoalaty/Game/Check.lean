import Inekoalaty.Game.Lookup

/-!
# The check of a game certificate

These are the rules of `docs/game-certificates.md`, as Boolean functions for the kernel.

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

/-- Holds each of `length` turns to the rule for its outcome. The rules come as three functions, so
that the kernel copies only the one that applies. -/
def byOutcome (length draw : Nat) (score : Nat → Nat) (win drawn loss : Nat → Bool) : Bool :=
  allBelow length fun i =>
    Bool.rec (win i) (Bool.rec (loss i) (drawn i) (Nat.beq (score i) draw)) (Nat.ble (score i) draw)

/-- The rules for `p` at `length` positions from `start` on, which must lie in one page. `next`
gives the opponent's score at a position. -/
def checkTurns (packed : Packed) (labels : Labels) (p : Player) (start length : Nat) : Bool :=
  strict labels.draw fun draw => strict (2 * draw - 1) fun less => strict (2 * draw + 1) fun more =>
  (packed.moves p).first.withWindow start fun first =>
  (packed.moves p).count.withWindow start fun count =>
  (labels.turns p).scores.withWindow start fun score =>
  (labels.turns p).choices.withWindow start fun choice =>
  (packed.moves p).targets.withGet fun target =>
  (labels.turns (-p)).scores.withGetBelow packed.size fun next =>
    byOutcome length draw score
      (win := fun i => Bool.rec
        (Nat.ble (Nat.add (score i) (next (target (Nat.add (first i) (choice i))))) less)
        false (Nat.ble (count i) (choice i)))
      (drawn := fun i => both (below (choice i) (count i)) <|
        both (Nat.ble (next (target (Nat.add (first i) (choice i)))) draw) <|
        allBelow (count i) fun k => Nat.ble draw (next (target (Nat.add (first i) k))))
      (loss := fun i => allBelow (count i) fun k =>
        Nat.ble (Nat.sub more (score i)) (next (target (Nat.add (first i) k))))

/-- The positions from `start` to just before `stop` lie in one page, and obey the rules. -/
def checkSpan (packed : Packed) (labels : Labels) (start stop : Nat) : Bool :=
  start % 512 + (stop - start) ≤ 512 ∧ checkTurns packed labels .left start (stop - start) ∧
    checkTurns packed labels .right start (stop - start)

end Inekoalaty.GameGraph
