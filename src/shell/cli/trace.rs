//! `hanoi trace`

use super::{Flags, print, program_file, program_trace};
use crate::error::{Error, Result, refuse};
use crate::explain::calls::{describe, walk};
use crate::puzzle::Step;
use crate::text::{grouped, parse_whole, quoted, quoted_number, say};

/// Print the recursion as an indented tree of calls and moves
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi trace -n 3\n  hanoi trace -n 64 --depth 2\n  hanoi trace --program mine.py --format jsonl"
)]
pub(super) struct Args {
    /// Open calls this many levels deep, and give the length of the rest
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    depth: Option<String>,
    /// For a program: text, or jsonl for every event [default: text]
    #[arg(long)]
    format: Option<String>,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let max_depth = self.depth.map_or(Ok(usize::MAX), |depth| {
            let levels = parse_whole(&depth).map(|levels| usize::try_from(levels).unwrap_or(usize::MAX));
            levels.ok_or_else(|| Error::input(say!("bad-depth", text = quoted_number(&depth))))
        })?;
        let is_json = match self.format.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("text") => false,
            Some("jsonl") => true,
            Some(other) => refuse!("bad-trace-format", text = quoted(other)),
        };
        let scenario = flags.scenario()?;
        if let Some(name) = &scenario.settings.program {
            let recording = program_file::run(name, &scenario.settings)?.recording;
            return print(|out| match is_json {
                true => program_trace::write_json_lines(out, &recording),
                false => program_trace::write_tree(out, &recording, max_depth),
            });
        }
        if is_json {
            refuse!("format-needs-program");
        }
        let plan = scenario.plan;
        print(|out| {
            walk(&plan, max_depth, &mut |step, depth, start| {
                write!(out, "{:1$}", "", 2 * depth)?;
                match step {
                    Step::Move(step) => writeln!(out, "{}. {step}", grouped(start + 1)),
                    Step::Carry(call) if depth < max_depth => writeln!(out, "{}", describe(&plan, call)),
                    Step::Carry(call) => {
                        writeln!(out, "{} … {}", describe(&plan, call), say::moves(plan.len(step)))
                    }
                }
            })
        })
    }
}
