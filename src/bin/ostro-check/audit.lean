section Audit
open Lean Elab

/-- `seen`, with the given constants and all that they mention, directly or not. -/
partial def mentioned (env : Environment) (seen : NameSet) : List Name → NameSet
  | [] => seen
  | name :: rest =>
    if seen.contains name then mentioned env seen rest else
    let used := (env.find? name).elim [] (·.getUsedConstantsAsSet.toList)
    mentioned env (seen.insert name) (used ++ rest)

/-- `term`, with the definitions of this file written out. -/
partial def writtenOut (here : Environment) (term : Expr) : Expr := term.replace fun part => do
  let name ← part.constName?
  guard !here.isImportedConst name
  return writtenOut here (← (← here.find? name).value?)

-- A claim is written as a declaration would be: its keyword, name, statement and proof.
syntax claim := rawIdent ident " : " term " := " ident

/-- Checks the claims that follow. Their statements are read here, where only the imports above have
a say. Their proofs are loaded apart, as bare terms, so no macro, notation or instance that comes
with a proof has any effect. -/
elab "#audit " claims:claim* : command => Command.liftTermElabM do
  let here ← getEnv
  let claims ← claims.mapM fun
    | `(claim| $_:ident $_ : $statement := $proof) => pure (statement, proof.getId)
    | _ => throwUnsupportedSyntax
  let meanings := here.imports.filter (·.module.getRoot != `Lean)
  let there ← importModules (meanings ++ claims.map ({ module := ·.2.getPrefix })) {}
  for (statement, proof) in claims do
    let expected := writtenOut here (← Term.elabTermAndSynthesize statement none)
    let some (.thmInfo _) := there.find? proof | throwErrorAt statement "{proof} is missing"
    -- A match takes the kernel few steps, but it could go on unfolding two unlike graphs for hours.
    let held := .thmDecl { name := `held, levelParams := [], type := expected, value := mkConst proof }
    unless (there.addDeclCore (maxHeartbeats := 3_000_000) (maxRecDepth := 0) held none).isOk do
      throwErrorAt statement "mismatch: {proof} proves something else"
  let modules := there.header.moduleNames.zip there.header.moduleData
  let generated := (modules.filter (·.1.getRoot == `Certificates)).flatMap (·.2.constNames)
  for name in mentioned there {} (claims.map (·.2) ++ generated).toList do
    if (there.find? name).all (·.isAxiom) && name ∉ [``propext, ``Classical.choice, ``Quot.sound] then
      throwError "a generated module rests on the axiom {name}"

end Audit
