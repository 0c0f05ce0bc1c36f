import Inekoalaty.Canonical
import Inekoalaty.Pinned

/-! The five general theorems of `docs/lean.md`, each with the statement that it must keep. -/

namespace Inekoalaty

variable {a : Nat → Nat} {pre period ms : List Nat} {m m' c t : Nat} {full : Bool} {v : Carry}

/-! ## The terms -/

example : Multiplies a m c = ∃ read : (Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ j, j ≤ t + c → d j = d' j) → read d t = read d' t) ∧
    ∀ d N, Legal a d → Spells a d N → (∀ t, read d t ≤ a t) ∧ Spells a (read d) (m * N) := rfl

example : Combines a ms c = ∃ read : (Nat → Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ i j, j ≤ t + c → d i j = d' i j) → read d t = read d' t) ∧
    ∀ (d : Nat → Nat → Nat) (N : Nat → Nat), (∀ i, Legal a (d i) ∧ Spells a (d i) (N i)) →
      (∀ t, read d t ≤ a t) ∧ Spells a (read d) (ms.mapIdx fun i m => m * N i).sum := rfl

-- An irrational asks for positive quotients and nothing else.
example (positive : ∀ t, 0 < a t) : Irrational a := ⟨positive⟩

example (X : Irrational a) : InGap X m c t full v =
    (X.offset t (highEnd a m c t full + ⟨1, 0⟩) < X.offset t v ∧
      X.offset t v < X.offset t (lowEnd a m c t full)) := rfl

example (X : Irrational a) : CarriesAvoidGap X m c t full = ∀ v : Carry, 1 - (a t : Int) ≤ v.G →
    v.G < m * (ahead a t (if full then c else c + 1)).G → ¬ InGap X m c t full v := rfl

example (X : Irrational a) : X.Overlaps m c t =
    ((m : Int) • (X.remainder t c + X.remainder t (c + 1)) ≤ X.remainder t 1) := rfl

/-! ## 1. No gap means a reader, for any positive quotients -/

example (X : Irrational a) (m_pos : 0 < m) (h : ∀ t, CarriesAvoidGap X m c t true) :
    Multiplies a m c := multiplies_of_carriesAvoidGap X m_pos h

example (X : Irrational a) (m_pos : 0 < m) (h : ∀ t, X.Overlaps m c t) : Multiplies a m c :=
  multiplies_of_overlaps X m_pos h

example (positive : ∀ j, 0 < a j) (m_pos : 0 < m) (small : 2 * m ≤ place (fun _ => 1) c) :
    Multiplies a m c := multiplies_of_fibonacci positive m_pos small

/-! ## 2. A point in the gap of a periodic phase defeats every reader -/

example (X : Irrational (quotients pre period)) (m_pos : 0 < m) (periodic : pre.length ≤ t)
    (least : 1 - (quotients pre period t : Int) ≤ v.G)
    (most : v.G < m * (ahead (quotients pre period) t (if full then c else c + 1)).G)
    (gap : InGap X m c t full v) : ¬ Multiplies (quotients pre period) m c :=
  not_multiplies_of_inGap m_pos periodic least most gap

-- Its hypotheses can be met: at the golden ratio, the point (2, 1) refutes lookahead 2 for `m = 2`.
example : ¬ Multiplies (quotients [] [1]) 2 2 := by
  have X : Irrational (quotients [] [1]) := ⟨by simp [quotients, Nat.mod_one]⟩
  have near : X.offset 0 ⟨2, 1⟩ < 0 := X.offset_ahead_neg 0 (k := 2) rfl
  have far : 0 < X.offset 0 ⟨3, 2⟩ := X.offset_ahead_pos 0 (k := 3) rfl
  refine not_multiplies_of_inGap (X := X) (t := 0) (full := true) (v := ⟨2, 1⟩)
    (by decide) (by decide) (by decide) (by decide) ?_
  show X.offset 0 ⟨2, 1⟩ + X.offset 0 ⟨2, 1⟩ < X.offset 0 ⟨2, 1⟩ ∧
    X.offset 0 ⟨2, 1⟩ < X.offset 0 ⟨2, 1⟩ + X.offset 0 ⟨3, 2⟩
  grind

example (X : Irrational (quotients [] period)) (m_pos : 0 < m) :
    Multiplies (quotients [] period) m c ↔ ∀ t, t < period.length → CarriesAvoidGap X m c t true :=
  multiplies_iff_carriesAvoidGap X m_pos

example (X : Irrational (quotients [] period)) (m_pos : 0 < m) (le : m ≤ m')
    (h : Multiplies (quotients [] period) m' c) : Multiplies (quotients [] period) m c :=
  h.of_le X m_pos le

/-! ## 3. S_PIN is inductive exactly when S_PRE is, exactly when some reader multiplies -/

section

open StartSet

variable (X : Irrational (quotients [] period)) (starts : StartSet) (key : PhaseKey) (d e : Nat)

example : preReads period m c = ⟨place (quotients [] period) (c + 1), fun N key =>
    ∃ (e : Nat) (H : Int), e ≤ quotients [] period 0 ∧
      key = ⟨0, N < place (quotients [] period) c, ⟨m * N - e, H⟩⟩⟩ := rfl

example : pinned period = ⟨period.length, fun t key =>
    ∃ e : Nat, e ≤ quotients [] period t ∧ key = ⟨t, true, ⟨-e, 0⟩⟩⟩ := rfl

example : key.Valid X m c = X.Valid m c key.phase key.full key.carry := rfl

example : key.next period m c d e = ⟨(key.phase + 1) % period.length, d == 0,
    (afterReply (quotients [] period) m c key.phase key.carry d).write e⟩ := rfl

-- The closure is the least set that holds the landings and is closed under valid moves.
example : starts.Reaches X m c key ↔ ∀ S : PhaseKey → Prop,
    (∀ start key, start < starts.count → starts.Offers start key → key.Valid X m c → S key) →
    (∀ key d e, S key → IsReply (quotients [] period) c key.phase key.full d →
      e ≤ quotients [] period (key.phase + 1) → (key.next period m c d e).Valid X m c →
      S (key.next period m c d e)) → S key :=
  ⟨fun reached _ landing move => reached.rec (landing _ _)
      fun _ reply digit valid held => move _ _ _ held reply digit valid,
    fun least => least _ (fun _ _ => .landing) fun _ _ _ => .move⟩

example : starts.IsInductive X m c ↔
    (∀ start, start < starts.count → ∃ key, starts.Offers start key ∧ key.Valid X m c) ∧
    ∀ key d, starts.Reaches X m c key → IsReply (quotients [] period) c key.phase key.full d →
      ∃ e, e ≤ quotients [] period (key.phase + 1) ∧ (key.next period m c d e).Valid X m c :=
  ⟨fun h => ⟨h.covers, h.answers⟩, fun h => ⟨h.1, h.2⟩⟩

example (m_pos : 0 < m) :
    (pinned period).IsInductive X m c ↔ (preReads period m c).IsInductive X m c :=
  pinned_inductive_iff_preReads X m_pos

example (m_pos : 0 < m) :
    (preReads period m c).IsInductive X m c ↔ Multiplies (quotients [] period) m c :=
  preReads_inductive_iff X m_pos

example (m_pos : 0 < m) :
    (pinned period).IsInductive X m c ↔ Multiplies (quotients [] period) m c :=
  pinned_inductive_iff X m_pos

end

/-! ## 4. The upper bound holds for sums -/

example (X : Irrational a) (nonempty : ms ≠ []) (positive : ∀ m ∈ ms, 0 < m)
    (h : ∀ t, CarriesAvoidGap X ms.sum c t true) : Combines a ms c :=
  combines_of_carriesAvoidGap X nonempty positive h

example (X : Irrational a) (nonempty : ms ≠ []) (positive : ∀ m ∈ ms, 0 < m)
    (h : ∀ t, X.Overlaps ms.sum c t) : Combines a ms c := combines_of_overlaps X nonempty positive h

example (positive : ∀ j, 0 < a j) (nonempty : ms ≠ []) (ms_pos : ∀ m ∈ ms, 0 < m)
    (small : 2 * ms.sum ≤ place (fun _ => 1) c) : Combines a ms c :=
  combines_of_fibonacci positive nonempty ms_pos small

example (h : Combines a ms c) : Multiplies a ms.sum c := h.multiplies

example (X : Irrational (quotients [] period)) (nonempty : ms ≠ []) (positive : ∀ m ∈ ms, 0 < m) :
    Combines (quotients [] period) ms c ↔ Multiplies (quotients [] period) ms.sum c :=
  combines_iff_multiplies X nonempty positive

/-! ## 5. Canonical output has no finite lookahead -/

example (positive : ∀ t, 0 < a t) (two_le : 2 ≤ m) : ¬ ∃ read : (Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ j, j ≤ t + c → d j = d' j) → read d t = read d' t) ∧
    ∀ d N, Legal a d → Spells a d N → Legal a (read d) ∧ Spells a (read d) (m * N) :=
  not_multipliesCanonically positive two_le c

example (positive : ∀ t, 0 < a t) (two_le : 2 ≤ ms.sum) : ¬ ∃ read : (Nat → Nat → Nat) → Nat → Nat,
    (∀ d d' t, (∀ i j, j ≤ t + c → d i j = d' i j) → read d t = read d' t) ∧
    ∀ (d : Nat → Nat → Nat) (N : Nat → Nat), (∀ i, Legal a (d i) ∧ Spells a (d i) (N i)) →
      Legal a (read d) ∧ Spells a (read d) (ms.mapIdx fun i m => m * N i).sum :=
  not_combinesCanonically positive two_le c

example (positive : ∀ t, 0 < a t) : ¬ CombinesCanonically a [1, 1] c :=
  not_addsCanonically positive c

end Inekoalaty
