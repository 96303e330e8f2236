//! Runs a program that is not in Python. Only its output is seen.

use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use regex_lite::Regex;

use super::process::{Exit, Freedom, Job};
use super::written_size::{WrittenSize, without_comments_and_strings};
use super::{Language, Readable, Workplace};
use crate::error::{Result, refuse};
use crate::program::{End, Limit, Log, MAX_OUTPUT_BYTES, Order, Outcome, Start};
use crate::text::{decoded, quoted};

const COMPILING_TIME: Duration = Duration::from_secs(60);

/// Each match reads one thing from standard input or from the command line.
const READING: &str = r"\bcin\s*>>(\s*\w+\s*>>)?|scanf\w*\s*\(|\bf?gets\s*\(|getline|\.next(Int|Line|Long)?\s*\(|readLine\s*\(|\.question\s*\(|readFileSync|stdin\s*\.on|\.on\s*\(|\bprompt\s*\(|\barg[vs]\s*(\[|\.slice)";

/// What a program says as it dies of something that a browser, a library or a second answer would have given it.
const FAULTS_OF_SURROUNDINGS: &str = "Cannot find (module|package)|(prompt|document|window|alert|require) is not defined|\
    NoSuchElement|InputMismatch|NumberFormat|Headless|UnsatisfiedLink|FileNotFound|EACCES|EPERM|ENOENT|\
    Permission denied|not permitted";

pub(crate) struct OtherProgram {
    language: Language,
    tool: PathBuf,
    pub readable: Readable,
    /// The text that was last compiled, and where.
    compiled: Option<(String, Workplace)>,
    /// Whether its output follows the number that it is given, once that has been tried.
    heeds_its_input: Option<bool>,
}

impl OtherProgram {
    /// `roots` are more folders that it may read.
    pub fn new(language: Language, roots: &[PathBuf]) -> Result<Self> {
        let tool = language.find_tool()?;
        let readable = Readable::system().with_tool(&tool).with(roots.to_vec());
        Ok(Self { language, tool, readable, compiled: None, heeds_its_input: None })
    }

    pub fn run(&mut self, order: &Order) -> Result<Outcome> {
        let is_known = !matches!(self.language, Language::Other { .. });
        let code = without_comments_and_strings(&order.source);
        let reading = Regex::new(READING).expect("a valid pattern");
        let reads: usize = reading.captures_iter(&code).map(|found| 1 + usize::from(found.get(1).is_some())).sum();
        let may_read = reads > 0 || !is_known;
        let heeds_its_input = match self.heeds_its_input {
            Some(heeds) => heeds,
            None => may_read && self.follows_its_input(order)?,
        };
        self.heeds_its_input = Some(heeds_its_input);
        let mut start = Start { source: order.source.to_string(), takes_argument: heeds_its_input, ..Start::default() };
        if let Some(size) = WrittenSize::find(&order.source).filter(|_| is_known && !heeds_its_input) {
            start.has_written_size = true;
            start.written_discs = Some(size.discs.into());
            start.is_tied_to_its_size = size.is_tied_to_other_numbers(&order.source);
            start.is_resized = order.resizes() && order.discs() != size.discs;
            if start.is_resized {
                start.source = size.rewritten(&order.source, order.discs());
            }
        }
        let (output, end) = self.output_of(&start.source, order, order.discs())?;
        Ok(Outcome::of(Log::of_output(order.clone(), start, &output, end, reads > 1)))
    }

    /// A program may read only a key to end on. One that prints nothing may be crashing on either number.
    fn follows_its_input(&mut self, order: &Order) -> Result<bool> {
        let (two, end) = self.output_of(&order.source, order, 2)?;
        if two.trim().is_empty() || matches!(end, End::Limit(_) | End::Died(_)) {
            return Ok(true);
        }
        Ok(self.output_of(&order.source, order, 3)?.0 != two)
    }

    fn output_of(&mut self, source: &str, order: &Order, discs: u8) -> Result<(String, End)> {
        let workplace = match self.compiled.take_if(|(compiled, _)| compiled == source) {
            Some((_, workplace)) => workplace,
            None => self.compile(source)?,
        };
        let file = self.language.file_name(source);
        let command = self.language.starter(&self.tool, &file, &workplace.folder, discs)?;
        let is_own_command = matches!(self.language, Language::Other { .. });
        let freedom = if is_own_command { Freedom::Tool } else { Freedom::Program };
        // A teacher's own command may have to compile it first.
        let time = order.time_limit() * if is_own_command { 3 } else { 1 };
        let asks_to_repeat = Regex::new(r"(?i)\by(es)?\s*/\s*no?\b").expect("a valid pattern").is_match(source);
        let input = format!("{discs}\n{}", if asks_to_repeat { "n\n" } else { "" });
        let (output, exit) = self.run_in(&workplace, command, freedom, &input, time)?;
        self.compiled = Some((source.into(), workplace));
        let end = match exit {
            Exit::Stopped(limit) => End::Limit(limit),
            Exit::Ended(status, _) if status.success() => End::Finished,
            // Nothing tells a fault of that command from one of the program.
            Exit::Ended(status, errors) if is_own_command => End::GaveUp(first_error(&errors, status)),
            Exit::Ended(status, errors) => death(status, &errors),
        };
        Ok((output, end))
    }

    fn compile(&self, source: &str) -> Result<Workplace> {
        let workplace = Workplace::new()?;
        let file = self.language.file_name(source);
        workplace.write(&file, source)?;
        let Some(command) = self.language.compiler(&self.tool, &file) else { return Ok(workplace) };
        match self.run_in(&workplace, command, Freedom::Tool, "", COMPILING_TIME)? {
            (_, Exit::Ended(status, _)) if status.success() => Ok(workplace),
            (_, Exit::Ended(status, errors)) => refuse!("does-not-compile", error = first_error(&errors, status)),
            (_, Exit::Stopped(_)) => refuse!("compiler-was-stopped"),
        }
    }

    fn run_in(
        &self,
        workplace: &Workplace,
        command: Command,
        freedom: Freedom,
        input: &str,
        time: Duration,
    ) -> Result<(String, Exit)> {
        let is_cancelled = &AtomicBool::new(false);
        let job =
            Job { command, folder: &workplace.folder, readable: &self.readable, freedom, input, time, is_cancelled };
        let mut output = Vec::new();
        let exit = job.run(|chunk| {
            output.extend_from_slice(chunk);
            output.len() <= MAX_OUTPUT_BYTES
        })?;
        let mut bytes = Vec::new();
        let _ = std::io::Read::read_to_end(&mut decoded(&output[..]), &mut bytes);
        Ok((String::from_utf8_lossy(&bytes).into(), exit))
    }
}

fn first_error(errors: &str, status: ExitStatus) -> String {
    const LONGEST: usize = 200;
    let names_an_error = Regex::new(r"(?i)error\b|exception\b|undefined reference").expect("a valid pattern");
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("throw "));
    let line = lines().find(|line| names_an_error.is_match(line)).or_else(|| lines().next());
    line.map_or(status.to_string(), |line| line.chars().take(LONGEST).collect())
}

fn death(status: ExitStatus, errors: &str) -> End {
    let says = |pattern: &str| Regex::new(pattern).expect("a valid pattern").is_match(errors);
    let has_left_by_itself = status.code().is_some() && !says("Error|Exception");
    if says("StackOverflowError|Maximum call stack") {
        End::Limit(Limit::Depth)
    } else if says("OutOfMemory|out of memory|bad_alloc") {
        End::Limit(Limit::Memory)
    } else if has_left_by_itself || says(FAULTS_OF_SURROUNDINGS) {
        End::GaveUp(first_error(errors, status))
    } else {
        End::Died(quoted(&first_error(errors, status)))
    }
}
