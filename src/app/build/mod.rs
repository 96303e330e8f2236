//! Assembles the app, with a window or without, from only the parts of Bevy that it uses.

pub(crate) mod third_party;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{ExitCondition, RequestRedraw, WindowResolution};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use bevy_egui::{
    EguiContext, EguiContexts, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass,
};

use super::playback::Playback;
use super::shared::{CurrentMoment, FramesDrawn, Host, OverlayContext, OverlaySet, Phase, PlayerStatus};
use super::{camera, input, playback, render, shared, shutter, stage, ui};
use crate::messages::Language;
use crate::player::Player;
use crate::scenario::{Assets, FontFile, Moment};

/// egui's containers take their sizes from earlier frames, so a few are drawn after a change.
const FRAMES_TO_SETTLE: u32 = 4;

/// The longest wait for a frame when nothing happens: while a notice is counting down, and otherwise.
const WAIT_WITH_NOTICE: Duration = Duration::from_secs(1);
const WAIT_WHEN_IDLE: Duration = Duration::from_secs(3600);

/// In points. In a larger window the overlay grows, a step at a time.
const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
const ZOOM_STEP: f32 = 0.125;

/// A tolerance: a canvas of lower density is rounded to whole pixels, which must not cost it a step of zoom.
const ROUNDING: f32 = 0.003;

/// A video's overlay is laid out for a picture at least this many points wide and high, whatever its pixels.
pub(crate) const SMALLEST_FILM_LAYOUT: Vec2 = Vec2::new(480.0, 600.0);

/// Everything from the actions to the drawable components and the overlay. It needs neither a window nor an adapter.
pub(super) fn headless_plugin(app: &mut App) {
    app.add_plugins((shared::plugin, playback::plugin, stage::plugin, camera::plugin, input::plugin, ui::plugin));
}

/// An app that draws `moment`, into `window` if there is one.
pub(crate) fn assemble(moment: Moment, window: Option<Window>) -> App {
    let mut app = App::new();
    let windowed = window.is_some();
    let exit_condition = if windowed { ExitCondition::OnAllClosed } else { ExitCondition::DontExit };
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(bevy::log::LogPlugin {
        level: bevy::log::Level::ERROR,
        filter: "wgpu_hal=off,sctk_adwaita=off,rfd=off,pulseaudio=off".into(),
        ..default()
    });
    // A page does without `LogPlugin`, whose filters would only lengthen the download.
    #[cfg(target_arch = "wasm32")]
    tracing_wasm::set_as_global_default();
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: window, exit_condition, close_when_requested: false, ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
    ));
    if windowed {
        app.add_plugins(WinitPlugin::default());
        app.add_systems(Update, pace.in_set(Phase::Report));
        app.add_systems(PostUpdate, scale_overlay.before(EguiPostUpdateSet::EndPass));
        app.add_plugins(third_party::bevy_egui::window_plugin);
    }
    app.add_plugins((
        RenderPlugin {
            render_creation: third_party::wgpu::settings().into(),
            synchronous_pipeline_compilation: true,
            ..default()
        },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        // Nothing is culled, so the rest of the cameras' plugin is left out.
        bevy::camera::CameraProjectionPlugin,
        EguiPlugin { bindless_mode_array_size: None },
    ));
    app.insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() });
    app.insert_resource(CurrentMoment(moment)).init_resource::<ClearColor>();
    app.add_plugins((headless_plugin, render::plugin, shutter::plugin, third_party::bevy_egui::plugin));
    app.add_systems(EguiPrimaryContextPass, begin_overlay.before(OverlaySet::Arrange));
    app
}

/// An app in which `player` follows the wall clock.
pub(crate) fn interactive(player: Player, window: Window) -> App {
    let mut app = assemble(player.moment(), Some(window));
    app.insert_resource(Playback::new(player));
    app.world_mut().spawn(render::camera());
    app
}

/// Draws continuously while something moves, and otherwise only when something happens.
fn pace(
    status: Res<PlayerStatus>,
    host: Res<Host>,
    drawn: Res<FramesDrawn>,
    window: Single<&Window>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_shape: Local<(WindowResolution, Host)>,
    mut settled_at: Local<u32>,
) {
    let shape = (window.resolution.clone(), host.clone());
    let has_changed = shape != *last_shape;
    *last_shape = shape;
    if has_changed {
        *settled_at = drawn.count() + FRAMES_TO_SETTLE;
    }
    let is_settling = drawn.count() < *settled_at;
    let needs_frame = status.is_animating || is_settling;
    if host.visible && needs_frame {
        redraw.write(RequestRedraw);
    }
    let shows_notice = status.notice.is_some() && host.visible;
    let wait = if shows_notice { WAIT_WITH_NOTICE } else { WAIT_WHEN_IDLE };
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Text grows with a large display, such as a projector's.
pub(super) fn zoom_for(window: Vec2) -> f32 {
    let display = (window / USUAL_WINDOW).min_element().max(1.0);
    ((display + ROUNDING) / ZOOM_STEP).floor() * ZOOM_STEP
}

/// Sets the overlay's scale from the window's size in this very frame.
fn scale_overlay(
    moment: Res<CurrentMoment>,
    host: Res<Host>,
    window: Single<&Window>,
    overlay: Single<(&mut EguiContext, &mut EguiInput)>,
) {
    let fit = if host.is_filming {
        (window.size() / SMALLEST_FILM_LAYOUT).min_element()
    } else {
        zoom_for(window.size() / host.density) * host.density
    };
    let (mut context, mut input) = overlay.into_inner();
    third_party::bevy_egui::zoom_at_once(context.get_mut(), &mut input, &window, fit * moment.look().ui_scale);
}

fn fonts_in(assets: &Option<Arc<Assets>>) -> (Option<&FontFile>, &[FontFile]) {
    assets.as_ref().map_or((None, &[]), |assets| (assets.typeface.as_ref(), &assets.fallbacks))
}

/// Gives egui's context the lesson's fonts, and hands it to the overlay's systems.
fn begin_overlay(
    mut contexts: EguiContexts,
    moment: Res<CurrentMoment>,
    window: Option<Single<&Window>>,
    mut installed: Local<Option<(Option<Arc<Assets>>, Option<usize>)>>,
    mut commands: Commands,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    if window.is_some() {
        third_party::bevy_egui::limit_font_atlas(context, context.pixels_per_point());
    }
    // New fonts cost a pass, in which a field loses the focus. Each edit of a lesson loads its files again.
    let script = Language::font_at_hand().map(|font| font.as_ptr().addr());
    let has_same_fonts = |(old, old_script): &(Option<Arc<Assets>>, Option<usize>)| {
        *old_script == script && (*old == moment.assets || fonts_in(old) == fonts_in(&moment.assets))
    };
    if installed.replace((moment.assets.clone(), script)).as_ref().is_some_and(has_same_fonts) {
        commands.insert_resource(OverlayContext(context.clone()));
    } else {
        // Fonts take effect in the next pass.
        context.set_fonts(ui::kit::fonts::definitions(moment.assets.as_deref()));
        context.request_discard("fonts");
        context.request_repaint();
        commands.remove_resource::<OverlayContext>();
    }
}
