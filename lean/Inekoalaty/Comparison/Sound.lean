import Inekoalaty.Comparison.Check

/-!
# Rows that pass the check are a plan

A generated file checks a span of rows in each theorem, so that the kernel can free its memory in
between. `Checked` carries the progress from one theorem to the next.
-/

namespace Inekoalaty.Comparison

open GameGraph LGame

variable {sum : Pair} {p : Player} {free : List Summand} {rows : Rows}

theorem move_iff_countIn {packed : Packed} {i j : Nat} :
    packed.graph.Move p i j ↔ ∃ k, k < countIn packed p i ∧ (packed.moves p).target i k = j := by
  by_cases inside : i < packed.size <;> simp [Packed.move_iff, countIn, Table.getBelow, inside]

/-- The numbered moves are all the moves of the sum, and no others. -/
theorem Pair.moveIn_iff {a b : Nat} {next : Nat × Nat} {c : Summand} :
    MoveIn sum.first.graph.Move sum.second.graph.Move p (a, b) next c ↔
      ∃ k, k < sum.count p a b ∧ sum.move p a b k = (c, next) := by
  unfold count move
  constructor
  · cases c <;> simp only [MoveIn, move_iff_countIn]
    · exact fun ⟨⟨k, _⟩, _⟩ => ⟨k, by grind⟩
    · exact fun ⟨_, k, _⟩ => ⟨countIn sum.first p a + k, by grind⟩
  · rintro ⟨k, listed, same⟩
    split at same <;> cases same
    · exact ⟨move_iff_countIn.2 ⟨k, ‹_›, rfl⟩, rfl⟩
    · exact ⟨rfl, move_iff_countIn.2 ⟨_, by simp only; omega, rfl⟩⟩

theorem Pair.withMoves_eq (use) : sum.withMoves p use = use (sum.count p) fun a b k next =>
    next (sum.move p a b k).1 (sum.move p a b k).2.1 (sum.move p a b k).2.2 := by
  simp only [withMoves, Table.withGetBelow_eq, Moves.withGet_eq, strict_eq]
  congr 1
  ext a b k next
  refine (branch_eq ..).trans ?_
  simp only [move, countIn, Nat.ble_eq, ← Nat.not_lt, ite_not]
  split <;> simp [*]

/-- Each of the opponent's moves from row `r` has an answer that leads to a row, and the rank falls
unless one of the two moves is free. -/
def Answers (sum : Pair) (p : Player) (free : List Summand) (rows : Rows) (r : Nat) : Prop :=
  ∀ c between, MoveIn sum.first.graph.Move sum.second.graph.Move (-p) (rows.pair r) between c →
    ∃ next d, next < rows.size ∧
      MoveIn sum.first.graph.Move sum.second.graph.Move p between (rows.pair next) d ∧
      (c ∈ free ∨ d ∈ free ∨ rows.rank.get next < rows.rank.get r)

/-- The first `count` rows obey the rules. -/
structure Checked (sum : Pair) (p : Player) (free : List Summand) (rows : Rows) (count : Nat) :
    Prop where
  answers {r : Nat} : r < count → Answers sum p free rows r

theorem Checked.zero : Checked sum p free rows 0 := ⟨nofun⟩

theorem Checked.step {start stop : Nat} (before : Checked sum p free rows start)
    (span : checkRows sum p free rows start stop = true) : Checked sum p free rows stop := by
  refine ⟨fun {r} early => (Nat.lt_or_ge r start).elim before.answers fun late c ⟨a, b⟩ move => ?_⟩
  simp only [checkRows, Pair.withMoves_eq, Table.withGet_eq, Moves.withGet_eq, strict_eq,
    both_iff, allBelow_iff, below_iff, Nat.beq_eq] at span
  obtain ⟨k, listed, theirs⟩ := Pair.moveIn_iff.1 move
  obtain ⟨offset, rfl⟩ := Nat.exists_eq_add_of_le late
  have answered := (span offset (by omega)).2.2 k listed
  simp only [Nat.add_eq, theirs] at answered
  obtain ⟨⟨inside, legal⟩, ⟨first, second⟩, progress⟩ := answered
  refine ⟨_, _, inside, Pair.moveIn_iff.2 ⟨_, legal, Prod.ext rfl (Prod.ext first second)⟩, ?_⟩
  simpa [or_assoc] using progress

theorem Checked.isPlan (checked : Checked sum p free rows rows.size) :
    IsPlan sum.first.graph.Move sum.second.graph.Move p free (fun r : Fin rows.size => rows.pair r)
      (InvImage (· < ·) (rows.rank.get ·)) where
  wellFounded := InvImage.wf _ Nat.lt_wfRel.wf
  answers {r} c between move :=
    have ⟨next, d, inside, answer⟩ := checked.answers r.isLt c between move
    ⟨⟨next, inside⟩, d, answer⟩

end Inekoalaty.Comparison
