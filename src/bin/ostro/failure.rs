//! How a command ends.

use std::io::{self, Write};
use std::process::ExitCode;

use ostro::error::{Error, ErrorKind};

use crate::output::{BAD, EMPHASIS};

/// The answer of a command that ran to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    Fails,
}

/// Why a command did not run to its end.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Job(#[from] Error),
    #[error("standard output: {0}")]
    Output(#[from] io::Error),
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    /// Prints the cause, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        if matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            // What a shell shows for SIGPIPE: the reader left, and the work is not whole.
            return ExitCode::from(141);
        }
        let mut message = format!("{BAD}error:{BAD:#} {self}\n");
        if let Some(hint) = self.hint() {
            message += &format!("{EMPHASIS}hint:{EMPHASIS:#} {hint}\n");
        }
        // There is nowhere left to report a failure to report.
        let _ = anstream::stderr().write_all(message.as_bytes());
        match self {
            Self::Job(error) if error.kind() == ErrorKind::Rejected => ExitCode::from(1),
            _ => ExitCode::from(2),
        }
    }

    /// The next thing to try, where the message does not say it.
    fn hint(&self) -> Option<&'static str> {
        match self {
            Self::Job(Error::ClosureTooLarge(_)) => Some(
                "`ostro least` decides any cell without a closure, and `ostro certify --form compact` proves it",
            ),
            _ => None,
        }
    }
}
