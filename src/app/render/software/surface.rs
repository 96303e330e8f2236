//! On a software adapter, gives the window a persistent render target, and shows it through shared memory.
//!
//! A swap chain's image starts blank, and there shading every pixel again costs more than the rest of the frame. And
//! while lavapipe sends an image to the display, nothing else can be drawn.

use std::num::NonZeroU32;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::prelude::*;
use bevy::render::render_resource::TextureView;
use bevy::render::renderer::{PendingCommandBuffers, RenderAdapter, RenderDevice, RenderQueue};
use bevy::render::view::{ExtractedWindows, create_surfaces};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy::window::{RawHandleWrapper, ThreadLockedRawWindowHandleWrapper as Handle};
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle, RawDisplayHandle, XlibDisplayHandle};
use wgpu::{TextureFormat, TextureUsages};

use crate::app::render::frame::ChangedAreas;
use crate::app::render::readback::{Readback, SubmitsWithReadback};
use crate::app::render::targets::texture;

/// The order of softbuffer's bytes.
const FORMAT: TextureFormat = TextureFormat::Bgra8UnormSrgb;

/// A window may be uncovered at any time, so while things move all of it is shown again once in so many frames.
const WHOLE_PICTURE_EVERY: usize = 8;

/// And it is shown again when no frame has followed for this long.
const REST: Duration = Duration::from_millis(250);

/// The persistent render target, if there is one. Bevy takes screenshots only of its own surfaces.
#[derive(Resource, Clone, Default)]
pub(crate) struct PersistentTarget(Arc<Mutex<Option<wgpu::Texture>>>);

impl PersistentTarget {
    pub fn get(&self) -> Option<wgpu::Texture> {
        self.0.lock().ok()?.clone()
    }
}

#[derive(Default)]
struct Screen {
    picture: Option<TextureView>,
    presenter: Option<Presenter>,
}

/// A thread that shows one frame while the next is worked out.
struct Presenter {
    frames: Option<SyncSender<Readback>>,
    spare_buffers: Receiver<wgpu::Buffer>,
    /// The size of the last frame, of which the thread has a copy. Only the parts that change are sent again.
    picture_size: Option<wgpu::Extent3d>,
    thread: Option<JoinHandle<Result>>,
}

/// The window's display, but under X11 with no connection, so that softbuffer opens its own. On a shared one the
/// presenter's thread can read a click off the socket, and winit then sleeps through it until the next event.
struct OwnConnection(Handle);

impl HasDisplayHandle for OwnConnection {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        let shared = self.0.display_handle()?;
        let RawDisplayHandle::Xlib(display) = shared.as_raw() else { return Ok(shared) };
        #[allow(unsafe_code)]
        // SAFETY: this handle holds no pointer.
        Ok(unsafe { DisplayHandle::borrow_raw(XlibDisplayHandle::new(None, display.screen).into()) })
    }
}

pub(crate) fn persistent_target_plugin(app: &mut App) {
    let picture = PersistentTarget::default();
    app.insert_resource(picture.clone());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(picture).add_systems(RenderStartup, take_over);
    }
}

/// On a software adapter, replaces Bevy's swap chain with the persistent target.
fn take_over(world: &mut World) -> Result {
    let adapter = world.resource::<RenderAdapter>().get_info();
    let is_software_vulkan = adapter.device_type == wgpu::DeviceType::Cpu && adapter.backend == wgpu::Backend::Vulkan;
    if !is_software_vulkan {
        return Ok(());
    }
    world.init_non_send::<Screen>();
    world.insert_resource(SubmitsWithReadback);
    world.schedule_scope(Render, |world, schedule| {
        schedule.remove_systems_in_set(create_surfaces, world, ScheduleCleanupPolicy::RemoveSystemsOnly)?;
        schedule.add_systems((prepare.before(RenderSystems::PrepareViews), present.after(RenderSystems::Render)));
        Ok(())
    })
}

fn prepare(
    device: Res<RenderDevice>,
    shared: Res<PersistentTarget>,
    mut windows: ResMut<ExtractedWindows>,
    mut screen: NonSendMut<Screen>,
) -> Result {
    let Some(window) = windows.values_mut().next() else {
        *screen = Screen::default();
        return Ok(());
    };
    if screen.presenter.is_none() {
        screen.presenter = Some(Presenter::start(&window.handle, device.wgpu_device().clone())?);
    }
    if screen.picture.is_none() || window.size_changed {
        let size = UVec2::new(window.physical_width, window.physical_height);
        let picture = texture(device.wgpu_device(), size, FORMAT, 1, TextureUsages::COPY_SRC);
        screen.picture = Some(picture.create_view(&default()).into());
        if let Ok(mut shared) = shared.0.lock() {
            *shared = Some(picture);
        }
    }
    window.swap_chain_texture_view = screen.picture.clone();
    window.swap_chain_texture_format = Some(FORMAT);
    window.swap_chain_texture_view_format = Some(FORMAT);
    Ok(())
}

fn present(
    mut screen: NonSendMut<Screen>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut changed: ResMut<ChangedAreas>,
    mut pending: ResMut<PendingCommandBuffers>,
) {
    let drawing = pending.take();
    let Screen { picture: Some(picture), presenter: Some(presenter), .. } = &mut *screen else { return };
    let spare = presenter.spare_buffers.try_recv().ok();
    let texture = picture.texture();
    let has_picture = presenter.picture_size.replace(texture.size()) == Some(texture.size());
    // Even an unchanged picture is shown again, since the window may have been uncovered.
    let areas = changed.0.take().filter(|_| has_picture);
    let frame = Readback::with_drawing(device.wgpu_device(), &queue, drawing, texture, areas, spare);
    let Some(frames) = &presenter.frames else { return };
    if frames.send(frame).is_err() {
        // The thread has ended. The next frame starts another, or fails for the same cause.
        screen.presenter = None;
    }
}

impl Presenter {
    fn start(window: &RawHandleWrapper, device: wgpu::Device) -> Result<Self> {
        #[allow(unsafe_code)]
        // SAFETY: this is the window's own thread. softbuffer lets a surface be sent on from there.
        let handle = || unsafe { window.get_handle() };
        let context = softbuffer::Context::new(OwnConnection(handle())).map_err(failure)?;
        let mut surface = softbuffer::Surface::new(&context, handle()).map_err(failure)?;
        let (frames, incoming) = sync_channel(0);
        let (give_back, spare_buffers) = channel();
        let thread = std::thread::spawn(move || show_frames(&mut surface, &incoming, &give_back, &device));
        Ok(Self { frames: Some(frames), spare_buffers, picture_size: None, thread: Some(thread) })
    }
}

impl Drop for Presenter {
    fn drop(&mut self) {
        self.frames = None;
        if let Some(Ok(Err(error))) = self.thread.take().map(JoinHandle::join) {
            error!("{error}");
        }
    }
}

fn show_frames(
    surface: &mut softbuffer::Surface<OwnConnection, Handle>,
    incoming: &Receiver<Readback>,
    give_back: &Sender<wgpu::Buffer>,
    device: &wgpu::Device,
) -> Result {
    let mut picture = Vec::new();
    let mut partial_frames = 0;
    loop {
        let wait = if partial_frames == 0 { Duration::MAX } else { REST };
        match incoming.recv_timeout(wait) {
            Ok(frame) => {
                let shows_all = frame.areas.is_empty() || partial_frames + 1 == WHOLE_PICTURE_EVERY;
                let _ = give_back.send(show(surface, &mut picture, frame, shows_all, device)?);
                partial_frames = if shows_all { 0 } else { partial_frames + 1 };
            }
            Err(RecvTimeoutError::Timeout) => {
                let mut pixels = surface.buffer_mut().map_err(failure)?;
                pixels.copy_from_slice(&picture);
                pixels.present().map_err(failure)?;
                partial_frames = 0;
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

fn show(
    surface: &mut softbuffer::Surface<OwnConnection, Handle>,
    picture: &mut Vec<u32>,
    frame: Readback,
    shows_all: bool,
    device: &wgpu::Device,
) -> Result<wgpu::Buffer> {
    let [width, height] = frame.size().map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
    surface.resize(width, height).map_err(failure)?;
    let changed = frame.runs();
    let damage = Vec::from_iter(frame.areas.iter().filter_map(as_damage));
    picture.resize(width.get() as usize * height.get() as usize, 0);
    let buffer = frame.finish_into(device, bytemuck::cast_slice_mut(picture))?;
    let mut pixels = surface.buffer_mut().map_err(failure)?;
    // A buffer of age 1 still holds the last frame.
    if pixels.age() == 1 {
        for run in changed {
            pixels[run.clone()].copy_from_slice(&picture[run]);
        }
    } else {
        pixels.copy_from_slice(picture);
    }
    if shows_all || damage.is_empty() {
        pixels.present().map_err(failure)?;
    } else {
        pixels.present_with_damage(&damage).map_err(failure)?;
    }
    Ok(buffer)
}

fn as_damage(area: &URect) -> Option<softbuffer::Rect> {
    let (width, height) = (NonZeroU32::new(area.width())?, NonZeroU32::new(area.height())?);
    Some(softbuffer::Rect { x: area.min.x, y: area.min.y, width, height })
}

fn failure(error: softbuffer::SoftBufferError) -> String {
    format!("the window cannot be drawn: {error}")
}
