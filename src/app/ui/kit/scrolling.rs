//! A window on a canvas that is larger than its room.

use bevy_egui::egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use super::canvas::Canvas;
use super::form::scroll_area;

/// Content that is larger than its window by less than this, in points, counts as fitting.
const ROUNDING: f32 = 0.5;

impl Canvas<'_> {
    /// Fills this canvas with a part of one of the size `content`. The window goes to `offset` whenever that changes.
    /// A viewer can scroll it from there, and a film shows just that part.
    pub fn scrolling(&self, name: &str, content: Vec2, offset: f32, draw: impl FnOnce(&Canvas)) {
        let window = self.rect([0.0, 0.0, self.width, self.height]);
        let size = content * self.scale;
        let overflows = [0, 1].map(|axis| size[axis] > window.size()[axis] + ROUNDING);
        let offset = (offset * self.scale).clamp(0.0, (size.y - window.height()).max(0.0));
        if overflows == [false; 2] {
            draw(self);
        } else if self.interactive {
            self.in_scroll_area(name, window, size, overflows, offset, draw);
        } else {
            let whole = Rect::from_min_size(window.min - vec2(0.0, offset), size.max(window.size()));
            draw(&self.clipped([0.0, 0.0, self.width, self.height]).panel(whole, self.scale));
        }
    }

    /// A place for egui's own widgets.
    pub fn widgets_in(&self, name: &str, area: [f32; 4]) -> Ui {
        let builder = UiBuilder::new().layer_id(self.ui.layer_id()).max_rect(self.rect(area));
        let mut ui = Ui::new(self.ui.ctx().clone(), self.ui.id().with(name), builder);
        ui.set_clip_rect(self.painter.clip_rect());
        ui.set_opacity(self.painter.opacity());
        if !self.ui.is_enabled() {
            ui.disable();
        }
        ui
    }

    fn in_scroll_area(
        &self,
        name: &str,
        window: Rect,
        size: Vec2,
        overflows: [bool; 2],
        offset: f32,
        draw: impl FnOnce(&Canvas),
    ) {
        let id = self.ui.id().with(name);
        let builder = UiBuilder::new().layer_id(self.ui.layer_id()).max_rect(window);
        let mut ui = Ui::new(self.ui.ctx().clone(), id, builder);
        ui.set_clip_rect(window.intersect(self.painter.clip_rect()));
        ui.set_opacity(self.painter.opacity());
        let mut area = scroll_area(name).scroll(overflows);
        if ui.data(|data| data.get_temp(id)) != Some(offset) {
            ui.data_mut(|data| data.insert_temp(id, offset));
            area = area.vertical_scroll_offset(offset);
        }
        area.show(&mut ui, |ui| {
            // Along a side that doesn't scroll, the content makes way for the scroll bar.
            let room = ui.available_size();
            let size = vec2(if overflows[0] { size.x } else { room.x }, if overflows[1] { size.y } else { room.y });
            let whole = ui.allocate_space(size).1;
            draw(&self.on(ui).panel(whole, self.scale));
        });
    }
}
