import Inekoalaty.Statement

/-!
# Keys and the key map

After its move at time `t` a reader has read digits `0 … t + c`, of value `N`, and written digits
`0 … t`, of value `E`. What it still owes, `m N - E`, is `G q_t + H q_{t-1}` for its carry `(G, H)`.
A key is a carry with a flag, `full`, which says that the last digit read was zero, so that the
next may be as large as its quotient.
-/

namespace Inekoalaty

/-- A lattice point `G q_t + H q_{t-1}`, in the coordinates of some time `t`. -/
@[ext] structure Carry where
  G : Int
  H : Int
  deriving DecidableEq

namespace Carry

instance : Add Carry := ⟨fun v w => ⟨v.G + w.G, v.H + w.H⟩⟩
instance : Sub Carry := ⟨fun v w => ⟨v.G - w.G, v.H - w.H⟩⟩
instance : SMul Int Carry := ⟨fun k v => ⟨k * v.G, k * v.H⟩⟩

@[simp] theorem add_G (v w : Carry) : (v + w).G = v.G + w.G := rfl
@[simp] theorem add_H (v w : Carry) : (v + w).H = v.H + w.H := rfl
@[simp] theorem sub_G (v w : Carry) : (v - w).G = v.G - w.G := rfl
@[simp] theorem sub_H (v w : Carry) : (v - w).H = v.H - w.H := rfl
@[simp] theorem smul_G (k : Int) (v : Carry) : (k • v).G = k * v.G := rfl
@[simp] theorem smul_H (k : Int) (v : Carry) : (k • v).H = k * v.H := rfl

/-- The opposite point. -/
def neg (v : Carry) : Carry := ⟨-v.G, -v.H⟩

@[simp] theorem neg_G (v : Carry) : v.neg.G = -v.G := rfl
@[simp] theorem neg_H (v : Carry) : v.neg.H = -v.H := rfl
@[simp] theorem neg_neg (v : Carry) : v.neg.neg = v := by ext <;> exact Int.neg_neg _

/-- The same point in the coordinates of time `t + 1`. -/
def rebase (a : Nat → Nat) (t : Nat) (v : Carry) : Carry := ⟨v.H, v.G - a t * v.H⟩

/-- The carry left by writing the digit `e`. -/
def write (v : Carry) (e : Nat) : Carry := ⟨v.G - e, v.H⟩

variable {a : Nat → Nat} {t : Nat}

theorem rebase_add (v w : Carry) : (v + w).rebase a t = v.rebase a t + w.rebase a t := by
  ext <;> simp [rebase, Int.mul_add]; omega

theorem rebase_sub (v w : Carry) : (v - w).rebase a t = v.rebase a t - w.rebase a t := by
  ext <;> simp [rebase, Int.mul_sub]; omega

theorem rebase_smul (k : Int) (v : Carry) : (k • v).rebase a t = k • v.rebase a t := by
  ext <;> simp [rebase, Int.mul_sub, Int.mul_left_comm]

theorem rebase_neg (v : Carry) : v.neg.rebase a t = (v.rebase a t).neg := by
  ext <;> simp [rebase, Int.mul_neg]; omega

end Carry

/-- The place `q_{t+k}` in the coordinates of time `t`. -/
def ahead (a : Nat → Nat) (t : Nat) : Nat → Carry
  | 0 => ⟨1, 0⟩
  | 1 => ⟨a t, 1⟩
  | k + 2 => (a (t + k + 1) : Int) • ahead a t (k + 1) + ahead a t k

/-- `d` may be the digit at place `t + c + 1`, after a key of time `t` with this flag. -/
def IsReply (a : Nat → Nat) (c t : Nat) (full : Bool) (d : Nat) : Prop :=
  d < a (t + c + 1) + full.toNat

/-- The key map: from the carry after the move at `t` and the reply `d`, the carry before the move
at `t + 1`. -/
def afterReply (a : Nat → Nat) (m c t : Nat) (v : Carry) (d : Nat) : Carry :=
  (v + ((m : Int) * d) • ahead a t (c + 1)).rebase a t

/-- The pre-reads, the digits `0 … c`, are the numbers below `q_{c+1}`. Their last digit is zero
when they are below `q_c`. -/
def preReadFull (a : Nat → Nat) (c N : Nat) : Bool := N < place a c

/-- The carry of the pre-read `N` after the move `e`. The lift `H` is free, as `q_{-1} = 0`. -/
def landing (m N e : Nat) (H : Int) : Carry := Carry.write ⟨(m : Int) * N, H⟩ e

/-- The first time that has the same future quotients as `t`. -/
def phase (pre period : List Nat) (t : Nat) : Nat :=
  if t < pre.length then t else pre.length + (t - pre.length) % period.length

end Inekoalaty
