//! `hanoi count`

use serde::Serialize;

use super::{Flags, print, print_json};
use crate::error::Result;
use crate::explain::derivation::{Line, derive};
use crate::scenario::Puzzle;
use crate::timeline::Speed;

/// Print the number of moves and the time they take
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi count -n 64
  hanoi count -n 64 --speed 1e9 --json
  hanoi count -n 64 --finish-in \"2 hours\"
  hanoi count -n 8 --versus variant=adjacent --versus pillars=4
  hanoi count -n 10 --variant adjacent --explain")]
pub(super) struct Args {
    /// Derive the count from the recurrence
    #[arg(long)]
    explain: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    moves: String,
    years: f64,
    seconds: f64,
    time: String,
    /// With `--finish-in`.
    #[serde(skip_serializing_if = "Option::is_none")]
    speed: Option<String>,
    presumed_optimal: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    derivation: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    versus: Vec<Json>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let scenario = flags.scenario()?;
        let speed = scenario.settings.speed;
        if self.json {
            let json = |puzzle| self.json(puzzle, speed);
            return print_json(&Json {
                speed: flags.settings(&[])?.finish_in.map(|_| speed.to_string()),
                versus: scenario.rivals.iter().map(json).collect(),
                ..json(&scenario.puzzle)
            });
        }
        print(|out| {
            let names = scenario.racer_names();
            for (index, puzzle) in scenario.racers().enumerate() {
                if let Some(name) = names.get(index) {
                    writeln!(out, "{}{name}", if index > 0 { "\n" } else { "" })?;
                }
                let lines = self.lines(puzzle);
                let left = lines.iter().map(|line| line.left.chars().count()).max().unwrap_or(0);
                let right = lines.iter().rev().skip(1).map(|line| line.right.chars().count()).max().unwrap_or(0);
                for line in &lines {
                    writeln!(out, "{:>left$} = {:right$}   {}", line.left, line.right, line.reason)?;
                }
                let gap = if self.explain { "\n" } else { "" };
                let time = speed.span_of(puzzle.shortest.total());
                writeln!(out, "{gap}{}\n{time} at {}", puzzle.count_in_words(), speed.in_words())?;
            }
            Ok(())
        })
    }

    fn lines(&self, puzzle: &Puzzle) -> Vec<Line> {
        if self.explain { derive(puzzle) } else { Vec::new() }
    }

    fn json(&self, puzzle: &Puzzle, speed: Speed) -> Json {
        // Rounds to the 15 significant digits that an `f64` is sure of.
        let sure = |value: f64| format!("{value:.14e}").parse().unwrap_or(value);
        let time = speed.span_of(puzzle.shortest.total());
        Json {
            moves: puzzle.shortest.total().to_string(),
            years: sure(time.years()),
            seconds: sure(time.seconds()),
            time: time.to_string(),
            speed: None,
            presumed_optimal: puzzle.is_presumed_optimal(),
            derivation: self.lines(puzzle).iter().map(|line| format!("{} = {}", line.left, line.right)).collect(),
            versus: Vec::new(),
        }
    }
}
