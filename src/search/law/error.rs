//! Why a system gets no law.

use crate::error::ErrorKind;
use crate::{System, limits};

/// Why a system gets no law.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
#[non_exhaustive]
pub enum LawError {
    #[error(
        "{system} has a preperiod, and so no law: with a preperiod a larger multiplier can need \
         less lookahead than a smaller one, so a lookahead need not have a capacity"
    )]
    Preperiod { system: System },
    #[error(
        "the period has {quotients} quotients, past the limit of {} for a law",
        limits::LAW_QUOTIENTS
    )]
    PeriodTooLong { quotients: usize },
    #[error(
        "the capacities of {system} follow no recurrence within the limit of {} lookaheads",
        limits::LAW_ROWS
    )]
    TooIrregular { system: System },
}

impl LawError {
    pub(crate) fn kind(&self) -> ErrorKind {
        match self {
            Self::Preperiod { .. } => ErrorKind::Input,
            Self::PeriodTooLong { .. } | Self::TooIrregular { .. } => ErrorKind::Limit,
        }
    }

    pub(in crate::search) fn require_no_preperiod(system: &System) -> Result<(), Self> {
        match system.preperiod() {
            [] => Ok(()),
            _ => Err(Self::Preperiod {
                system: system.clone(),
            }),
        }
    }
}
