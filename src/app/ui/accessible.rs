//! The controls that are on screen, as a list: from egui's AccessKit tree. The page makes real elements of them.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, Toggled};
use bevy_egui::egui::{Context, Id};
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};

#[derive(Resource, Default, PartialEq, serde::Serialize)]
pub(crate) struct ControlList(Vec<Control>);

#[derive(PartialEq, serde::Serialize)]
struct Control {
    /// As text, since JavaScript rounds above 2^53.
    id: String,
    kind: &'static str,
    label: String,
    value: Option<String>,
    hint: Option<String>,
    /// What a screen reader adds: a slider's value in words, or the line on a card.
    description: Option<String>,
    on: Option<bool>,
    disabled: bool,
    covered: bool,
    /// Of a text: whether it is a heading, and whether it is the title of a dialog.
    heading: bool,
    modal: bool,
    focused: bool,
    /// Whether the focus belongs here now: what it is in has just opened, or what it opened has just closed.
    takes_focus: bool,
    /// Left, top, width and height, as parts of the picture.
    area: [f32; 4],
}

#[derive(Clone, Copy, Default)]
struct TakesFocus(Option<NodeId>);

/// Tells the page, whose real elements hold the focus, to give it to this control.
pub(super) fn mark_as_taking_focus(context: &Context, control: Id) {
    context.data_mut(|data| data.insert_temp(Id::NULL, TakesFocus(Some(control.accesskit_id()))));
}

/// In the window it takes egui's focus, and in a page that of the real element.
pub(super) fn take_focus(context: &Context, control: Id) {
    if cfg!(target_arch = "wasm32") {
        mark_as_taking_focus(context, control);
    } else {
        context.memory_mut(|memory| memory.request_focus(control));
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ControlList>();
    app.add_systems(PostUpdate, list_controls.after(EguiPostUpdateSet::ProcessOutput));
}

fn list_controls(overlay: Single<(&mut EguiContext, &EguiOutput)>, mut list: ResMut<ControlList>) {
    let (mut context, output) = overlay.into_inner();
    let context = context.get_mut();
    let Some(update) = &output.platform_output.accesskit_update else {
        context.enable_accesskit();
        context.request_repaint();
        return;
    };
    let nodes = HashMap::<NodeId, &Node>::from_iter(update.nodes.iter().map(|(id, node)| (*id, node)));
    let screen = context.viewport_rect();
    let taking_focus = context.data_mut(|data| data.remove_temp::<TakesFocus>(Id::NULL)).and_then(|marked| marked.0);
    let mut waiting = Vec::from_iter(update.tree.as_ref().map(|tree| tree.root));
    let mut controls = Vec::new();
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        waiting.extend(node.children().iter().rev());
        let (Some(kind), Some(bounds)) = (kind_of(node), node.bounds()) else { continue };
        let [x, y, width, height] = [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|value| value as f32);
        controls.push(Control {
            id: id.0.to_string(),
            kind,
            label: node.label().or(node.value()).unwrap_or_default().into(),
            value: node.value().map(String::from).or(node.numeric_value().map(|value| value.to_string())),
            hint: node.placeholder().map(String::from),
            description: node.description().map(String::from),
            on: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            covered: node.is_hidden(),
            heading: node.level().is_some(),
            modal: node.is_modal(),
            focused: update.focus == id,
            takes_focus: taking_focus == Some(id),
            area: [x / screen.width(), y / screen.height(), width / screen.width(), height / screen.height()],
        });
    }
    list.set_if_neq(ControlList(controls));
}

fn kind_of(node: &Node) -> Option<&'static str> {
    match node.role() {
        Role::Button => Some("button"),
        Role::ComboBox => Some("menu"),
        Role::TextInput => Some("field"),
        Role::MultilineTextInput => Some("editor"),
        Role::Slider => Some("slider"),
        Role::Label => Some("text"),
        _ => None,
    }
}

/// What a real element asks of its control: `click`, `show`, `text`, `number`, `more` or `less`. `typing` gives a text that has
/// not been entered yet, and `leave` ends that.
#[cfg(target_arch = "wasm32")]
pub(crate) fn request(id: &str, verb: &str, value: &str) -> Option<bevy_egui::egui::Event> {
    use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, TreeId};
    let (action, data) = match verb {
        "click" => (Action::Click, None),
        "show" => (Action::ScrollIntoView, None),
        "more" => (Action::Increment, None),
        "less" => (Action::Decrement, None),
        "text" => (Action::SetValue, Some(ActionData::Value(value.into()))),
        "typing" => (Action::ReplaceSelectedText, Some(ActionData::Value(value.into()))),
        "leave" => (Action::ReplaceSelectedText, None),
        _ => (Action::SetValue, Some(ActionData::NumericValue(value.parse().ok()?))),
    };
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id.parse().ok()?), data };
    Some(bevy_egui::egui::Event::AccessKitActionRequest(request))
}
