//! The table and the growth of a race: every racer's moves for 1, 2, 3… discs.

use super::table::{ROW, discs_column, listed_sizes, row_count};
use super::{Needs, count_or_question};
use crate::app::stage::Rgb;
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::ink::Ink;
use crate::scenario::{Puzzle, Scenario};

/// The racers' colours. They differ in lightness as well as in hue, and show on dark and on white.
const COLOURS: [Rgb; 4] = [Rgb(0x3f8ff0), Rgb(0xf0a030), Rgb(0x2fa880), Rgb(0xd060b0)];

/// The racers' labels beside their colours, in as many rows as they need. Returns the height.
fn key(canvas: &Canvas, labels: &[String]) -> f32 {
    let pen = Pen::new(1.0, canvas.palette.text);
    let mut x = 0.0;
    let mut y = ROW / 2.0;
    for (name, colour) in labels.iter().zip(COLOURS) {
        let overflows = x + 1.0 + canvas.measure(pen, name) > canvas.width;
        if x > 0.0 && overflows {
            x = 0.0;
            y += ROW;
        }
        canvas.dot([x + 0.35, y], 0.32, colour);
        x += canvas.text(x + 1.0, y, pen, name) + 2.0;
    }
    y + ROW * 0.7
}

/// With its dot.
fn widest_name(meter: &Canvas, scenario: &Scenario) -> f32 {
    1.0 + meter.widest(Pen::new(1.0, meter.palette.text), scenario.racer_names())
}

fn most_sizes(scenario: &Scenario) -> u8 {
    scenario.racers().map(|puzzle| puzzle.rules.sizes).max().unwrap_or(1)
}

pub(super) fn heading(_: &Scenario) -> String {
    say!("moves-against-discs").into()
}

pub(super) fn table_needs(meter: &Canvas, scenario: &Scenario) -> Needs {
    let racers = scenario.racers().count() as f32;
    let width = discs_column(meter) + 6.2 * racers;
    let needs = Needs::new([width.max(18.0), (racers + 5.0) * ROW], [width + 6.0, 14.0 * ROW]);
    needs.at_least_as_wide_as(widest_name(meter, scenario))
}

pub(super) fn growth_needs(meter: &Canvas, scenario: &Scenario) -> Needs {
    let height = 6.0 + scenario.racers().count() as f32 * ROW;
    Needs::new([16.0, height], [24.0, 15.0]).at_least_as_wide_as(widest_name(meter, scenario) + 6.0).using_any_room()
}

pub(super) fn table(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let top = key(canvas, &scenario.racer_names());
    let quiet = Pen::new(1.0, canvas.palette.quiet).right();
    let rows = row_count(canvas.height - top);
    let first_column = discs_column(canvas);
    let column = (canvas.width - first_column) / scenario.racers().count() as f32;
    let height = ((canvas.height - top) / f32::from(rows)).min(ROW * 1.4);
    canvas.text(first_column, top + height / 2.0, quiet, say!("column-discs"));
    for (index, (puzzle, colour)) in scenario.racers().zip(COLOURS).enumerate() {
        let right = first_column + column * (index + 1) as f32;
        canvas.fill([right - column + 0.5, top + height * 0.4, column - 0.5, 0.3], colour);
        for (row, size) in (1..).zip(listed_sizes(rows, most_sizes(scenario))) {
            let y = top + height * (row as f32 + 0.5);
            if index == 0 {
                canvas.text(first_column, y, quiet, &size.to_string());
            }
            if size == puzzle.rules.sizes {
                canvas.fill(
                    [right - column + 0.5, y - height / 2.0, column - 0.5, height],
                    colour.ink().gamma_multiply(0.3),
                );
            }
            if let Some(moves) = puzzle.tower_moves(size) {
                canvas.first_that_fits(
                    right - 0.2,
                    y,
                    Pen::new(1.0, canvas.palette.text).right().within(column - 0.6),
                    &count_or_question(topic, size, moves),
                );
            }
        }
    }
}

/// A bar for each racer at each of the last few sizes, up to its own. The key has each racer's own count.
pub(super) fn growth(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let moves = |puzzle: &Puzzle, size: u8| {
        if topic.may_tell_count(size) { puzzle.tower_moves(size).unwrap_or(0) } else { 0 }
    };
    let label = |(name, puzzle): (&String, &Puzzle)| {
        let wordings = count_or_question(topic, puzzle.rules.sizes, moves(puzzle, puzzle.rules.sizes));
        let labels = Vec::from_iter(wordings.iter().map(|count| say!("qualified", text = name, subject = count)));
        let fits = |label: &&String| 1.0 + canvas.measure(Pen::new(1.0, canvas.palette.text), label) <= canvas.width;
        labels.iter().find(fits).or(labels.last()).cloned().unwrap_or_default()
    };
    let labels = Vec::from_iter(scenario.racer_names().iter().zip(scenario.racers()).map(label));
    let top = key(canvas, &labels) + 0.3;
    let last = most_sizes(scenario);
    let count = scenario.racers().count() as f32;
    let first = last.saturating_sub((canvas.width / (count * 0.7).max(2.0)) as u8 - 1).max(1);
    let most = scenario.racers().filter_map(|puzzle| puzzle.tower_moves(puzzle.rules.sizes)).max().unwrap_or(1).max(1);
    let floor = canvas.height - 1.45;
    let step = canvas.width / f32::from(last - first + 1).max(3.0);
    canvas.line([[0.0, floor], [canvas.width, floor]], 0.07, canvas.tint(0.35));
    for size in first..=last {
        let left = step * (f32::from(size - first) + 0.1);
        let bar = step * 0.8 / count;
        canvas.text(left + step * 0.4, floor + 0.85, Pen::new(1.0, canvas.palette.quiet).centred(), &size.to_string());
        for (index, (puzzle, colour)) in scenario.racers().zip(COLOURS).enumerate() {
            if size > puzzle.rules.sizes {
                continue;
            }
            let height = ((floor - top) * super::heights::of_count(topic, moves(puzzle, size), most as f64)).max(0.08);
            let area = [left + bar * index as f32, floor - height, bar * 0.9, height];
            canvas.fill(area, colour);
            canvas.anchor(crate::scenario::Target::Bar(size.to_string().into()), area);
        }
    }
}
