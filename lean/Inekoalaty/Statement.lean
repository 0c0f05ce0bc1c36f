/-!
# The statement

Every theorem about a cell has the type `LeastLookahead (quotients pre period) m c`, and theorems
about sums speak of `Combines`. This file defines both from natural numbers alone, and imports
nothing.

Fix α = [0; a₁, a₂, …]. Below, `a j` is a_{j+1}, and a digit string is a function from places to
digits, least significant first. `Inekoalaty/Spelling.lean` proves that, when all quotients are
positive, every number has exactly one legal spelling, so the statement is about all numbers.
-/

namespace Inekoalaty

/-- The quotients of [0; pre…, (period…)]: first `pre`, then `period` for ever. -/
def quotients (pre period : List Nat) : Nat → Nat := fun j =>
  if j < pre.length then pre.getD j 0 else period.getD ((j - pre.length) % period.length) 0

/-- The place values q₀ = 1, q₁ = a₁, q_{k+1} = a_{k+1} q_k + q_{k-1}. -/
def place (a : Nat → Nat) : Nat → Nat
  | 0 => 1
  | 1 => a 0
  | n + 2 => a (n + 1) * place a (n + 1) + place a n

/-- The value of the first `n` digits of `d`. -/
def value (a d : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => value a d n + d n * place a n

/-- Ostrowski's rules: the first digit is below its quotient, no digit is above its quotient, and
a digit that equals its quotient has a zero just below it. -/
def Legal (a d : Nat → Nat) : Prop :=
  d 0 < a 0 ∧ ∀ j, d (j + 1) ≤ a (j + 1) ∧ (d (j + 1) = a (j + 1) → d j = 0)

/-- `d` ends in zeros and has the value `N`. It need not be legal. -/
def Spells (a d : Nat → Nat) (N : Nat) : Prop :=
  ∃ n, (∀ j, n ≤ j → d j = 0) ∧ value a d n = N

/-- Some reader multiplies by `m` with lookahead `c`. Its output digit `t` depends only on the
input digits `0 … t + c`. On the legal spelling of any `N`, its digits stay within their quotients
(no other rule binds them) and spell `m * N`. -/
def Multiplies (a : Nat → Nat) (m c : Nat) : Prop :=
  ∃ read : (Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ j, j ≤ t + c → d j = d' j) → read d t = read d' t) ∧
    ∀ d N, Legal a d → Spells a d N → (∀ t, read d t ≤ a t) ∧ Spells a (read d) (m * N)

/-- Lookahead `c` is enough to multiply by `m`, and no smaller one is. -/
def LeastLookahead (a : Nat → Nat) (m c : Nat) : Prop :=
  Multiplies a m c ∧ ∀ c', c' < c → ¬ Multiplies a m c'

/-- Some reader forms the sum `m₁ N₁ + … + m_k N_k` with lookahead `c`, where `ms` lists the
multipliers. It reads the inputs side by side: `d i` is the spelling of input `i`. In all else this
is `Multiplies`. -/
def Combines (a : Nat → Nat) (ms : List Nat) (c : Nat) : Prop :=
  ∃ read : (Nat → Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ i j, j ≤ t + c → d i j = d' i j) → read d t = read d' t) ∧
    ∀ (d : Nat → Nat → Nat) (N : Nat → Nat), (∀ i, Legal a (d i) ∧ Spells a (d i) (N i)) →
      (∀ t, read d t ≤ a t) ∧ Spells a (read d) (ms.mapIdx fun i m => m * N i).sum

end Inekoalaty
