open Lean in
/-- `seen`, with the given constants and all that they mention, directly or not. -/
partial def mentioned (env : Environment) (seen : NameSet) : List Name → NameSet
  | [] => seen
  | name :: rest =>
    if seen.contains name then mentioned env seen rest else
    let used := (env.find? name).elim [] (·.getUsedConstantsAsSet.toList)
    mentioned env (seen.insert name) (used ++ rest)

/-- All that gives the statements their meaning, beside this file and Lean's own `Init`. A claim
about a cell needs only the first. -/
def definingModules := [`Inekoalaty.Statement, `Inekoalaty.Game.Graph,
  `Inekoalaty.Loopy.Set, `Inekoalaty.Loopy.Basic, `Inekoalaty.Loopy.Outcome]

-- The proofs rest on the three standard axioms alone, and the statements on those modules alone.
open Lean in
run_meta do
  let env ← getEnv
  let names := (List.range claims).map fun i => Name.mkSimple s!"claim{i + 1}"
  for name in mentioned env {} names do
    if (← getConstInfo name).isAxiom && name ∉ [``propext, ``Classical.choice, ``Quot.sound] then
      throwError "a claim rests on the axiom {name}"
  let statements ← names.mapM fun name => return (← getConstInfo name).type.getUsedConstants.toList
  for name in mentioned env {} statements.flatten do
    if let some origin ← findModuleOf? name then
      if origin.getRoot != `Init && origin ∉ definingModules then
        throwError "a statement depends on {name}, from {origin}"
