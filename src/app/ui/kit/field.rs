//! A one-line text field that shows a value until it is edited.

use bevy_egui::egui::accesskit::{self, ActionData};
use bevy_egui::egui::text::CCursorRange;
use bevy_egui::egui::{Align, Key, Margin, Popup, TextEdit, Ui, WidgetInfo, WidgetType, vec2};

use super::tokens::{SPACE, Tokens};

/// The most characters that a field takes.
const LONGEST_ENTRY: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub label: &'a str,
    pub value: &'a str,
    /// What it is for, shown while it is empty. An example belongs under the field, where it is not taken for a value.
    pub prompt: &'a str,
    pub align: Align,
}

impl<'a> Field<'a> {
    pub fn new(label: &'a str, value: &'a str) -> Self {
        Self { label, value, prompt: "", align: Align::Min }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// Returns the text when it is entered. In a page the typing is done in a real input, which lies on the field.
    pub fn show(self, ui: &mut Ui, width: f32) -> Option<String> {
        let id = ui.id().with(self.label);
        let had_focus = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
        let draft: Option<String> = if had_focus { ui.data(|data| data.get_temp(id)) } else { None };
        let mut text = draft.clone().unwrap_or_else(|| self.value.into());
        let mut output = TextEdit::singleline(&mut text)
            .id(id)
            .hint_text(self.prompt)
            .char_limit(LONGEST_ENTRY)
            .margin(Margin::symmetric(SPACE as i8, 3))
            .interactive(!cfg!(target_arch = "wasm32"))
            .horizontal_align(self.align)
            .vertical_align(Align::Center)
            .desired_width(width - 2.0 * SPACE)
            .min_size(vec2(width, Tokens::of(ui.ctx()).control))
            .show(ui);
        let response = &output.response;
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(text.clone()),
            hint_text: Some(self.prompt.into()),
            ..WidgetInfo::labeled(WidgetType::TextEdit, ui.is_enabled(), self.label)
        });
        if !ui.clip_rect().contains(response.rect.center()) || Popup::is_any_open(ui.ctx()) {
            ui.ctx().accesskit_node_builder(id, accesskit::Node::set_hidden);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
            output.state.cursor.set_char_range(Some(CCursorRange::select_all(&output.galley)));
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

/// Whether Enter has just been pressed in the field of this label. A page's real input reports that as a click.
pub(crate) fn is_submitted(ui: &Ui, label: &str) -> bool {
    let id = ui.id().with(label);
    let had_focus = ui.memory(|memory| memory.had_focus_last_frame(id));
    ui.input(|input| {
        (had_focus && input.key_pressed(Key::Enter)) || input.has_accesskit_action_request(id, accesskit::Action::Click)
    })
}
