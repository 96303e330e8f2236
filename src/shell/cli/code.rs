//! `hanoi code`

use super::{Flags, print};
use crate::error::Result;
use crate::explain::code::program;

/// Print a whole program that solves this puzzle: the function on screen, and its call
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi code -n 3 | python3
  hanoi code --variant adjacent --code java > Hanoi.java")]
pub(super) struct Args {}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let program = program(&flags.scenario()?)?;
        print(|out| out.write_all(program.as_bytes()))
    }
}
