import Inekoalaty.Game.Graph
import Inekoalaty.Kernel

/-!
# Reading tables in the kernel

A check spends its time reading numbers from tables. Each function `with…` here does once what all
reads of a table share, and hands `use` a reader that takes a few operations on numerals. The kernel
remembers each page that it has found, so it walks the tree once for a page, not once for a number.
-/

noncomputable section

namespace Inekoalaty.GameGraph

/-- `Pages.get`, by the bare recursor. -/
def Pages.find (pages : Pages) (q : Nat) : Nat :=
  Pages.rec (fun numeral => numeral)
    (fun pivot _ _ low high => Bool.rec low high (Nat.ble pivot q)) pages

@[simp] theorem Pages.find_eq (pages : Pages) (q : Nat) : pages.find q = pages.get q := by
  induction pages with
  | page => rfl
  | split pivot low high ihLow ihHigh =>
    rw [get, ← ihLow, ← ihHigh]
    exact (branch_eq ..).trans (by by_cases q < pivot <;> simp [*, Nat.not_le.2, Nat.not_lt.1, find])

/-- `i < j`, in fewer steps than `Nat.blt` takes. -/
def below (i j : Nat) : Bool := Nat.ble (Nat.succ i) j

@[simp] theorem below_iff {i j : Nat} : below i j = true ↔ i < j := Nat.ble_eq ▸ Iff.rfl

/-- Reads numbers of `width` bits from the numerals `page 0`, `page 1`, …. The recursor makes a
numeral of the page's number, as `strict` would in more steps. -/
def withPages (width : Nat) (page : Nat → Nat) (use : (Nat → Nat) → Bool) : Bool :=
  strict width fun width => strict (2 ^ width - 1) fun mask => use fun k =>
    Nat.land (Nat.shiftRight (Nat.rec (page 0) (fun q _ => page (Nat.succ q)) (Nat.div k (nat_lit 512)))
      (Nat.mul width (Nat.mod k (nat_lit 512)))) mask

theorem withPages_eq (width : Nat) (page : Nat → Nat) (use : (Nat → Nat) → Bool) :
    withPages width page use = use fun k => page (k / 512) >>> (width * (k % 512)) % 2 ^ width := by
  have found (q : Nat) : Nat.rec (page 0) (fun q _ => page (Nat.succ q)) q = page q := by
    cases q <;> rfl
  simp only [withPages, strict_eq, found, ← Nat.and_two_pow_sub_one_eq_mod]
  rfl

namespace Table

variable (table : Table) (use : (Nat → Nat) → Bool)

/-- Reads the table anywhere. -/
def withGet : Bool := table.rec fun width pages => withPages width pages.find use

@[simp] theorem withGet_eq : table.withGet use = use table.get := by
  simp only [withGet, withPages_eq, Pages.find_eq]
  rfl

/-- The table, with zeros from number `size` on. -/
def getBelow (size k : Nat) : Nat := if k < size then table.get k else 0

/-- Reads `getBelow`. The zeros go into the pages, so a read needs no test. -/
def withGetBelow (size : Nat) (use : (Nat → Nat) → Bool) : Bool :=
  table.rec fun width pages => withPages width
    (fun q => branch (Nat.ble (Nat.mul (Nat.succ q) 512) size) (pages.find q)
      (pages.find q % 2 ^ (width * (size - q * 512)))) use

@[simp] theorem withGetBelow_eq (size : Nat) :
    table.withGetBelow size use = use (table.getBelow size) := by
  simp only [withGetBelow, withPages_eq, Pages.find_eq, branch_eq, Nat.ble_eq, Nat.mul_eq]
  refine congrArg use (funext fun k => ?_)
  unfold getBelow get
  split
  · rw [if_pos (by omega)]
  refine Nat.eq_of_testBit_eq fun bit => ?_
  split
  · have := Nat.mul_le_mul_left table.width (show k % 512 + 1 ≤ size - k / 512 * 512 by omega)
    simp only [Nat.testBit_mod_two_pow, Nat.testBit_shiftRight]
    grind
  · have := Nat.mul_le_mul_left table.width (show size - k / 512 * 512 ≤ k % 512 by omega)
    simp only [Nat.testBit_mod_two_pow, Nat.testBit_shiftRight, Nat.zero_testBit]
    grind

/-- The numbers from `start` to the end of its page. -/
def window (start k : Nat) : Nat :=
  table.pages.get (start / 512) >>> (table.width * (start % 512)) >>> (table.width * k) %
    2 ^ table.width

theorem window_eq {start k : Nat} (samePage : start % 512 + k < 512) :
    table.window start k = table.get (start + k) := by
  rw [window, get, ← Nat.shiftRight_add, ← Nat.mul_add,
    show (start + k) / 512 = start / 512 by omega, show (start + k) % 512 = start % 512 + k by omega]

/-- Reads a `window`, which takes no search for the page. -/
def withWindow (start : Nat) (use : (Nat → Nat) → Bool) : Bool :=
  table.rec fun width pages => strict width fun width => strict (2 ^ width - 1) fun mask =>
    strict (pages.find (start / 512) >>> (width * (start % 512))) fun numeral =>
      use fun k => Nat.land (Nat.shiftRight numeral (Nat.mul width k)) mask

@[simp] theorem withWindow_eq (start : Nat) :
    table.withWindow start use = use (table.window start) := by
  simp only [withWindow, strict_eq, Pages.find_eq]
  exact congrArg use (funext fun _ => Nat.and_two_pow_sub_one_eq_mod ..)

end Table

/-- Reads how many moves a position has, and where each leads. -/
def Moves.withGet (moves : Moves) (use : (count : Nat → Nat) → (target : Nat → Nat → Nat) → Bool) :
    Bool :=
  moves.first.withGet fun first => moves.count.withGet fun count =>
    moves.targets.withGet fun target => use count fun i k => target (Nat.add (first i) k)

@[simp] theorem Moves.withGet_eq (moves : Moves) (use : (Nat → Nat) → (Nat → Nat → Nat) → Bool) :
    moves.withGet use = use moves.count.get moves.target := by
  simp only [withGet, Table.withGet_eq]
  rfl

end Inekoalaty.GameGraph
