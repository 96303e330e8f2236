//! The calls as a tree: all of it if there is room, and otherwise folded round the path to the call that is running.

use super::debugger::{Debugger, Event};
use crate::puzzle::{Call, Plan, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    ToCome,
    /// On the stack, waiting for a call of its own.
    Waiting,
    Running,
    Finished,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub call: Call,
    /// The moves played when it begins.
    pub start: u128,
    pub depth: usize,
    /// The middle and the width of its place, as parts of the whole width.
    pub centre: f32,
    pub width: f32,
    pub parent: Option<usize>,
    pub stage: Stage,
}

pub(crate) struct CallTree<'a> {
    pub plan: &'a Plan,
    pub debugger: &'a Debugger,
    /// Calls within this many sizes are leaves.
    pub bundled: u8,
}

impl CallTree<'_> {
    /// Every call, parents first; `None` if some would be narrower than `least_width` or deeper than `rows`.
    pub fn whole(&self, least_width: f32, rows: usize) -> Option<Vec<Node>> {
        let mut nodes = self.children(self.plan.roots(), None, [0.0, 1.0]);
        let mut index = 0;
        while let Some(&node) = nodes.get(index) {
            if node.width < least_width || node.depth >= rows {
                return None;
            }
            let place = [node.centre - node.width / 2.0, node.width];
            nodes.extend(self.children(&self.body(node.call), Some((index, node)), place));
            index += 1;
        }
        Some(nodes)
    }

    /// The calls on the stack, each among its own siblings, which share the whole width.
    pub fn folded(&self) -> Vec<Node> {
        let is_open = |node: &Node| self.is_on_stack(node.call, node.start, node.depth);
        let mut nodes = self.children(self.plan.roots(), None, [0.0, 1.0]);
        if nodes.len() > 3 {
            // Of the many calls of a scattered position, only the latest.
            let latest = nodes.iter().rfind(|node| node.stage != Stage::ToCome).unwrap_or(&nodes[0]);
            nodes = vec![Node { centre: 0.5, width: 1.0, ..*latest }];
        }
        let mut index = 0;
        while let Some(&node) = nodes.get(index) {
            if is_open(&node) {
                nodes.extend(self.children(&self.body(node.call), Some((index, node)), [0.0, 1.0]));
            }
            index += 1;
        }
        nodes
    }

    fn body(&self, call: Call) -> Vec<Step> {
        if call.is_within(self.bundled) { Vec::new() } else { self.plan.body(call).to_vec() }
    }

    fn children(&self, steps: &[Step], parent: Option<(usize, Node)>, [left, width]: [f32; 2]) -> Vec<Node> {
        let (depth, mut start) = parent.map_or((0, 0), |(_, node)| (node.depth + 1, node.start));
        let width = width / steps.iter().filter(|step| matches!(step, Step::Carry(_))).count().max(1) as f32;
        let mut nodes = Vec::new();
        for &step in steps {
            if let Step::Carry(call) = step {
                let (centre, stage) = (left + width * (nodes.len() as f32 + 0.5), self.stage(call, start, depth));
                nodes.push(Node { call, start, depth, centre, width, parent: parent.map(|(index, _)| index), stage });
            }
            start += self.plan.len(step);
        }
        nodes
    }

    fn is_on_stack(&self, call: Call, start: u128, depth: usize) -> bool {
        self.debugger.stack.get(depth).is_some_and(|frame| (frame.call, frame.start) == (call, start))
    }

    fn stage(&self, call: Call, start: u128, depth: usize) -> Stage {
        let Debugger { stack, event, place, .. } = self.debugger;
        // A call for no discs has no node, and the call that made it stays lit.
        let inner = stack.get(depth + 1);
        match self.is_on_stack(call, start, depth) {
            true if inner.is_none() && *event == Event::Return => Stage::Finished,
            true if inner.is_none_or(|inner| inner.call.count() == 0) => Stage::Running,
            true => Stage::Waiting,
            false if start < place.played => Stage::Finished,
            false => Stage::ToCome,
        }
    }
}
