//! One row for each program: as a table, as CSV, or as JSON lines.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::super::class::{self, Format};
use crate::program::Mark;
use crate::text::{Named, say};

const COLUMNS: [&str; 7] = ["file", "verdict", "tried", "first_failing", "recursive", "line", "reason"];

#[derive(Serialize)]
struct Row<'a> {
    file: String,
    verdict: &'static str,
    tried: &'a [u8],
    first_failing: Option<u8>,
    recursive: Option<bool>,
    line: Option<u32>,
    reason: &'a str,
}

pub(super) struct Table<'a> {
    out: &'a mut dyn Write,
    format: Format,
    name_width: usize,
}

impl<'a> Table<'a> {
    pub fn begin(out: &'a mut dyn Write, format: Format, files: &[PathBuf]) -> io::Result<Self> {
        let mut table = Self { out, format, name_width: class::name_width(files) };
        match format {
            Format::Text => table.write_line(["file", "verdict", "tried", "fails at", "recursive", "detail"])?,
            Format::Csv => class::write_cells(table.out, COLUMNS.into_iter().map(String::from))?,
            Format::Jsonl => {}
        }
        Ok(table)
    }

    fn write_line(&mut self, [file, verdict, tried, failing, recursive, detail]: [&str; 6]) -> io::Result<()> {
        let width = self.name_width;
        let line = format!("{file:width$}  {verdict:10}  {tried:7}  {failing:8}  {recursive:9}  {detail}");
        writeln!(self.out, "{}", line.trim_end().replace(char::is_control, " "))
    }

    /// Each row is shown as soon as it is known.
    pub fn add(&mut self, file: &Path, mark: &Mark) -> io::Result<()> {
        let row = Row {
            file: file.display().to_string(),
            verdict: mark.verdict.name(),
            tried: &mark.tried,
            first_failing: mark.first_failing,
            recursive: mark.has_recursed,
            line: mark.line,
            reason: &mark.reason,
        };
        match self.format {
            Format::Text => {
                let failing = row.first_failing.map(|discs| discs.to_string()).unwrap_or_default();
                let recursive = row.recursive.map_or("?", |has_recursed| if has_recursed { "yes" } else { "no" });
                self.write_line([
                    &row.file,
                    row.verdict,
                    &say::numbers_of_discs(row.tried),
                    &failing,
                    recursive,
                    row.reason,
                ])?;
            }
            Format::Jsonl => writeln!(self.out, "{}", serde_json::to_string(&row)?)?,
            Format::Csv => {
                let fields = serde_json::to_value(&row)?;
                class::write_cells(self.out, COLUMNS.into_iter().map(|column| class::cell(&fields[column])))?;
            }
        }
        self.out.flush()
    }
}
