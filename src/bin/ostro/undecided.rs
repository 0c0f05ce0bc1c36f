//! Cells that a limit leaves undecided. A run goes on past them, and names them at its end.

use ostro::error::{Error, SearchError};

use crate::failure::{Failure, Result, Verdict};
use crate::output::{self, Output};

/// What has been left open so far.
#[derive(Default)]
pub struct Undecided(Vec<Failure>);

impl Undecided {
    pub fn add(&mut self, cause: impl Into<Failure>) {
        self.0.push(cause.into());
    }

    /// The result of work on one cell, or `None` if the cell is undecided. Other errors end the run.
    pub fn set_aside<T>(&mut self, result: ostro::Result<T>) -> Result<Option<T>> {
        match result {
            Err(error @ Error::Search(SearchError::Undecided { .. })) => {
                self.add(error);
                Ok(None)
            }
            other => Ok(Some(other?)),
        }
    }

    /// Names each after the output, so that no table is cut in two, and fails if there is any.
    pub fn report(mut self, output: &mut Output) -> Result<Verdict> {
        let Some(last) = self.0.pop() else {
            return Ok(Verdict::Holds);
        };
        output.hide_progress();
        output.flush()?;
        self.0.iter().for_each(output::report);
        Err(last)
    }
}
