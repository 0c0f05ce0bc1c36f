import Inekoalaty.GameStatement

/-!
# Sets as predicates

Core Lean has no sets. This is as much of them as the theory of games needs, with Mathlib's names
and notation.
-/

namespace Inekoalaty

universe u v

variable {α : Type u}

/-- The set of all that satisfy `P`, written `{x | P x}`. -/
def setOf (P : α → Prop) : Set α := P

@[inherit_doc setOf] scoped macro "{" x:ident " | " P:term "}" : term => `(setOf fun $x => $P)

@[inherit_doc setOf]
scoped macro "{" x:ident " : " type:term " | " P:term "}" : term => `(setOf fun $x : $type => $P)

namespace Set

/-- `-s` holds those whose negatives are in `s`. -/
instance [Neg α] : Neg (Set α) := ⟨fun s => {x | -x ∈ s}⟩

/-- The union of a family of sets, written `⋃ i, s i`. -/
def iUnion {ι : Sort v} (s : ι → Set α) : Set α := {x | ∃ i, x ∈ s i}

/-- The union of a set of sets, written `⋃₀ S`. -/
def sUnion (S : Set (Set α)) : Set α := {x | ∃ s ∈ S, x ∈ s}

@[ext] theorem ext {s t : Set α} (h : ∀ x, x ∈ s ↔ x ∈ t) : s = t := funext fun x => propext (h x)

@[simp] theorem mem_setOf {P : α → Prop} {x : α} : x ∈ setOf P ↔ P x := Iff.rfl

@[simp] theorem mem_neg [Neg α] {s : Set α} {x : α} : x ∈ -s ↔ -x ∈ s := Iff.rfl

end Set

@[inherit_doc Set.iUnion]
scoped macro "⋃ " binders:Lean.explicitBinders ", " s:term:60 : term =>
  return ⟨← Lean.expandExplicitBinders ``Set.iUnion binders s⟩

@[inherit_doc] scoped prefix:110 "⋃₀ " => Set.sUnion

end Inekoalaty
