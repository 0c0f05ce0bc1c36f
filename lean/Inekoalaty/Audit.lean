import Lean.Elab.Command

/-!
# The axiom audit

`#audit_axioms Inekoalaty Certificates` fails unless every declaration of the imported modules whose
names start with those prefixes rests on `propext`, `Classical.choice` and `Quot.sound` alone. So it
catches `sorry` and `native_decide`, which both leave an axiom behind.

It walks the declarations themselves. `Lean.collectAxioms`, which `#print axioms` uses, reads a
summary stored with each module instead, and that can miss an axiom in the type of a constructor.
-/

namespace Inekoalaty.Audit

open Lean Elab Command

/-- The three standard axioms. -/
def allowed : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- The constants that a declaration rests on directly. A type rests on its constructors. -/
def dependencies (info : ConstantInfo) : Array Name :=
  info.type.getUsedConstants ++ match info with
    | .defnInfo { value, .. } | .thmInfo { value, .. } | .opaqueInfo { value, .. } =>
      value.getUsedConstants
    | .inductInfo { ctors, all, .. } => (ctors ++ all).toArray
    | .recInfo { all, .. } => all.toArray
    | .axiomInfo _ | .ctorInfo _ | .quotInfo _ => #[]

/-- The declarations of the imported modules under `root`. -/
def declarations (env : Environment) (root : Name) : Array Name :=
  (env.header.moduleNames.zip env.header.moduleData).flatMap fun (name, data) =>
    if root.isPrefixOf name then data.constNames else #[]

/-- Each forbidden axiom that `roots` rest on, with the first root that does. All roots share one
walk, so a constant is visited once. -/
def offences (env : Environment) (roots : Array Name) : CommandElabM (Array (Name × Name)) := do
  let mut seen : Std.HashSet Name := {}
  let mut found := #[]
  for root in roots do
    let mut pending := #[root]
    while let some name := pending.back? do
      pending := pending.pop
      if seen.contains name then continue
      seen := seen.insert name
      let some info := env.find? name | throwError "{root} rests on {name}, which is not declared"
      if info.isAxiom && !allowed.contains name then found := found.push (root, name)
      pending := pending ++ dependencies info
  return found

/-- Fails if a declaration of an imported module under one of these prefixes rests on an axiom other
than the three standard ones, or if a prefix has no declaration to audit. -/
elab "#audit_axioms " prefixes:(colGt ident)+ : command => do
  let env ← getEnv
  let roots ← prefixes.flatMapM fun root => do
    let names := declarations env root.getId
    if names.isEmpty then
      throwErrorAt root "no imported module under {root.getId} declares anything"
    return names
  for (root, name) in ← offences env roots do
    logError m!"{root} rests on the forbidden axiom {name}"

end Inekoalaty.Audit
