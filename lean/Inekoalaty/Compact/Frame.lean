import Inekoalaty.Compact.Iterate
import Inekoalaty.Place
import Inekoalaty.Tails

/-!
# The places at each time, in linear time

`place` and `ahead` unfold to exponentially many steps, and `quotients` searches its lists. A frame
holds the few values that the check needs at one time, and the next frame follows from it in a fixed
number of operations.
-/

namespace Inekoalaty.Compact

/-! ## The quotients as a queue -/

/-- The quotients `queue…, (period…)` again, with the first of them in the queue. -/
def refill (period : List Nat) : List Nat → List Nat
  | [] => period
  | queue => queue

/-- The quotients from place `n` on are `queue…, (period…)`. -/
def Queues (a : Nat → Nat) (period : List Nat) (n : Nat) (queue : List Nat) : Prop :=
  ∀ k, quotients queue period k = a (n + k)

variable {a : Nat → Nat} {period queue : List Nat} {n : Nat}

private theorem quotients_refill (period queue : List Nat) (k : Nat) :
    quotients (refill period queue) period k = quotients queue period k := by
  cases queue with
  | cons => rfl
  | nil =>
    simp only [refill, quotients, List.length_nil, Nat.not_lt_zero, if_false, Nat.sub_zero]
    by_cases h : k < period.length
    · simp [h, Nat.mod_eq_of_lt h]
    · simp [h, ← Nat.mod_eq_sub_mod (Nat.not_lt.mp h)]

theorem Queues.head (h : Queues a period n queue) : (refill period queue).headD 0 = a n := by
  rw [← show _ = a n from h 0]
  cases queue <;> cases period <;> simp [refill, quotients]

theorem Queues.tail (h : Queues a period n queue) :
    Queues a period (n + 1) (refill period queue).tail := fun k => by
  rw [Nat.add_right_comm, Nat.add_assoc, ← h, ← quotients_refill period queue]
  cases queue <;> cases period <;> simp [refill, quotients]

/-! ## The places ahead -/

/-- Two neighbouring places ahead, `B_k` and `B_{k+1}`, with the quotients that give the next. -/
structure Horizon where
  near : Carry
  far : Carry
  queue : List Nat

instance : Strict Horizon :=
  .ofFields (fun ⟨near, far, queue⟩ => (near, far, queue)) fun (near, far, queue) =>
    ⟨near, far, queue⟩

/-- One place further, at the same time. -/
def Horizon.extend (period : List Nat) : Horizon → Horizon
  | ⟨near, far, queue⟩ =>
    ⟨far, ((refill period queue).headD 0 : Int) • far + near, (refill period queue).tail⟩

/-- `h` is `k` places ahead of time `t`. -/
structure Horizon.At (h : Horizon) (a : Nat → Nat) (period : List Nat) (t k : Nat) : Prop where
  near : h.near = ahead a t k
  far : h.far = ahead a t (k + 1)
  queue : Queues a period (t + k + 1) h.queue

theorem Horizon.At.extend {h : Horizon} {t k : Nat} (at_k : h.At a period t k) :
    (h.extend period).At a period t (k + 1) where
  near := at_k.far
  far := by rw [ahead, ← at_k.near, ← at_k.far, ← at_k.queue.head]; rfl
  queue := at_k.queue.tail

/-- `count` extensions of the horizon `(G, H)`, `(G', H')`. The lookahead runs to thousands, so this
loop works in `Nat`, which the kernel computes directly. It leaves its sums unevaluated. -/
noncomputable def Horizon.stride (period : List Nat) (count : Nat) :
    (G H G' H' : Nat) → List Nat → Horizon :=
  count.rec (fun G H G' H' queue => ⟨⟨G, H⟩, ⟨G', H'⟩, queue⟩) fun _ rest G H G' H' queue =>
    (refill period queue).rec (rest G' H' G H []) fun quotient queue _ =>
      rest G' H' ((quotient.mul G').add G) ((quotient.mul H').add H) queue

/-- `count` places further. -/
noncomputable def Horizon.leap (period : List Nat) (count : Nat) (h : Horizon) : Horizon :=
  stride period count h.near.G.toNat h.near.H.toNat h.far.G.toNat h.far.H.toNat h.queue

private theorem Horizon.At.stride {t : Nat} :
    ∀ (count : Nat) {k G H G' H' : Nat} {queue : List Nat}, At ⟨⟨G, H⟩, ⟨G', H'⟩, queue⟩ a period t k →
      (stride period count G H G' H' queue).At a period t (k + count)
  | 0, _, _, _, _, _, _, h => h
  | count + 1, k, G, H, G', H', queue, h => by
    have extended := h.extend
    rw [← Nat.add_assoc, Nat.add_right_comm]
    simp only [Horizon.stride, Horizon.extend] at extended ⊢
    generalize refill period queue = queue at *
    cases queue <;>
      refine At.stride count ⟨extended.near, .trans ?_ extended.far, extended.queue⟩ <;>
      ext <;> simp

theorem Horizon.At.leap {h : Horizon} {t k : Nat} (at_k : h.At a period t k) (count : Nat) :
    (h.leap period count).At a period t (k + count) := by
  refine At.stride count ?_
  simp only [at_k.near, at_k.far, Int.toNat_of_nonneg, ahead_coordinates_nonneg]
  exact ⟨rfl, rfl, at_k.queue⟩

/-- The horizon `c` places ahead of time 0, in leaps short enough for the kernel's stack. -/
noncomputable def Horizon.first (pre period : List Nat) (c : Nat) : Horizon :=
  leap period (c % 64) <| iterate (leap period 64) (c / 64)
    ⟨⟨1, 0⟩, ⟨(refill period pre).headD 0, 1⟩, (refill period pre).tail⟩

theorem Horizon.first_at {pre : List Nat} (queues : Queues a period 0 pre) (c : Nat) :
    (first pre period c).At a period 0 c := by
  rw [first, iterate_eq]
  generalize 64 = length
  conv => rhs; rw [← Nat.div_add_mod c length]
  refine At.leap ?_ _
  induction c / length with
  | zero => exact ⟨rfl, by rw [queues.head]; rfl, queues.tail⟩
  | succ _ ih => exact ih.leap length

/-! ## Frames -/

/-- What the check needs to know about time `t`. -/
structure Frame where
  /-- The quotients from `a_{t+1}` on. -/
  queue : List Nat
  /-- `B_c` and `B_{c+1}`. -/
  horizon : Horizon
  /-- `q_t`. -/
  place : Nat
  /-- `q_{t-1}`. -/
  before : Nat
  /-- The point `(1, 0)` of time 0, in the coordinates of time `t`. -/
  unitX : Carry
  /-- The point `(0, 1)` of time 0, in the coordinates of time `t`. -/
  unitZ : Carry

instance : Strict Frame :=
  .ofFields (fun F => (F.queue, F.horizon, F.place, F.before, F.unitX, F.unitZ))
    fun (queue, horizon, place, before, unitX, unitZ) =>
      ⟨queue, horizon, place, before, unitX, unitZ⟩

namespace Frame

/-- The frame of time 0, for lookahead `c`. -/
noncomputable def first (pre period : List Nat) (c : Nat) : Frame where
  queue := refill period pre
  horizon := .first pre period c
  place := 1
  before := 0
  unitX := ⟨1, 0⟩
  unitZ := ⟨0, 1⟩

/-- `a_{t+1}`. -/
def quotient (F : Frame) : Nat := F.queue.headD 0

/-- `q_{t+1}`. -/
def nextPlace (F : Frame) : Nat := F.quotient * F.place + F.before

/-- `Carry.rebase` at this time. -/
def rebase (F : Frame) (v : Carry) : Carry := v.rebase (fun _ => F.quotient) 0

/-- The frame of the next time. -/
def next (period : List Nat) (F : Frame) : Frame where
  queue := refill period F.queue.tail
  horizon :=
    let h := F.horizon.extend period
    ⟨F.rebase h.near, F.rebase h.far, h.queue⟩
  place := F.nextPlace
  before := F.place
  unitX := F.rebase F.unitX
  unitZ := F.rebase F.unitZ

/-- `F` is the frame of time `t`, for lookahead `c`. -/
structure At (F : Frame) (a : Nat → Nat) (period : List Nat) (c t : Nat) : Prop where
  queue : ∃ queue, Queues a period t queue ∧ F.queue = refill period queue
  horizon : F.horizon.At a period t c
  place : F.place = Inekoalaty.place a t
  before : F.before = placeBefore a t
  /-- Every point comes from a point of time 0, whose `G` is the number that both stand for. -/
  spans : ∀ v : Carry, ∃ z : Int, v = v.owed a t • F.unitX + z • F.unitZ

variable {F : Frame} {c t : Nat}

theorem At.quotient (h : F.At a period c t) : F.quotient = a t := by
  obtain ⟨_, queues, eq⟩ := h.queue
  rw [Frame.quotient, eq, queues.head]

theorem At.nextPlace (h : F.At a period c t) : F.nextPlace = Inekoalaty.place a (t + 1) := by
  rw [Frame.nextPlace, h.quotient, h.place, h.before, place_succ]

theorem At.rebase (h : F.At a period c t) (v : Carry) : F.rebase v = v.rebase a t := by
  rw [Frame.rebase, h.quotient]; rfl

theorem first_at (pre period : List Nat) (c : Nat) :
    (first pre period c).At (quotients pre period) period c 0 :=
  have queues : Queues (quotients pre period) period 0 pre := fun _ => by rw [Nat.zero_add]
  { queue := ⟨pre, queues, rfl⟩
    horizon := Horizon.first_at queues c
    place := rfl
    before := rfl
    spans v := ⟨v.H, by ext <;> simp [first]⟩ }

theorem At.next (h : F.At a period c t) : (F.next period).At a period c (t + 1) where
  queue := have ⟨_, queues, eq⟩ := h.queue; ⟨_, queues.tail, by rw [← eq]; rfl⟩
  horizon :=
    have extended := h.horizon.extend
    ⟨by simp only [Frame.next, h.rebase, extended.near, rebase_ahead],
      by simp only [Frame.next, h.rebase, extended.far, rebase_ahead],
      Nat.add_right_comm t c 1 ▸ extended.queue⟩
  place := h.nextPlace
  before := h.place
  spans v := by
    obtain ⟨w, rfl⟩ : ∃ w : Carry, w.rebase a t = v :=
      ⟨⟨v.H + a t * v.G, v.G⟩, by simp [Carry.rebase]⟩
    obtain ⟨z, eq⟩ := h.spans w
    refine ⟨z, ?_⟩
    simp only [Frame.next, h.rebase, Carry.owed_rebase, ← Carry.rebase_smul, ← Carry.rebase_add,
      ← eq]

end Frame

end Inekoalaty.Compact
