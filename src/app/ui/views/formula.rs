//! The derivation of the count, or an author's own formula, aligned on the equals sign. Its terms glide from line to line.

use bevy_egui::egui::{Rect, vec2};

use super::{NOTE, Needs, ROUNDING, Shape, body, count_blocks, with_note};
use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::{Canvas, Pen};
use crate::app::ui::kit::gliding::{self, Leftovers};
use crate::app::ui::kit::maths::{MATHS_SCALE, extent_of, set_maths};
use crate::app::ui::kit::typeset::{Item, TextBlock};
use crate::explain::formula::{ShownLine, lines_on_show, shown_count};
use crate::scenario::{HudPanel, MarkShape, Scenario, ShownMark, Side, Target, smooth};
use crate::text::maths::Maths;

/// The size of the mathematics, whose superscripts are then of size 1 or more, and the least height of its lines.
const MATHS: f32 = 1.35;
const ROW: f32 = 2.15;
const BLOCKS: f32 = 3.9;

/// A line that is taller than the others keeps this much clear of them.
const ROW_GAP: f32 = 0.6;

/// A longer formula that has no room for all its lines moves up as they are revealed.
const MOST_LINES_AT_ONCE: f32 = 6.0;

/// An author's lines stand up to this many times their least height apart, which leaves room for a brace.
const OWN_SPREAD: f32 = 1.6;
const USUAL_SPREAD: f32 = 1.25;

/// A count above `ALWAYS_EXACT` is rounded if its line would not fit at the size `SMALLEST_EXACT_MATHS`.
const ALWAYS_EXACT: u128 = 999_999;
const SMALLEST_EXACT_MATHS: f32 = 1.25;

/// The room for a brace under a term, with its text at the usual size, and what a larger text adds for each step of size.
const BRACE: f32 = 1.2;
const BRACE_TEXT: f32 = 1.7;

/// Between an equation and the reason beside it.
const REASON_GAP: f32 = 1.3;

pub(super) fn heading(_: &Scenario) -> String {
    say!("counting-the-moves").into()
}

/// A fraction or a sum makes every line taller.
fn row_height(lines: &[ShownLine]) -> f32 {
    let height = |line: &ShownLine| (line.maths.ascent + line.maths.descent) * MATHS * MATHS_SCALE;
    lines.iter().map(|line| height(line) + if line.reason.is_empty() { ROW_GAP } else { 0.0 }).fold(ROW, f32::max)
}

/// The blocks illustrate the built-in derivation, so an author's own formula has none.
fn blocks_height(scenario: &Scenario) -> f32 {
    if scenario.look().formula.is_some() { 0.0 } else { BLOCKS }
}

/// An author may put a brace under their last line.
fn room_for_brace(scenario: &Scenario) -> f32 {
    if scenario.look().formula.is_some() { BRACE + BRACE_TEXT } else { 0.0 }
}

pub(super) fn needs(_: &Canvas, scenario: &Scenario) -> Needs {
    let lines = lines_on_show(scenario, false);
    let count = lines.len() as f32;
    let row = row_height(&lines);
    let blocks = blocks_height(scenario);
    let blocks = blocks + room_for_brace(scenario);
    let height = blocks + row * count;
    // The last line of a derivation can be rounded, and an author's own lines are as small as they must be.
    let general = if scenario.look().formula.is_none() { &lines[..lines.len().saturating_sub(1)] } else { &[] };
    let width = reach(general).into_iter().sum::<f32>() * SMALLEST_EXACT_MATHS + 1.0;
    let least = [width.max(21.0), blocks + count.min(MOST_LINES_AT_ONCE) * row + NOTE];
    Needs::either([
        Shape::new(least, [least[0] + 1.0, height + NOTE]),
        Shape::new(least, [least[0] + 15.0, height + NOTE]),
    ])
}

/// How far the lines reach to the left of their equals signs and to the right, with mathematics of size 1.
fn reach(lines: &[ShownLine]) -> [f32; 2] {
    let left = |line: &ShownLine| line.maths.relation().unwrap_or(0.0);
    let most = |of: &dyn Fn(&ShownLine) -> f32| lines.iter().map(of).fold(0.0, f32::max) * MATHS_SCALE;
    [most(&left), most(&|line| line.maths.width - left(line))]
}

/// A line on the screen.
struct PlacedLine {
    maths: Maths,
    /// In points: the formula's pieces, and then any reason.
    items: Vec<Item>,
    origin: [f32; 2],
    size: f32,
}

/// The whole formula in its room.
struct Page<'a> {
    /// Without the note at its foot.
    canvas: Canvas<'a>,
    topic: Topic<'a>,
    lines: Vec<ShownLine>,
    size: f32,
    equals: f32,
    /// Where the reasons stand, if there is room for them.
    reasons: Option<f32>,
    rows: usize,
    row_height: f32,
    /// Of the first row.
    top: f32,
}

impl<'a> Page<'a> {
    /// Draws what stands round the lines: the blocks and the note.
    fn drawn_on(canvas: &Canvas<'a>, topic: Topic<'a>, opacity: f32) -> Self {
        let scenario = topic.scenario();
        let mut lines = lines_on_show(scenario, false);
        let width = |lines: &[ShownLine]| reach(lines).into_iter().sum::<f32>();
        if scenario.puzzle.shortest.total() > ALWAYS_EXACT && width(&lines) * SMALLEST_EXACT_MATHS > canvas.width - 1.0
        {
            lines = lines_on_show(scenario, true);
        }
        let size = MATHS.min((canvas.width - 1.0) / width(&lines));
        let [left, right] = reach(&lines).map(|reach| reach * size);
        let reasons = canvas.widest(reason_pen(canvas), lines.iter().map(|line| &line.reason)) + REASON_GAP;
        let has_reasons = topic.look().headings && left + right + reasons <= canvas.width;
        let newest = (revealed(topic, lines.len()).ceil() as usize).checked_sub(1).map(|index| &lines[index].reason);
        let mut frame = canvas.faded(opacity);
        if !has_reasons {
            frame = with_note(&frame, topic, newest.as_slice());
        }
        let canvas = canvas.part([0.0, 0.0, frame.width, frame.height], 1.0);

        let least_row = row_height(&lines);
        let blocks = blocks_height(scenario);
        let rows = (((canvas.height - blocks) / least_row + ROUNDING) as usize).min(lines.len()).max(1);
        let spread = if blocks > 0.0 { USUAL_SPREAD } else { OWN_SPREAD };
        let room = (canvas.height - blocks - room_for_brace(scenario))
            .max(least_row * rows as f32)
            .min(canvas.height - blocks);
        let row_height = (room / rows as f32).min(least_row * spread);
        let spare_height = |room: f32| room - row_height * rows as f32;
        let top = (spare_height(canvas.height - blocks) / 2.0).min(spare_height(room));
        if blocks > 0.0 {
            count_blocks::draw(&frame.part([0.0, top, canvas.width, BLOCKS], 1.0), topic);
        }
        let spare = canvas.width - left - right - if has_reasons && blocks > 0.0 { reasons } else { 0.0 };
        let equals = left + (spare / 2.0).max(0.0);
        let reasons = has_reasons.then_some(equals + right + REASON_GAP);
        Self { canvas, topic, lines, size, equals, reasons, rows, row_height, top: top + blocks }
    }

    fn revealed(&self) -> f32 {
        revealed(self.topic, self.lines.len())
    }

    /// The lines that are in sight when so many have been revealed.
    fn with(&self, count: usize) -> Vec<PlacedLine> {
        let canvas = &self.canvas;
        let first = count.saturating_sub(self.rows);
        let em = self.size * MATHS_SCALE;
        let placed = |(row, ShownLine { maths, reason }): (usize, &ShownLine)| {
            let is_newest = first + row + 1 == count && self.lines.len() > 1;
            let pen = Pen::new(self.size, if is_newest { canvas.palette.accent } else { canvas.palette.text });
            // A line of the usual height has its equals sign in the middle of its row.
            let drop = if maths.ascent + maths.descent > 1.5 { (maths.ascent - maths.descent) / 2.0 } else { 0.25 };
            let baseline = self.top + self.row_height * (row as f32 + 0.5) + drop * em;
            let origin = [self.equals - maths.relation().unwrap_or(0.0) * em, baseline];
            let mut block = set_maths(canvas, maths, pen);
            if let Some(x) = self.reasons.filter(|_| !reason.is_empty()) {
                block.put([x - origin[0], 0.0], TextBlock::text(canvas, reason_pen(canvas), reason));
            }
            if row == 0 && first > 0 {
                block.put([-origin[0], 0.0], TextBlock::text(canvas, reason_pen(canvas), "…"));
            }
            let items = block.on_screen(canvas, origin);
            let origin = canvas.at(origin[0], origin[1]).into();
            PlacedLine { maths: maths.clone(), items, origin, size: self.size * canvas.scale }
        };
        let mut lines = Vec::from_iter(self.lines[first..count].iter().enumerate().map(placed));
        for shown in self.topic.marks {
            tint(canvas, &mut lines, shown);
        }
        self.part_for_braces(&mut lines);
        lines
    }

    /// Two lines draw apart as a brace is drawn between them.
    fn part_for_braces(&self, lines: &mut [PlacedLine]) {
        let mut gaps = vec![0.0f32; lines.len()];
        for ShownMark { mark, drawn, .. } in self.topic.marks {
            let (MarkShape::Brace(target) | MarkShape::Ring(target)) = &mark.shape else { continue };
            let Some((index, _)) = find(lines, target).filter(|_| mark.text.is_some()) else { continue };
            let below = if mark.side == Some(Side::Above) { index } else { index + 1 };
            let wanted = BRACE + BRACE_TEXT * mark.size - (self.row_height - row_height(&self.lines));
            if (1..lines.len()).contains(&below) {
                gaps[below] = gaps[below].max(wanted * drawn * self.canvas.scale);
            }
        }
        let mut shift = -gaps.iter().sum::<f32>() / 2.0;
        for (line, gap) in lines.iter_mut().zip(gaps) {
            shift += gap;
            line.origin[1] += shift;
            line.items.iter_mut().for_each(|item| item.at[1] += shift);
        }
    }
}

fn reason_pen(canvas: &Canvas) -> Pen {
    Pen::new(1.0, canvas.palette.quiet)
}

/// How many lines are revealed, with the part of one that is coming at its own time.
fn revealed(topic: Topic, count: usize) -> f32 {
    let look = topic.look();
    // While the count is to be guessed, the derivation stops at its first line.
    let is_secret = look.formula.is_none() && !topic.may_tell_count(topic.scenario().puzzle.rules.sizes);
    let most = if is_secret && look.lines.is_none() { count.min(1) } else { shown_count(look, count) } as f32;
    topic.lane.lines_so_far.map_or(most, |so_far| so_far.min(most))
}

pub(super) fn draw(canvas: &Canvas, topic: Topic) {
    let earlier = topic
        .earlier()
        .zip(topic.came_from)
        .map(|(earlier, (rect, em))| (body(&canvas.panel(rect, em), earlier, HudPanel::Formula), earlier));
    let time = topic.easing.map_or(1.0, |easing| easing.time);
    let has_same_frame = earlier.as_ref().is_none_or(|(old, earlier)| {
        let is_in_same_place =
            old.rect([0.0, 0.0, old.width, old.height]) == canvas.rect([0.0, 0.0, canvas.width, canvas.height]);
        is_in_same_place && earlier.look().formula.is_some() == topic.look().formula.is_some()
    });
    let page = Page::drawn_on(canvas, topic, if has_same_frame { 1.0 } else { smooth(2.0 * time - 1.0) });
    let revealed = page.revealed();
    let count = revealed as usize;
    let (old, new, time) = match earlier {
        Some((old, earlier)) => {
            let old = Page::drawn_on(&old, earlier, if has_same_frame { 0.0 } else { 1.0 - smooth(2.0 * time) });
            in_turn(&old, &page, count, time)
        }
        None => (page.with(count), page.with(revealed.ceil() as usize), revealed.fract()),
    };
    turn_into(&old, &new, time).iter().for_each(|item| item.draw(canvas));
    let targets = topic.marks.iter().flat_map(|shown| shown.mark.targets());
    for target in targets {
        let rect = match [&old, &new].map(|lines| place_of(lines, target)) {
            [Some(old), Some(new)] => Some(old.lerp_towards(&new, smooth(time))),
            [old, new] => old.or(new),
        };
        rect.into_iter().for_each(|rect| canvas.anchor_in_points(target.clone(), rect));
    }
}

/// Lines that are only added come one after another. Returns the step that is under way, and the part of its time.
fn in_turn(old: &Page, new: &Page, count: usize, time: f32) -> (Vec<PlacedLine>, Vec<PlacedLine>, f32) {
    let had = old.revealed() as usize;
    let are_kept = had <= count && old.lines.iter().zip(&new.lines).take(had).all(|(a, b)| a.maths == b.maths);
    let steps = if are_kept { (count - had).max(1) } else { 1 };
    let step = ((time * steps as f32) as usize).min(steps - 1);
    let from = if step == 0 { old.with(had) } else { new.with(had + step) };
    (from, new.with(count + step + 1 - steps), time * steps as f32 - step as f32)
}

/// A line that is still there moves as it is. Any other takes its terms from the likest one that it replaces, or else from
/// the one above it.
fn turn_into(old: &[PlacedLine], new: &[PlacedLine], time: f32) -> Vec<Item> {
    let mut is_used = vec![false; old.len()];
    // Of the old lines from `from` on that are free, it takes the best, and of two as good the later.
    let mut use_best = |from: usize, score: &dyn Fn(&PlacedLine) -> Option<usize>| {
        let scored =
            (from..old.len()).filter(|&index| !is_used[index]).filter_map(|index| Some((score(&old[index])?, index)));
        let (_, index) = scored.max()?;
        is_used[index] = true;
        Some(index)
    };
    let kept = Vec::from_iter(new.iter().map(|line| use_best(0, &|other| (other.maths == line.maths).then_some(0))));
    let mut items = Vec::new();
    let mut above = None;
    for (line, kept) in new.iter().zip(kept) {
        let likeness = |other: &PlacedLine| Some(gliding::longest_shared(&other.items, &line.items));
        let source = kept.or_else(|| use_best(above.map_or(0, |above| above + 1), &likeness));
        let leftovers = if source.is_some() { Leftovers::Fade } else { Leftovers::Stay };
        above = source.or(above);
        items.extend(gliding::between(above.map_or(&[], |index| &old[index].items), &line.items, time, leftovers));
    }
    for (line, _) in old.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
        items.extend(gliding::between(&line.items, &[], time, Leftovers::Fade));
    }
    items
}

/// The index of the line that has a term, and the term's pieces.
fn find(lines: &[PlacedLine], target: &Target) -> Option<(usize, std::ops::Range<usize>)> {
    let Target::Term(term, nth) = target else { return None };
    (0..lines.len()).rev().find_map(|index| Some((index, lines[index].maths.places_of(term).get(nth - 1)?.clone())))
}

fn place_of(lines: &[PlacedLine], target: &Target) -> Option<Rect> {
    let (index, pieces) = find(lines, target)?;
    let PlacedLine { maths, origin: [x, y], size, .. } = &lines[index];
    Some(extent_of(maths, pieces, *size).translate(vec2(*x, *y)))
}

fn tint(canvas: &Canvas, lines: &mut [PlacedLine], ShownMark { mark, drawn, .. }: &ShownMark) {
    if let MarkShape::Tint(target) = &mark.shape
        && let Some((index, pieces)) = find(lines, target)
    {
        for item in &mut lines[index].items[pieces] {
            item.colour = item.colour.lerp_to_gamma(canvas.colour_of(mark), *drawn);
        }
    }
}
