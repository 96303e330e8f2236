//! Tells a test where the controls are, and which input the window has dealt with, so that it need not sleep.

use std::path::PathBuf;

use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;

use crate::app::ui::accessible::{self, ControlList};

/// The file that `HANOI_TEST_CONTROLS` names.
#[derive(Resource)]
struct ReportFile(PathBuf);

#[derive(Clone, Default, PartialEq, serde::Serialize)]
struct InputSeen {
    /// How many keys and buttons have been released.
    releases: usize,
    /// In whole points.
    pointer: Option<[i32; 2]>,
}

pub(super) fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os("HANOI_TEST_CONTROLS") else { return };
    app.insert_resource(ReportFile(path.into()));
    app.add_plugins(accessible::plugin);
    app.add_systems(Last, report);
}

fn report(
    file: Res<ReportFile>,
    controls: Res<ControlList>,
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<MouseButtonInput>,
    mut moves: MessageReader<CursorMoved>,
    mut seen: Local<InputSeen>,
) {
    let before = seen.clone();
    seen.releases += keys.read().filter(|key| !key.state.is_pressed()).count();
    seen.releases += buttons.read().filter(|button| !button.state.is_pressed()).count();
    if let Some(last) = moves.read().last() {
        seen.pointer = Some(last.position.round().as_ivec2().into());
    }
    if *seen == before && !controls.is_changed() {
        return;
    }
    let report = serde_json::json!({ "controls": *controls, "input": *seen });
    // The test must never read half a file. If writing fails, it says what it never saw.
    let partial = file.0.with_extension("part");
    let _ = std::fs::write(&partial, report.to_string()).and_then(|()| std::fs::rename(partial, &file.0));
}
