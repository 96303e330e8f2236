//! The drawer, with everything that the first screen leaves out. Every row of a page is always there, so none moves.

mod arranger;
mod file;
mod list;
mod picture;
mod puzzle;
mod shots;

use bevy_egui::egui::scroll_area::{DragScroll, ScrollSource};
use bevy_egui::egui::{Align, Label, Layout, Rect, ScrollArea, Ui, vec2};

use super::Controls;
use crate::app::shared::DrawerPage;
use crate::app::ui::kit::icons::Icon;
use crate::app::ui::kit::widgets::{self, Field, plate};
use crate::scenario::Setting;

const NAME_WIDTH: f32 = 96.0;

fn groups() -> [(DrawerPage, &'static str); 5] {
    [
        (DrawerPage::Puzzle, say!("puzzle")),
        (DrawerPage::Race, say!("race")),
        (DrawerPage::Time, say!("time")),
        (DrawerPage::Explain, say!("explain")),
        (DrawerPage::Look, say!("look")),
    ]
}

fn scroll_area(page: DrawerPage) -> ScrollArea {
    let source = ScrollSource { drag: DragScroll::Always, ..ScrollSource::ALL };
    ScrollArea::vertical().id_salt(page).auto_shrink(false).min_scrolled_height(0.0).scroll_source(source)
}

impl Controls<'_> {
    pub(super) fn drawer(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut plate(ui, "drawer", rect, vec2(10.0, 6.0), Layout::top_down(Align::Min));
        let page = self.state.page;
        self.drawer_heading(ui, page);
        if page == DrawerPage::List {
            self.list_page(ui);
            return;
        }
        scroll_area(page).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.add_space(4.0);
            ui.push_id(page, |ui| match page {
                DrawerPage::Puzzle => self.puzzle_page(ui),
                DrawerPage::Race => self.race_page(ui),
                DrawerPage::Time => self.time_page(ui),
                DrawerPage::Explain => self.explain_page(ui),
                DrawerPage::Look => self.look_page(ui),
                DrawerPage::File => self.file_page(ui),
                DrawerPage::Shots | DrawerPage::List => self.shots_page(ui),
            });
        });
    }

    /// The groups of settings are tabs. The other pages have a title, and a way to the settings.
    fn drawer_heading(&mut self, ui: &mut Ui, page: DrawerPage) {
        let group = groups().iter().position(|(own, _)| *own == page);
        let title = match page {
            DrawerPage::File => say!("file"),
            DrawerPage::List => say!("check-my-moves"),
            DrawerPage::Shots => say!("shots"),
            _ => say!("settings"),
        };
        ui.horizontal(|ui| {
            ui.label(widgets::title(title));
            ui.add_space((ui.available_width() - 3.0 * ui.spacing().interact_size.y - 8.0).max(0.0));
            if widgets::icon_button(ui, Icon::File, say!("file"), Some(page == DrawerPage::File)) {
                self.state.page = DrawerPage::File;
            }
            if widgets::icon_button(ui, Icon::Settings, say!("settings"), Some(group.is_some())) {
                self.state.page = DrawerPage::Puzzle;
            }
            if widgets::icon_button(ui, Icon::Close, say!("close-the-drawer"), None) {
                self.state.is_drawer_open = false;
            }
        });
        if group.is_some() {
            let width = ui.available_width() + 4.0;
            let pressed =
                ui.horizontal(|ui| widgets::tabs(ui, width, &groups().map(|(_, name)| [name; 2]), group)).inner;
            if let Some(index) = pressed {
                self.state.page = groups()[index].0;
            }
        }
    }

    /// A name and its controls.
    fn row(&mut self, ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Self, &mut Ui)) -> Rect {
        let row = ui.push_id(name, |ui| {
            ui.horizontal_top(|ui| {
                let size = vec2(NAME_WIDTH, ui.spacing().interact_size.y);
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_size(size);
                    ui.add(Label::new(name).truncate());
                });
                ui.vertical(|ui| ui.horizontal_wrapped(|ui| controls(self, ui)));
            })
        });
        row.response.rect
    }

    /// A row with a field that shows the setting as it would be typed. While that is `unset`, the field is empty.
    fn typed_row(&mut self, ui: &mut Ui, name: &str, setting: Setting, hint: &str, unset: Option<&str>) {
        let written = setting.written(self.settings());
        let value = if unset == Some(&written) { "" } else { &written };
        self.row(ui, name, |this, ui| {
            this.setting_field(ui, setting, Field { label: name, value, hint, width: rest_of_row(ui) }, unset);
        });
    }
}

fn rest_of_row(ui: &Ui) -> f32 {
    (ui.available_size_before_wrap().x - 2.0).max(30.0)
}
