//! The count as blocks, and its derivation set as mathematics: aligned on the equals sign, with true superscripts.

use super::{NOTE, Needs, ROUNDING, Shape, disc_colour, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::app::ui::kit::ink::Ink;
use crate::app::ui::kit::maths::{SIGN_GAP, set_maths};
use crate::explain::derivation::{as_tex, derive};
use crate::puzzle::Step;
use crate::scenario::{Look, Scenario};
use crate::text::maths::{self, Maths};
use crate::text::say;

/// The size of the mathematics, whose superscripts are then of size 1, and the height of its lines.
const MATHS: f32 = 1.5;
const ROW: f32 = 2.15;
const BLOCKS: f32 = 3.9;

/// A longer formula that has no room for all its lines moves up as they are revealed.
const MOST_LINES_AT_ONCE: f32 = 6.0;

/// Up to this many moves, each is a block of its own.
const SINGLE_BLOCKS: u128 = 63;

/// A plan of several outermost steps is shown as blocks if it has no more than this many.
const MOST_STEPS: usize = 7;

/// A count above `ALWAYS_EXACT` is rounded if its line would not fit at the size `SMALLEST_EXACT_MATHS`.
const ALWAYS_EXACT: u128 = 999_999;
const SMALLEST_EXACT_MATHS: f32 = 1.3;

/// Between an equation and the reason beside it.
const REASON_GAP: f32 = 1.3;

pub(super) fn heading(_: &Scenario) -> String {
    say!("counting-the-moves").into()
}

/// A line, cut at its first equals sign.
struct Equation {
    sides: [Vec<Maths>; 2],
    reason: String,
}

fn equations(scenario: &Scenario, rounds: bool) -> Vec<Equation> {
    if let Some(lines) = &scenario.look().formula {
        let equation = |line: &Vec<Maths>| {
            let (left, right) = line.split_at(line.iter().position(|item| *item == Maths::Symbol('=')).unwrap_or(0));
            Equation { sides: [left.to_vec(), right.to_vec()], reason: String::new() }
        };
        return lines.iter().map(equation).collect();
    }
    let mut lines = derive(&scenario.puzzle);
    if rounds && let Some(last) = lines.last_mut() {
        last.right = say::rounded_result(&last.right, scenario.puzzle.shortest.total());
    }
    let parsed = |text: String| maths::parse(&as_tex(&text)).unwrap_or_default();
    lines
        .into_iter()
        .map(|line| Equation { sides: [line.left, format!("= {}", line.right)].map(parsed), reason: line.reason })
        .collect()
}

/// A fraction makes every line taller.
fn row_height(scenario: &Scenario) -> f32 {
    let mut items = scenario.look().formula.iter().flat_map(|lines| lines.iter().flatten());
    let has_fraction = items.any(|item| matches!(item, Maths::Fraction(..)));
    if has_fraction { ROW * 1.6 } else { ROW }
}

/// The blocks illustrate the built-in derivation, so an author's own formula has none.
fn blocks_height(scenario: &Scenario) -> f32 {
    if scenario.look().formula.is_some() { 0.0 } else { BLOCKS }
}

pub(super) fn needs(_: &Canvas, scenario: &Scenario) -> Needs {
    let count = equations(scenario, false).len() as f32;
    let row = row_height(scenario);
    let blocks = blocks_height(scenario);
    let height = blocks + row * count;
    let least = [21.0, blocks + count.min(MOST_LINES_AT_ONCE) * row + NOTE];
    Needs::either([Shape::new(least, [22.0, height + NOTE]), Shape::new(least, [36.0, height + NOTE])])
}

/// The widths of the widest left side and of the widest right side, with mathematics of this size.
fn side_widths(canvas: &Canvas, lines: &[Equation], size: f32) -> [f32; 2] {
    let pen = Pen::new(size, canvas.palette.text);
    [0, 1]
        .map(|side: usize| lines.iter().map(|line| set_maths(canvas, &line.sides[side], pen).width).fold(0.0, f32::max))
}

fn total_width(canvas: &Canvas, lines: &[Equation], size: f32) -> f32 {
    let [left, right] = side_widths(canvas, lines, size);
    left + right
}

/// The equations, with the count rounded if it is too long for its line.
fn fitting_equations(canvas: &Canvas, scenario: &Scenario) -> Vec<Equation> {
    let exact = equations(scenario, false);
    let may_round = scenario.puzzle.shortest.total() > ALWAYS_EXACT;
    if may_round && total_width(canvas, &exact, SMALLEST_EXACT_MATHS) > canvas.width {
        equations(scenario, true)
    } else {
        exact
    }
}

/// How many lines are revealed.
#[derive(Clone, Copy)]
struct Revealed {
    now: usize,
    /// Before the transition that is under way, if the formula was the same then.
    before: Option<usize>,
}

impl Revealed {
    fn of(topic: Topic, line_count: usize) -> Self {
        // While the count is to be guessed, the derivation stops at its first line.
        let is_secret = topic.look().formula.is_none() && !topic.may_tell_count(topic.scenario().puzzle.rules.sizes);
        let usual = if is_secret { 1 } else { line_count };
        let count = |look: &Look| look.lines.map_or(usual, usize::from).min(line_count);
        let earlier = topic.easing.map(|easing| easing.look());
        let before = earlier.filter(|earlier| earlier.formula == topic.look().formula).map(count);
        Self { now: count(topic.look()), before }
    }

    /// How far a line has come in, from 0 to 1. Each new line slides out from under the one before it, in turn.
    fn grown(self, topic: Topic, index: usize) -> f32 {
        match (topic.easing, self.before) {
            (Some(easing), Some(before)) if index >= before => {
                let share = 1.0 / (self.now - before) as f32;
                easing.between(share * (index - before) as f32, share * (index + 1 - before) as f32)
            }
            _ => 1.0,
        }
    }
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let palette = canvas.palette;
    let look = topic.look();
    let scenario = topic.scenario();
    let lines = fitting_equations(canvas, scenario);
    let size = MATHS * ((canvas.width - 1.0) / total_width(canvas, &lines, MATHS)).min(1.0);
    let [widest_left, right] = side_widths(canvas, &lines, size);
    let left = widest_left + SIGN_GAP * size;
    let revealed = Revealed::of(topic, lines.len());
    let shown = revealed.now;
    let reason_pen = Pen::new(1.0, palette.quiet);
    let reasons = lines.iter().map(|line| canvas.measure(reason_pen, &line.reason)).fold(0.0, f32::max) + REASON_GAP;
    let has_reasons = look.headings && left + right + reasons <= canvas.width;
    let newest = shown.checked_sub(1).map(|index| lines[index].reason.as_str());
    let canvas = &if has_reasons { canvas.clone() } else { with_note(canvas, topic, newest.as_slice()) };

    let least_row = row_height(scenario);
    let blocks_height = blocks_height(scenario);
    let rows = (((canvas.height - blocks_height) / least_row + ROUNDING) as usize).clamp(1, lines.len());
    let row_height = ((canvas.height - blocks_height) / rows as f32).min(least_row * 1.25);
    let top = (canvas.height - blocks_height - row_height * rows as f32) / 2.0;
    if blocks_height > 0.0 {
        blocks(&canvas.part([0.0, top, canvas.width, BLOCKS], 1.0), topic);
    }
    let equals = left + ((canvas.width - left - right - if has_reasons { reasons } else { 0.0 }) / 2.0).max(0.0);
    let first = shown.saturating_sub(rows);
    if first > 0 {
        canvas.text(0.0, top + blocks_height + row_height / 2.0, reason_pen, "…");
    }
    for (index, line) in lines.iter().enumerate().take(shown).skip(first) {
        let grown = revealed.grown(topic, index);
        let row_top = top + blocks_height + row_height * (index - first) as f32;
        let row = if grown < 1.0 {
            canvas.clipped([0.0, row_top, canvas.width, row_height]).faded(grown)
        } else {
            canvas.clone()
        };
        let baseline = row_top + row_height * (grown - 0.5) + 0.36 * size;
        let pen = Pen::new(size, if index + 1 == shown { palette.accent } else { palette.text });
        let [own_left, own_right] = line.sides.each_ref().map(|side| set_maths(canvas, side, pen));
        own_left.draw(&row, [equals - SIGN_GAP * size - own_left.width, baseline]);
        own_right.draw(&row, [equals, baseline]);
        if has_reasons {
            row.text(equals + right + REASON_GAP, baseline - 0.36, reason_pen, &line.reason);
        }
    }
}

/// The outermost call's steps side by side, as in 3 + 1 + 3. The moves that have been played are solid.
fn blocks(canvas: &Canvas, topic: Topic) {
    let scenario = topic.scenario();
    let plan = &topic.scenario().puzzle.shortest;
    let (body, total) = match plan.roots() {
        &[Step::Carry(call)] => (plan.body(call).to_vec(), plan.total()),
        roots if plan.rules().has_colours() && (1..=MOST_STEPS).contains(&roots.len()) => {
            (roots.to_vec(), plan.total())
        }
        _ => return,
    };
    let played = if plan.is(&scenario.plan) { topic.progress.played } else { 0 };
    let gap = 1.3;
    let room = canvas.width - gap * (body.len() - 1) as f32;
    let per_move = (room / total as f32).min(2.2);
    let least = 0.9_f32.max(per_move);
    let singles = body.iter().filter(|&&step| plan.len(step) == 1).count() as f32;
    let per_move = per_move.min((room - least * singles) / (total as f32 - singles).max(1.0));
    let widths = Vec::from_iter(body.iter().map(|&step| (plan.len(step) as f32 * per_move).max(least)));
    let mut x = (room - widths.iter().sum::<f32>()) / 2.0;
    let mut start = 0;
    let paint = |size: u8, is_played: bool| {
        disc_colour(canvas, topic, size).ink().gamma_multiply(if is_played { 1.0 } else { 0.45 })
    };
    for (index, (&step, width)) in body.iter().zip(widths).enumerate() {
        let length = plan.len(step);
        if total <= SINGLE_BLOCKS {
            let cell = width / length as f32;
            for (number, one) in (0..length).zip(plan.moves_from(start)) {
                canvas.fill(
                    [x + cell * number as f32, 0.0, cell * 0.9, 1.6],
                    paint(one.disc.size(), start + number < played),
                );
            }
        } else {
            let size = step.discs().iter().last().map_or(0, |disc| disc.size());
            let done = (played.clamp(start, start + length) - start) as f32 / length as f32;
            canvas.fill([x, 0.0, width, 1.6], paint(size, false));
            canvas.fill([x, 0.0, width * done, 1.6], paint(size, done > 0.0));
        }
        let pen = Pen::new(1.25, canvas.palette.text).face(Face::Strong).centred();
        let may_tell = topic.look().spoilers || played >= start + length;
        let wordings = if may_tell { [say::count(length), vec!["…".into()]].concat() } else { vec!["?".into()] };
        canvas.first_that_fits(x + width / 2.0, 2.55, pen.within(width.max(0.9)), &wordings);
        if index > 0 {
            canvas.text(x - gap / 2.0, 2.55, Pen::new(1.0, canvas.palette.quiet).centred(), "+");
        }
        x += width + gap;
        start += length;
    }
}
