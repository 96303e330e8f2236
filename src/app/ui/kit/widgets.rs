//! egui's widgets, each with the name by which a screen reader or a test finds it.

use bevy_egui::egui::accesskit::{self, ActionData};
use bevy_egui::egui::{
    Align, Button, Key, Label, Layout, Margin, Popup, Pos2, Rect, Response, RichText, ScrollArea, Sense, Slider,
    Stroke, StrokeKind, TextEdit, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::fonts::Face;
use super::icons::{Icon, paint_icon};

/// The part of a slider that an arrow key moves it by.
const KEY_STEP: f64 = 0.02;

/// The most characters that a field takes.
const LONGEST_ENTRY: usize = 1000;

/// An outlined plate that keeps the pointer from the camera, with a `Ui` inside it.
pub(crate) fn plate(ui: &mut Ui, name: &str, rect: Rect, padding: Vec2, layout: Layout) -> Ui {
    ui.interact(rect, ui.id().with((name, "plate")), Sense::CLICK | Sense::DRAG);
    let rounding = ui.visuals().widgets.inactive.corner_radius.nw * 3 / 2;
    let outline = Stroke::new(1.0, ui.visuals().text_color().gamma_multiply(0.13));
    ui.painter().rect_stroke(rect, rounding, outline, StrokeKind::Inside);
    part(ui, name, rect.shrink2(padding.min(rect.size().max(Vec2::ZERO) / 2.0)), layout)
}

/// A `Ui` whose widgets keep their ids whatever is drawn before it.
pub(crate) fn part(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect).layout(layout))
}

/// Names a button, and brings it into view when Tab reaches it. `on` is given if it is a switch.
pub(crate) fn named(response: Response, label: &str, on: Option<bool>) -> Response {
    response.widget_info(|| WidgetInfo {
        selected: on,
        ..WidgetInfo::labeled(WidgetType::Button, response.enabled(), label)
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

fn plain_button(ui: &Ui, text: &str) -> Button<'static> {
    Button::new(text.to_owned()).min_size(ui.spacing().interact_size).wrap_mode(bevy_egui::egui::TextWrapMode::Extend)
}

pub(crate) fn button(ui: &mut Ui, text: &str, label: &str) -> bool {
    named(ui.add(plain_button(ui, text)), label, None).clicked()
}

/// Says whether it was pressed. `on` is given if it is a switch.
pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, label: &str, on: Option<bool>) -> bool {
    let side = ui.spacing().interact_size.y;
    let is_main = matches!(icon, Icon::Play | Icon::Pause);
    let has_frame = matches!(icon, Icon::Plus | Icon::Minus);
    let response = ui.add(Button::new("").min_size(Vec2::splat(side)).frame_when_inactive(has_frame));
    let visuals = ui.visuals();
    let centre = response.rect.center();
    let mut colour = if on == Some(true) { visuals.selection.bg_fill } else { visuals.text_color() };
    if is_main {
        ui.painter().circle_filled(centre, side / 2.0 - 1.0, visuals.selection.bg_fill);
        colour = visuals.selection.stroke.color;
    }
    paint_icon(ui, icon, centre, colour);
    named(response.on_hover_text(label), label, on).clicked()
}

/// The button that most people want next.
pub(crate) fn main_button(ui: &mut Ui, text: &str, label: &str) -> bool {
    named(ui.add(plain_button(ui, text).selected(true)), label, None).clicked()
}

/// A button that can be on.
pub(crate) fn chip(ui: &mut Ui, text: &str, label: &str, on: bool) -> bool {
    named(ui.add(plain_button(ui, text).selected(on)), label, Some(on)).clicked()
}

/// Chips of one width that fill the row, each with its text and its name. Returns the one that was pressed.
pub(crate) fn tabs(ui: &mut Ui, width: f32, tabs: &[[&str; 2]], chosen: Option<usize>) -> Option<usize> {
    let size = vec2((width / tabs.len() as f32 - ui.spacing().item_spacing.x).max(1.0), ui.spacing().interact_size.y);
    let padding = std::mem::take(&mut ui.spacing_mut().button_padding);
    let mut pressed = None;
    for (index, [text, label]) in tabs.iter().enumerate() {
        let is_on = chosen == Some(index);
        if named(ui.add_sized(size, plain_button(ui, text).selected(is_on)), label, Some(is_on)).clicked() {
            pressed = Some(index);
        }
    }
    ui.spacing_mut().button_padding = padding;
    pressed
}

pub(crate) fn button_width(ui: &Ui, text: &str) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let width = ui.painter().layout_no_wrap(text.into(), font, ui.visuals().text_color()).size().x;
    (width + 2.0 * ui.spacing().button_padding.x).max(ui.spacing().interact_size.x) + ui.spacing().item_spacing.x
}

/// A button that shows `current` and opens a list. Returns the choice that was made.
pub(crate) fn menu<T: Clone>(
    ui: &mut Ui,
    label: &str,
    current: &str,
    width: f32,
    choices: &[(String, T)],
) -> Option<T> {
    let size = vec2(width, ui.spacing().interact_size.y);
    let button = Button::new(current.to_owned()).right_text("  ").min_size(size).truncate();
    let response = ui.allocate_ui(size, |ui| ui.add(button)).inner;
    paint_icon(ui, Icon::Down, response.rect.right_center() - vec2(12.0, 0.0), ui.visuals().weak_text_color());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(current.into()),
        ..WidgetInfo::labeled(WidgetType::ComboBox, response.enabled(), label)
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let screen = ui.ctx().viewport_rect();
    let mut chosen = None;
    let room = (response.rect.top() - screen.top()).max(screen.bottom() - response.rect.bottom()) - 24.0;
    let was_pressed = response.clicked() && response.has_focus();
    Popup::menu(&response).style((**ui.style()).clone()).width(width.max(150.0)).show(|ui| {
        let wanted = choices.len() as f32 * (size.y + ui.spacing().item_spacing.y);
        ScrollArea::vertical().max_height(room).min_scrolled_height(wanted.min(room)).show(ui, |ui| {
            for (index, (name, value)) in choices.iter().enumerate() {
                let is_current = name == current;
                let item = ui.add(plain_button(ui, name).selected(is_current).frame_when_inactive(is_current));
                let takes_focus = index == 0 && (was_pressed || response.has_focus());
                if takes_focus {
                    item.request_focus();
                }
                if item.has_focus() && item.clicked() {
                    response.request_focus();
                }
                if named(item, name, Some(is_current)).clicked() {
                    chosen = Some(value.clone());
                    ui.close();
                }
            }
        });
    });
    chosen
}

/// A one-line field that shows `value` until it is edited.
pub(crate) struct Field<'a> {
    pub label: &'a str,
    pub value: &'a str,
    pub hint: &'a str,
    pub width: f32,
}

/// What has been typed into the field of this label, and not yet entered.
pub(crate) fn typed_text(ui: &Ui, label: &str) -> Option<String> {
    let id = ui.id().with(label);
    let in_real_input = id.with("typed-in-page");
    let mut report = None;
    ui.input(|input| {
        let requests = input.accesskit_action_requests(id, accesskit::Action::ReplaceSelectedText);
        report = requests.last().map(|request| request.data.clone());
    });
    match report {
        Some(Some(ActionData::Value(text))) => {
            ui.data_mut(|data| _ = data.insert_temp(in_real_input, text.to_string()))
        }
        Some(_) => ui.data_mut(|data| data.remove::<String>(in_real_input)),
        None => {}
    }
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    ui.data(|data| data.get_temp(if has_focus { id } else { in_real_input }))
}

/// Returns the text when it is entered. In a page the typing is done in a real input, which lies on the field.
pub(crate) fn field(ui: &mut Ui, Field { label, value, hint, width }: Field) -> Option<String> {
    let id = ui.id().with(label);
    let had_focus = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
    let draft: Option<String> = if had_focus { ui.data(|data| data.get_temp(id)) } else { None };
    let mut text = draft.clone().unwrap_or_else(|| value.into());
    let edit = TextEdit::singleline(&mut text)
        .id(id)
        .hint_text(hint)
        .char_limit(LONGEST_ENTRY)
        .margin(Margin::symmetric(7, 3));
    let mut output = edit
        .interactive(!cfg!(target_arch = "wasm32"))
        .vertical_align(Align::Center)
        .desired_width(width - 14.0)
        .min_size(vec2(width, ui.spacing().interact_size.y))
        .show(ui);
    let response = &output.response;
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(text.clone()),
        hint_text: Some(hint.into()),
        ..WidgetInfo::labeled(WidgetType::TextEdit, ui.is_enabled(), label)
    });
    if !ui.clip_rect().contains(response.rect.center()) || Popup::is_any_open(ui.ctx()) {
        ui.ctx().accesskit_node_builder(id, accesskit::Node::set_hidden);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
        let all = bevy_egui::egui::text::CCursorRange::select_all(&output.galley);
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), id);
    }
    if response.lost_focus() {
        ui.data_mut(|data| data.remove::<String>(id));
        let edited = draft.is_some() || response.changed();
        if edited && !ui.input(|input| input.key_pressed(Key::Escape)) {
            return Some(text);
        }
    } else if response.changed() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    ui.input(|input| {
        input.accesskit_action_requests(id, accesskit::Action::SetValue).find_map(|request| match &request.data {
            Some(ActionData::Value(text)) => Some(text.to_string()),
            _ => None,
        })
    })
}

/// How far a slider's handle stays from either end, in points.
pub(crate) fn slider_inset(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y / 2.5
}

/// Runs from 0 to 1, and returns the new value when it is moved.
pub(crate) fn slider(ui: &mut Ui, label: &str, value: f64, width: f32) -> Option<f64> {
    let width = width.max(24.0);
    // On whole points, a creeping handle leaves the overlay unchanged on most frames.
    let shown = ((value * f64::from(width)).round() / f64::from(width)).clamp(0.0, 1.0);
    let mut next = shown;
    ui.spacing_mut().slider_width = width;
    // egui would draw a handle as large as the area that takes a finger, and in the rail's colour.
    let radius = slider_inset(ui);
    let scope = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.expansion = 1.0 - radius;
        }
        ui.add(Slider::new(&mut next, 0.0..=1.0).show_value(false).smart_aim(false))
    });
    let response = scope.inner;
    let rail = response.rect.shrink2(vec2(radius, 0.0));
    if let Some(click) = click_within_one_frame(ui, response.rect) {
        next = f64::from((click.x - rail.left()) / rail.width().max(1.0)).clamp(0.0, 1.0);
    }
    let handle = rail.lerp_inside(vec2(next as f32, 0.5));
    let size = if response.hovered() || response.has_focus() { 9.0 } else { 7.0 };
    ui.painter().circle_filled(handle, size, ui.visuals().text_color());
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), (shown * 100.0).round() / 100.0, label));
    let presses =
        ui.input(|input| input.num_presses(Key::ArrowRight) as f64 - input.num_presses(Key::ArrowLeft) as f64);
    if response.has_focus() && presses != 0.0 {
        return Some((value + presses * KEY_STEP).clamp(0.0, 1.0));
    }
    (next != shown).then_some(next)
}

/// egui's slider senses only drags, and a press that is released before the next frame never becomes one.
fn click_within_one_frame(ui: &Ui, rect: Rect) -> Option<Pos2> {
    let pointer = ui.input(|input| input.pointer.clone());
    if !(pointer.primary_pressed() && pointer.primary_clicked()) {
        return None;
    }
    let click = pointer.interact_pos()?;
    let is_on_top = ui.ctx().layer_id_at(click).is_none_or(|layer| layer == ui.layer_id());
    let is_hit = is_on_top && rect.intersect(ui.clip_rect()).contains(click);
    (ui.is_enabled() && is_hit).then_some(click)
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    ui.label(
        RichText::new(text.to_uppercase()).family(Face::Strong.family()).size(12.0).extra_letter_spacing(1.0).weak(),
    );
}

pub(crate) fn title(text: &str) -> RichText {
    RichText::new(text).family(Face::Strong.family()).size(17.0)
}

pub(crate) fn small_print(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(13.0).weak()).wrap());
}
