import Inekoalaty.Refutation.Input
import Inekoalaty.Refutation.Lows
import Inekoalaty.Spelling

/-!
# Refuting a lookahead

A reader must give the same low digits to inputs that it cannot yet tell apart. If no choice of
those digits suits all the products, there is no reader. At the golden ratio, with `m = 2` and
lookahead 2, the inputs 7 and 10 agree on digits 0 … 3, but `e₀ q₀ + e₁ q₁` must be 1 in a spelling
of 14, and 0 or 2 in one of 20.
-/

namespace Inekoalaty

/-- Inputs that no reader with lookahead `c - 1` can all serve. -/
structure Refutation where
  /-- The reader has to give all the inputs the same digits up to this place. -/
  place : Nat
  /-- Within a group, it has to give them the same next digit too. -/
  groups : List (List Refutation.Input)

namespace Refutation

/-- The numbers that are in all the lists, of which there should be at least one. -/
noncomputable def common : List (List Nat) → List Nat
  | [] => []
  | first :: others => first.filter fun x => every (occurs x) others

theorem mem_common {ι : Type} {x : Nat} {values : ι → List Nat} :
    ∀ {items : List ι}, items ≠ [] → (∀ i, i ∈ items → x ∈ values i) → x ∈ common (items.map values)
  | [], nonempty, _ => absurd rfl nonempty
  | _ :: _, _, h => by simpa [common] using h

/-- The values of the first `k` output digits that suit all inputs of a group, if they also share
digit `k`. Place `k` is `q`, and the one below it is `before`. -/
noncomputable def groupLows (a : Nat → Nat) (m k q before : Nat) (group : List Input) : List Nat :=
  stepDown (a k) q before id (common (group.map fun input =>
    strict (m * input.value) fun M => lows a M (k + 1) M (k + 1) (a k * q + before) q)) []

/-- `e` is an output that a reader may write for `input`. -/
def Serves (a : Nat → Nat) (m : Nat) (input : Input) (e : Nat → Nat) : Prop :=
  (∀ j, e j ≤ a j) ∧ Spells a e (m * input.value)

theorem mem_groupLows {a : Nat → Nat} {m k : Nat} {group : List Input} {x : Input}
    (positive : ∀ t, 0 < a t) (output : Input → Nat → Nat) (mem : x ∈ group)
    (serves : ∀ y, y ∈ group → Serves a m y (output y))
    (same : ∀ y, y ∈ group → ∀ j, j < k + 1 → output x j = output y j) :
    value a (output x) k ∈ groupLows a m k (Inekoalaty.place a k) (placeBefore a k) group := by
  obtain ⟨values, eq, -, holds⟩ := stepDown_spec positive k id _ []
  rw [groupLows, eq]
  refine holds _ (serves x mem).1 (mem_common (List.ne_nil_of_mem mem) fun y hy => ?_)
  rw [strict_eq, ← place_succ, value_congr (same y hy)]
  exact lows_sound positive (Nat.le_refl _) (by omega) _ (serves y hy).1 (serves y hy).2

variable (r : Refutation) (pre period : List Nat) (m c : Nat)

/-- There is a lookahead to refute, and there are groups, none of them empty. -/
noncomputable def isComplete : Bool := c != 0 && !r.groups.isEmpty && every (!·.isEmpty) r.groups

/-- Each input is the legal spelling of its value. -/
noncomputable def inputsAreSpelt : Bool :=
  every (·.isSpelt (Quotients.of pre period).get) r.groups.flatten

/-- All inputs agree on the digits `0 … place + c - 1`. -/
noncomputable def inputsAgree : Bool := allAgree (r.place + c) r.groups.flatten

/-- The inputs of each group agree on one more digit. -/
noncomputable def groupsAgree : Bool := every (allAgree (r.place + c + 1)) r.groups

/-- No value of the output digits `0 … place` suits all the groups. A place beyond all the inputs
could not show that, and is refused before the climb to it. -/
noncomputable def outputsConflict : Bool :=
  let a := (Quotients.of pre period).get
  r.groups.flatten.any (r.place < ·.length) && strict (r.place + 1) fun k =>
    climb a (fun q before => (common (r.groups.map (groupLows a m k q before))).isEmpty) k 0 1 0

/-- The rules of a refutation. The kernel checks each on its own, and then frees its memory. -/
structure Accepted : Prop where
  complete : r.isComplete c = true
  spelt : r.inputsAreSpelt pre period = true
  agree : r.inputsAgree c = true
  agreeInGroups : r.groupsAgree c = true
  conflict : r.outputsConflict pre period m = true

variable {r pre period m c}

theorem outputsConflict_sound (nonempty : period ≠ []) (h : r.outputsConflict pre period m = true) :
    common (r.groups.map (groupLows (quotients pre period) m (r.place + 1)
      (Inekoalaty.place (quotients pre period) (r.place + 1))
      (placeBefore (quotients pre period) (r.place + 1)))) = [] := by
  simp only [outputsConflict, Bool.and_eq_true, Quotients.get_of nonempty, strict_eq, climb_place,
    List.isEmpty_iff] at h
  exact h.2

/-- An accepted refutation rules out every reader with one digit less of lookahead. -/
theorem Accepted.not_multiplies (h : r.Accepted pre period m c)
    (positive : ∀ t, 0 < quotients pre period t) :
    ¬ Multiplies (quotients pre period) m (c - 1) := by
  intro ⟨read, causal, correct⟩
  have nonempty := period_ne_nil positive
  obtain ⟨⟨lookahead, some_group⟩, some_input⟩ :
      (c ≠ 0 ∧ r.groups ≠ []) ∧ ∀ group, group ∈ r.groups → group ≠ [] := by
    simpa [isComplete] using h.complete
  have serves (x) (mem : x ∈ r.groups.flatten) : Serves (quotients pre period) m x (read x.digit) :=
    have ⟨legal, spells⟩ := Input.isSpelt_sound positive
      (Quotients.get_of nonempty ▸ every_iff.mp h.spelt x mem)
    correct _ _ legal spells
  obtain ⟨first, first_mem⟩ : ∃ x, x ∈ r.groups.flatten :=
    have ⟨group, mem⟩ := List.exists_mem_of_ne_nil _ some_group
    (List.exists_mem_of_ne_nil _ (some_input group mem)).imp fun _ => List.mem_flatten_of_mem mem
  -- What the reader writes for the first input would suit every group.
  refine List.ne_nil_of_mem (a := value (quotients pre period) (read first.digit) (r.place + 1))
    (mem_common some_group fun group mem => ?_) (outputsConflict_sound nonempty h.conflict)
  obtain ⟨x, hx⟩ := List.exists_mem_of_ne_nil _ (some_input group mem)
  rw [value_congr fun t _ => causal first.digit x.digit t fun j _ =>
    allAgree_sound h.agree first_mem (List.mem_flatten_of_mem mem hx) (by omega)]
  exact mem_groupLows positive (fun y => read y.digit) hx
    (fun y hy => serves y (List.mem_flatten_of_mem mem hy))
    fun y hy t _ => causal _ _ t fun j _ =>
      allAgree_sound (every_iff.mp h.agreeInGroups group mem) hx hy (by omega)

end Refutation

end Inekoalaty
