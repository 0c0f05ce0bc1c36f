import Inekoalaty.Reader
import Inekoalaty.Closure.Sound

/-!
# The closure form

A generated file writes a certificate's keys and chosen moves as `Closure.Tables`, and has the kernel
show `Tables.Accepted`. The theorems below say what follows.

| part | holds |
|---|---|
| `Tables` | the format, and the keys and moves that it stands for |
| `Check`, `Sound` | the check, and what each part of it shows |
| `Strip` | the valid range in Q(√D), as an exactly equivalent strip of whole numbers |
| `Batch`, `Lookup` | a page of moves, checked at once |
| `Lanes`, `Sweep` | arithmetic and loops that suit the kernel |
-/

namespace Inekoalaty.Closure.Tables.Accepted

variable {T : Tables} {pre period : List Nat} {m c : Nat}

/-- The keys of accepted tables are not negative, and finitely many. -/
theorem keys_bounded (h : T.Accepted) :
    ∃ B : Int, ∀ t full v, T.keys t full v → 0 ≤ v.G ∧ v.G ≤ B ∧ 0 ≤ v.H ∧ v.H ≤ B :=
  ⟨_, fun _ _ _ => h.bounded⟩

/-- The reader that plays the chosen moves. -/
noncomputable def policy (h : T.Accepted) (R : Ratios T.a) : Policy T.a T.m T.c where
  holds := T.keys
  firstMove := T.firstMove
  lift := T.lift
  move := T.move
  nonneg _ _ _ key := ⟨(h.bounded key).1, (h.bounded key).2.2.1⟩
  lands _ preRead := (h.lands R preRead).1
  answers _ _ _ _ key reply := (h.answers R key reply).1

/-- That reader multiplies. -/
theorem multiplies (h : T.Accepted) (claim : T.claim = (pre, period, m, c))
    (R : Ratios (quotients pre period)) : Multiplies (quotients pre period) m c := by
  cases claim
  rw [← h.layout.a_eq] at R ⊢
  exact (h.policy R).multiplies R.quotient_pos

/-- The keys of accepted tables are valid, cover every pre-read, answer every reply, and are closed
under all valid moves. -/
theorem isClosure (h : T.Accepted) (claim : T.claim = (pre, period, m, c)) :
    ∀ R : Ratios (quotients pre period), R.IsClosure m c T.keys := by
  cases claim
  rw [← h.layout.a_eq]
  exact fun R => {
    valid := fun _ _ _ => h.key_valid R
    covers := fun _ preRead => ⟨_, _, (h.lands R preRead).1⟩
    holds_landings := fun _ e H preRead => (h.lands R preRead).2 e H
    answers := fun _ _ _ _ key reply => ⟨_, (h.answers R key reply).1⟩
    closed := fun _ _ _ _ e key reply => (h.answers R key reply).2 e }

end Inekoalaty.Closure.Tables.Accepted
