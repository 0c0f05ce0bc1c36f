import Inekoalaty.Kernel.Quotients

/-!
# What the low digits of a product can be worth

A number has many spellings with digits within their quotients, but their first `k` digits take only
a few values. Far up, the only value is the number itself. One place further down, a value `E`
leaves `E % q` or `E % q + q`, as the digits below a place `q` are worth less than `2 q`.
-/

namespace Inekoalaty.Refutation

variable {α : Type} {a e : Nat → Nat}

theorem value_lt_of_digits_le (small : ∀ j, e j ≤ a j) :
    ∀ k, value a e k < place a k + placeBefore a k
  | 0 => Nat.one_pos
  | k + 1 => by
    have := value_lt_of_digits_le small k
    have := Nat.mul_le_mul_right (place a k) (small k)
    rw [value_succ, place_succ, placeBefore_succ]
    omega

/-- Hands on the set `found`, with `x` in it if `test` holds. -/
noncomputable def insertIf (test : Bool) (x : Nat) (next : List Nat → α) (found : List Nat) : α :=
  branch test (strict x fun x => branch (occurs x found) (next found) (next (x :: found)))
    (next found)

theorem insertIf_spec (test : Bool) (x : Nat) (next : List Nat → α) (found : List Nat) :
    ∃ more, insertIf test x next found = next more ∧ found ⊆ more ∧ (test = true → x ∈ more) := by
  cases test
  · exact ⟨found, rfl, List.Subset.refl _, nofun⟩
  · by_cases old : x ∈ found
    · exact ⟨found, by simp [insertIf, old]⟩
    · exact ⟨x :: found, by simp [insertIf, old]⟩

/-- Takes the digit at the place `q` off each of `values`, in every possible way, and hands on the
results together with `found`. The place below `q` is `before`. -/
noncomputable def stepDown (quotient q before : Nat) (next : List Nat → α) (values : List Nat) :
    (found : List Nat) → α :=
  List.rec next (fun E _ rest =>
    insertIf (Nat.ble (Nat.div E q) quotient) (Nat.mod E q)
      (insertIf (branch (Nat.ble q E) (Nat.blt (Nat.mod E q) before) false)
        (Nat.add (Nat.mod E q) q) rest)) values

/-- The two ways in which `stepDown` can meet the value `x` of the digits below the place `q`. -/
theorem low_cases {quotient q before x digit E : Nat} (order : before ≤ q)
    (small : digit ≤ quotient) (bound : x < q + before) (total : x + digit * q = E) :
    (E / q ≤ quotient ∧ E % q = x) ∨ (q ≤ E ∧ E % q < before ∧ E % q + q = x) := by
  subst total
  rw [Nat.add_mul_mod_self_right, Nat.add_mul_div_right _ _ (by omega)]
  rcases Nat.lt_or_ge x q with low | high
  · rw [Nat.div_eq_of_lt low, Nat.mod_eq_of_lt low]
    omega
  · rw [Nat.mod_eq_sub_mod high, Nat.mod_eq_of_lt (by omega)]
    exact .inr (by omega)

theorem stepDown_spec (positive : ∀ t, 0 < a t) (k : Nat) (next : List Nat → α) :
    ∀ values found, ∃ more,
      stepDown (a k) (place a k) (placeBefore a k) next values found = next more ∧ found ⊆ more ∧
      ∀ e, (∀ j, e j ≤ a j) → value a e (k + 1) ∈ values → value a e k ∈ more
  | [], found => ⟨found, rfl, List.Subset.refl _, nofun⟩
  | E :: values, found => by
    let rest := stepDown (a k) (place a k) (placeBefore a k) next values
    let wraps := branch (Nat.ble (place a k) E) (Nat.blt (E % place a k) (placeBefore a k)) false
    obtain ⟨one, eq₁, sub₁, mem₁⟩ := insertIf_spec (Nat.ble (E / place a k) (a k)) (E % place a k)
      (insertIf wraps (E % place a k + place a k) rest) found
    obtain ⟨two, eq₂, sub₂, mem₂⟩ := insertIf_spec wraps (E % place a k + place a k) rest one
    obtain ⟨more, eq₃, sub₃, mem₃⟩ := stepDown_spec positive k next values two
    refine ⟨more, eq₁.trans (eq₂.trans eq₃), fun _ h => sub₃ (sub₂ (sub₁ h)), fun e small mem => ?_⟩
    rcases List.mem_cons.mp mem with total | later
    · rcases low_cases (placeBefore_le positive k) (small k) (value_lt_of_digits_le small k) total
        with ⟨fits, same⟩ | ⟨large, fits, same⟩
      · exact same ▸ sub₃ (sub₂ (mem₁ (Nat.ble_eq_true_of_le fits)))
      · exact same ▸ sub₃ (mem₂ (by simp [wraps, large, fits]))
    · exact mem₃ e small later

/-- `values` holds the value of the first `k` digits of every spelling of `M` that a reader may
write. -/
def HoldsLows (a : Nat → Nat) (M k : Nat) (values : List Nat) : Prop :=
  ∀ e, (∀ j, e j ≤ a j) → Spells a e M → value a e k ∈ values

/-- Steps `values` down from place `k + n`, which is `q`, to place `k`. -/
noncomputable def descend (a : Nat → Nat) (k n : Nat) :
    (q before : Nat) → (values : List Nat) → List Nat :=
  Nat.rec (fun _ _ values => values) (fun j rest above q values =>
    strict (Nat.add k j) fun j => strict (Nat.sub above (Nat.mul (a j) q)) fun before =>
      stepDown (a j) q before (rest q before) values []) n

theorem descend_sound (positive : ∀ t, 0 < a t) {M k : Nat} :
    ∀ {n values}, HoldsLows a M (k + n) values →
      HoldsLows a M k (descend a k n (place a (k + n)) (placeBefore a (k + n)) values)
  | 0, _, holds => holds
  | n + 1, values, holds => by
    obtain ⟨lower, eq, -, mem⟩ := stepDown_spec positive (k + n)
      (descend a k n (place a (k + n)) (placeBefore a (k + n))) values []
    have := descend_sound positive (n := n) fun e small spells => mem e small (holds e small spells)
    rwa [← eq, ← Nat.add_sub_cancel_left (a (k + n) * place a (k + n)) (placeBefore a (k + n)),
      ← place_succ] at this

/-- The values that the first `k` digits of `M` can have. Climbs from place `j`, which is `q`, to
the first place above `M`, and descends from there. -/
noncomputable def lows (a : Nat → Nat) (M k fuel : Nat) : (j q before : Nat) → List Nat :=
  Nat.rec (fun j q before => descend a k (j - k) q before [M])
    (fun _ higher j q before => branch (Nat.ble q M)
      (strict (Nat.succ j) fun next => strict (Nat.add (Nat.mul (a j) q) before) fun above =>
        higher next above q)
      (descend a k (j - k) q before [M])) fuel

theorem descend_from_top (positive : ∀ t, 0 < a t) {M k j : Nat} (order : k ≤ j)
    (large : M < place a j) :
    HoldsLows a M k (descend a k (j - k) (place a j) (placeBefore a j) [M]) := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le order
  rw [Nat.add_sub_cancel_left]
  exact descend_sound positive fun _ _ spells =>
    List.mem_singleton.mpr (spells.value_eq positive large)

theorem lows_sound (positive : ∀ t, 0 < a t) {M k : Nat} : ∀ {fuel j}, k ≤ j → M < j + fuel →
    HoldsLows a M k (lows a M k fuel j (place a j) (placeBefore a j))
  | 0, j, order, enough =>
    descend_from_top positive order (Nat.lt_of_lt_of_le enough (le_place positive j))
  | fuel + 1, j, order, enough => by
    have climbs := lows_sound positive (M := M) (fuel := fuel) (Nat.le_succ_of_le order) (by omega)
    rw [place_succ] at climbs
    show HoldsLows a M k (branch (Nat.ble (place a j) M) _ _)
    rw [branch_eq]
    split
    · exact climbs
    next large => exact descend_from_top positive order (by simpa using large)

end Inekoalaty.Refutation
