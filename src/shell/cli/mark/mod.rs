//! `hanoi mark`

mod record_rows;
mod records;
mod rows;
mod sheet;
mod submissions;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;

use super::class::{self, Format};
use super::{Flags, print, tell};
use crate::error::{Error, Result, refuse};
use crate::program::{Mark, USUAL_SIZES, Verdict};
use crate::sandbox;
use crate::scenario::{Puzzle, PuzzleSettings};
use crate::text::{Named, parse_whole, quoted};
use record_rows::{RecordTable, VERDICTS, verdict_of};
use records::Grader;
use rows::Table;
use sheet::Sheets;
use submissions::Marker;

/// A solution of more moves than this would run into the limits.
const MOST_MOVES: u128 = (1 << 15) - 1;

/// Run students' programs at several sizes and mark them, or read their progress files
#[derive(clap::Args)]
#[command(after_help = "Python, C, C++, Java and JavaScript are known by their extensions.

Examples:
  hanoi mark submissions
  hanoi mark submissions --format csv --sheets feedback > marks.csv
  hanoi mark ada.cpp --variant adjacent --sizes 1..4
  hanoi mark submissions --run 'ruby {}'
  hanoi mark progress-files --format csv > course.csv")]
pub(super) struct Args {
    /// Programs or progress files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The numbers of discs to try: 1..6, 4, or 2,3,8 [default: 1..6]
    #[arg(long)]
    sizes: Option<String>,
    /// text, csv or jsonl [default: text]
    #[arg(long)]
    format: Option<String>,
    /// Write a page of feedback for each program into this folder
    #[arg(long, value_name = "FOLDER")]
    sheets: Option<PathBuf>,
    /// How to run any other language. {} is the file; the number of discs is on standard input, and in {n}
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// Let that command read this folder too, if its compiler is kept there
    #[arg(long, value_name = "FOLDER", requires = "run")]
    root: Vec<PathBuf>,
    /// In progress files, grade the answers to this lesson in place of the course. It can be repeated
    #[arg(long, value_name = "FILE", conflicts_with_all = ["sizes", "sheets", "run"])]
    lesson: Vec<PathBuf>,
    /// Agree to run the programs even where this system can't confine them
    #[arg(long)]
    unconfined: bool,
}

impl Args {
    pub fn run(self, flags: &Flags) -> Result<ExitCode> {
        let mut puzzle = flags.settings(&[])?.puzzle;
        let sizes = self.sizes(&puzzle)?;
        puzzle.discs = None;
        let format = self.format.as_ref().map_or(Ok(Format::Text), |name| Format::named("format", name))?;
        if self.run.as_ref().is_some_and(|command| !command.contains("{}")) {
            refuse!("run-lacks-file");
        }
        let all_files = submissions::files_in(&self.files)?;
        if !self.lesson.is_empty() || (self.run.is_none() && records::are_records(&all_files)) {
            return self.mark_records(&all_files, format);
        }
        let files = submissions::programs_among(all_files, &self.files)?;
        let marker = Marker::new(&files, puzzle, sizes, self.run.clone(), self.root.clone())?;
        self.ask_unless_confined(files.iter().find(|file| marker.could_read(file)))?;
        let sheets = self.sheets.as_deref().map(|folder| Sheets::new(folder, &files)).transpose()?;
        let mut verdicts = Vec::new();
        let mut unwritten = Ok(());
        let language = flags.settings(&[])?.look.language.filter(|_| sheets.is_some()).unwrap_or_default();
        print(|out| {
            let mut table = Table::begin(out, format, &files)?;
            in_order(
                &files,
                |file| marker.mark(file, language),
                |index, [mark, for_student]: [Mark; 2]| {
                    verdicts.push(mark.verdict.name());
                    if let (Some(sheets), Ok(())) = (&sheets, &unwritten) {
                        unwritten = sheets.write(index, &for_student, language);
                    }
                    table.add(&files[index], &mark)
                },
            )
        })?;
        unwritten?;
        conclude(format, &verdicts, Verdict::ALL.iter().map(|&(name, _)| name), Verdict::Correct.name())
    }

    fn mark_records(&self, files: &[PathBuf], format: Format) -> Result<ExitCode> {
        if self.sizes.is_some() || self.sheets.is_some() {
            refuse!("flag-is-for-programs");
        }
        let grader = Grader::new(&self.lesson)?;
        let has_programs = grader.questions().any(|(.., question)| question.exercise().is_some());
        if let Some(python) = grader.python.as_ref().ok().filter(|_| has_programs) {
            self.ask_unless_confined(files.iter().find(|file| python.readable.includes(file)))?;
        }
        let mut verdicts = Vec::new();
        print(|out| {
            let mut table = RecordTable::begin(out, format, files, &grader)?;
            in_order(
                files,
                |file| grader.grade(file),
                |index, report| {
                    verdicts.push(verdict_of(&report));
                    table.add(&files[index], &report)
                },
            )
        })?;
        conclude(format, &verdicts, VERDICTS.into_iter(), VERDICTS[0])
    }

    fn sizes(&self, puzzle: &PuzzleSettings) -> Result<Vec<u8>> {
        let sizes = match (&self.sizes, puzzle.stated_discs()) {
            (Some(_), Some(_)) => refuse!("sizes-and-discs"),
            (Some(text), None) => {
                parse_sizes(text).ok_or_else(|| Error::input(say!("bad-sizes", text = quoted(text))))?
            }
            (None, Some(discs)) => vec![discs],
            (None, None) => USUAL_SIZES.collect(),
        };
        let largest = PuzzleSettings { discs: sizes.last().copied(), ..puzzle.clone() };
        if Puzzle::new(&largest)?.shortest.total() > MOST_MOVES {
            refuse!("size-too-large", discs = sizes[sizes.len() - 1], limit = crate::text::grouped(MOST_MOVES));
        }
        Ok(sizes)
    }

    /// `exposed` is one of the class's files that even a confined program could read.
    fn ask_unless_confined(&self, exposed: Option<&PathBuf>) -> Result<()> {
        let danger = match exposed {
            _ if !sandbox::can_confine() => say!("cannot-confine").into(),
            Some(file) => say!("class-is-readable", file = file.display()),
            None => return Ok(()),
        };
        if self.unconfined {
            return Ok(());
        }
        if !io::stdin().is_terminal() {
            refuse!("needs-unconfined", danger);
        }
        tell(say!("ask-to-run-unconfined", danger));
        let mut answer = String::new();
        let _ = io::stdin().read_line(&mut answer);
        if !matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") {
            refuse!("nothing-was-run");
        }
        Ok(())
    }
}

/// Prints how many files have each verdict. The status is success if all have the `good` one.
fn conclude<'a>(
    format: Format,
    verdicts: &[&str],
    names: impl Iterator<Item = &'a str>,
    good: &str,
) -> Result<ExitCode> {
    let summary = class::summarise(verdicts, names);
    if format == Format::Text {
        print(|out| writeln!(out, "\n{summary}"))?
    } else {
        tell(summary)
    }
    Ok(if verdicts.iter().all(|&verdict| verdict == good) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// In order, and each once.
fn parse_sizes(text: &str) -> Option<Vec<u8>> {
    let size =
        |text: &str| u8::try_from(parse_whole(text)?).ok().filter(|size| (1..=crate::puzzle::MAX_DISCS).contains(size));
    let range = |part: &str| -> Option<RangeInclusive<u8>> {
        let (low, high) = part.split_once("..").or(part.split_once('-')).unwrap_or((part, part));
        Some(size(low)?..=size(high)?).filter(|range| !range.is_empty())
    };
    let ranges: Vec<_> = text.split(',').map(range).collect::<Option<_>>()?;
    Some(std::collections::BTreeSet::from_iter(ranges.into_iter().flatten()).into_iter().collect())
}

/// Works on as many items at once as there are cores, and hands over the results in the items' order.
fn in_order<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(usize, R) -> io::Result<()>,
) -> io::Result<()> {
    let begun = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, results) = channel();
        for sender in vec![sender; std::thread::available_parallelism().map_or(1, usize::from)] {
            let (begun, work) = (&begun, &work);
            scope.spawn(move || {
                let indexes = std::iter::repeat_with(|| begun.fetch_add(1, Ordering::Relaxed));
                indexes
                    .map_while(|index| Some((index, work(items.get(index)?))))
                    .try_for_each(|done| sender.send(done).ok())
            });
        }
        let mut early = BTreeMap::new();
        let mut next = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                take(next, result)?;
                next += 1;
            }
        }
        Ok(())
    })
}
