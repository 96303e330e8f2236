//! A page of feedback for one student. It needs no other file, and has no script.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Component, Path, PathBuf};

use html_escape::encode_safe as escaped;

use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::program::{Mark, Verdict};
use crate::puzzle::{Move, Pillar, Position};
use crate::scenario::{BadMove, Puzzle, PuzzleSettings, Recording};
use crate::scratch::scratch_file;
use crate::text::{Named, say};

const STYLE: &str = include_str!("../../../../assets/sheet.css");

/// Every sheet has this line, and only a file that has it is ever replaced.
const SIGNATURE: &str = r#"<meta name="generator" content="hanoi mark">"#;

/// The table of moves has this many rows, round the first that is wrong.
const MOST_ROWS: usize = 16;
const ROWS_AFTER_MISTAKE: usize = 4;

const DISC_COLOURS: [&str; 8] =
    ["#e5484d", "#f0b429", "#3e8bed", "#30a46c", "#9a5cd0", "#f07d2b", "#1fb2b8", "#e05fa8"];

/// In the picture's units: the width that a pillar has, a disc's height, and the room above and below the discs.
const PILLAR_WIDTH: usize = 120;
const DISC_HEIGHT: usize = 16;
const HEADROOM: usize = 52;
const FOOT: usize = 28;

pub(super) struct Sheets {
    /// For each program: its name as its student knows it, and its sheet.
    places: Vec<(String, PathBuf)>,
}

impl Sheets {
    /// A sheet is named after its program's path in the class's folder, since every student may have a `hanoi.py`.
    pub fn new(folder: &Path, files: &[PathBuf]) -> Result<Self> {
        std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
        let is_shared = |above: &&Path| files.iter().all(|file| file.starts_with(above));
        let shared = files[0].ancestors().skip(1).find(is_shared).unwrap_or(Path::new(""));
        let mut taken = HashSet::new();
        let mut places = Vec::new();
        for file in files {
            let own = file.strip_prefix(shared).unwrap_or(file);
            let parts = own.components().filter(|part| matches!(part, Component::Normal(_)));
            let parts = Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy()));
            let name = parts.join("-");
            let mut names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name}-{number}")));
            let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
            let path = folder.join(format!("{name}.html"));
            if std::fs::read(&path).is_ok_and(|old| memchr::memmem::find(&old, SIGNATURE.as_bytes()).is_none()) {
                refuse!("sheet-would-replace", path = path.display());
            }
            places.push((parts.join("/"), path));
        }
        Ok(Self { places })
    }

    pub fn write(&self, index: usize, mark: &Mark, language: Language) -> Result<()> {
        let (name, path) = &self.places[index];
        let write = || {
            let mut file = scratch_file(path.parent().unwrap_or(Path::new(".")))?;
            file.write_all(language.during(|| page(name, mark)).as_bytes())?;
            file.persist(path).map(drop).map_err(|error| error.error)
        };
        write().map_err(|error| unwritable(path, error))
    }
}

fn unwritable(path: &Path, error: std::io::Error) -> Error {
    Error::failed(say!("cannot-write-sheet", path = path.display(), error))
}

fn paragraph(class: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p class=\"{class}\">{}</p>\n", escaped(text)) }
}

fn heading(text: &str) -> String {
    format!("<h2>{}</h2>\n", escaped(text))
}

fn page(name: &str, mark: &Mark) -> String {
    let mut body = paragraph("file", name);
    body += &format!("<h1 class=\"{}\">{}</h1>\n", mark.verdict.name(), escaped(&mark.headline()));
    body += &paragraph("reason", &mark.reason);
    let tried = (!mark.tried.is_empty()).then(|| say!("sheet-tried", sizes = say::numbers_of_discs(&mark.tried)));
    let recursion =
        mark.has_recursed.map(|has| if has { say!("sheet-recursive") } else { say!("sheet-not-recursive") });
    body += &paragraph("facts", &Vec::from_iter(tried.as_deref().into_iter().chain(recursion)).join(" "));
    if let Some(hint) = &mark.hint {
        body += &paragraph("hint", &say!("sheet-hint", hint));
    }
    if let Some(recording) = &mark.example {
        if recording.has_tower && mark.verdict != Verdict::Unreadable {
            body += &comparison(recording, mark).unwrap_or_default();
        }
        body += &listing(recording, mark.line);
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n{SIGNATURE}\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n<main>\n{body}</main>\n</html>\n",
        escaped(Language::current().tag()),
        escaped(name)
    )
}

/// The picture, and the program's moves beside right ones.
fn comparison(recording: &Recording, mark: &Mark) -> Option<String> {
    let [from, to] = mark.trip.map(Some);
    let puzzle = Puzzle::new(&PuzzleSettings { from, to, ..recording.puzzle.clone() }).ok()?;
    let own = Vec::from_iter(recording.moves.iter().map(|recorded| recorded.made));
    let start = Puzzle::new(&recording.puzzle).ok()?.shortest.start().clone();
    let end = puzzle.solver.replay(&start, &own).position_at(own.len() as u128);
    let bad_move = recording.ending.bad_move;
    let caption = if bad_move.is_some() { say!("sheet-at-illegal-move") } else { say!("sheet-at-end") };
    let figure = format!("<figure>{}<figcaption>{}</figcaption></figure>\n", picture(&end, bad_move), escaped(caption));
    let table =
        if mark.verdict == Verdict::Correct { String::new() } else { table_of_moves(&own, bad_move, &puzzle, &start) };
    Some(format!(
        "{}<div class=\"case\">\n{figure}{table}</div>\n",
        heading(&say!("sheet-case", discs = puzzle.rules.sizes))
    ))
}

fn table_of_moves(own: &[Move], bad_move: Option<BadMove>, puzzle: &Puzzle, start: &Position) -> String {
    // Where there are several shortest ways, the right moves are those that go on from the program's own.
    let is_shortest = |count: usize| {
        let plan = puzzle.solver.finish(start, &own[..count]).ok()?;
        (start == puzzle.shortest.start() && plan.total() == puzzle.shortest.total()).then_some(plan)
    };
    let right_count = Vec::from_iter(1..=own.len()).partition_point(|&count| is_shortest(count).is_some());
    let right = is_shortest(right_count).unwrap_or_else(|| puzzle.shortest.clone());
    let mut own = Vec::from_iter(own.iter().map(|&made| say::next_move(made)));
    own.extend(bad_move.map(|BadMove { from, to, .. }| say!("sheet-illegal-move", from, to)));
    let rows = own.len().max(right.total() as usize);
    let last = rows.min((right_count + 1 + ROWS_AFTER_MISTAKE).max(MOST_ROWS));
    let first = last.saturating_sub(MOST_ROWS);
    let headings = [say!("sheet-move"), say!("sheet-your-move"), say!("sheet-right-move")].map(escaped);
    let mut table = format!("<table>\n<tr><th>{}\n", headings.join("<th>"));
    let gap = "<tr><td>…<td><td>\n";
    table += if first > 0 { gap } else { "" };
    let mut right_moves = right.moves_from(first as u128).map(say::next_move);
    for row in first..last {
        let class = if row == right_count { " class=\"mistake\"" } else { "" };
        let made = escaped(own.get(row).map_or("", String::as_str));
        let _ = writeln!(
            table,
            "<tr{class}><td>{}<td>{made}<td>{}",
            row + 1,
            escaped(&right_moves.next().unwrap_or_default())
        );
    }
    table + if last < rows { gap } else { "" } + "</table>\n"
}

/// The tower as SVG. The disc of an illegal move hangs over the pillar that it may not go to.
fn picture(position: &Position, bad_move: Option<BadMove>) -> String {
    let mut stacks = position.stacks();
    let discs = stacks.iter().map(Vec::len).sum::<usize>();
    let largest = stacks.iter().flatten().map(|disc| usize::from(disc.size())).max().unwrap_or(1);
    let floor = HEADROOM + DISC_HEIGHT * (discs + 1);
    let width = PILLAR_WIDTH * stacks.len();
    let middle = |pillar: usize| PILLAR_WIDTH * pillar + PILLAR_WIDTH / 2;
    let disc = |size: u8, pillar: usize, top: usize| {
        let half = 14 + 40 * usize::from(size) / largest.max(3);
        let colour = DISC_COLOURS[usize::from(size - 1) % DISC_COLOURS.len()];
        let x = middle(pillar);
        format!(
            "<rect x=\"{}\" y=\"{top}\" width=\"{}\" height=\"{}\" rx=\"7\" fill=\"{colour}\"/><text class=\"size\" x=\"{x}\" y=\"{}\">{size}</text>",
            x - half,
            2 * half,
            DISC_HEIGHT - 1,
            top + 12
        )
    };
    let words = escaped(&crate::text::describe_position(position)).replace('\n', "; ");
    let mut svg = format!("<svg role=\"img\" aria-label=\"{words}\" viewBox=\"0 0 {width} {}\">", floor + FOOT);
    let _ = write!(svg, "<rect class=\"wood\" x=\"2\" y=\"{floor}\" width=\"{}\" height=\"7\" rx=\"3\"/>", width - 4);
    let hanging = bad_move.map(|bad| (stacks[bad.from.index()].pop(), bad.to.index()));
    for (index, stack) in stacks.iter().enumerate() {
        let x = middle(index);
        let _ = write!(
            svg,
            "<rect class=\"wood\" x=\"{}\" y=\"{HEADROOM}\" width=\"6\" height=\"{}\" rx=\"3\"/>",
            x - 3,
            floor - HEADROOM + 4
        );
        let _ = write!(svg, "<text x=\"{x}\" y=\"{}\">{}</text>", floor + FOOT - 4, Pillar(index as u8));
        svg.extend((1..).zip(stack).map(|(level, each)| disc(each.size(), index, floor - level * DISC_HEIGHT)));
    }
    if let Some((lifted, pillar)) = hanging {
        svg.extend(lifted.map(|lifted| disc(lifted.size(), pillar, 4)));
        let _ = write!(svg, "<path class=\"cross\" d=\"M{} 28l16 16m0 -16l-16 16\"/>", middle(pillar) - 8);
    }
    svg + "</svg>"
}

fn listing(recording: &Recording, blamed: Option<u32>) -> String {
    let mut html = heading(say!("sheet-program")) + "<ol class=\"code\">\n";
    for (number, line) in (1..).zip(&recording.lines) {
        let class = if blamed == Some(number) { " class=\"mistake\"" } else { "" };
        let _ = writeln!(html, "<li{class}><code>{}</code>", escaped(line));
    }
    html + "</ol>\n"
}
