//! The few controls that the panels are built from.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Button, Color32, Key, Layout, Margin, Pos2, Rect, Response, Sense, Shape, Stroke, TextEdit, Ui, UiBuilder,
    Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::player::{Action, Request};
use crate::scenario::Setting;

/// An outlined plate that keeps the pointer from the camera, with a `Ui` inside it.
pub(crate) fn plate(ui: &mut Ui, name: &str, rect: Rect, padding: Vec2, layout: Layout) -> Ui {
    ui.interact(rect, ui.id().with((name, "plate")), Sense::CLICK | Sense::DRAG);
    let rounding = ui.visuals().widgets.inactive.corner_radius.nw * 3 / 2;
    let outline = Stroke::new(1.0, ui.visuals().text_color().gamma_multiply(0.13));
    ui.painter().rect_stroke(rect, rounding, outline, bevy_egui::egui::StrokeKind::Inside);
    let inner = rect.shrink2(padding.min(rect.size().max(Vec2::ZERO) / 2.0));
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(inner).layout(layout))
}

/// A button that can be on. `label` is what assistive technology calls it.
pub(crate) fn chip(ui: &mut Ui, text: &str, label: &str, on: bool) -> bool {
    let response = ui.add(Button::new(text).selected(on).min_size(ui.spacing().interact_size));
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, on, label));
    response.clicked()
}

/// A one-line field that shows `value` until it is edited, and changes `setting` when the text is entered.
pub(crate) struct Field<'a> {
    pub setting: Setting,
    pub label: &'a str,
    pub value: &'a str,
    pub hint: &'a str,
    pub width: f32,
}

pub(crate) fn field(ui: &mut Ui, field: Field, hands_over: bool) -> Option<Action> {
    let Field { setting, label, value, hint, width } = field;
    let id = ui.id().with(label);
    let had_focus = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
    let draft: Option<String> = ui.data(|data| data.get_temp(id)).filter(|_| had_focus);
    let mut text = draft.clone().unwrap_or_else(|| value.into());
    let edit = TextEdit::singleline(&mut text).id(id).hint_text(hint).char_limit(200).margin(Margin::symmetric(7, 3));
    let mut output = edit
        .vertical_align(Align::Center)
        .desired_width(width - 14.0)
        .min_size(vec2(width, ui.spacing().interact_size.y))
        .show(ui);
    let response = &output.response;
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(text.clone()),
        ..WidgetInfo::labeled(WidgetType::TextEdit, true, label)
    });
    if response.clicked() && hands_over {
        response.surrender_focus();
        let (rect, screen) = (response.rect, ui.ctx().viewport_rect().size());
        let area = [rect.left() / screen.x, rect.top() / screen.y, rect.width() / screen.x, rect.height() / screen.y];
        return Some(Action::Ask(Request::Type { setting, value: value.into(), hint: hint.into(), area }));
    } else if response.gained_focus() {
        let all = bevy_egui::egui::text::CCursorRange::select_all(&output.galley);
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), id);
    }
    if response.lost_focus() {
        ui.data_mut(|data| data.remove::<String>(id));
        let edited = draft.is_some() || response.changed();
        if edited && !text.trim().is_empty() && !ui.input(|input| input.key_pressed(Key::Escape)) {
            return Some(Action::typed(setting, &text));
        }
    } else if response.changed() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    None
}

/// Returns the new value when it is dragged, or moved by `step` with the arrow keys.
pub(crate) fn slider(
    ui: &mut Ui,
    label: &str,
    value: f64,
    range: RangeInclusive<f64>,
    step: f64,
    width: f32,
) -> Option<f64> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(width.max(24.0), ui.spacing().interact_size.y), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, value, label));
    let (rail, (low, high)) = (rect.shrink2(vec2(8.0, rect.height() / 2.0 - 2.0)), range.into_inner());
    let handle =
        pos2(rail.left() + rail.width() * ((value - low) / (high - low)).clamp(0.0, 1.0) as f32, rail.center().y);
    // On whole points, a creeping handle leaves the overlay unchanged on most frames.
    let (handle, visuals, painter) = (handle.round(), ui.visuals(), ui.painter());
    painter.rect_filled(rail, 2.0, visuals.widgets.inactive.bg_fill);
    painter.rect_filled(rail.with_max_x(handle.x), 2.0, visuals.selection.bg_fill);
    painter.circle_filled(
        handle,
        if response.hovered() || response.has_focus() { 8.0 } else { 6.5 },
        visuals.text_color(),
    );

    let mut next =
        response.interact_pointer_pos().map(|at| low + (high - low) * f64::from((at.x - rail.left()) / rail.width()));
    if response.has_focus() {
        let filter = bevy_egui::egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses =
            ui.input(|input| input.num_presses(Key::ArrowRight) as f64 - input.num_presses(Key::ArrowLeft) as f64);
        next = next.or((presses != 0.0).then_some(value + presses * step));
    }
    next.map(|next| next.clamp(low, high))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Restart,
    Back,
    Play,
    Pause,
    Forward,
    Reverse,
    Loop,
    Sound,
    Muted,
    Settings,
    Help,
}

pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, label: &str, on: bool) -> Response {
    let side = ui.spacing().interact_size.y.max(34.0);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, on, label));
    let visuals = ui.visuals();
    let mut colour = if on { visuals.selection.bg_fill } else { visuals.text_color() };
    if matches!(icon, Icon::Play | Icon::Pause) {
        ui.painter().circle_filled(rect.center(), side / 2.0 - 1.0, visuals.selection.bg_fill);
        colour = visuals.selection.stroke.color;
    } else if on || response.hovered() || response.has_focus() {
        let style = ui.style().interact(&response);
        ui.painter().rect_filled(rect.shrink(1.0), style.corner_radius, style.weak_bg_fill);
    }
    paint_icon(ui, icon, rect.center(), colour);
    response.on_hover_text(label)
}

fn paint_icon(ui: &Ui, icon: Icon, centre: Pos2, colour: Color32) {
    let points = |points: &[[f32; 2]]| points.iter().map(|&[x, y]| centre + vec2(x, y)).collect::<Vec<_>>();
    let fill =
        |corners: &[[f32; 2]]| _ = ui.painter().add(Shape::convex_polygon(points(corners), colour, Stroke::NONE));
    let line = |width: f32, path: &[[f32; 2]]| _ = ui.painter().line(points(path), Stroke::new(width, colour));
    let arc = |[x, y]: [f32; 2], radius: f32, from: f32, to: f32| {
        let angles = (0..=16).map(|step| (from + (to - from) * step as f32 / 16.0) * PI);
        line(1.7, &angles.map(|angle| [x + radius * angle.cos(), y + radius * angle.sin()]).collect::<Vec<_>>());
    };
    match icon {
        Icon::Play => fill(&[[-4.0, -7.0], [7.5, 0.0], [-4.0, 7.0]]),
        Icon::Pause => [-3.2, 3.2].into_iter().for_each(|x| line(3.4, &[[x, -6.5], [x, 6.5]])),
        Icon::Back | Icon::Forward => {
            let side = if icon == Icon::Back { -1.0 } else { 1.0 };
            fill(&[[-5.5 * side, -5.5 * side], [3.0 * side, 0.0], [-5.5 * side, 5.5 * side]]);
            line(2.0, &[[4.5 * side, -5.5], [4.5 * side, 5.5]]);
        }
        Icon::Restart => {
            arc([0.0, 0.5], 6.0, -0.55, 1.1);
            fill(&[[-5.0, -5.3], [0.0, -9.0], [0.0, -1.8]]);
        }
        Icon::Reverse => [-7.5, 0.0].into_iter().for_each(|x| fill(&[[x + 7.0, 5.0], [x, 0.0], [x + 7.0, -5.0]])),
        Icon::Loop => {
            for side in [-1.0, 1.0] {
                arc([3.0 * side, 0.0], 4.5, -0.5 * side, -0.5 * side + 0.7);
                line(1.7, &[[3.0 * side, -4.5 * side], [-2.0 * side, -4.5 * side]]);
                fill(&[[-2.0 * side, -1.2 * side], [-6.5 * side, -4.5 * side], [-2.0 * side, -7.8 * side]]);
            }
        }
        Icon::Sound | Icon::Muted => {
            fill(&[[-8.5, -2.8], [-4.0, -2.8], [-4.0, 2.8], [-8.5, 2.8]]);
            fill(&[[-5.0, -2.6], [0.0, -6.8], [0.0, 6.8], [-5.0, 2.6]]);
            if icon == Icon::Sound {
                arc([0.0, 0.0], 4.2, -0.26, 0.26);
                arc([0.0, 0.0], 8.0, -0.28, 0.28);
            } else {
                line(1.6, &[[3.0, -2.8], [8.6, 2.8]]);
                line(1.6, &[[3.0, 2.8], [8.6, -2.8]]);
            }
        }
        Icon::Settings => {
            for (y, knob) in [(-5.0, 3.0), (0.0, -3.0), (5.0, 1.5)] {
                line(1.4, &[[-7.5, y], [7.5, y]]);
                ui.painter().circle_filled(centre + vec2(knob, y), 2.3, colour);
            }
        }
        Icon::Help => {
            let font = bevy_egui::egui::FontId::new(16.0, super::fonts::Face::Strong.family());
            ui.painter().text(centre, bevy_egui::egui::Align2::CENTER_CENTER, "?", font, colour);
        }
    }
}
