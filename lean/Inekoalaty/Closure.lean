import Inekoalaty.Reader
import Inekoalaty.Closure.Sound

/-!
# The closure form

A generated file writes a certificate's keys and chosen moves as `Closure.Tables`, and has the kernel
show `Tables.Accepted`. The tables are then a reader, and `Lemmas.lean` says what follows.

| part | holds |
|---|---|
| `Tables` | the format, and the keys and moves that it stands for |
| `Check`, `Sound` | the check, and what each part of it shows |
| `Strip` | the valid range, as an exactly equivalent strip of whole numbers |
| `Batch`, `Lookup` | a page of moves, checked at once |
| `Lanes`, `Sweep` | arithmetic and loops that suit the kernel |
-/

namespace Inekoalaty.Closure.Tables.Accepted

variable {T : Tables}

/-- The reader that plays the chosen moves. -/
noncomputable def policy (h : T.Accepted) (X : Irrational T.a) : Policy T.a [T.m] T.c where
  holds t full := T.keys t (full 0)
  firstMove N := T.firstMove (N 0)
  lift N := T.lift (N 0)
  move t full v d := T.move t (full 0) v (d 0)
  nonneg _ _ _ := h.key_nonneg
  lands _ preRead := (h.lands X (preRead 0)).1
  answers _ _ _ _ key reply := (h.answers X key (reply 0)).1

end Inekoalaty.Closure.Tables.Accepted
