//! `hanoi solve`

use std::collections::HashMap;
use std::io::{self, Write};

use super::{Flags, print};
use crate::error::{Error, Result};
use crate::puzzle::{Call, Move, Plan, Step};
use crate::text::{Named, named_values, parse_whole, quoted_number};

/// A call of up to this many moves is written out once, and copied whenever it recurs. A block must be
/// well under the size of the output's buffer, or it would bypass it.
const BLOCK_MOVES: u128 = 256;

/// No more than this many bytes of blocks are kept.
const BLOCK_BYTES: usize = 4 << 20;

named_values! {
    Format { Text = "text", Csv = "csv", Json = "json", Jsonl = "jsonl", }
}

/// Print the moves, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi solve -n 3
  hanoi solve -n 64 --at \"2^63-1\" --take 3
  hanoi solve -n 10 --variant adjacent --format csv > moves.csv")]
pub(super) struct Args {
    /// Stop after this many moves
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    take: Option<String>,
    /// text, csv, json or jsonl
    #[arg(long, default_value = "text")]
    format: String,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let scenario = flags.scenario()?;
        let format = Format::named("format", &self.format)?;
        let take = self.take.map_or(Ok(u128::MAX), |take| {
            parse_whole(&take).ok_or_else(|| Error::input(say!("bad-take", text = quoted_number(&take))))
        })?;
        let from = scenario.start()?.played;
        let until = from.saturating_add(take).min(scenario.plan.total());
        print(|out| match format {
            Format::Text => write_text(out, &scenario.plan, from, until),
            _ => write_numbered(out, format, &scenario.plan, from, until),
        })
    }
}

fn write_text(out: &mut dyn Write, plan: &Plan, from: u128, until: u128) -> io::Result<()> {
    let mut blocks = HashMap::<Call, Vec<u8>>::new();
    let mut moves = plan.moves_from(from);
    let mut stored = 0;
    while let left @ 1.. = until - moves.played() {
        let start = moves.played();
        match moves.next_step(|call| plan.len(Step::Carry(call)) <= left.min(BLOCK_MOVES)) {
            Some(Step::Move(step)) => writeln!(out, "{step}")?,
            Some(Step::Carry(call)) => {
                if stored > BLOCK_BYTES {
                    blocks = HashMap::new();
                    stored = 0;
                }
                out.write_all(blocks.entry(call).or_insert_with(|| {
                    let steps = plan.moves_from(start).take((moves.played() - start) as usize);
                    let block: String = steps.map(|step| format!("{step}\n")).collect();
                    stored += block.len();
                    block.into_bytes()
                }))?;
            }
            None => break,
        }
    }
    Ok(())
}

fn write_numbered(out: &mut dyn Write, format: Format, plan: &Plan, from: u128, until: u128) -> io::Result<()> {
    let (head, foot) = match format {
        Format::Csv => ("move,disc,from,to\n", ""),
        Format::Json => ("[\n", "]\n"),
        _ => ("", ""),
    };
    let [before_number, before_disc, before_from, before_to, closing] = match format {
        Format::Csv => ["", ",", ",", ",", ""],
        _ => [r#"{"move":""#, r#"","disc":"#, r#","from":""#, r#"","to":""#, r#""}"#],
    };
    out.write_all(head.as_bytes())?;
    let mut line = String::new();
    let mut digits = itoa::Buffer::new();
    for (played, Move { disc, from, to }) in (from..until).zip(plan.moves_from(from)) {
        line.clear();
        line.extend([before_number, digits.format(played + 1), before_disc]);
        line.extend([digits.format(disc.size()), before_from]);
        line.push(from.letter());
        line.push_str(before_to);
        line.push(to.letter());
        let needs_comma = format == Format::Json && played + 1 < until;
        line.extend([closing, if needs_comma { ",\n" } else { "\n" }]);
        out.write_all(line.as_bytes())?;
    }
    out.write_all(foot.as_bytes())
}
