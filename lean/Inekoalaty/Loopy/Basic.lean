import Inekoalaty.Loopy.Set

/-!
# Loopy games

A loopy game is a position in a graph of Left's and Right's moves. The graph may be infinite and may
have cycles. Only the moves matter, not what the positions are called: a position where Left can
pass is the same game as an endless chain of Left's moves. So `LGame` is the type of pointed graphs
up to bisimilarity.

`LGame.ofMoves` makes a game from any move relation, and `LGame.mem_moves_ofMoves` gives its moves.
-/

namespace Inekoalaty

universe u

/-- The two players. -/
inductive Player where
  | left
  | right
  deriving DecidableEq

/-- `-p` is the opponent of `p`. -/
instance : Neg Player := ⟨fun | .left => .right | .right => .left⟩

namespace Player

@[simp] theorem neg_left : -left = right := rfl
@[simp] theorem neg_right : -right = left := rfl
@[simp] theorem neg_neg (p : Player) : - -p = p := by cases p <;> rfl

theorem forall_iff {P : Player → Prop} : (∀ p, P p) ↔ P left ∧ P right :=
  ⟨fun h => ⟨h _, h _⟩, fun h p => p.casesOn h.1 h.2⟩

end Player

/-- A graph of moves, with the position where play starts. -/
structure PointedGraph : Type (u + 1) where
  /-- The positions. -/
  {Position : Type u}
  /-- `Move p a b` says that `p` can move from `a` to `b`. -/
  Move : Player → Position → Position → Prop
  /-- Where play starts. -/
  start : Position

/-- Where `R` relates two positions, each move from either has a related move from the other. -/
def IsBisimulation {α β : Type u} (M : Player → α → α → Prop) (N : Player → β → β → Prop)
    (R : α → β → Prop) : Prop :=
  ∀ a b, R a b → ∀ p,
    (∀ a', M p a a' → ∃ b', N p b b' ∧ R a' b') ∧ (∀ b', N p b b' → ∃ a', M p a a' ∧ R a' b')

/-- Loopy games: pointed graphs, two being equal when a bisimulation relates their starts. -/
def LGame : Type (u + 1) :=
  Quot fun g h : PointedGraph.{u} => ∃ R, IsBisimulation g.Move h.Move R ∧ R g.start h.start

namespace LGame

variable {α β : Type u} {M : Player → α → α → Prop} {N : Player → β → β → Prop}
variable {p : Player} {x y : LGame.{u}}

/-- The game that starts at `a`, where `M p b c` says that `p` can move from `b` to `c`. -/
def ofMoves (M : Player → α → α → Prop) (a : α) : LGame.{u} := Quot.mk _ ⟨M, a⟩

theorem ofMoves_eq_ofMoves {R : α → β → Prop} (hR : IsBisimulation M N R) {a : α} {b : β}
    (h : R a b) : ofMoves M a = ofMoves N b :=
  Quot.sound ⟨R, hR, h⟩

/-- Every game comes from a graph. -/
@[elab_as_elim] theorem ind {P : LGame.{u} → Prop}
    (ofMoves : ∀ (α : Type u) (M : Player → α → α → Prop) a, P (ofMoves M a)) (x : LGame) : P x :=
  Quot.ind (fun g => ofMoves _ g.Move g.start) x

/-- The games that `p` can move to. -/
def moves (p : Player) : LGame.{u} → Set LGame.{u} :=
  Quot.lift (fun g => {y | ∃ b, g.Move p g.start b ∧ ofMoves g.Move b = y}) <| by
    rintro g h ⟨R, hR, start⟩
    ext y
    constructor
    · rintro ⟨a, move, rfl⟩
      obtain ⟨b, answer, related⟩ := (hR _ _ start p).1 a move
      exact ⟨b, answer, (ofMoves_eq_ofMoves hR related).symm⟩
    · rintro ⟨b, move, rfl⟩
      obtain ⟨a, answer, related⟩ := (hR _ _ start p).2 b move
      exact ⟨a, answer, ofMoves_eq_ofMoves hR related⟩

/-- The moves of a graph's game are the graph's moves. -/
@[simp] theorem mem_moves_ofMoves {a : α} :
    y ∈ moves p (ofMoves M a) ↔ ∃ b, M p a b ∧ ofMoves M b = y := Iff.rfl

theorem ofMoves_mem_moves {a b : α} (h : M p a b) : ofMoves M b ∈ moves p (ofMoves M a) :=
  ⟨b, h, rfl⟩

/-- Coinduction: games that can copy each other's moves for ever are equal. -/
theorem eq_of_bisimulation {R : LGame.{u} → LGame.{u} → Prop}
    (hR : IsBisimulation (fun p x y => y ∈ moves p x) (fun p x y => y ∈ moves p x) R)
    (h : R x y) : x = y := by
  induction x using ind with | ofMoves α M a
  induction y using ind with | ofMoves β N b
  refine ofMoves_eq_ofMoves (R := fun a b => R (ofMoves M a) (ofMoves N b)) ?_ h
  refine fun a b related p => ⟨fun a' move => ?_, fun b' move => ?_⟩
  · obtain ⟨_, ⟨b', answer, rfl⟩, next⟩ := (hR _ _ related p).1 _ (ofMoves_mem_moves move)
    exact ⟨b', answer, next⟩
  · obtain ⟨_, ⟨a', answer, rfl⟩, next⟩ := (hR _ _ related p).2 _ (ofMoves_mem_moves move)
    exact ⟨a', answer, next⟩

/-- A game is determined by its moves. -/
@[ext] theorem ext (h : ∀ p, moves p x = moves p y) : x = y :=
  eq_of_bisimulation (R := fun x y => ∀ p, moves p x = moves p y)
    (fun _ _ same p => ⟨fun z hz => ⟨z, by simpa only [same p] using hz, fun _ => rfl⟩,
      fun z hz => ⟨z, by simpa only [same p] using hz, fun _ => rfl⟩⟩) h

/-- `-x` is `x` with the players' roles swapped. -/
instance : Neg LGame.{u} where
  neg := Quot.lift (fun g => ofMoves (fun p => g.Move (-p)) g.start)
    fun _ _ ⟨_, hR, start⟩ => ofMoves_eq_ofMoves (fun a b related p => hR a b related (-p)) start

theorem neg_ofMoves (a : α) : -ofMoves M a = ofMoves (fun p => M (-p)) a := rfl

@[simp] theorem neg_neg (x : LGame.{u}) : - -x = x := by
  induction x using ind with | ofMoves α M a => simp only [neg_ofMoves, Player.neg_neg]

theorem neg_mem_moves_neg (h : y ∈ moves (-p) x) : -y ∈ moves p (-x) := by
  induction x using ind with | ofMoves α M a
  obtain ⟨b, move, rfl⟩ := h
  exact ⟨b, move, rfl⟩

@[simp] theorem moves_neg (p : Player) (x : LGame.{u}) : moves p (-x) = -moves (-p) x := by
  ext y
  refine ⟨fun h => ?_, fun h => neg_neg y ▸ neg_mem_moves_neg h⟩
  simpa using neg_mem_moves_neg (p := -p) (x := -x) (y := y) (by rwa [Player.neg_neg])

end LGame

end Inekoalaty
