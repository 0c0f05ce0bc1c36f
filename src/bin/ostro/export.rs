//! `ostro export`.

use clap::Args;

use crate::failure::{Result, Verdict};
use crate::output::Output;

#[derive(Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(&self, _output: &mut Output) -> Result<Verdict> {
        Err(ostro::Error::Input("this command is not written yet".into()).into())
    }
}
