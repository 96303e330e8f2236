//! The code, the call stack and, for a small tower, the whole tree of calls.

use std::convert::Infallible;

use super::{Canvas, PanelContext, WIDTH};
use crate::app::ui::kit::canvas::{Ink, Pen};
use crate::app::ui::kit::fonts::Face;
use crate::explain::calls::{CallStack, Stride, code, describe, walk};
use crate::player::Action;
use crate::puzzle::{Plan, Step};
use crate::scenario::Change;
use crate::text::say;
use crate::timeline::Playhead;

const ROW: f32 = 19.5;
const STACK_TOP: f32 = 160.0;
const TREE_TOP: f32 = 284.0;

/// The tree is drawn for plans up to this long.
const TREE_MOVES: u128 = 130;

pub(super) fn draw(canvas: &Canvas, context: &PanelContext) {
    let (plan, at, palette) = (&context.lane().scenario.plan, context.lane().playhead, canvas.palette);
    let stack = CallStack::at(plan, at.played, context.look().depth);
    canvas.eyebrow(0.0, 9.0, say::RECURSION);
    for (index, (label, stride)) in
        [(say::STEP_INTO, Stride::Into), (say::STEP_OVER, Stride::Over), (say::STEP_OUT, Stride::Out)]
            .into_iter()
            .enumerate()
    {
        if canvas.button([WIDTH - 224.0 + 76.0 * index as f32, -2.0, 72.0, 22.0], label) {
            canvas.send(Action::Stride(stride));
        }
    }
    // When nothing is running, the code of the outermost call stays on show.
    let first = CallStack::at(plan, 0, 0);
    let mut top = STACK_TOP;
    if let Some(frame) = stack.frames.get(stack.focus).or(first.frames.first()) {
        let ((lines, current), call) = (code(plan, frame), frame.call);
        let end = canvas.text(0.0, 36.0, Pen::new(14.0, palette.text).face(Face::Strong), say::SIGNATURE);
        let values = say::arguments(call);
        canvas.text(WIDTH, 36.0, Pen::new(12.5, palette.quiet).right().within(WIDTH - end - 8.0), &values);
        for (index, line) in lines.iter().enumerate() {
            let (y, lit) = (58.0 + ROW * index as f32, index == current && !stack.frames.is_empty());
            if lit {
                canvas.fill([0.0, y - ROW / 2.0, WIDTH, ROW], palette.accent.ink().gamma_multiply(0.17));
            }
            canvas.text(
                14.0,
                y,
                Pen::new(11.5, if lit { palette.accent } else { palette.quiet }).right(),
                &(index + 1).to_string(),
            );
            canvas.text(24.0, y, Pen::new(13.5, if lit { palette.text } else { palette.quiet }), line);
        }
        top -= ROW * (5 - lines.len()) as f32;
    }
    let has_tree = plan.total() <= TREE_MOVES && plan.roots().iter().any(|step| matches!(step, Step::Carry(_)));
    let rows = ((if has_tree { TREE_TOP - 8.0 } else { 350.0 } - top - 10.0) / ROW) as usize;
    canvas.eyebrow(0.0, top, say::CALL_STACK);
    calls(canvas, context, &stack, top + 20.0, rows);
    if has_tree {
        tree(canvas, context, plan, &stack);
    }
}

/// The stack, folded round the outermost call, the followed one and the innermost if it has more calls than `rows`.
fn calls(canvas: &Canvas, context: &PanelContext, stack: &CallStack, top: f32, rows: usize) {
    let (plan, palette, count) = (&context.lane().scenario.plan, canvas.palette, stack.frames.len());
    if count == 0 {
        let text = if context.lane().playhead.played < plan.total() {
            say::OUTSIDE_ANY_CALL
        } else {
            say::EVERY_CALL_RETURNED
        };
        canvas.text(0.0, top, Pen::new(13.0, palette.quiet), text);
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
            canvas.text(
                8.0 + 6.0 * row,
                top + ROW * row,
                Pen::new(12.0, palette.quiet),
                &say::folded_calls(depth - next),
            );
            row += 1.0;
        }
        let (frame, y, followed) = (&stack.frames[depth], top + ROW * row, depth == stack.focus);
        if canvas.clicked([0.0, y - ROW / 2.0, WIDTH, ROW], &say::follow_call(depth + 1)) {
            canvas.send(Change::Depth(depth as u8));
        }
        if followed {
            canvas.fill([0.0, y - 7.0, 2.5, 14.0], palette.accent);
        }
        let pen = Pen::new(13.0, if followed { palette.accent } else { palette.text }).within(WIDTH - 52.0 - 6.0 * row);
        canvas.text(8.0 + 6.0 * row, y, pen, &describe(plan, frame.call));
        canvas.text(WIDTH, y, Pen::new(11.5, palette.quiet).right(), &say::line_number(code(plan, frame).1 + 1));
        (row, next) = (row + 1.0, depth + 1);
    }
}

/// Time runs from left to right, and each call spans its moves.
fn tree(canvas: &Canvas, context: &PanelContext, plan: &Plan, stack: &CallStack) {
    let (palette, at) = (canvas.palette, context.lane().playhead);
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
            Step::Carry(_) => canvas.tint(0.14),
        };
        canvas.fill(area, colour);
        if canvas.clicked(area, &say::go_to_call(depth + 1, start + 1)) {
            canvas.send(Action::Seek(Playhead::at(start)));
            canvas.send(Change::Depth(depth.saturating_sub(usize::from(matches!(step, Step::Move(_)))) as u8));
        }
    }
    let x = at.progress(0, plan.total()) * WIDTH;
    canvas.line([[x, TREE_TOP - 3.0], [x, TREE_TOP + height * levels as f32]], 1.5, palette.text);
}
