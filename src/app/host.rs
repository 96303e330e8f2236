//! Assembles the app, with a window or without, from only the parts of Bevy that it uses.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::window::{ExitCondition, RequestRedraw};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use bevy_egui::{EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, egui};

use super::playback::Player;
use super::{Phase, Shown, overlay, render};
use crate::scenario::Moment;

/// What the surroundings allow and want.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Host {
    /// False while nobody can see the picture; then nothing is drawn.
    pub visible: bool,
    /// A guest in somebody's page leaves the wheel to that page.
    pub embedded: bool,
    pub reduced_motion: bool,
    /// Fingers need larger controls.
    pub touch: bool,
    /// The part of the display's resolution that is drawn.
    pub density: f32,
    /// Hides the pointer, for recording the screen.
    pub clean: bool,
}

impl Default for Host {
    fn default() -> Self {
        Self { visible: true, embedded: false, reduced_motion: false, touch: false, density: 1.0, clean: false }
    }
}

/// An app that draws `moment`, into `window` if there is one.
pub(crate) fn assemble(moment: Moment, window: Option<Window>) -> App {
    let mut app = App::new();
    let windowed = window.is_some();
    let exit_condition = if windowed { ExitCondition::OnAllClosed } else { ExitCondition::DontExit };
    app.add_plugins((
        bevy::log::LogPlugin {
            level: bevy::log::Level::ERROR,
            filter: "wgpu_hal=off,sctk_adwaita=off".into(),
            ..default()
        },
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: window, exit_condition, ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
    ));
    if windowed {
        app.add_plugins(WinitPlugin::default());
        app.add_systems(Update, (pace, drop_repeated_modifiers).in_set(Phase::Report));
    }
    // Small blocks give each large texture memory of its own. In a shared block, what a resize frees would stay taken.
    let memory_hints = wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };
    let graphics = WgpuSettings { memory_hints, ..default() };
    app.add_plugins((
        RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        EguiPlugin { bindless_mode_array_size: None },
    ));
    // Without this order a glyph's first frame is drawn before the font atlas has it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems));
    app.insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() });
    app.insert_resource(Shown(moment)).init_resource::<Host>();
    app.add_plugins((super::plugin, overlay::plugin, render::plugin));
    app
}

/// An app in which `player` follows the wall clock.
pub(crate) fn interactive(player: Player, window: Window) -> App {
    let mut app = assemble(player.moment(), Some(window));
    app.insert_resource(player);
    app.world_mut().spawn(render::camera());
    app
}

/// Draws continuously while something moves, and otherwise only when something happens.
fn pace(
    player: Res<Player>,
    host: Res<Host>,
    drawn: Res<render::Drawn>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if host.visible && (player.is_animating() || drawn.frames() == 0) {
        redraw.write(RequestRedraw);
    }
    let wait = Duration::from_secs(if player.notice.is_some() && host.visible { 1 } else { 3600 });
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// bevy_egui reports the modifier keys on every frame, and egui asks for another frame after any report.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(
        |event| !matches!(*event, egui::Event::ModifiersChanged(now) if std::mem::replace(&mut *last, now) == now),
    );
}

/// Runs `start`, turning the panics with which Bevy reports a missing display or adapter into advice.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn guarded<T>(start: impl FnOnce() -> T) -> crate::error::Result<T> {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(start));
    std::panic::set_hook(hook);
    result.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        crate::Error::failed(match text.unwrap_or_default() {
            text if text.contains("find a GPU") => "found no graphics adapter. Install your card's Vulkan driver or, \
                with no GPU, Mesa's software one (Debian: sudo apt install mesa-vulkan-drivers libvulkan1)"
                .into(),
            text if text.contains("event loop") => "found no display to open a window on. Start from a desktop \
                session (with ssh, add -X), or make a video instead: hanoi render -o hanoi.mp4"
                .into(),
            text => format!(
                "cannot start the graphics: {}. On Linux, scripts/run installs the libraries that are needed",
                text.lines().next().unwrap_or_default()
            ),
        })
    })
}
