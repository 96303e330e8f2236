//! The drawer, with everything that the bars leave out.

mod arranger;
mod colours;
mod explain;
mod file;
mod list;
mod look;
mod puzzle;
mod question;
mod race;
mod shots;
mod time;

use bevy_egui::egui::{Align, Layout, Rect, RichText, Sense, Ui, vec2};

use super::Controls;
use super::intent::{Choice, Intent};
use super::pickers::{ROW_CONTROL, choice, opener_of};
use crate::app::shared::DrawerPage;
use crate::app::ui::kit::field::Field;
use crate::app::ui::kit::form::{self, part, scroll_area, small_print, title_bar};
use crate::app::ui::kit::style::SCROLL_BAR;
use crate::app::ui::kit::tokens::{LOOSE, PLATE_RADIUS, SMALL, SPACE, TIGHT};
use crate::scenario::Setting;

/// A drawer that is narrower or lower than this keeps the least margins, and its header scrolls with the page.
const NARROWEST_ROOMY: f32 = 300.0;
const LOWEST_ROOMY: f32 = 380.0;

impl Controls<'_> {
    pub(super) fn drawer(&mut self, ui: &mut Ui, rect: Rect) {
        // The plate keeps the pointer from the camera.
        ui.interact(rect, ui.id().with("drawer-plate"), Sense::CLICK | Sense::DRAG);
        ui.painter().rect_filled(rect, PLATE_RADIUS, self.tokens.surface);
        self.tokens.paint_plate(ui.painter(), rect);
        let is_roomy = rect.width() >= NARROWEST_ROOMY && rect.height() >= LOWEST_ROOMY;
        let padding = if is_roomy { vec2(LOOSE - 2.0, SPACE) } else { vec2(SCROLL_BAR + 1.0, TIGHT) };
        let inside = rect.shrink2(padding.min(rect.size() / 2.0));
        let ui = &mut part(ui, "drawer", inside, Layout::top_down(Align::Min));
        let page = self.state.page;
        let title = match page {
            DrawerPage::File => say!("file"),
            DrawerPage::List => say!("check-my-moves"),
            DrawerPage::Shots => say!("shots"),
            _ => say!("settings"),
        };
        let close = title_bar(ui, title, say!("close-the-drawer"), false);
        self.focus.enter_drawer(&close);
        if close.clicked() {
            self.state.is_drawer_open = false;
        }
        if is_roomy {
            self.page_header(ui, page);
        }
        self.stray_notice(ui);
        // The scroll bar stands in the margin, so the rows keep their places when it comes.
        let rest = ui.available_rect_before_wrap();
        let height = rest.height();
        let ui = &mut part(ui, "page", rest.with_max_x(rest.right() + SCROLL_BAR), Layout::top_down(Align::Min));
        scroll_area(page).show(ui, |ui| {
            ui.set_max_width(rest.width());
            if !is_roomy {
                self.page_header(ui, page);
            }
            ui.push_id(page, |ui| match page {
                DrawerPage::Puzzle => self.puzzle_page(ui),
                DrawerPage::Race => self.race_page(ui),
                DrawerPage::Time => self.time_page(ui),
                DrawerPage::Explain => self.explain_page(ui),
                DrawerPage::Look => self.look_page(ui),
                DrawerPage::File => self.file_page(ui),
                DrawerPage::Shots => self.shots_page(ui),
                DrawerPage::List => self.list_page(ui, height),
            });
        });
        if self.has_shown_refusal != self.state.has_shown_refusal {
            self.state.has_shown_refusal = self.has_shown_refusal;
            ui.ctx().request_repaint();
        }
    }

    /// What stays in sight above a page, where there is room for that.
    fn page_header(&mut self, ui: &mut Ui, page: DrawerPage) {
        if page == DrawerPage::Shots {
            self.lesson_header(ui);
        }
        let groups = [
            (DrawerPage::Puzzle, say!("puzzle")),
            (DrawerPage::Race, say!("race")),
            (DrawerPage::Time, say!("time")),
            (DrawerPage::Explain, say!("explain")),
            (DrawerPage::Look, say!("look")),
        ];
        if page.is_settings() {
            self.segments(ui, &groups.map(|(own, name)| choice(name, own == page, Intent::Open(own))));
        }
    }

    /// A notice that has no place under the picture, and no control on this page to stand under.
    fn stray_notice(&self, ui: &mut Ui) {
        let Some(notice) = &self.status.notice else { return };
        let is_in_foot = notice.setting.is_none() && !self.places.controls.is_crowded;
        if is_in_foot || self.state.has_shown_refusal {
            return;
        }
        let colour = if notice.is_error { self.tokens.warning } else { self.tokens.accent };
        let area = scroll_area("notice").auto_shrink([false, true]).max_height(ui.available_height() / 2.0);
        area.show(ui, |ui| form::words(ui, RichText::new(&notice.text).size(SMALL + 1.0).color(colour)));
    }

    /// A field beside its name, with a line under it that says what to type. Emptying it enters `unset`.
    fn typed_row(&mut self, ui: &mut Ui, setting: Setting, field: Field, help: &str, unset: Option<&str>) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = TIGHT;
            form::row(ui, field.label, ROW_CONTROL, |ui, width| self.setting_field(ui, setting, field, width, unset));
            self.refusal(ui, setting);
            small_print(ui, help);
        });
    }

    /// A menu of a setting's values, beside its name.
    fn choice_row(&mut self, ui: &mut Ui, name: &str, setting: Setting, choices: &[Choice]) {
        self.menu_row(ui, opener_of(name, choices, &setting.written(self.settings())), choices);
        self.refusal(ui, setting);
    }

    /// All of a setting's values side by side, under its name.
    fn segments_row(&mut self, ui: &mut Ui, name: &str, choices: &[Choice]) {
        form::stacked(ui, name, |ui| self.segments(ui, choices));
    }
}
