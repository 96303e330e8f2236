//! The window's own app, drawing into a texture, with the moment set from outside.

use bevy::app::PluginsState;
use bevy::asset::AssetEventSystems;
use bevy::camera::{ManualTextureViewHandle, RenderTarget};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::{ManualTextureView, ManualTextureViews};
use bevy_egui::{EguiInput, EguiManagedTextures, EguiPostUpdateSet, egui};

use super::{Job, Pixels};
use crate::app::render::{self, Drawn, Readback, Transparent};
use crate::app::{Shown, host};
use crate::error::{Error, Result};
use crate::scenario::Moment;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

/// The overlay is laid out for a picture at least this many points wide and high, whatever its pixels.
const SMALLEST_LAYOUT: Vec2 = Vec2::new(480.0, 600.0);

/// Hands each moment's pixels to `deliver`, in order, until that returns false.
pub(super) fn shoot(
    job: &Job,
    moments: impl Iterator<Item = Moment>,
    mut deliver: impl FnMut(Pixels) -> Result<bool>,
) -> Result<()> {
    let mut moments = moments.peekable();
    let Some(first) = moments.peek() else { return Ok(()) };
    let mut studio = host::guarded(|| Studio::new(job, first.clone()))?;
    studio.warm_up()?;
    // One frame is drawn while the one before is read back. Equal moments are drawn once.
    let mut pending: Option<(Readback, usize)> = None;
    loop {
        let next = match moments.next() {
            Some(moment) => {
                let repeats = std::iter::from_fn(|| moments.next_if_eq(&moment)).count();
                Some((studio.expose(moment)?, repeats + 1))
            }
            None => None,
        };
        if let Some((exposure, count)) = std::mem::replace(&mut pending, next) {
            let pixels = studio.develop(exposure)?;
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

struct Studio {
    app: App,
    device: wgpu::Device,
    target: wgpu::Texture,
    spare: Vec<wgpu::Buffer>,
}

impl Studio {
    fn new(job: &Job, moment: Moment) -> Self {
        let mut app = host::assemble(moment, None);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let device = app.world().resource::<RenderDevice>().wgpu_device().clone();
        let target = render::texture(&device, job.size, FORMAT, 1, wgpu::TextureUsages::COPY_SRC);
        let view = ManualTextureView {
            texture_view: target.create_view(&default()).into(),
            size: job.size,
            view_format: FORMAT,
        };
        let handle = ManualTextureViewHandle(0);
        app.world_mut().resource_mut::<ManualTextureViews>().insert(handle, view);
        app.world_mut().spawn((render::camera(), RenderTarget::TextureView(handle)));
        app.insert_resource(job.fonts.clone());
        if job.transparent {
            app.insert_resource(Transparent);
        }
        let pixels = job.size.as_vec2();
        let scale_overlay = move |shown: Res<Shown>, mut input: Single<&mut EguiInput>| {
            let scale = (pixels / SMALLEST_LAYOUT).min_element() * shown.scenario.look().ui_scale;
            input.screen_rect =
                Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(pixels.x, pixels.y) / scale));
            input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        };
        app.add_systems(PostUpdate, scale_overlay.before(EguiPostUpdateSet::EndPass));
        app.add_systems(PostUpdate, pin_glyphs.after(EguiPostUpdateSet::PostProcessOutput).before(AssetEventSystems));
        Self { app, device, target, spare: Vec::new() }
    }

    fn update(&mut self) -> Result<()> {
        self.app.update();
        self.app.should_exit().map_or(Ok(()), |_| Err(driver_failure()))
    }

    fn warm_up(&mut self) -> Result<()> {
        for _ in 0..1000 {
            self.update()?;
            if self.app.world().resource::<Drawn>().frames() > 0 {
                return Ok(());
            }
        }
        Err(driver_failure())
    }

    fn expose(&mut self, moment: Moment) -> Result<Readback> {
        self.app.insert_resource(Shown(moment));
        self.update()?;
        Ok(Readback::start(&self.device, self.app.world().resource::<RenderQueue>(), &self.target, self.spare.pop()))
    }

    fn develop(&mut self, exposure: Readback) -> Result<Pixels> {
        let (pixels, buffer) = exposure.finish(&self.device).map_err(|_| driver_failure())?;
        self.spare.push(buffer);
        Ok(pixels.into())
    }
}

/// A glyph's place in the atlas depends on the frames before. Filtered, that would show in the last bit of a pixel.
fn pin_glyphs(textures: Res<EguiManagedTextures>, mut images: ResMut<Assets<Image>>) {
    for atlas in textures.0.values() {
        let is_filtered = images.get(&atlas.handle).is_some_and(|image| image.sampler != ImageSampler::nearest());
        if is_filtered && let Some(mut image) = images.get_mut(&atlas.handle) {
            image.sampler = ImageSampler::nearest();
        }
    }
}

fn driver_failure() -> Error {
    Error::failed("the graphics driver failed; try a smaller --size or --quality low")
}
