import Inekoalaty.Kernel

/-!
# Loops over lists, for the kernel

The kernel nests one call deeper for each recursor that it meets straight after another. So every
step here ends in `both` or a constructor, and long lists are safe.
-/

namespace Inekoalaty.GameGraph

variable {α : Type}

/-- `a && b`. -/
noncomputable def both (a b : Bool) : Bool := Bool.rec false b a

/-- `List.all`. -/
noncomputable def every (test : Nat → Bool) (list : List Nat) : Bool :=
  List.rec true (fun j _ rest => both (test j) rest) list

/-- `List.isEqv`. -/
noncomputable def pairwise (test : α → α → Bool) (list : List α) : List α → Bool :=
  List.rec (fun other => List.rec true (fun _ _ _ => false) other)
    (fun a _ rest other => List.rec false (fun b more _ => both (test a b) (rest more)) other) list

/-- `List.flatten`. -/
noncomputable def join (lists : List (List α)) : List α :=
  List.rec [] (fun list _ back => List.rec back (fun a _ rest => a :: rest) list) lists

@[simp] theorem both_iff {a b : Bool} : both a b = true ↔ a = true ∧ b = true := by
  cases a <;> simp [both]

@[simp] theorem every_iff {test : Nat → Bool} {list : List Nat} :
    every test list = true ↔ ∀ j ∈ list, test j = true := by
  induction list with
  | nil => simp [every]
  | cons j rest ih => rw [List.forall_mem_cons, ← ih]; exact both_iff

@[simp] theorem join_eq (lists : List (List α)) : join lists = lists.flatten := by
  induction lists with
  | nil => rfl
  | cons list lists ih =>
    induction list with
    | nil => exact ih
    | cons a _ ih => exact congrArg (a :: ·) ih

theorem eq_of_pairwise {test : α → α → Bool} (sound : ∀ a b, test a b = true → a = b) :
    ∀ list other, pairwise test list other = true → list = other
  | [], [], _ => rfl
  | [], _ :: _, h | _ :: _, [], h => nomatch h
  | a :: rest, b :: more, h => by
    obtain ⟨head, tail⟩ := both_iff.1 h
    rw [sound a b head, eq_of_pairwise sound rest more tail]

end Inekoalaty.GameGraph
