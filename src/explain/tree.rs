//! Lays a trace's calls out as a tree: all of it if there is room, and otherwise folded round the call that is running.

use super::trace::{Trace, TreeCall};

/// A run with more outermost calls than this, as from a scattered position, is folded to the latest of them.
const MOST_ROOTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallState {
    ToCome,
    /// On the stack, waiting for a call of its own.
    Waiting,
    Running,
    Finished,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub call: TreeCall,
    /// Which call it is, at each level of the trace.
    pub path: Vec<usize>,
    /// The middle and the width of its place, as parts of the whole width.
    pub centre: f32,
    pub width: f32,
    /// An index into the same list of nodes.
    pub parent: Option<usize>,
    pub state: CallState,
}

impl Node {
    pub fn depth(&self) -> usize {
        self.path.len() - 1
    }

    pub fn left(&self) -> f32 {
        self.centre - self.width / 2.0
    }
}

pub(crate) struct CallTree<'a> {
    trace: &'a dyn Trace,
    running_path: Vec<usize>,
    /// Whether the last call on that path is returning.
    is_returning: bool,
}

impl<'a> CallTree<'a> {
    pub fn new(trace: &'a dyn Trace) -> Self {
        Self { trace, running_path: trace.running_path(), is_returning: trace.is_leaving_the_tree() }
    }

    /// Whether this call is returning just now.
    pub fn is_returning(&self, node: &Node) -> bool {
        self.is_returning && node.path == self.running_path
    }

    /// Every call, parents first; `None` if some would be narrower than `least_width` or deeper than `rows`.
    pub fn whole(&self, least_width: f32, rows: usize) -> Option<Vec<Node>> {
        let mut nodes = self.side_by_side(&[], None, 0.0, 1.0);
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            if node.width < least_width || node.depth() >= rows {
                return None;
            }
            let children = self.side_by_side(&node.path, Some(index), node.left(), node.width);
            nodes.extend(children);
            index += 1;
        }
        Some(nodes)
    }

    /// The calls on the stack, each among its own siblings, which share the whole width.
    pub fn folded(&self) -> Vec<Node> {
        let mut nodes = self.side_by_side(&[], None, 0.0, 1.0);
        if nodes.len() > MOST_ROOTS {
            let latest = nodes.iter().rposition(|node| node.state != CallState::ToCome).unwrap_or(0);
            nodes = vec![Node { centre: 0.5, width: 1.0, ..nodes.swap_remove(latest) }];
        }
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            if self.running_path.starts_with(&node.path) {
                let children = self.side_by_side(&node.path, Some(index), 0.0, 1.0);
                nodes.extend(children);
            }
            index += 1;
        }
        nodes
    }

    /// The calls that the one at `path` makes, each with an equal share of the width.
    fn side_by_side(&self, path: &[usize], parent: Option<usize>, left: f32, whole_width: f32) -> Vec<Node> {
        let calls = self.trace.calls_made_by(path);
        let width = whole_width / calls.len().max(1) as f32;
        let place = |(index, call): (usize, TreeCall)| {
            let path = [path, &[index]].concat();
            let centre = left + width * (index as f32 + 0.5);
            Node { state: self.state_of(call, &path), call, path, centre, width, parent }
        };
        calls.into_iter().enumerate().map(place).collect()
    }

    fn state_of(&self, call: TreeCall, path: &[usize]) -> CallState {
        if !self.running_path.starts_with(path) {
            return if call.has_begun { CallState::Finished } else { CallState::ToCome };
        }
        // A call stays lit through one that the tree doesn't show, such as one for no discs.
        let running = self.running_path.len() - usize::from(self.is_returning);
        if path.len() > running {
            CallState::Finished
        } else if path.len() == running {
            CallState::Running
        } else {
            CallState::Waiting
        }
    }
}
