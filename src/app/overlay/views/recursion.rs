//! The code, the call stack and, for a small tower, the whole tree of calls.

use std::convert::Infallible;

use super::super::sheet::{Ink, Pen};
use super::{Desk, Sheet, WIDTH};
use crate::app::fonts::Face;
use crate::app::playback::Command;
use crate::explain::calls::{CallStack, Stride, code, describe, walk};
use crate::notation::counted;
use crate::puzzle::{Plan, Step};
use crate::timeline::Playhead;

const ROW: f32 = 19.5;
const STACK_TOP: f32 = 160.0;
const TREE_TOP: f32 = 284.0;

/// The tree is drawn for plans up to this long.
const TREE_MOVES: u128 = 130;

pub(super) fn draw(sheet: &Sheet, desk: &mut Desk) {
    let (plan, at, palette) = (&desk.moment.scenario.plan, desk.moment.playhead, sheet.palette);
    let stack = CallStack::at(plan, at.played, desk.look().depth);
    sheet.eyebrow(0.0, 9.0, "Recursion");
    for (index, (label, stride)) in
        [("Step into", Stride::Into), ("Step over", Stride::Over), ("Step out", Stride::Out)].into_iter().enumerate()
    {
        if sheet.button([WIDTH - 224.0 + 76.0 * index as f32, -2.0, 72.0, 22.0], label) {
            desk.send(Command::Stride(stride));
        }
    }
    // When nothing is running, the code of the outermost call stays on show.
    let first = CallStack::at(plan, 0, 0);
    let mut top = STACK_TOP;
    if let Some(frame) = stack.frames.get(stack.focus).or(first.frames.first()) {
        let ((lines, current), call) = (code(plan, frame), frame.call);
        let end = sheet.text(0.0, 36.0, Pen::new(14.0, palette.text).face(Face::Strong), "carry(n, a → b)");
        let values = format!("n = {}, a = {}, b = {}, c = {}", call.count(), call.from, call.to, call.via());
        sheet.text(WIDTH, 36.0, Pen::new(12.5, palette.quiet).right().within(WIDTH - end - 8.0), &values);
        for (index, line) in lines.iter().enumerate() {
            let (y, lit) = (58.0 + ROW * index as f32, index == current && !stack.frames.is_empty());
            if lit {
                sheet.fill([0.0, y - ROW / 2.0, WIDTH, ROW], palette.accent.ink().gamma_multiply(0.17));
            }
            sheet.text(
                14.0,
                y,
                Pen::new(11.5, if lit { palette.accent } else { palette.quiet }).right(),
                &(index + 1).to_string(),
            );
            sheet.text(24.0, y, Pen::new(13.5, if lit { palette.text } else { palette.quiet }), line);
        }
        top -= ROW * (5 - lines.len()) as f32;
    }
    let has_tree = plan.total() <= TREE_MOVES && plan.roots().iter().any(|step| matches!(step, Step::Carry(_)));
    let rows = ((if has_tree { TREE_TOP - 8.0 } else { 350.0 } - top - 10.0) / ROW) as usize;
    sheet.eyebrow(0.0, top, "Call stack");
    calls(sheet, desk, &stack, top + 20.0, rows);
    if has_tree {
        tree(sheet, desk, plan, &stack);
    }
}

/// The stack, folded round the outermost call, the followed one and the innermost if it has more calls than `rows`.
fn calls(sheet: &Sheet, desk: &mut Desk, stack: &CallStack, top: f32, rows: usize) {
    let (plan, palette, count) = (&desk.moment.scenario.plan, sheet.palette, stack.frames.len());
    if count == 0 {
        let text = if desk.moment.playhead.played < plan.total() {
            "A single move, outside any call"
        } else {
            "Every call has returned"
        };
        sheet.text(0.0, top, Pen::new(13.0, palette.quiet), text);
    }
    let shown_for = |reach: usize| {
        (0..count).filter(move |&depth| depth == 0 || depth + reach >= count || depth.abs_diff(stack.focus) < reach)
    };
    let rows_for = |reach| {
        let shown: Vec<_> = shown_for(reach).collect();
        shown.len() + shown.windows(2).filter(|pair| pair[1] > pair[0] + 1).count()
    };
    let reach = if count <= rows { count } else { (1..rows).rfind(|&reach| rows_for(reach) <= rows).unwrap_or(1) };
    let (mut row, mut next) = (0.0, 0);
    for depth in shown_for(reach) {
        if depth > next {
            sheet.text(
                8.0 + 6.0 * row,
                top + ROW * row,
                Pen::new(12.0, palette.quiet),
                &format!("… {} …", counted((depth - next) as u128, "call")),
            );
            row += 1.0;
        }
        let (frame, y, followed) = (&stack.frames[depth], top + ROW * row, depth == stack.focus);
        if sheet.clicked([0.0, y - ROW / 2.0, WIDTH, ROW], &format!("Follow call {}", depth + 1)) {
            desk.send(Command::set("depth", depth));
        }
        if followed {
            sheet.fill([0.0, y - 7.0, 2.5, 14.0], palette.accent);
        }
        let pen = Pen::new(13.0, if followed { palette.accent } else { palette.text }).within(WIDTH - 52.0 - 6.0 * row);
        sheet.text(8.0 + 6.0 * row, y, pen, &describe(plan, frame.call));
        sheet.text(WIDTH, y, Pen::new(11.5, palette.quiet).right(), &format!("line {}", code(plan, frame).1 + 1));
        (row, next) = (row + 1.0, depth + 1);
    }
}

/// Time runs from left to right, and each call spans its moves.
fn tree(sheet: &Sheet, desk: &mut Desk, plan: &Plan, stack: &CallStack) {
    let (palette, at) = (sheet.palette, desk.moment.playhead);
    let mut nodes = Vec::new();
    let Ok(()) = walk::<Infallible>(plan, usize::MAX, &mut |step, depth, start| {
        nodes.push((step, depth, start));
        Ok(())
    });
    let levels = nodes.iter().map(|node| node.1 + 1).max().unwrap_or(1);
    let (per_move, height) = (WIDTH / plan.total() as f32, (60.0 / levels as f32).min(15.0));
    for (step, depth, start) in nodes {
        let (length, is_open) = (plan.len(step), stack.frames.get(depth).is_some_and(|frame| frame.start == start));
        let area = [
            start as f32 * per_move,
            TREE_TOP + depth as f32 * height,
            length as f32 * per_move - (per_move * 0.2).min(2.0),
            height - 2.0,
        ];
        let colour = match step {
            Step::Move(step) => palette.disc(step.disc, plan.rules().sizes).ink(),
            Step::Carry(_) if is_open => {
                palette.accent.ink().gamma_multiply(if depth == stack.focus { 0.85 } else { 0.45 })
            }
            Step::Carry(_) => sheet.tint(0.14),
        };
        sheet.fill(area, colour);
        if sheet.clicked(area, &format!("Go to level {} at move {}", depth + 1, start + 1)) {
            desk.send(Command::Seek(Playhead::at(start)));
            desk.send(Command::set("depth", depth.saturating_sub(usize::from(matches!(step, Step::Move(_))))));
        }
    }
    let x = at.progress(0, plan.total()) * WIDTH;
    sheet.line([[x, TREE_TOP - 3.0], [x, TREE_TOP + height * levels as f32]], 1.5, palette.text);
}
