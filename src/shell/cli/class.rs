//! `hanoi check` of many files: one row each, and a summary. `hanoi mark` writes its rows in the same way.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use super::{print, tell};
use crate::check::{Report, Verdict};
use crate::error::{Error, Result, refuse};
use crate::text::{Named, grouped, named_values};

named_values! {
    Format { Text = "text", Csv = "csv", Jsonl = "jsonl", }
}

const UNREADABLE: &str = "unreadable";

/// In characters: the column of file names is at least as wide as its heading, and is padded to no more than this.
const LEAST_NAME_WIDTH: usize = "file".len();
const MOST_NAME_WIDTH: usize = 60;

/// The fields of `--json`, after the file.
const COLUMNS: &str = "file verdict moves minimum remaining line reason discs pillars first_wasted presumed_optimal \
    skipped_lines text looks_like notes assumed_goal";

/// The files that are named, and those in the folders that are named, by name. Hidden ones are passed over.
pub(super) fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    fn add(path: &Path, files: &mut Vec<PathBuf>) {
        let Ok(entries) = path.read_dir() else {
            files.push(path.into());
            return;
        };
        let visible = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut inside: Vec<_> = visible.map(|entry| entry.path()).collect();
        inside.sort();
        // A link to a folder could lead in a circle, and a pipe would never end.
        for path in &inside {
            let is_real_folder = path.is_dir() && !path.is_symlink();
            if path.is_file() || is_real_folder {
                add(path, files);
            }
        }
    }
    let mut files = Vec::new();
    paths.iter().for_each(|path| add(path, &mut files));
    if files.is_empty() {
        refuse!("no-files", paths = paths[0].display());
    }
    Ok(files)
}

/// Judges each file, and says whether all are solved.
pub(super) fn mark(files: &[PathBuf], format: Format, judge: impl Fn(&Path) -> Result<Report>) -> Result<bool> {
    let name = |file: &Path| file.display().to_string();
    let width = name_width(files);
    let mut verdicts = Vec::new();
    print(|out| {
        match format {
            Format::Text => writeln!(out, "{:width$}  {:10}  {:>7}  detail", "file", "verdict", "moves")?,
            Format::Csv => write_cells(out, COLUMNS.split(' ').map(String::from))?,
            Format::Jsonl => {}
        }
        for file in files {
            let result = judge(file);
            let verdict = result.as_ref().map_or(UNREADABLE, |report| report.verdict().name());
            verdicts.push(verdict);
            match format {
                Format::Text => {
                    let moves = result.as_ref().map_or(String::new(), |report| grouped(report.moves));
                    let row = format!("{:width$}  {verdict:10}  {moves:>7}  {}", name(file), detail(&result));
                    writeln!(out, "{}", row.trim_end().replace(char::is_control, " "))?;
                }
                Format::Jsonl => writeln!(out, "{}", json(name(file), &result)?)?,
                Format::Csv => {
                    let row: Value = serde_json::from_str(&json(name(file), &result)?)?;
                    write_cells(out, COLUMNS.split(' ').map(|column| cell(&row[column])))?;
                }
            }
        }
        Ok(())
    })?;
    let summary = summarise(&verdicts, Verdict::ALL.iter().map(|&(name, _)| name).chain([UNREADABLE]));
    if format == Format::Text {
        print(|out| writeln!(out, "\n{summary}"))?
    } else {
        tell(summary)
    }
    Ok(verdicts.iter().all(|&verdict| [Verdict::Optimal.name(), Verdict::Solved.name()].contains(&verdict)))
}

pub(super) fn name_width(files: &[PathBuf]) -> usize {
    let longest = files.iter().map(|file| file.display().to_string().chars().count()).max().unwrap_or(0);
    longest.clamp(LEAST_NAME_WIDTH, MOST_NAME_WIDTH)
}

/// The number of files, and how many have each of these verdicts.
pub(super) fn summarise<'a>(verdicts: &[&str], names: impl Iterator<Item = &'a str>) -> String {
    let mut counts = Vec::new();
    for name in names {
        let count = verdicts.iter().filter(|&&verdict| verdict == name).count();
        if count > 0 {
            counts.push(format!("{count} {name}"));
        }
    }
    format!("{}: {}", say!("n-files", files = grouped(verdicts.len() as u128)), counts.join(", "))
}

fn detail(result: &Result<Report, Error>) -> String {
    let report = match result {
        Ok(report) => report,
        Err(error) => return error.to_string(),
    };
    let what = if let Some(fault) = &report.fault {
        Some(format!("line {}: {}", fault.line, fault.reason))
    } else {
        match report.verdict() {
            Verdict::Solved => Some(format!("the minimum is {}", report.puzzle.count_in_words())),
            Verdict::Unfinished => report.remaining.map(|remaining| format!("{} remaining", grouped(remaining))),
            _ => None,
        }
    };
    let looks_like = report.looks_like.map(|mistake| format!("it looks like {mistake}"));
    what.into_iter().chain(report.proviso()).chain(looks_like).chain(report.notes()).collect::<Vec<_>>().join("; ")
}

fn json(file: String, result: &Result<Report, Error>) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Row<T> {
        file: String,
        #[serde(flatten)]
        fields: T,
    }
    #[derive(Serialize)]
    struct Unreadable {
        verdict: &'static str,
        reason: String,
    }
    match result {
        Ok(report) => serde_json::to_string(&Row { file, fields: report.json() }),
        Err(error) => {
            serde_json::to_string(&Row { file, fields: Unreadable { verdict: UNREADABLE, reason: error.to_string() } })
        }
    }
}

pub(super) fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.iter().any(Value::is_array) => {
            items.iter().map(|item| item.as_str().map_or(item.to_string(), String::from)).collect::<Vec<_>>().join("; ")
        }
        other => other.to_string(),
    };
    crate::text::for_spreadsheet(text)
}

pub(super) fn write_cells(out: &mut dyn Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(cells)?;
    writer.flush()
}
