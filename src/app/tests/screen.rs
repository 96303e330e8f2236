//! Draws the overlay at any size, with nobody touching it, and says what is on it.

use std::collections::HashMap;

use bevy::prelude::{Vec2, default};
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, Role, TreeId};
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{Context, Event, FullOutput, Pos2, RawInput, Rect, Shape, vec2};

use super::Rig;
use crate::app::shared::MainView;
use crate::app::ui::kit::fonts;
use crate::geometry::CameraView;
use crate::text::fonts::MATHS;

#[derive(Clone, Debug)]
pub struct DrawnText {
    pub text: String,
    /// What is seen of it.
    pub rect: Rect,
    pub whole: Rect,
    /// In points, not counting superscripts.
    pub size: f32,
    pub is_maths: bool,
    pub is_code: bool,
}

#[derive(Clone, Debug)]
pub struct DrawnControl {
    pub label: String,
    pub role: Role,
    node: NodeId,
    /// What can be pressed of it.
    pub rect: Rect,
    pub whole: Rect,
}

/// All that can be read and pressed. Under a dialog, that is the dialog alone.
#[derive(Clone)]
pub struct Drawn {
    /// With those that are scrolled out of sight.
    pub texts: Vec<DrawnText>,
    pub controls: Vec<DrawnControl>,
}

pub struct Screen(Context, Vec<Event>);

impl Screen {
    pub fn new() -> Self {
        let context = Context::default();
        context.set_fonts(fonts::definitions(None));
        Self(context, Vec::new())
    }

    fn run(&mut self, rig: &mut Rig, size: Vec2) -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y)));
        let input = RawInput { screen_rect, events: std::mem::take(&mut self.1), ..default() };
        let mut output = self.0.run_ui(input, |ui| rig.run_overlay(ui.ctx()));
        output.textures_delta.clear();
        output
    }

    /// The camera, and every text that is seen.
    pub fn draw(&mut self, rig: &mut Rig, size: Vec2) -> (CameraView, Vec<DrawnText>) {
        let mut texts = texts_in(&self.run(rig, size).shapes);
        texts.retain(|text| text.rect.is_positive());
        (rig.0.world().resource::<MainView>().0.clone(), texts)
    }

    /// Once egui's containers have found their sizes.
    pub fn settled(&mut self, rig: &mut Rig, size: Vec2) -> Drawn {
        self.0.enable_accesskit();
        for _ in 0..3 {
            self.run(rig, size);
        }
        let output = self.run(rig, size);
        let is_backdrop =
            |shape: &ClippedShape| matches!(&shape.shape, Shape::Rect(own) if own.rect == self.0.viewport_rect());
        let in_front = output.shapes.iter().rposition(is_backdrop).unwrap_or(0);
        let tree = output.platform_output.accesskit_update.unwrap();
        let nodes = HashMap::<_, _>::from_iter(tree.nodes);
        let modal = self.0.memory(|memory| memory.top_modal_layer());
        let widgets = self.0.viewport(|viewport| viewport.prev_pass.widgets.clone());
        let layers = widgets.layers().filter(|(layer, _)| modal.is_none_or(|modal| modal == **layer));
        let controls = layers.flat_map(|(_, widgets)| widgets).filter_map(|widget| {
            let node = nodes.get(&widget.id.accesskit_id())?;
            let is_control = matches!(node.role(), Role::Button | Role::ComboBox | Role::TextInput | Role::Slider);
            is_control.then(|| DrawnControl {
                label: node.label().unwrap_or_default().into(),
                role: node.role(),
                node: widget.id.accesskit_id(),
                rect: widget.interact_rect,
                whole: widget.rect,
            })
        });
        Drawn { texts: texts_in(&output.shapes[in_front..]), controls: controls.collect() }
    }

    pub fn forget_scrolling(&mut self) {
        self.0.data_mut(|data| data.clear());
    }

    /// Asks of a control what a screen reader can, in the next frame.
    pub fn ask(&mut self, control: &DrawnControl, action: Action) {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: control.node, data: None };
        self.1.push(Event::AccessKitActionRequest(request));
    }
}

fn texts_in(shapes: &[ClippedShape]) -> Vec<DrawnText> {
    let text = |clipped: &ClippedShape| {
        let Shape::Text(shape) = &clipped.shape else { return None };
        let size = shape.galley.job.sections.iter().map(|section| section.format.font_id.size).fold(0.0, f32::max);
        let whole = shape.visual_bounding_rect();
        let is_ink = !shape.galley.text().trim().is_empty();
        is_ink.then(|| DrawnText {
            text: shape.galley.text().into(),
            is_code: shape
                .galley
                .job
                .sections
                .iter()
                .all(|section| section.format.font_id.family == fonts::Face::Mono.family()),
            rect: whole.intersect(clipped.clip_rect),
            whole,
            size,
            is_maths: MATHS
                .iter()
                .any(|(_, name, _)| shape.galley.job.sections[0].format.font_id.family.to_string() == *name),
        })
    };
    without_outlines(shapes.iter().filter_map(text).collect())
}

/// An outline is many copies of its text, which is drawn after them. A text that is merely drawn twice is kept twice.
fn without_outlines(texts: Vec<DrawnText>) -> Vec<DrawnText> {
    const FEWEST_COPIES: usize = 8;
    let is_outline = |index: usize| {
        let own = &texts[index];
        let is_near = |other: &DrawnText| other.whole.center().distance(own.whole.center()) < 0.35 * own.size;
        let is_copy = |other: &&DrawnText| is_near(other) && other.text == own.text;
        texts[index + 1..].iter().any(|later| is_copy(&later)) && texts.iter().filter(is_copy).count() > FEWEST_COPIES
    };
    let outlines = Vec::from_iter((0..texts.len()).map(is_outline));
    texts.into_iter().zip(outlines).filter_map(|(text, is_outline)| (!is_outline).then_some(text)).collect()
}
