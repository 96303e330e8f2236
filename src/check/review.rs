//! A list as the overlay shows it: its lines, its verdict, and what could be changed. It can be judged again.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use super::advice::OtherTask;
use super::{ListLayout, MAX_REPLAY, Report};
use crate::error::{Error, Result, refuse};
use crate::scenario::{Change, Scenario, Settings};
use crate::text::{capitalised, decoded, say};

/// There is a limit because the list is held whole in memory.
const MAX_LIST_BYTES: usize = 64 << 20;

/// No more lines than this are shown, nor more characters of each.
const MOST_LINES: usize = 4 * MAX_REPLAY;
const LONGEST_LINE: usize = 120;

#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    pub bytes: Arc<[u8]>,
    pub path: Option<PathBuf>,
    pub layout: ListLayout,
}

impl MoveList {
    pub fn read(source: impl Read, path: Option<PathBuf>) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(MAX_LIST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() > MAX_LIST_BYTES {
            refuse!("list-too-large", limit = MAX_LIST_BYTES >> 20);
        }
        Ok(Self { bytes: bytes.into(), path, layout: ListLayout::default() })
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::input(say!("list-unreadable", error))
}

#[derive(Debug)]
pub(crate) struct Review {
    pub list: MoveList,
    /// The error is why the list could not be read.
    pub findings: Result<Findings, String>,
    text: String,
    line_starts: Vec<u32>,
}

/// Lines are counted from 1.
#[derive(Debug)]
pub(crate) struct Findings {
    pub is_solved: bool,
    pub headline: String,
    pub notes: Vec<String>,
    pub other_task: Option<OtherTask>,
    pub lines_of_moves: Vec<u32>,
    pub wasted_line: Option<u32>,
    pub bad_line: Option<u32>,
}

impl Review {
    /// Judges the list just as `hanoi check` does with these settings, and gives the scenario that replays it.
    pub fn of(list: MoveList, settings: &Settings) -> Result<(Self, Option<Scenario>)> {
        let (findings, scenario) = match super::replay(&list.bytes[..], settings, &list.layout) {
            Ok((mut scenario, report)) => {
                if let Some(path) = &list.path {
                    scenario.name_replay_source(path, list.layout.as_flags());
                }
                (Ok(Findings::of(report, settings.look.spoilers)), Some(scenario))
            }
            Err(error) => (Err(say::without_flags(&error.to_string())), None),
        };

        let mut bytes = Vec::new();
        decoded(&list.bytes[..]).read_to_end(&mut bytes).map_err(unreadable)?;
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let after_breaks = memchr::memchr_iter(b'\n', text.trim_end().as_bytes()).map(|at| at as u32 + 1);
        let line_starts = [0].into_iter().chain(after_breaks).take(MOST_LINES).collect();
        Ok((Self { list, findings, text, line_starts }, scenario))
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The text of a line, cut short if it is long.
    pub fn line(&self, number: u32) -> String {
        let rest = self.text[self.line_starts[number as usize - 1] as usize..].chars();
        rest.take_while(|&character| character != '\n')
            .take(LONGEST_LINE)
            .map(|character| if character.is_control() { ' ' } else { character })
            .collect()
    }
}

impl Findings {
    fn of(report: Report, has_spoilers: bool) -> Self {
        let mut notes = Vec::from_iter(
            report.discs_inferred.then(|| say!("discs-were-inferred", discs = report.puzzle.rules.sizes)),
        );
        notes.extend(report.looks_like.map(|mistake| say!("looks-like-sentence", mistake)));
        notes.extend(report.inferences.iter().chain(&report.remarks()).map(|note| say::without_flags(note)));
        let stray = report
            .stray_tower()
            .map(|on| OtherTask { name: say!("tower-to", pillar = on), changes: vec![Change::To(on)] });
        Self {
            is_solved: report.verdict().passes(),
            headline: capitalised(&report.headline_on_screen(has_spoilers)),
            notes,
            lines_of_moves: report.kept.iter().map(|&(line, _)| line).collect(),
            wasted_line: report.waste.map(|waste| waste.line),
            bad_line: report.fault.map(|fault| fault.line),
            other_task: report.other_task.or(stray),
        }
    }
}

#[cfg(test)]
#[test]
fn a_list_may_have_64_mebibytes() {
    let read = |length| MoveList::read(std::io::repeat(b' ').take(length), None);
    assert_eq!(read(64 << 20).unwrap().bytes.len(), 64 << 20);
    assert!(read((64 << 20) + 1).unwrap_err().to_string().contains("may have 64 MiB"));
}
