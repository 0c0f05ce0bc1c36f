import Inekoalaty.Valid

/-!
# Start sets, and when their closure is inductive

These are the terms of `docs/certificates.md`, for a purely periodic system. A *start set* is PRE or
PIN. Its *closure* is the set of keys that valid moves reach from the landings of its starts. The
closure is *inductive* when every start has a landing (COVER), and every reply to a key of the
closure has a valid move (WI). `Pinned.lean` proves the theorem about them.
-/

namespace Inekoalaty

/-- A key with its phase, which is the time modulo the length of the period. -/
structure PhaseKey where
  phase : Nat
  full : Bool
  carry : Carry

/-- The starts are the numbers below `count`. The *landings* of a start are the valid keys among
those that it offers. -/
structure StartSet where
  count : Nat
  Offers : (start : Nat) → PhaseKey → Prop

/-- PRE, the pre-reads `N = 0 … q_{c+1} - 1`. Each offers the keys `(m N - e, H)` of phase 0, for
any move `e` and any lift `H`, which are full when `N < q_c`. -/
def StartSet.preReads (period : List Nat) (m c : Nat) : StartSet where
  count := place (quotients [] period) (c + 1)
  Offers N key := ∃ (e : Nat) (H : Int), e ≤ quotients [] period 0 ∧
    key = ⟨0, preReadFull (quotients [] period) c N, ⟨m * N - e, H⟩⟩

/-- PIN, no carry at any phase `t`. Each offers the full keys `(-e, 0)`, for any move `e`. -/
def StartSet.pinned (period : List Nat) : StartSet where
  count := period.length
  Offers t key := ∃ e : Nat, e ≤ quotients [] period t ∧ key = ⟨t, true, ⟨-e, 0⟩⟩

/-- The key of the next phase, after the reply `d` and the move `e`. -/
def PhaseKey.next (key : PhaseKey) (period : List Nat) (m c d e : Nat) : PhaseKey :=
  ⟨(key.phase + 1) % period.length, d == 0,
    (afterReply (quotients [] period) m c key.phase key.carry d).write e⟩

variable {period : List Nat}

/-- The offset of the key lies in the valid range of its phase and flag. -/
def PhaseKey.Valid (key : PhaseKey) (X : Irrational (quotients [] period)) (m c : Nat) : Prop :=
  X.Valid m c key.phase key.full key.carry

/-- The closure: S_PRE for `preReads`, and S_PIN for `pinned`. -/
inductive StartSet.Reaches (starts : StartSet) (X : Irrational (quotients [] period)) (m c : Nat) :
    PhaseKey → Prop where
  | landing {start : Nat} {key : PhaseKey} :
    start < starts.count → starts.Offers start key → key.Valid X m c → Reaches starts X m c key
  | move {key : PhaseKey} {d e : Nat} :
    Reaches starts X m c key → IsReply (quotients [] period) c key.phase key.full d →
    e ≤ quotients [] period (key.phase + 1) → (key.next period m c d e).Valid X m c →
    Reaches starts X m c (key.next period m c d e)

/-- The closure of the start set is inductive. -/
structure StartSet.IsInductive (starts : StartSet) (X : Irrational (quotients [] period))
    (m c : Nat) : Prop where
  /-- COVER: every start has a landing. -/
  covers : ∀ start, start < starts.count → ∃ key, starts.Offers start key ∧ key.Valid X m c
  /-- WI: every reply to a key of the closure has a valid move. -/
  answers : ∀ key d, starts.Reaches X m c key →
    IsReply (quotients [] period) c key.phase key.full d →
    ∃ e, e ≤ quotients [] period (key.phase + 1) ∧ (key.next period m c d e).Valid X m c

end Inekoalaty
