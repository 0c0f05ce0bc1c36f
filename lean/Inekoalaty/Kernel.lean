/-!
# Steps that suit the kernel

The kernel evaluates lazily, and runs a bare recursor much faster than a compiled `match`. It takes
no stack to unfold a definition at the head of a term, so a loop whose steps end in `strict` or
`branch` can be long. It also remembers the value of each term, so a function whose arguments are
numerals is computed only once in a theorem.
-/

namespace Inekoalaty

variable {α : Type}

/-- `next n`, with `n` first reduced to a numeral. -/
noncomputable def strict (n : Nat) (next : Nat → α) : α :=
  Nat.rec (next 0) (fun n _ => next n) (Nat.succ n)

@[simp] theorem strict_eq (n : Nat) (next : Nat → α) : strict n next = next n := rfl

/-- `if test then yes else no`, in one step. -/
noncomputable def branch (test : Bool) (yes no : α) : α := Bool.rec no yes test

@[simp] theorem branch_eq (test : Bool) (yes no : α) :
    branch test yes no = if test then yes else no := by
  cases test <;> rfl

/-- `x` is in the list. -/
noncomputable def occurs (x : Nat) (xs : List Nat) : Bool :=
  List.rec false (fun y _ rest => branch (Nat.beq x y) true rest) xs

@[simp] theorem occurs_iff {x : Nat} : ∀ {xs : List Nat}, occurs x xs = true ↔ x ∈ xs
  | [] => by simp [occurs]
  | y :: xs => by rw [List.mem_cons, ← occurs_iff (xs := xs)]; simp [occurs]

end Inekoalaty
