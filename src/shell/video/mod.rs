//! The window's own app, drawing into a texture, with the moment set from outside.

mod pictures;

use std::ops::Range;

use bevy::app::PluginsState;
use bevy::camera::{ManualTextureViewHandle, RenderTarget};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderDevice, RenderQueue};
use bevy::render::texture::{ManualTextureView, ManualTextureViews};
use bevy_egui::{EguiInput, EguiPostUpdateSet, egui};

use crate::app::build::{self, third_party};
use crate::app::render::{self, ChangedAreas, Readback, SubmitsWithReadback, Transparent};
use crate::app::shared::{CurrentExposure, CurrentMoment, FramesDrawn};
use crate::error::{Error, Result};
use crate::files::{self, Job, Pixels, Size};
use crate::scenario::{Exposure, Moment};
use pictures::Pictures;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

/// If nothing has been drawn after this many updates, the driver has failed.
const MOST_WARM_UP_UPDATES: u32 = 1000;

/// Keeps `blend` from dividing by zero where both pixels are transparent.
const LEAST_ALPHA: f32 = 1e-3;

/// Draws the job's frames and writes them. Drawing, reading back and encoding overlap. Returns the bytes written.
///
/// Over the frames in `dissolve`, the picture turns into frame 0.
pub(super) fn render(
    job: &Job,
    exposure: impl Fn(u64) -> Exposure,
    dissolve: Range<u64>,
    progress: impl Fn(),
) -> Result<u64> {
    files::write_frames(job, |deliver| {
        let needs_opening = job.frames.end > dissolve.start;
        let frames = needs_opening.then_some(0).into_iter().chain(job.frames.clone()).map(exposure);
        let mut opening = None;
        let mut frame = job.frames.start;
        render_frames(job.size, job.transparent, frames, |mut pixels| {
            match &opening {
                None if needs_opening => {
                    opening = Some(pixels);
                    return Ok(true);
                }
                Some(opening) if dissolve.contains(&frame) => {
                    let part = (frame + 1 - dissolve.start) as f32 / (dissolve.end + 1 - dissolve.start) as f32;
                    pixels = blend(&pixels, opening, part);
                }
                _ => {}
            }
            frame += 1;
            let wants_more = deliver(pixels)?;
            progress();
            Ok(wants_more)
        })
    })
}

/// Mixes straight RGBA, each colour by the share of its opacity.
fn blend(from: &[u8], to: &[u8], part: f32) -> Pixels {
    let mix = |(a, b): (&[u8; 4], &[u8; 4])| {
        let weight_a = f32::from(a[3]) * (1.0 - part);
        let weight_b = f32::from(b[3]) * part;
        let alpha = weight_a + weight_b;
        let channel =
            |index: usize| (f32::from(a[index]) * weight_a + f32::from(b[index]) * weight_b) / alpha.max(LEAST_ALPHA);
        [channel(0), channel(1), channel(2), alpha].map(|value| value.round() as u8)
    };
    Pixels::new(from.as_chunks().0.iter().zip(to.as_chunks().0).flat_map(mix).collect())
}

/// Hands each frame's pixels to `deliver`, in order, until that returns false.
pub(super) fn render_frames(
    size: Size,
    transparent: bool,
    frames: impl Iterator<Item = Exposure>,
    mut deliver: impl FnMut(Pixels) -> Result<bool>,
) -> Result<()> {
    let mut frames = frames.peekable();
    let Some(first) = frames.peek() else { return Ok(()) };
    let mut app = third_party::bevy::guarded(|| OffscreenApp::new(size, transparent, first.middle().clone()))??;
    app.warm_up()?;
    // One frame is drawn while the one before is read back. Equal frames are drawn once.
    let mut pending: Option<(Readback, usize)> = None;
    loop {
        let next = match frames.next() {
            Some(exposure) => {
                let repeats = std::iter::from_fn(|| frames.next_if_eq(&exposure)).count();
                Some((app.render_frame(exposure)?, repeats + 1))
            }
            None => None,
        };
        let previous = std::mem::replace(&mut pending, next);
        if let Some((readback, count)) = previous {
            let pixels = app.read_pixels(readback)?;
            for _ in 0..count {
                if !deliver(pixels.clone())? {
                    return Ok(());
                }
            }
        }
        if pending.is_none() {
            return Ok(());
        }
    }
}

struct OffscreenApp {
    app: App,
    device: wgpu::Device,
    target: wgpu::Texture,
    /// Readback buffers that can be used again.
    spare: Vec<wgpu::Buffer>,
    pictures: Pictures,
    /// Whether a whole frame has been read back, after which only what changes is.
    has_picture: bool,
}

impl OffscreenApp {
    fn new(size: Size, transparent: bool, moment: Moment) -> Result<Self> {
        let size = UVec2::new(size.width, size.height);
        let mut app = build::assemble(moment, None);
        app.add_plugins(third_party::bevy_egui::video_plugin);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let device = app.world().resource::<RenderDevice>().wgpu_device().clone();
        let limit = device.limits().max_texture_dimension_2d;
        if size.max_element() > limit {
            return Err(Error::failed(say!("size-past-adapter", limit)));
        }
        let target = render::texture(&device, size, FORMAT, 1, wgpu::TextureUsages::COPY_SRC);
        let view = ManualTextureView { texture_view: target.create_view(&default()).into(), size, view_format: FORMAT };
        let handle = ManualTextureViewHandle(0);
        app.world_mut().resource_mut::<ManualTextureViews>().insert(handle, view);
        app.world_mut().spawn((render::camera(), RenderTarget::TextureView(handle)));
        if transparent {
            app.insert_resource(Transparent);
        }
        let pixels = size.as_vec2();
        let scale_overlay = move |moment: Res<CurrentMoment>, mut input: Single<&mut EguiInput>| {
            let scale = (pixels / build::SMALLEST_FILM_LAYOUT).min_element() * moment.look().ui_scale;
            input.screen_rect =
                Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(pixels.x, pixels.y) / scale));
            input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        };
        app.add_systems(PostUpdate, scale_overlay.before(EguiPostUpdateSet::EndPass));
        let pictures = Pictures::new(size.element_product() as usize);
        Ok(Self { app, device, target, spare: Vec::new(), pictures, has_picture: false })
    }

    fn update(&mut self) -> Result<()> {
        let language = self.app.world().resource::<CurrentMoment>().look().language;
        language.unwrap_or_default().during(|| self.app.update());
        self.app.should_exit().map_or(Ok(()), |_| Err(driver_failure()))
    }

    fn warm_up(&mut self) -> Result<()> {
        for _ in 0..MOST_WARM_UP_UPDATES {
            self.update()?;
            if self.app.world().resource::<FramesDrawn>().count() > 0 {
                self.app.sub_app_mut(RenderApp).insert_resource(SubmitsWithReadback);
                return Ok(());
            }
        }
        Err(driver_failure())
    }

    fn render_frame(&mut self, exposure: Exposure) -> Result<Readback> {
        self.app.insert_resource(CurrentMoment(exposure.middle().clone()));
        self.app.insert_resource(CurrentExposure(exposure));
        self.update()?;
        let render_world = self.app.sub_app_mut(RenderApp).world_mut();
        let drawing = render_world.resource_mut::<PendingCommandBuffers>().take();
        let has_picture = std::mem::replace(&mut self.has_picture, true);
        let areas = render_world.resource_mut::<ChangedAreas>().0.take().filter(|_| has_picture);
        let queue = self.app.world().resource::<RenderQueue>();
        Ok(Readback::with_drawing(&self.device, queue, drawing, &self.target, areas, self.spare.pop()))
    }

    fn read_pixels(&mut self, readback: Readback) -> Result<Pixels> {
        let changed = readback.runs();
        let buffer = readback.finish_into(&self.device, &mut self.pictures.latest).map_err(|_| driver_failure())?;
        self.spare.push(buffer);
        Ok(self.pictures.copy_of_latest(changed))
    }
}

fn driver_failure() -> Error {
    Error::failed(say!("driver-failed-in-render"))
}
