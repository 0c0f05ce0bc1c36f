import Inekoalaty.Kernel
import Inekoalaty.Statement

/-!
# Long loops for the kernel

Fooling inputs run to tens of thousands of digits. So each loop here hands its state on to a
continuation, through `strict` or `branch`.
-/

namespace Inekoalaty.Refutation

variable {α : Type}

/-- `test` holds at `0 … n - 1`. -/
noncomputable def holdsBelow (test : Nat → Bool) (n : Nat) : Bool :=
  Nat.rec true (fun j rest => branch (test j) rest false) n

theorem holdsBelow_sound {test : Nat → Bool} :
    ∀ {n}, holdsBelow test n = true → ∀ j, j < n → test j = true
  | n + 1, h, j, below => by
    have : test n = true ∧ holdsBelow test n = true := by simpa [holdsBelow] using h
    rcases Nat.lt_succ_iff_lt_or_eq.mp below with below | rfl
    · exact holdsBelow_sound this.2 j below
    · exact this.1

/-- `n + xs.length`. -/
noncomputable def addLength (xs : List Nat) : Nat → Nat :=
  List.rec (fun n => n) (fun _ _ rest n => strict (Nat.succ n) rest) xs

@[simp] theorem addLength_eq : ∀ (xs : List Nat) (n : Nat), addLength xs n = n + xs.length
  | [], _ => rfl
  | _ :: xs, n => (addLength_eq xs (n + 1)).trans (Nat.add_right_comm ..)

/-- `xs.drop n`. -/
noncomputable def skip (xs : List Nat) : Nat → List Nat :=
  List.rec (fun _ => [])
    (fun x xs rest n => branch (Nat.beq n 0) (x :: xs) (strict (Nat.sub n 1) rest)) xs

@[simp] theorem skip_eq : ∀ (xs : List Nat) (n : Nat), skip xs n = xs.drop n
  | [], _ => List.drop_nil.symm
  | _ :: _, 0 => rfl
  | _ :: xs, n + 1 => skip_eq xs n

/-- `xs.getD i 0`. Neighbouring entries share most of their walk along the list. -/
noncomputable def entry (xs : List Nat) (i : Nat) : Nat :=
  strict (Nat.mul 32 (Nat.div i 32)) fun start => (skip (skip xs start) (Nat.mod i 32)).headD 0

@[simp] theorem entry_eq (xs : List Nat) (i : Nat) : entry xs i = xs.getD i 0 := by
  have split : Nat.mul 32 (Nat.div i 32) + Nat.mod i 32 = i := Nat.div_add_mod i 32
  simp only [entry, strict_eq, skip_eq, List.drop_drop, split]
  simp

/-- `next (quotients pre period)`, with a function that is quick even if the lists are long. -/
noncomputable def withQuotients (pre period : List Nat) (next : (Nat → Nat) → α) : α :=
  strict (addLength pre 0) fun s => strict (addLength period 0) fun p => next fun j =>
    branch (Nat.ble s j) (strict (Nat.mod (Nat.sub j s) p) (entry period)) (entry pre j)

@[simp] theorem withQuotients_eq (pre period : List Nat) (next : (Nat → Nat) → α) :
    withQuotients pre period next = next (quotients pre period) := by
  refine congrArg next (funext fun j => ?_)
  simp only [quotients, branch_eq, strict_eq, entry_eq, addLength_eq, Nat.zero_add, Nat.ble_eq,
    ← Nat.not_lt, ite_not]
  rfl

end Inekoalaty.Refutation
