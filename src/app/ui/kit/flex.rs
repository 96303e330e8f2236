//! Boxes in rows and columns, whose places taffy works out as CSS's flexbox would. It remembers nothing between frames.

use bevy_egui::egui::{Pos2, Rect, vec2};
use taffy::prelude::{Dimension, FlexDirection, FlexWrap, JustifyContent, NodeId, Size, Style, TaffyTree, length};
use taffy::style_helpers::TaffyMaxContent;

/// A box, with the boxes in it. Those that have a name are given back with their places.
pub(crate) struct Flex<Name> {
    name: Option<Name>,
    style: Style,
    children: Vec<Self>,
}

impl<Name: Copy> Flex<Name> {
    fn new(direction: FlexDirection, gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let zero = Size { width: length(0.0), height: length(0.0) };
        let style = Style { flex_direction: direction, gap: length(gap), min_size: zero, ..Style::default() };
        Self { name: None, style, children: children.into_iter().collect() }
    }

    pub fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(FlexDirection::Row, gap, children)
    }

    pub fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(FlexDirection::Column, gap, children)
    }

    pub fn leaf(name: Name) -> Self {
        Self { name: Some(name), ..Self::row(0.0, []) }
    }

    /// Its size along its parent's direction, whatever room there is.
    pub fn fixed(mut self, size: f32) -> Self {
        self.style.flex_basis = length(size.max(0.0));
        self.style.flex_shrink = 0.0;
        self
    }

    /// It takes what its siblings leave.
    pub fn fills(self) -> Self {
        self.stretchy(0.0, 1.0)
    }

    /// It starts from `size`, gives way where room is short, and takes a share by `weight` of any that is spare.
    pub fn stretchy(mut self, size: f32, weight: f32) -> Self {
        self.style.flex_basis = length(size);
        self.style.flex_grow = weight;
        self
    }

    /// It keeps the size of its children.
    pub fn rigid(mut self) -> Self {
        self.style.flex_shrink = 0.0;
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.style.size.height = length(height);
        self
    }

    pub fn max_width(mut self, width: f32) -> Self {
        self.style.max_size.width = length(width);
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.style.max_size.height = length(height);
        self
    }

    /// Children that don't fit go on to another line.
    pub fn wraps(mut self) -> Self {
        self.style.flex_wrap = FlexWrap::Wrap;
        self
    }

    /// Spare room is shared between the two ends.
    pub fn centred(mut self) -> Self {
        self.style.justify_content = Some(JustifyContent::Center);
        self
    }

    /// The places of the named boxes, when this one fills `room`.
    pub fn solve(mut self, room: Rect) -> Solved<Name> {
        self.style.size = Size { width: length(room.width().max(0.0)), height: length(room.height().max(0.0)) };
        self.solve_at(room.min)
    }

    /// The same, when this one is as high as its children need at this width.
    pub fn solve_downwards(mut self, corner: Pos2, width: f32) -> Solved<Name> {
        self.style.size = Size { width: length(width.max(0.0)), height: Dimension::auto() };
        self.solve_at(corner)
    }

    fn solve_at(self, corner: Pos2) -> Solved<Name> {
        let mut tree = TaffyTree::new();
        tree.disable_rounding();
        let mut solved = Solved { places: Vec::new(), whole: Rect::from_pos(corner) };
        // taffy fails only when it is given a node of another tree.
        if let Ok(root) = self.add_to(&mut tree)
            && tree.compute_layout(root, Size::MAX_CONTENT).is_ok()
        {
            solved.whole = collect(&tree, root, corner, &mut solved.places);
        }
        solved
    }

    fn add_to(self, tree: &mut TaffyTree<Name>) -> taffy::TaffyResult<NodeId> {
        let children = self.children.into_iter().map(|child| child.add_to(tree)).collect::<Result<Vec<_>, _>>()?;
        let node = tree.new_with_children(self.style, &children)?;
        tree.set_node_context(node, self.name)?;
        Ok(node)
    }
}

fn collect<Name: Copy>(tree: &TaffyTree<Name>, node: NodeId, parent: Pos2, places: &mut Vec<(Name, Rect)>) -> Rect {
    let layout = tree.unrounded_layout(node);
    let corner = parent + vec2(layout.location.x, layout.location.y);
    let rect = Rect::from_min_size(corner, vec2(layout.size.width, layout.size.height));
    places.extend(tree.get_node_context(node).map(|&name| (name, rect)));
    for child in tree.children(node).unwrap_or_default() {
        collect(tree, child, corner, places);
    }
    rect
}

pub(crate) struct Solved<Name> {
    pub places: Vec<(Name, Rect)>,
    pub whole: Rect,
}

impl<Name: PartialEq> Solved<Name> {
    pub fn get(&self, name: Name) -> Option<Rect> {
        self.places.iter().find(|(own, _)| *own == name).map(|&(_, rect)| rect)
    }
}
