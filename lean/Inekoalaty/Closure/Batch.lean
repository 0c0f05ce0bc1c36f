import Inekoalaty.Closure.Lanes
import Inekoalaty.Closure.Strip

/-!
# A page of moves at once

A batch is a vector of carries, each with a move. Since at most two neighbouring moves are valid, it
is enough to look at the chosen move and the one on either side of it. The chosen one must lead to a
valid key of S, and each of the others to a key of S or to an invalid one. Within a narrow strip `G`
determines `H`, so only `G` is looked up.
-/

namespace Inekoalaty.Closure

open Frame

namespace Strip

variable (s : Strip) (F : Frame)

/-- The strip is narrow, and no number that is compared overflows a lane. -/
structure Fits (half : Nat) : Prop where
  narrow : s.Narrow
  quotient_le : s.quotient ≤ s.limit
  /-- A lane has room for the carries. -/
  room : 2 ^ half + 2 * s.limit < (Frame.mk half 0).top
  /-- It has room for their heights too. -/
  headroom : s.Q * s.limit + s.P * (s.quotient + s.limit) + s.low + s.high + s.P + 1 <
    (Frame.mk half 0).top

/-- The test that the strip `Fits`. -/
def fits (half : Nat) : Bool :=
  let top := (Frame.mk half 0).top
  let highest := (s.Q.mul s.limit).add (s.P.mul (s.quotient.add s.limit))
  ((s.quotient.mul s.P).ble s.Q && (s.seam.ble s.P &&
    (s.high.succ.ble ((s.low.add s.P).add s.seam) && Nat.ble 1 s.quotient))) &&
  (s.quotient.ble s.limit && (((Nat.pow 2 half).add (Nat.mul 2 s.limit)).succ.ble top &&
    (((highest.add s.low).add s.high).add s.P).succ.succ.ble top))

theorem fits_sound {s : Strip} {half : Nat} (h : s.fits half = true) : s.Fits half := by
  simp only [fits, Bool.and_eq_true, Nat.ble_eq] at h
  obtain ⟨⟨seam_nonneg, seam_le, thin, quotient_pos⟩, quotient_le, room, headroom⟩ := h
  exact ⟨⟨seam_nonneg, seam_le, thin, quotient_pos⟩, quotient_le, room, headroom⟩

/-- The heights of the carries `(G - moves, H)`. -/
def heights (G H moves : Nat) : Nat :=
  (s.Q.mul H).add (s.P.mul ((moves.add (F.const s.limit)).sub G))

/-- All the carries `(G - moves, H)` are within the limits and lie in the strip. -/
def holdsAll (G H moves : Nat) : Bool :=
  F.all (F.le G (F.const s.limit)) && F.all (F.le H (F.const s.limit)) &&
  F.all (F.le moves (F.const s.quotient)) &&
  F.all ((F.le (F.const s.low) (s.heights F G H moves)).land
    (F.le (s.heights F G H moves) (F.const s.high)))

/-- What `holdsAll` shows of the vectors of `g`, `h` and `e`. -/
structure HoldsAll (G H moves : Nat) (g h e : Nat → Nat) : Prop where
  carries : F.Vector G g s.limit
  heights : ∃ y, F.Vector (s.heights F G H moves) y (s.Q * s.limit + s.P * (s.quotient + s.limit)) ∧
    ∀ i, i < F.count → y i = s.height ((Carry.mk (g i) (h i)).write (e i))
  moves : F.Vector moves e s.quotient
  holds : ∀ i, i < F.count → s.Holds ((Carry.mk (g i) (h i)).write (e i))

variable {s F}

theorem holdsAll_sound {G H moves bG bH bE : Nat} {g h e : Nat → Nat} (fits : s.Fits F.half)
    (hG : F.Vector G g bG) (hH : F.Vector H h bH) (hE : F.Vector moves e bE)
    (small : bG < F.top ∧ bH < F.top ∧ bE < F.top) (passed : s.holdsAll F G H moves = true) :
    s.HoldsAll F G H moves g h e := by
  obtain ⟨-, quotient, (room : _ < F.top), (headroom : _ < F.top)⟩ := fits
  have := Nat.two_pow_pos F.half
  have wide := half_pos room
  simp only [holdsAll, Bool.and_eq_true] at passed
  obtain ⟨⟨⟨G_within, H_within⟩, moves_within⟩, inStrip⟩ := passed
  replace hG := hG.tighten G_within
  replace hE := hE.tighten moves_within
  have within (i) (hi : i < F.count) := Nat.le_add_left_of_le (k := e i) (hG.le_bound i hi)
  have hY := ((hH.tighten H_within).scale s.Q).add
    (((hE.add (.const wide s.limit)).sub hG within).scale s.P)
  have height (i) (hi : i < F.count) : (s.Q * h i + s.P * (e i + s.limit - g i) : Nat) =
      s.height ((Carry.mk (g i) (h i)).write (e i)) := by
    have := within i hi
    rw [height, Int.natCast_add, Int.natCast_mul, Int.natCast_mul]
    congr 2
    simp only [Carry.write]
    omega
  refine ⟨hG, ⟨_, hY, height⟩, hE, fun i hi => ?_⟩
  rw [Holds, ← height i hi, Int.ofNat_le, Int.ofNat_le]
  exact (((Vector.const wide s.low).le hY).and (hY.le (.const wide s.high))).all wide
    inStrip i hi

end Strip

/-- Carries before a move, the moves, and for each a pair of neighbouring keys of S. -/
structure Batch where
  frame : Frame
  strip : Strip
  G : Nat
  H : Nat
  moves : Nat
  pairs : Nat

namespace Batch

variable (b : Batch)

/-- The heights after the chosen moves. -/
def heights : Nat := b.strip.heights b.frame b.G b.H b.moves

/-- The carries from which the moves lead to the first keys of the pairs. -/
def firsts : Nat := (b.frame.lows b.pairs).add b.moves

/-- The same for the second keys. -/
def seconds : Nat := (b.frame.highs b.pairs).add b.moves

/-- Marks the moves that lead to the first key of their pair. -/
def isFirst : Nat := b.frame.eq b.G b.firsts

/-- Marks the moves that lead to the second key of their pair. -/
def isSecond : Nat := b.frame.eq b.G b.seconds

/-- Marks the pairs whose keys are `gap` apart. -/
def apart (gap : Nat) : Nat := b.frame.eq (b.firsts.add (b.frame.const gap)) b.seconds

/-- Marks the keys that leave the strip when raised by `step`. -/
def nearHigh (step : Nat) : Nat :=
  b.frame.le (b.frame.const b.strip.high.succ) (b.heights.add (b.frame.const step))

/-- Marks the keys that leave the strip when lowered by `step`. -/
def nearLow (step : Nat) : Nat :=
  b.frame.le (b.heights.add (b.frame.const 1)) (b.frame.const (b.strip.low.add step))

/-- Each move leads to a valid key of S, and so does every other valid move. -/
def movesClosed : Bool :=
  b.strip.holdsAll b.frame b.G b.H b.moves && b.frame.all (b.isFirst.lor b.isSecond) &&
  b.frame.all ((b.frame.le (b.frame.const b.strip.quotient) b.moves).lor
    ((b.nearHigh b.strip.P).lor (b.isSecond.land (b.apart 1)))) &&
  b.frame.all ((b.frame.le b.moves (b.frame.const 0)).lor
    ((b.nearLow b.strip.P).lor (b.isFirst.land (b.apart 1))))

/-- So does every valid move of another lift. -/
def liftsClosed : Bool :=
  b.frame.all ((b.frame.le (b.moves.add (b.frame.const 1)) (b.frame.const b.strip.quotient)).lor
    ((b.nearHigh b.strip.seam).lor (b.isFirst.land (b.apart b.strip.quotient)))) &&
  b.frame.all ((b.frame.le (b.frame.const 1) b.moves).lor
    ((b.nearLow b.strip.seam).lor (b.isSecond.land (b.apart b.strip.quotient))))

end Batch

namespace Strip

/-- The move `e` from `v` leads to a key of the strip that is `listed`, by its `G`. So do the moves
next to it, unless they leave the strip. -/
structure Settles (s : Strip) (listed : Int → Prop) (v : Carry) (e : Nat) : Prop where
  bounded : 0 ≤ v.G ∧ v.G ≤ s.limit
  move_le : e ≤ s.quotient
  holds : s.Holds (v.write e)
  chosen : listed (v.G - e)
  above : s.quotient ≤ e ∨ s.high < s.height (v.write e) + s.P ∨ listed (v.G - e - 1)
  below : e ≤ 0 ∨ s.height (v.write e) < s.low + s.P ∨ listed (v.G - e + 1)

/-- The same for the neighbours that belong to another lift. -/
structure SettlesLifts (s : Strip) (listed : Int → Prop) (v : Carry) (e : Nat) : Prop where
  above : e < s.quotient ∨ s.high < s.height (v.write e) + s.seam ∨ listed (v.G - e + s.quotient)
  below : 0 < e ∨ s.height (v.write e) < s.low + s.seam ∨ listed (v.G - e - s.quotient)

variable {s : Strip} {listed : Int → Prop} {v : Carry} {e e' : Nat} {H : Int}

/-- Every move into the strip is listed: any with the same lift, and any at all if lifts are settled. -/
theorem Settles.closed (h : s.Settles listed v e) (narrow : s.Narrow)
    (lifts : H = v.H ∨ s.SettlesLifts listed v e) (he' : e' ≤ s.quotient)
    (holds : s.Holds ((Carry.mk v.G H).write e')) : listed (v.G - e') := by
  have rise := height_write (s := s) (v := v) (H := H) (e := e) (e' := e')
  have seam := narrow.seam_eq
  have ⟨low, high⟩ := holds
  have near {G : Int} (h : listed G) (same : G = v.G - e' := by omega) : listed (v.G - e') := same ▸ h
  obtain ⟨rfl, rfl⟩ | later | earlier : H = v.H ∧ e' = e ∨ (v.H < H ∨ H = v.H ∧ e < e') ∨
      (H < v.H ∨ v.H = H ∧ e' < e) := by omega
  · exact h.chosen
  · obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl, rfl⟩ := narrow.next h.move_le later h.holds holds
    · simp only [Int.mul_sub, Int.natCast_add, Int.mul_add] at rise
      exact near ((h.above.resolve_left (by omega)).resolve_left (by omega))
    · simp only [Int.mul_sub, Int.mul_add] at rise
      exact near (((lifts.resolve_left (by omega)).above.resolve_left (by omega)).resolve_left
        (by omega))
  · obtain ⟨same, rfl⟩ | ⟨next, rfl, rfl⟩ :=
      narrow.next (v := ⟨v.G, H⟩) he' earlier holds h.holds
    · simp only [same, Int.mul_sub, Int.natCast_add, Int.mul_add] at rise
      exact near ((h.below.resolve_left (by omega)).resolve_left (by omega))
    · dsimp only at next
      simp only [next, Int.mul_sub, Int.mul_add] at rise
      exact near (((lifts.resolve_left (by omega)).below.resolve_left (by omega)).resolve_left
        (by omega))

end Strip

namespace Batch

/-- The vectors of the batch hold the carries `(g i, h i)` and the moves `e i`, and its pairs are
`listed`. -/
structure Denotes (b : Batch) (listed : Int → Prop) (g h e : Nat → Nat) : Prop where
  fits : b.strip.Fits b.frame.half
  G : ∃ bound, b.frame.Vector b.G g bound ∧ bound < b.frame.top
  H : ∃ bound, b.frame.Vector b.H h bound ∧ bound < b.frame.top
  moves : b.frame.Vector b.moves e (2 ^ b.frame.half)
  pairs : ∀ i, i < b.frame.count →
    listed (low b.frame.half b.pairs i) ∧ listed (high b.frame.half b.pairs i)

variable {b : Batch} {listed : Int → Prop} {g h e : Nat → Nat}

theorem Denotes.holdsAll (d : b.Denotes listed g h e) (passed : b.movesClosed = true) :
    b.strip.HoldsAll b.frame b.G b.H b.moves g h e := by
  obtain ⟨_, hG, smallG⟩ := d.G
  obtain ⟨_, hH, smallH⟩ := d.H
  simp only [movesClosed, Bool.and_eq_true] at passed
  obtain ⟨⟨⟨valid, -⟩, -⟩, -⟩ := passed
  exact Strip.holdsAll_sound d.fits hG hH d.moves
    ⟨smallG, smallH, Nat.lt_of_add_right_lt d.fits.room⟩ valid

section

variable (d : b.Denotes listed g h e) (all : b.strip.HoldsAll b.frame b.G b.H b.moves g h e)
include d all

/-- What the marks about pairs show. -/
theorem Denotes.marks_pairs {gap : Nat} (small : gap ≤ b.strip.quotient) :
    b.frame.Marks (b.isFirst.lor b.isSecond) (fun i => listed (g i - e i)) ∧
    b.frame.Marks (b.isFirst.land (b.apart gap)) (fun i => listed (g i - e i + gap)) ∧
    b.frame.Marks (b.isSecond.land (b.apart gap)) (fun i => listed (g i - e i - gap)) := by
  obtain ⟨-, quotient, (room : _ < b.frame.top), -⟩ := d.fits
  have := Nat.two_pow_pos b.frame.half
  have wide := half_pos room
  have firsts := (Vector.lows wide b.pairs).add all.moves
  have seconds := (Vector.highs wide b.pairs).add all.moves
  have isFirst := all.carries.eq firsts
  have isSecond := all.carries.eq seconds
  have apart := (firsts.add (.const wide gap)).eq seconds
  have like {G G' : Int} (h : listed G) (same : G = G' := by omega) : listed G' := same ▸ h
  exact ⟨(isFirst.or isSecond).mono fun i hi either =>
      either.elim (fun _ => like (d.pairs i hi).1) (fun _ => like (d.pairs i hi).2),
    (isFirst.and apart).mono fun i hi _ => like (d.pairs i hi).2,
    (isSecond.and apart).mono fun i hi _ => like (d.pairs i hi).1⟩

/-- What the marks about heights show. -/
theorem Denotes.marks_heights {step : Nat} (small : step ≤ b.strip.P) :
    b.frame.Marks (b.nearHigh step)
      (fun i => b.strip.high < b.strip.height ((Carry.mk (g i) (h i)).write (e i)) + step) ∧
    b.frame.Marks (b.nearLow step)
      (fun i => b.strip.height ((Carry.mk (g i) (h i)).write (e i)) < b.strip.low + step) := by
  obtain ⟨-, -, -, (room : _ < b.frame.top)⟩ := d.fits
  have wide := half_pos room
  obtain ⟨y, hY, height⟩ := all.heights
  exact ⟨((Vector.const wide (b.strip.high + 1)).le (hY.add (.const wide step))).mono
      fun i hi _ => by have := height i hi; omega,
    ((hY.add (.const wide 1)).le (.const wide (b.strip.low + step))).mono
      fun i hi _ => by have := height i hi; omega⟩

end

theorem Denotes.settles (d : b.Denotes listed g h e) (passed : b.movesClosed = true) {i : Nat}
    (hi : i < b.frame.count) : b.strip.Settles listed ⟨g i, h i⟩ (e i) := by
  have all := d.holdsAll passed
  obtain ⟨narrow, quotient, (room : _ < b.frame.top), -⟩ := d.fits
  have := Nat.two_pow_pos b.frame.half
  have wide := half_pos room
  obtain ⟨chosen, after, before⟩ := d.marks_pairs all narrow.quotient_pos
  obtain ⟨nearHigh, nearLow⟩ := d.marks_heights all (Nat.le_refl _)
  simp only [movesClosed, Bool.and_eq_true] at passed
  obtain ⟨⟨⟨-, found⟩, above⟩, below⟩ := passed
  have isLargest := (Vector.const wide b.strip.quotient).le all.moves
  have isLeast := all.moves.le (.const wide 0)
  exact {
    bounded := ⟨Int.natCast_nonneg _, Int.ofNat_le.mpr (all.carries.le_bound i hi)⟩
    move_le := all.moves.le_bound i hi
    holds := all.holds i hi
    chosen := chosen.all wide found i hi
    above := (isLargest.or (nearHigh.or before)).all wide above i hi
    below := (isLeast.or (nearLow.or after)).all wide below i hi }

theorem Denotes.settlesLifts (d : b.Denotes listed g h e) (moves : b.movesClosed = true)
    (passed : b.liftsClosed = true) {i : Nat} (hi : i < b.frame.count) :
    b.strip.SettlesLifts listed ⟨g i, h i⟩ (e i) := by
  have all := d.holdsAll moves
  obtain ⟨narrow, quotient, (room : _ < b.frame.top), -⟩ := d.fits
  have := Nat.two_pow_pos b.frame.half
  have := narrow.quotient_pos
  have wide := half_pos room
  obtain ⟨-, after, before⟩ := d.marks_pairs all (Nat.le_refl _)
  obtain ⟨nearHigh, nearLow⟩ := d.marks_heights all narrow.seam_le
  obtain ⟨above, below⟩ := Bool.and_eq_true_iff.mp passed
  have notLargest := (all.moves.add (.const wide 1)).le (.const wide b.strip.quotient)
  have notLeast := (Vector.const wide 1).le all.moves
  exact {
    above := (notLargest.or (nearHigh.or after)).all wide above i hi
    below := (notLeast.or (nearLow.or before)).all wide below i hi }

end Batch

end Inekoalaty.Closure
