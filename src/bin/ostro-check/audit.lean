open Lean in
/-- `seen`, with the given constants and all that they mention, directly or not. -/
partial def mentioned (env : Environment) (seen : NameSet) : List Name → NameSet
  | [] => seen
  | name :: rest =>
    if seen.contains name then mentioned env seen rest else
    let used := (env.find? name).elim [] (·.getUsedConstantsAsSet.toList)
    mentioned env (seen.insert name) (used ++ rest)

-- The proofs rest on the three standard axioms alone, and no generated module has a say in what
-- the statements mean.
open Lean in
run_meta do
  let env ← getEnv
  let names := (List.range claims).map fun i => Name.mkSimple s!"claim{i + 1}"
  for name in mentioned env {} names do
    if (← getConstInfo name).isAxiom && name ∉ [``propext, ``Classical.choice, ``Quot.sound] then
      throwError "a claim rests on the axiom {name}"
  let statements ← names.mapM fun name => return (← getConstInfo name).type.getUsedConstants.toList
  for name in mentioned env {} statements.flatten do
    if (← findModuleOf? name).any (·.getRoot == `Certificates) then
      throwError "a statement depends on {name}, from a generated module"
