//! What the drawer and the dialogs are written with: texts, headings, and rows of a name and its control.

use bevy_egui::egui::scroll_area::{DragScroll, ScrollSource};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, AsIdSalt, FontId, FontSelection, Label, Layout, Rect, Response, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use super::button::Button;
use super::icons::Icon;
use super::tokens::{BODY, SMALL, SPACE, TIGHT, TITLE, Tokens, plain, strong, text_width};
use crate::text::is_unspaced;

/// A `Ui` whose widgets keep their ids whatever is drawn before it.
pub(crate) fn part(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect).layout(layout))
}

/// It scrolls by a drag as well as by the wheel.
pub(crate) fn scroll_area(name: impl AsIdSalt) -> ScrollArea {
    let source = ScrollSource { drag: DragScroll::Always, ..ScrollSource::ALL };
    let area = ScrollArea::vertical().id_salt(name).scroll_source(source);
    area.auto_shrink(false).min_scrolled_height(0.0).min_scrolled_width(0.0)
}

/// The first line of the drawer or of a dialog. Returns its Close button.
pub(crate) fn title_bar(ui: &mut Ui, title: &str, close_label: &str, is_dialog: bool) -> Response {
    let control = Tokens::of(ui.ctx()).control;
    let width = ui.available_width();
    let room = width - control - TIGHT;
    let size = if text_width(ui.ctx(), title, strong(TITLE)) <= room { TITLE } else { BODY };
    let height = ui.painter().layout(title.into(), strong(size), ui.visuals().text_color(), room).size().y;
    let rect = ui.allocate_space(vec2(width, height.max(control))).1;
    let words = Rect::from_min_size(rect.left_center() - vec2(0.0, height / 2.0), vec2(room, height));
    let label = Label::new(RichText::new(title).font(strong(size))).wrap();
    let label = part(ui, "title", words, Layout::top_down(Align::Min)).add(label);
    ui.ctx().accesskit_node_builder(label.id, |node| {
        node.set_level(2);
        if is_dialog {
            node.set_modal();
        }
    });
    let corner = rect.with_min_x(rect.right() - control).with_max_y(rect.top() + control);
    Button::icon(Icon::Close, close_label).show_in(ui, corner)
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(SPACE);
    let label = words(ui, RichText::new(text).font(strong(BODY)));
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_level(2));
}

pub(crate) fn words(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    let mut job = LayoutJob::default();
    text.into().append_to(&mut job, ui.style(), FontSelection::Default, ui.text_valign());
    if let [section] = &job.sections[..]
        && is_broken_wrongly_by_egui(&job.text)
    {
        job = LayoutJob::single_section(in_lines(ui, &job.text, &section.format.font_id), section.format.clone());
    }
    ui.add(Label::new(job).wrap())
}

pub(crate) fn small_print(ui: &mut Ui, text: &str) {
    words(ui, RichText::new(text).size(SMALL + 0.5).weak());
}

/// egui would begin a line with a closing quote in Chinese, and break at French's narrow space.
fn is_broken_wrongly_by_egui(text: &str) -> bool {
    text.contains('\u{202f}') || (text.contains('”') && text.contains(is_unspaced))
}

/// With line breaks where Unicode allows them, so that each line fits.
fn in_lines(ui: &Ui, text: &str, font: &FontId) -> String {
    let mut lines = String::new();
    let mut line_start = 0;
    let mut word_start = 0;
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let width = text_width(ui.ctx(), text[line_start..end].trim_end(), font.clone());
        if word_start > line_start && width > ui.available_width() {
            lines = format!("{}\n", lines.trim_end());
            line_start = word_start;
        }
        lines += &text[word_start..end];
        word_start = end;
    }
    lines
}

/// A name, and at the right a control of this width. Where the two don't fit side by side, the name stands above.
pub(crate) fn row<R>(ui: &mut Ui, name: &str, width: f32, control: impl FnOnce(&mut Ui, f32) -> R) -> R {
    let whole = ui.available_width();
    let fits_beside = text_width(ui.ctx(), name, plain(BODY)) + SPACE + width <= whole;
    if !fits_beside {
        return stacked(ui, name, |ui| ui.horizontal(|ui| control(ui, whole)).inner);
    }
    let line = |ui: &mut Ui| {
        ui.label(name);
        ui.add_space(ui.available_width() - width);
        control(ui, width)
    };
    ui.push_id(name, |ui| ui.horizontal(line).inner).inner
}

/// A name, and under it a control of the whole width.
pub(crate) fn stacked<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let lines = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = TIGHT + 2.0;
        words(ui, name);
        control(ui)
    };
    ui.push_id(name, lines).inner
}

/// Lines with no space between them, such as switches.
pub(crate) fn list(ui: &mut Ui, lines: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        lines(ui);
    });
}

/// Whether the value differs from the one that this `Ui` was last asked about.
pub(crate) fn is_new<T: Copy + PartialEq + Send + Sync + 'static>(ui: &Ui, value: T) -> bool {
    let id = ui.id().with("last");
    let last = ui.data(|data| data.get_temp::<T>(id));
    ui.data_mut(|data| data.insert_temp(id, value));
    last != Some(value)
}
