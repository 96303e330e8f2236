//! The window itself: its size, its icon, its cursor, and whether anybody can see it.

use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::window::{CursorOptions, PresentMode, WindowCreated, WindowOccluded, WindowResolution};
use bevy::winit::WINIT_WINDOWS;

use crate::app::render::PersistentTarget;
use crate::app::shared::{Host, Phase};
use crate::app::stage;
use crate::files::Size;

/// In points.
const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);

const SMALLEST: UVec2 = UVec2::new(320, 240);

/// A window of the default size takes at most this share of the monitor's width or height.
const MONITOR_SHARE: f32 = 0.8;

/// In pixels.
const ICON_SIDE: u32 = 64;

/// For 60 frames a second.
const FRAME_TIME: Duration = Duration::from_micros(16_667);

/// `size` is in pixels, whatever the display's scale. Without one, the window stays hidden until it has been fitted.
pub(super) fn describe(size: Option<Size>) -> Window {
    let exact = |size: Size| WindowResolution::new(size.width, size.height).with_scale_factor_override(1.0);
    Window {
        title: say!("title").into(),
        name: Some("hanoi".into()),
        resolution: size.map_or(DEFAULT_SIZE.into(), exact),
        visible: size.is_some(),
        ..default()
    }
}

fn translate_title(mut window: Single<&mut Window>) {
    if window.title != say!("title") {
        window.title = say!("title").into();
    }
}

/// The size of the last run, in points.
#[derive(Resource, Default)]
pub(super) struct RememberedSize(pub Option<UVec2>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RememberedSize>().add_systems(Update, notice_fingers.in_set(Phase::Receive));
    app.add_systems(Update, (set_up_new_window, keep_within_adapter, track_visibility).chain().in_set(Phase::Receive));
    app.add_systems(Update, (show_cursor, translate_title).in_set(Phase::Report));
    app.add_systems(First, keep_frames_apart.run_if(resource_exists::<PersistentTarget>));
}

/// Limits the frame rate. A software adapter's frames go through shared memory, which has no vertical sync.
fn keep_frames_apart(target: Res<PersistentTarget>, window: Single<&Window>, mut due: Local<Option<Instant>>) {
    if target.get().is_some() && window.present_mode != PresentMode::AutoNoVsync {
        let now = Instant::now();
        let start = due.map_or(now, |due| due.max(now));
        std::thread::sleep(start - now);
        *due = Some(start + FRAME_TIME);
    }
}

/// Gives a new window its icon, fits it to its monitor, and shows it.
fn set_up_new_window(
    mut created: MessageReader<WindowCreated>,
    mut window: Single<&mut Window>,
    remembered: Res<RememberedSize>,
    _main: NonSendMarker,
) {
    for message in created.read() {
        let monitor = WINIT_WINDOWS.with_borrow(|windows| {
            let native = windows.get_window(message.window)?;
            let icon = winit::window::Icon::from_rgba(stage::icon(ICON_SIDE), ICON_SIDE, ICON_SIDE);
            native.set_window_icon(icon.ok());
            native.current_monitor().or_else(|| native.available_monitors().next()).map(|monitor| monitor.size())
        });
        if let Some(monitor) = monitor
            && !window.visible
            && monitor.height > 0
        {
            let (wanted, share) = match remembered.0 {
                Some(size) => (size.max(SMALLEST), 1.0),
                None => (DEFAULT_SIZE, MONITOR_SHARE),
            };
            let wanted = wanted.as_vec2() * window.scale_factor();
            let room = Vec2::new(monitor.width as f32, monitor.height as f32) * share;
            let size = (wanted * (room / wanted).min_element().min(1.0)).round().as_uvec2();
            window.resolution.set_physical_resolution(size.x, size.y);
        }
        window.visible = true;
    }
}

/// A surface larger than the adapter's largest texture can't be made.
fn keep_within_adapter(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let allowed = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if allowed != window.physical_size() {
        window.resolution.set_physical_resolution(allowed.x, allowed.y);
    }
}

/// Windows reports a minimised window by its size; the other systems say that it is occluded.
fn track_visibility(
    mut changes: MessageReader<WindowOccluded>,
    window: Single<&Window>,
    mut host: ResMut<Host>,
    mut is_occluded: Local<bool>,
) {
    if let Some(change) = changes.read().last() {
        *is_occluded = change.occluded;
    }
    host.visible = !*is_occluded && window.physical_size().min_element() > 0;
}

fn show_cursor(host: Res<Host>, mut cursor: Single<&mut CursorOptions>) {
    let should_show = !host.clean;
    if cursor.visible != should_show {
        cursor.visible = should_show;
    }
}

/// From the first touch on, the controls are large enough for a finger.
fn notice_fingers(mut touches: MessageReader<TouchInput>, mut host: ResMut<Host>) {
    if touches.read().any(|touch| touch.phase == bevy::input::touch::TouchPhase::Ended) {
        host.touch = true;
    }
}
