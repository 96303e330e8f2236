//! `hanoi at`

use super::{Flags, print, print_json};
use crate::error::Result;
use crate::explain::report::State;
use crate::text::{describe_position, grouped, say};
use crate::timeline::At;

/// Print the position after K moves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi at 5 -n 3
  hanoi at \"2^63\" -n 64 --json
  hanoi at 50% -n 40 --variant adjacent")]
pub(super) struct Args {
    /// Moves played: 5, "2^63-1", 50%, end, or "143 years" at one a second. Quote a ^, which cmd.exe would drop, or write 2**63
    #[arg(allow_negative_numbers = true)]
    k: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let scenario = flags.scenario()?;
        let ticks = At::parse(&self.k)?.resolve(scenario.total())?.played;
        if self.json {
            return print_json(&State::of(&scenario, ticks));
        }
        print(|out| {
            let names = scenario.racer_names();
            for (index, puzzle) in scenario.racers().enumerate() {
                if let Some(name) = names.get(index) {
                    writeln!(out, "{}{name}", if index > 0 { "\n" } else { "" })?;
                }
                let plan = &puzzle.shortest;
                let played = ticks.min(puzzle.shortest.total());
                writeln!(out, "After {} of {}, bottom disc first:", grouped(played), say::moves(plan.total()))?;
                writeln!(out, "{}", describe_position(&plan.position_at(played)))?;
                match plan.moves_from(played).next() {
                    Some(step) => writeln!(out, "Next: {step}")?,
                    None => writeln!(out, "Finished")?,
                }
            }
            Ok(())
        })
    }
}
