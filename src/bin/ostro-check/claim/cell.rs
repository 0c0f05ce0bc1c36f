//! The claim that a lookahead is the least for one multiplier in one system.

use serde_json::{Value, json};

use super::{Kind, Restatement, name_part};
use crate::check::cell::Cell;
use crate::text::join;

impl Kind for Cell {
    fn fields(&self) -> Value {
        json!({
            "preperiod": self.preperiod,
            "period": self.period,
            "multiplier": self.multiplier.to_string(),
            "lookahead": self.lookahead,
        })
    }

    fn words(&self) -> String {
        let preperiod: String = self
            .preperiod
            .iter()
            .map(|quotient| format!("{quotient}, "))
            .collect();
        format!(
            "In the Ostrowski system of [0; {preperiod}({})], the least lookahead to multiply by {} is {}.",
            join(&self.period, ", "),
            *self.multiplier,
            self.lookahead
        )
    }

    fn module(&self) -> String {
        format!(
            "Certificates.{}.X{}",
            system_name(&self.preperiod, &self.period),
            name_part(self.multiplier.to_string())
        )
    }

    fn theorems(&self) -> &'static [(&'static str, &'static str)] {
        &[("theorem", "leastLookahead")]
    }

    fn restate(&self, _number: usize) -> Restatement {
        let statement = format!(
            "Inekoalaty.LeastLookahead (Inekoalaty.quotients [{}] [{}]) {} {}",
            join(&self.preperiod, ", "),
            join(&self.period, ", "),
            *self.multiplier,
            self.lookahead
        );
        Restatement {
            meaning: "Inekoalaty.Statement",
            definitions: String::new(),
            statements: vec![statement],
        }
    }
}

/// The part of a module's name that stands for the system.
pub fn system_name(preperiod: &[u64], period: &[u64]) -> String {
    name_part(match (preperiod, period) {
        ([], [1]) => "Golden".into(),
        ([], [2]) => "Silver".into(),
        ([], [3]) => "Bronze".into(),
        ([], [1, 2]) => "Sqrt3".into(),
        ([], [1, 1, 1, 2]) => "V1".into(),
        ([], [2, 1, 3, 1]) => "V2".into(),
        ([], _) => format!("Period{}", join(period, "_")),
        _ => format!("Pre{}_Period{}", join(preperiod, "_"), join(period, "_")),
    })
}
