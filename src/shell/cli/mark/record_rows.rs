//! One row for each progress file: as a table, as CSV, or as JSON lines.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::super::class::{self, Format};
use super::records::{Grader, Report};
use crate::error::Result;
use crate::learner::Rating;
use crate::text::shortened;

const COUNTS: [&str; 7] = ["finished", "right", "first_try", "shown", "programs", "puzzles", "stars"];

/// In characters. Only the table cuts a name short.
const NAME_WIDTH: usize = 20;

pub(super) const VERDICTS: [&str; 3] = ["read", "doubtful", "unreadable"];

pub(super) fn verdict_of(report: &Result<Report>) -> &'static str {
    let [read, doubtful, unreadable] = VERDICTS;
    report.as_ref().map_or(unreadable, |report| if report.is_in_doubt { doubtful } else { read })
}

pub(super) struct RecordTable<'a> {
    out: &'a mut dyn Write,
    format: Format,
    file_width: usize,
    questions: Vec<String>,
}

impl<'a> RecordTable<'a> {
    pub fn begin(out: &'a mut dyn Write, format: Format, files: &[PathBuf], grader: &Grader) -> io::Result<Self> {
        let questions = Vec::from_iter(grader.questions().map(|(name, ..)| name));
        let mut table = Self { out, format, file_width: class::name_width(files), questions };
        match format {
            Format::Text => {
                table.write_line("file", "name", COUNTS.map(|name| name.replace('_', " ")), "detail")?;
                let asked = table.questions.len();
                let programs = grader.questions().filter(|(.., question)| question.exercise().is_some()).count();
                let puzzles = grader.puzzle_count();
                let stars = puzzles * usize::from(Rating::MOST_STARS);
                let most = [grader.lessons.len(), asked, asked, asked, programs, puzzles, stars];
                table.write_line("", "out of", most.map(|count| count.to_string()), "")?;
            }
            Format::Csv => {
                let headings = columns().chain(table.questions.iter().map(String::as_str));
                class::write_cells(table.out, headings.map(|heading| class::cell(&heading.into())))?;
            }
            Format::Jsonl => {}
        }
        Ok(table)
    }

    fn write_line(&mut self, file: &str, name: &str, counts: [String; 7], detail: &str) -> io::Result<()> {
        let mut line = format!("{file:0$}  {name:1$}", self.file_width, NAME_WIDTH + 1);
        for (count, heading) in counts.iter().zip(COUNTS) {
            line += &format!("  {count:>0$}", heading.len());
        }
        writeln!(self.out, "{}", format!("{line}  {detail}").trim_end().replace(char::is_control, " "))
    }

    pub fn add(&mut self, file: &Path, report: &Result<Report>) -> io::Result<()> {
        let mut row = match report {
            Ok(report) => serde_json::to_value(report)?,
            Err(error) => json!({ "reason": error.to_string() }),
        };
        row["file"] = file.display().to_string().into();
        row["verdict"] = verdict_of(report).into();
        match self.format {
            Format::Text => {
                let text = |column: &str| row[column].as_str().unwrap_or_default();
                let counts = COUNTS.map(|column| class::cell(&row[column]));
                let verdict =
                    if text("verdict") == VERDICTS[0] { String::new() } else { format!("{}: ", text("verdict")) };
                let name = shortened(text("name"), NAME_WIDTH);
                self.write_line(text("file"), &name, counts, &(verdict + text("reason")))?;
            }
            Format::Jsonl => writeln!(self.out, "{row}")?,
            Format::Csv => {
                let answers = report.as_ref().map_or(&[][..], |report| &report.answers);
                let grade = |name: &String| answers.iter().find(|own| own.question == *name).map(|own| own.grade);
                let grades = self.questions.iter().map(|name| Value::from(grade(name)));
                let cells = columns().map(|column| row[column].clone()).chain(grades);
                class::write_cells(self.out, cells.map(|value| class::cell(&value)))?;
            }
        }
        self.out.flush()
    }
}

fn columns<'a>() -> impl Iterator<Item = &'a str> {
    ["file", "verdict", "name"].into_iter().chain(COUNTS).chain(["reason"])
}
