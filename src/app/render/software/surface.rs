//! On a software adapter, gives the window a persistent render target, and presents a copy of it.
//!
//! A swap chain's image starts blank, and there shading every pixel again costs more than the rest of the frame. A copy
//! costs next to nothing, but Bevy's surface doesn't allow one, so this makes the surface in its place.

use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::prelude::*;
use bevy::render::render_resource::TextureView;
use bevy::render::renderer::{RenderAdapter, RenderDevice, RenderInstance, RenderQueue};
use bevy::render::view::{ExtractedWindows, create_surfaces};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy::window::{PresentMode, RawHandleWrapper};
use wgpu::{CurrentSurfaceTexture, TextureUsages};

use crate::app::render::targets::texture;

/// The persistent render target, if there is one. Bevy takes screenshots only of its own surfaces.
#[derive(Resource, Clone, Default)]
pub(crate) struct PersistentTarget(Arc<Mutex<Option<wgpu::Texture>>>);

impl PersistentTarget {
    pub fn get(&self) -> Option<wgpu::Texture> {
        self.0.lock().ok()?.clone()
    }
}

#[derive(Resource, Default)]
struct Screen(Option<WindowSurface>);

struct WindowSurface {
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    picture: Option<TextureView>,
    /// Presenting waits for the drawing and for the display, and meanwhile the next frame can be worked out.
    presenter: Option<JoinHandle<()>>,
    /// Declared last, so that the window outlives its surface.
    _window: RawHandleWrapper,
}

pub(crate) fn persistent_target_plugin(app: &mut App) {
    let picture = PersistentTarget::default();
    app.insert_resource(picture.clone());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(picture).add_systems(RenderStartup, take_over);
    }
}

fn take_over(world: &mut World) -> Result {
    let adapter = world.resource::<RenderAdapter>().get_info();
    if (adapter.device_type, adapter.backend) != (wgpu::DeviceType::Cpu, wgpu::Backend::Vulkan) {
        return Ok(());
    }
    world.init_resource::<Screen>();
    world.schedule_scope(Render, |world, schedule| {
        schedule.remove_systems_in_set(create_surfaces, world, ScheduleCleanupPolicy::RemoveSystemsOnly)?;
        schedule.add_systems((prepare.before(RenderSystems::PrepareViews), present.after(RenderSystems::Render)));
        Ok(())
    })
}

fn prepare(
    (instance, adapter, device): (Res<RenderInstance>, Res<RenderAdapter>, Res<RenderDevice>),
    mut windows: ResMut<ExtractedWindows>,
    mut screen: ResMut<Screen>,
    shared: Res<PersistentTarget>,
) -> Result {
    let (Some(window), old) = (windows.values_mut().next(), screen.0.take()) else { return Ok(()) };
    let own = screen.0.insert(old.map_or_else(|| WindowSurface::new(&instance, &adapter, &window.handle), Ok)?);
    own.await_presenter();
    let (size, format) = (UVec2::new(window.physical_width, window.physical_height), own.configuration.format);
    if own.picture.is_none() || window.size_changed {
        (own.configuration.width, own.configuration.height) = size.into();
        own.configuration.present_mode = match window.present_mode {
            PresentMode::AutoNoVsync => wgpu::PresentMode::AutoNoVsync,
            _ => wgpu::PresentMode::AutoVsync,
        };
        device.configure_surface(&own.surface, &own.configuration);
        let picture = texture(device.wgpu_device(), size, format.add_srgb_suffix(), 1, TextureUsages::COPY_SRC);
        own.picture = Some(picture.create_view(&default()).into());
        if let Ok(mut shared) = shared.0.lock() {
            *shared = Some(picture);
        }
    }
    window.swap_chain_texture_view = own.picture.clone();
    window.swap_chain_texture_format = Some(format);
    window.swap_chain_texture_view_format = Some(format.add_srgb_suffix());
    Ok(())
}

fn present(mut screen: ResMut<Screen>, device: Res<RenderDevice>, queue: Res<RenderQueue>) {
    let Some(WindowSurface { surface, configuration, picture: Some(picture), presenter, .. }) = &mut screen.0 else {
        return;
    };
    let mut current = surface.get_current_texture();
    if let CurrentSurfaceTexture::Outdated = current {
        device.configure_surface(surface, configuration);
        current = surface.get_current_texture();
    }
    let (CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image)) = current else { return };
    let (mut encoder, picture) = (device.create_command_encoder(&default()), picture.texture());
    encoder.copy_texture_to_texture(picture.as_image_copy(), image.texture.as_image_copy(), picture.size());
    queue.submit([encoder.finish()]);
    *presenter = Some(std::thread::spawn(|| image.present()));
}

impl WindowSurface {
    fn new(instance: &wgpu::Instance, adapter: &wgpu::Adapter, window: &RawHandleWrapper) -> Result<Self> {
        let target = wgpu::SurfaceTargetUnsafe::RawHandle {
            raw_display_handle: Some(window.get_display_handle()),
            raw_window_handle: window.get_window_handle(),
        };
        #[allow(unsafe_code)]
        // SAFETY: `_window` keeps the handles valid for as long as the surface lives.
        let surface = unsafe { instance.create_surface_unsafe(target) }?;
        let mut configuration = surface.get_default_config(adapter, 1, 1).ok_or("the adapter cannot draw windows")?;
        let formats = surface.get_capabilities(adapter).formats;
        configuration.format = formats.into_iter().find(wgpu::TextureFormat::is_srgb).unwrap_or(configuration.format);
        // wgpu makes an attachment view of every image, whether or not it is drawn into.
        configuration.usage = TextureUsages::COPY_DST | TextureUsages::RENDER_ATTACHMENT;
        Ok(Self { surface, configuration, picture: None, presenter: None, _window: window.clone() })
    }

    fn await_presenter(&mut self) {
        let _ = self.presenter.take().map(JoinHandle::join);
    }
}

impl Drop for WindowSurface {
    fn drop(&mut self) {
        self.await_presenter();
    }
}
