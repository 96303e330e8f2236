//! A camera that closes in on a chart. The chart is drawn in more room, of which a part is seen, so its text keeps its size.

use bevy::math::FloatExt;
use bevy_egui::egui::{Vec2, vec2};

use crate::app::ui::context::Topic;
use crate::app::ui::kit::canvas::Canvas;
use crate::scenario::{HudPanel, Look, Target};

const MIDDLE: Vec2 = Vec2::splat(0.5);

pub(super) fn draw(canvas: &Canvas, topic: Topic, panel: HudPanel, chart: impl Fn(&Canvas)) {
    let moving = topic.camera_move.map(|own| (&own.from, own.progress));
    let (before, part) =
        moving.or(topic.easing.map(|easing| (easing.look(), easing.progress()))).unwrap_or((topic.look(), 1.0));
    if before.close_up.is_none() && topic.look().close_up.is_none() {
        return chart(canvas);
    }
    let size = vec2(canvas.width, canvas.height);
    let anchors = canvas.anchors_of(&chart);
    // What is in sight: its corner and its side, as parts of the whole chart.
    let window_in = |look: &Look| {
        let close_up = look.close_up.as_ref()?;
        let found = anchors.iter().find(|(target, _)| *target == close_up.target);
        let middle = found.map(|(_, rect)| (rect.center() - canvas.at(0.0, 0.0)) / canvas.scale / size);
        let middle = middle.or((close_up.target == Target::View(panel)).then_some(MIDDLE))?;
        let side = 1.0 / close_up.zoom;
        Some(((middle - MIDDLE * side).clamp(Vec2::ZERO, Vec2::splat(1.0 - side)), side))
    };
    let [(from, wide), (to, narrow)] = [before, topic.look()].map(|look| window_in(look).unwrap_or((Vec2::ZERO, 1.0)));
    let side = wide.lerp(narrow, part);
    let corner = -(from + (to - from) * part) * size / side;
    let window = if side < 1.0 { canvas.clipped([0.0, 0.0, size.x, size.y]) } else { canvas.clone() };
    chart(&window.part([corner.x, corner.y, size.x / side, size.y / side], 1.0));
}
