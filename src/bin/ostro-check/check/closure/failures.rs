//! The closure form's plays that get stuck at each smaller lookahead.

use serde::Deserialize;

use super::super::field::{Field, Point};
use super::super::int::Int;
use super::super::json::records;
use super::super::play::{Key, Play};
use super::super::{Fault, count, require};

records! {
    pub struct Failure { lookahead: usize, from: Start, start: u64, steps: Vec<Step> }

    struct Step { carry: [i64; 2], reply: u64 }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(variant_identifier, rename_all = "lowercase")]
enum Start {
    Pin,
    Pre,
}

#[derive(Debug, thiserror::Error)]
pub enum Rule {
    #[error("it is out of order: each lookahead has its play from PIN, if any, and then from PRE")]
    Order,
    #[error("{start} is not a start")]
    Start { start: u64 },
    #[error("no valid move leads to the carry {carry:?} of step {step}")]
    Step { step: usize, carry: [i64; 2] },
    #[error("{reply} is not a reply to the key {key}")]
    Reply { key: Key, reply: u64 },
    #[error("the play is not stuck: a valid move leads on to {key}")]
    NotStuck { key: Key },
}

pub fn check(field: &Field, failures: &[Failure]) -> Result<(), Fault> {
    let cell = field.cell;
    let starts: &[Start] = if cell.preperiod.is_empty() {
        &[Start::Pin, Start::Pre]
    } else {
        &[Start::Pre]
    };
    count("failures", failures.len(), cell.lookahead * starts.len())?;
    for (index, failure) in failures.iter().enumerate() {
        let expected = (index / starts.len(), starts[index % starts.len()]);
        let here = |rule| Fault::Failure { index, rule };
        require!(
            (failure.lookahead, failure.from) == expected,
            here(Rule::Order)
        );
        let play = Play::new(field, failure.lookahead);
        failure.replay(&play).map_err(here)?;
    }
    Ok(())
}

impl Failure {
    fn replay(&self, play: &Play) -> Result<(), Rule> {
        let start = self.start;
        let mut choices = match self.from {
            Start::Pin if start < play.field.cell.phases() as u64 => {
                play.pinned_landings(start as usize)
            }
            Start::Pre if Int::from(start) < *play.prereads() => play.landings(start),
            _ => return Err(Rule::Start { start }),
        };
        for (step, &Step { carry, reply }) in self.steps.iter().enumerate() {
            let point = Point::new(carry[0], carry[1]);
            let key = choices.into_iter().find(|key| key.carry == point);
            let key = key.ok_or(Rule::Step { step, carry })?;
            require!(reply < play.replies(&key), Rule::Reply { key, reply });
            choices = play.moves(&play.after(&key, reply));
        }
        let open = choices.pop();
        open.map_or(Ok(()), |key| Err(Rule::NotStuck { key }))
    }
}
