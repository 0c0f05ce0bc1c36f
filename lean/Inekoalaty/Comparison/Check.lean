import Inekoalaty.Game.Lookup
import Inekoalaty.Loopy.Plan

/-!
# The check of a strategy in a sum

All the evidence of a comparison is strategies for one player in a sum of two graphs. These are
their rules, from `docs/comparison-certificates.md`, as Boolean functions for the kernel.

The moves from a pair of positions are numbered: first those in the first graph, then those in the
second. The product of the graphs is never built.
-/

noncomputable section

namespace Inekoalaty.Comparison

open GameGraph LGame

/-- Two graphs side by side. -/
structure Pair where
  (first second : Packed)

/-- How many moves `p` has at position `i`. There are none past the last position. -/
def countIn (packed : Packed) (p : Player) : Nat → Nat :=
  (packed.moves p).count.getBelow packed.size

namespace Pair

variable (sum : Pair) (p : Player)

/-- How many moves `p` has from the positions `a` and `b`. -/
def count (a b : Nat) : Nat := countIn sum.first p a + countIn sum.second p b

/-- Move number `k` from there: the graph that it is made in, and the positions that it leads to. -/
def move (a b k : Nat) : Summand × Nat × Nat :=
  if k < countIn sum.first p a then (.first, (sum.first.moves p).target a k, b)
  else (.second, a, (sum.second.moves p).target b (k - countIn sum.first p a))

/-- Reads `count` and `move`. The latter hands the move's three parts to its last argument. -/
def withMoves (use : (count : Nat → Nat → Nat) →
    (move : Nat → Nat → Nat → (Summand → Nat → Nat → Bool) → Bool) → Bool) : Bool :=
  (sum.first.moves p).count.withGetBelow sum.first.size fun firstCount =>
  (sum.second.moves p).count.withGetBelow sum.second.size fun secondCount =>
  (sum.first.moves p).withGet fun _ firstTarget =>
  (sum.second.moves p).withGet fun _ secondTarget =>
    use (fun a b => Nat.add (firstCount a) (secondCount b)) fun a b k next =>
      Bool.rec (strict (firstTarget a k) fun a => next .first a b)
        (strict (Nat.sub k (firstCount a)) fun k => strict (secondTarget b k) (next .second a))
        (Nat.ble (firstCount a) k)

end Pair

/-- A strategy, in tables by row. A row is a pair of positions with the opponent to move. -/
structure Rows where
  size : Nat
  /-- The position in the first graph. -/
  first : Table
  /-- The position in the second graph. -/
  second : Table
  rank : Table
  /-- For each of the opponent's moves, the row that the answer leads to. -/
  answers : Moves
  /-- In step with `answers.targets`: the number of the player's move that goes there. -/
  choices : Table

/-- The positions of row `r`. -/
def Rows.pair (rows : Rows) (r : Nat) : Nat × Nat := (rows.first.get r, rows.second.get r)

/-- The numbers of the player's moves, by row like the answers. -/
def Rows.chosen (rows : Rows) : Moves := { rows.answers with targets := rows.choices }

/-- The rows from `start` to just before `stop` obey the rules of a strategy for `p`. -/
def checkRows (sum : Pair) (p : Player) (free : List Summand) (rows : Rows) (start stop : Nat) :
    Bool :=
  sum.withMoves (-p) fun theirCount theirMove => sum.withMoves p fun ourCount ourMove =>
  rows.first.withGet fun first => rows.second.withGet fun second => rows.rank.withGet fun rank =>
  rows.answers.withGet fun answerCount answer => rows.chosen.withGet fun _ choice =>
    allBelow (stop - start) fun offset => strict (Nat.add start offset) fun r =>
      strict (first r) fun a => strict (second r) fun b =>
      both (both (below a sum.first.size) (below b sum.second.size)) <|
      both (Nat.beq (answerCount r) (theirCount a b)) <|
      allBelow (theirCount a b) fun k => theirMove a b k fun theirs a b =>
        strict (answer r k) fun next => strict (choice r k) fun chosen =>
        both (both (below next rows.size) (below chosen (ourCount a b))) <|
        ourMove a b chosen fun ours a b =>
          both (both (Nat.beq a (first next)) (Nat.beq b (second next))) <|
          branch (decide (theirs ∈ free ∨ ours ∈ free)) true (below (rank next) (rank r))

end Inekoalaty.Comparison
