import Inekoalaty.Game.Graph

/-!
# Long lists of positions

`positions% [⟨[1], [0]⟩, …]` is the list `[⟨[1], [0]⟩, …]`, which Lean reads several times faster
in this form: no type or instance is left to infer, and one application takes up to four moves.
A challenge can restate the graph without this notation, and then a reviewer need not trust it.
-/

namespace Inekoalaty.GameGraph.Literal

open Lean

/-! `List.nil` and `List.cons`, with their types filled in. -/

def noMoves : List Nat := []
def moves1 (a : Nat) (rest : List Nat) : List Nat := a :: rest
def moves2 (a b : Nat) (rest : List Nat) : List Nat := a :: b :: rest
def moves3 (a b c : Nat) (rest : List Nat) : List Nat := a :: b :: c :: rest
def moves4 (a b c d : Nat) (rest : List Nat) : List Nat := a :: b :: c :: d :: rest
def position (left right : List Nat) (rest : List Position) : List Position := ⟨left, right⟩ :: rest

/-- Applies each function, with its arguments, to the result of the next, and the last to `rest`.
Halving a long run keeps the term shallow. -/
partial def nest (calls : Array (Name × Array Term)) (rest : Term) : MacroM Term := do
  if calls.size ≤ 32 then
    return calls.foldr (fun (name, arguments) => Syntax.mkCApp name ∘ arguments.push) rest
  let half := calls.size / 2
  `(let back := $(← nest (calls.drop half) rest); $(← nest (calls.take half) (← `(back))))

/-- The list of these numerals. -/
def moves (targets : Array NumLit) : MacroM Term := do
  let raw ← targets.mapM fun target => `(nat_lit $target)
  let calls := (Array.range ((raw.size + 3) / 4)).map fun i =>
    let group := raw.extract (4 * i) (4 * i + 4)
    (#[``moves1, ``moves2, ``moves3, ``moves4][group.size - 1]!, group)
  nest calls (mkCIdent ``noMoves)

end Literal

/-- A list of positions, each written `⟨[left moves], [right moves]⟩` in numerals. -/
macro "positions% " "[" entries:term,* "]" : term => do
  let calls ← entries.getElems.mapM fun
    | `(⟨[$left:num,*], [$right:num,*]⟩) =>
      return (``Literal.position, #[← Literal.moves left, ← Literal.moves right])
    | entry => Lean.Macro.throwErrorAt entry "expected two lists of numerals"
  Literal.nest calls (← `(([] : List Position)))

end Inekoalaty.GameGraph
