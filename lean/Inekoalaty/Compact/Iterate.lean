import Inekoalaty.Key

/-!
# Long loops in the kernel

The kernel evaluates lazily, so a plain loop piles up work until its stack overflows. `iterate`
halves its count instead, and evaluates the state between the halves.
-/

namespace Inekoalaty.Compact

/-- `force x k` is `k x`, but makes the kernel evaluate `x` first. -/
class Strict (α : Type) where
  force {β : Type} : α → (α → β) → β
  force_eq {β : Type} (x : α) (k : α → β) : force x k = k x

export Strict (force force_eq)

instance : Strict Nat where
  force n k := n.casesOn (k 0) fun p => k p.succ
  force_eq n _ := by cases n <;> rfl

instance : Strict Bool where
  force b k := b.casesOn (k false) (k true)
  force_eq b _ := by cases b <;> rfl

instance : Strict Int where
  force i k := i.casesOn (force · fun n => k (.ofNat n)) (force · fun n => k (.negSucc n))
  force_eq i _ := by cases i <;> exact force_eq ..

/-- The lists of a loop are suffixes of literals, so finding the first cell evaluates them. -/
instance {α : Type} : Strict (List α) where
  force l k := l.casesOn (k []) fun x rest => k (x :: rest)
  force_eq l _ := by cases l <;> rfl

instance {α β : Type} [Strict α] [Strict β] : Strict (α × β) where
  force p k := p.casesOn fun x y => force x fun x => force y fun y => k (x, y)
  force_eq _ _ := by simp only [force_eq]

/-- A structure is evaluated by evaluating the tuple of its fields. -/
@[instance_reducible] def Strict.ofFields {α β : Type} [Strict β] (fields : α → β)
    (build : β → α) (inverse : ∀ x, build (fields x) = x := by intro; rfl) : Strict α where
  force x k := force (fields x) fun y => k (build y)
  force_eq _ _ := by rw [force_eq, inverse]

instance : Strict Carry := .ofFields (fun ⟨G, H⟩ => (G, H)) fun (G, H) => ⟨G, H⟩

variable {σ : Type} [Strict σ]

/-- Applies `step` `count` times, halving `count` at most `levels` times. -/
def iterateWithin (step : σ → σ) : (levels count : Nat) → σ → σ
  | 0, count, s => count.repeat step s
  | levels + 1, count, s =>
    bif count.ble 1 then count.repeat step s
    else force (count / 2) fun half =>
      force (iterateWithin step levels half s) (iterateWithin step levels (count - half))

/-- `Nat.repeat`, for the kernel. -/
def iterate (step : σ → σ) (count : Nat) (s : σ) : σ :=
  force count fun count => force s (iterateWithin step count count)

omit [Strict σ] in
private theorem repeat_add (step : σ → σ) (j : Nat) (s : σ) :
    ∀ k : Nat, k.repeat step (j.repeat step s) = (j + k).repeat step s
  | 0 => rfl
  | k + 1 => congrArg step (repeat_add step j s k)

theorem iterate_eq (step : σ → σ) (count : Nat) (s : σ) :
    iterate step count s = count.repeat step s := by
  suffices ∀ levels, iterateWithin step levels count s = count.repeat step s by
    simp only [iterate, force_eq, this]
  intro levels
  induction levels generalizing count s with
  | zero => rfl
  | succ levels ih =>
    simp only [iterateWithin, force_eq, ih, repeat_add,
      Nat.add_sub_cancel' (Nat.div_le_self count 2), Bool.cond_self]

/-- `test` holds of the first `count` states. -/
def allStates (step : σ → σ) (test : σ → Bool) (count : Nat) (s : σ) : Bool :=
  (iterate (fun (s, passed) => (step s, passed && test s)) count (s, true)).2

theorem allStates_sound {step : σ → σ} {test : σ → Bool} {count : Nat} {s : σ}
    (h : allStates step test count s = true) : ∀ k, k < count → test (k.repeat step s) = true := by
  have states (n : Nat) : n.repeat (fun (s, passed) => (step s, passed && test s)) (s, true) =
      (n.repeat step s, decide (∀ k, k < n → test (k.repeat step s) = true)) := by
    induction n with
    | zero => simp [Nat.repeat]
    | succ n ih => simp [Nat.repeat, ih, Nat.forall_lt_succ_right]
  simpa only [allStates, iterate_eq, states, decide_eq_true_eq] using h

end Inekoalaty.Compact
