//! The claim that one function gives the capacity of every lookahead in a system.

use serde_json::{Value, json};

use super::cell::system_name;
use super::{Kind, Restatement};
use crate::check::law::{Class, Law};
use crate::text::join;

impl Kind for Law {
    fn fields(&self) -> Value {
        let class = |class: &Class| {
            json!({
                "first": class.first.to_string(),
                "second": class.second.to_string(),
                "less": class.less,
                "denominator": class.denominator.to_string(),
            })
        };
        json!({
            "preperiod": [],
            "period": self.period,
            "early": Vec::from_iter(self.early.iter().map(|capacity| capacity.to_string())),
            "trace": self.trace.to_string(),
            "classes": Vec::from_iter(self.classes.iter().map(class)),
        })
    }

    fn words(&self) -> String {
        let (start, cycle) = (self.early.len(), self.classes.len());
        let early = (0..).zip(&self.early);
        let early = early.map(|(lookahead, capacity)| format!("T({lookahead}) = {}; ", **capacity));
        let classes = (start..).zip(&self.classes).map(|(lookahead, class)| {
            let capacity = match (class.less, class.denominator.to_string().as_str()) {
                (0, "1") => "y(k)".to_owned(),
                (less, "1") => format!("y(k) − {less}"),
                (0, denominator) => format!("⌊y(k)/{denominator}⌋"),
                (less, denominator) => format!("⌊(y(k) − {less})/{denominator}⌋"),
            };
            let (first, second) = (&*class.first, &*class.second);
            format!("T({lookahead} + {cycle}k) = {capacity} with y = {first}, {second}, …")
        });
        format!(
            "In the Ostrowski system of [0; ({})], lookahead c is enough to multiply by m, or to add \
             multiples whose multipliers total m, exactly when m ≤ T(c). Here {}{}; and each y has \
             y(k + 2) = {}·y(k + 1) − y(k).",
            join(&self.period, ", "),
            String::from_iter(early),
            Vec::from_iter(classes).join("; "),
            *self.trace
        )
    }

    fn module(&self) -> String {
        format!("Certificates.{}.Law", system_name(&[], &self.period))
    }

    fn theorems(&self) -> &'static [(&'static str, &'static str)] {
        &[("theorem", "law"), ("sums_theorem", "sums")]
    }

    fn restate(&self, number: usize) -> Restatement {
        let classes = self.classes.iter().map(|class| {
            format!(
                "({}, {}, {}, {})",
                *class.first, *class.second, class.less, *class.denominator
            )
        });
        let definitions = format!(
            "noncomputable def T{number} : Nat → Nat := Inekoalaty.capacity [{}] {} [\n  {}]\n",
            join(
                &Vec::from_iter(self.early.iter().map(|value| &value.0)),
                ", "
            ),
            *self.trace,
            Vec::from_iter(classes).join(",\n  ")
        );
        let system = format!("(Inekoalaty.quotients [] [{}])", join(&self.period, ", "));
        Restatement {
            meaning: "Inekoalaty.Capacity",
            definitions,
            statements: vec![
                format!("∀ m c, 0 < m → (Inekoalaty.Multiplies {system} m c ↔ m ≤ T{number} c)"),
                format!(
                    "∀ ms c, ms ≠ [] → (∀ m ∈ ms, 0 < m) →\n    \
                     (Inekoalaty.Combines {system} ms c ↔ ms.sum ≤ T{number} c)"
                ),
            ],
        }
    }
}
