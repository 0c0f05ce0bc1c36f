import Inekoalaty.Kernel
import Inekoalaty.Phase
import Inekoalaty.Place

/-!
# Quotients and places, for the kernel

`quotients` walks its lists for each look-up, and `place` unfolds to exponentially many steps. These
versions are equal to them, and stay quick for a thousand quotients and many thousands of places.
-/

namespace Inekoalaty

variable {α : Type}

/-! ## Looking up a quotient -/

/-- The quotients `pre ++ period`, packed into one number with the last at the low end. -/
structure Quotients where
  preLength : Nat
  periodLength : Nat
  /-- Each quotient takes this many bits. -/
  width : Nat
  packed : Nat
  deriving DecidableEq

namespace Quotients

/-- `List.foldl`, with each partial result evaluated. -/
private noncomputable def fold (step : Nat → Nat → Nat) (xs : List Nat) : Nat → Nat :=
  List.rec id (fun x _ rest sofar => strict (step sofar x) rest) xs

private theorem fold_eq (step : Nat → Nat → Nat) :
    ∀ xs sofar, fold step xs sofar = xs.foldl step sofar
  | [], _ => rfl
  | _ :: xs, _ => fold_eq step xs _

/-- Packs the lists. The kernel does this once in each theorem that looks up a quotient. -/
noncomputable def of (pre period : List Nat) : Quotients :=
  let width := (fold Nat.lor period (fold Nat.lor pre 0)).log2.succ
  let push (packed x : Nat) := (packed.shiftLeft width).add x
  ⟨fold (fun n _ => n.succ) pre 0, fold (fun n _ => n.succ) period 0, width,
    fold push period (fold push pre 0)⟩

variable (Q : Quotients) (pre period : List Nat)

/-- The number of phases. -/
def phases : Nat := Q.preLength.add Q.periodLength

/-- The quotient of phase `p`. -/
def ofPhase (p : Nat) : Nat :=
  (Q.packed.shiftRight (Q.width.mul (Q.phases.sub p.succ))).mod (Nat.pow 2 Q.width)

/-- The quotient of time `t`. -/
noncomputable def get (t : Nat) : Nat :=
  strict (branch (Q.preLength.ble t) (Q.preLength.add ((t.sub Q.preLength).mod Q.periodLength)) t)
    Q.ofPhase

@[simp] theorem preLength_of : (of pre period).preLength = pre.length := by simp [of, fold_eq]

@[simp] theorem periodLength_of : (of pre period).periodLength = period.length := by
  simp [of, fold_eq]

@[simp] theorem phases_of : (of pre period).phases = pre.length + period.length := by simp [phases]

private theorem le_foldr_lor {x : Nat} :
    ∀ {xs : List Nat}, x ∈ xs → x ≤ xs.foldr (fun y all => all ||| y) 0
  | _ :: _, .head _ => Nat.right_le_or
  | _ :: _, .tail _ mem => Nat.le_trans (le_foldr_lor mem) Nat.left_le_or

private theorem unpack {width : Nat} : ∀ {xs : List Nat}, (∀ x ∈ xs, x < 2 ^ width) → ∀ i,
    xs.foldr (fun x packed => packed <<< width + x) 0 >>> (width * i) % 2 ^ width = xs.getD i 0
  | [], _, _ => by simp
  | x :: _, fit, 0 => by simp [Nat.shiftLeft_eq, Nat.mod_eq_of_lt (fit x List.mem_cons_self)]
  | x :: xs, fit, i + 1 => by
    rw [List.forall_mem_cons] at fit
    rw [List.getD_cons_succ, ← unpack fit.2 i, List.foldr_cons, Nat.mul_succ, Nat.add_comm _ width,
      Nat.shiftRight_add, Nat.shiftLeft_eq, Nat.shiftRight_eq_div_pow _ width, Nat.add_comm _ x,
      Nat.add_mul_div_right _ _ (Nat.two_pow_pos _), Nat.div_eq_of_lt fit.1, Nat.zero_add]

variable {pre period}

private theorem ofPhase_of {p : Nat} (isPhase : p < (pre ++ period).length) :
    (of pre period).ofPhase p = (pre ++ period).getD p 0 := by
  rw [ofPhase, phases_of, ← List.length_append]
  simp only [of, fold_eq, ← List.foldl_append]
  generalize pre ++ period = all at *
  simp only [List.foldl_eq_foldr_reverse]
  refine (unpack (fun _ mem => Nat.lt_of_le_of_lt (le_foldr_lor mem) Nat.lt_log2_self) _).trans ?_
  exact congrArg (Option.getD · 0) (List.getElem?_reverse' (by rw [Nat.sub_eq]; omega))

theorem get_of (nonempty : period ≠ []) : (of pre period).get = quotients pre period := by
  funext t
  rw [quotients_eq_getD, ← ofPhase_of (List.length_append ▸ phase_lt nonempty t)]
  simp only [get, phase, strict_eq, branch_eq, preLength_of, periodLength_of, Nat.ble_eq,
    ← Nat.not_lt, ite_not]
  rfl

end Quotients

/-! ## Climbing the places -/

noncomputable instance : Strict Carry := .ofFields (fun ⟨G, H⟩ => (G, H)) fun (G, H) => ⟨G, H⟩

/-- Takes `n` steps of the recurrence of the places from its terms `k` and `k - 1`, which are `q` and
`before`, and hands on the last two terms. -/
noncomputable def climb (a : Nat → Nat) (next : Nat → Nat → α) (n : Nat) : (k q before : Nat) → α :=
  Nat.rec (fun _ => next) (fun _ higher k q before =>
    strict (Nat.add (Nat.mul (a k) q) before) fun above =>
      strict (Nat.succ k) fun k => higher k above q) n

variable {a : Nat → Nat}

/-- `climb` follows any sequence `x` that obeys the recurrence. -/
theorem climb_eq {x : Nat → Nat} (recurrence : ∀ k, x (k + 2) = a k * x (k + 1) + x k)
    (next : Nat → Nat → α) :
    ∀ n k, climb a next n k (x (k + 1)) (x k) = next (x (k + n + 1)) (x (k + n))
  | 0, _ => rfl
  | n + 1, k => by
    rw [← Nat.add_assoc, Nat.add_right_comm k n, ← climb_eq recurrence next n (k + 1), recurrence]
    rfl

theorem climb_place (next : Nat → Nat → α) (n : Nat) :
    climb a next n 0 1 0 = next (place a n) (placeBefore a n) := by
  simpa using climb_eq (x := placeBefore a) (place_succ a) next n 0

end Inekoalaty
