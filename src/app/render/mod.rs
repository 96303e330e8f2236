//! Draws the drawable components, and reads nothing else of the app, with one small material of our own.
//!
//! Bevy's general 3D pipeline costs more on a software adapter, before it has drawn anything, than this whole frame.

mod background;
mod compose;
mod exposure;
mod figures;
mod frame;
mod gather;
mod gpu;
mod lathe;
mod patches;
mod pipelines;
#[cfg(not(target_arch = "wasm32"))]
mod readback;
mod samples;
mod scene;
mod scenery;
mod shaders;
mod software;
mod targets;
mod uniforms;

use bevy::core_pipeline::schedule::camera_driver;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::extract_resource::ExtractResourcePlugin;
use bevy::render::renderer::{PendingCommandBuffers, RenderAdapter, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy_egui::PrimaryEguiContext;
use bevy_egui::render::egui_pass;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use frame::ChangedAreas;
pub(crate) use gather::{Transparent, WholeFrames};
pub(crate) use samples::{CanExpose, Refinement, add_sample, refine};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    readback::{Readback, SubmitsWithReadback},
    software::surface::{PersistentTarget, persistent_target_plugin},
    targets::texture,
};

use super::shared::{DefaultQuality, FramesDrawn};
use crate::scenario::Quality;
use software::overlay;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Draw;

/// The drawable components are read here, in `Last`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gather;

/// Bevy's own texture for the camera holds only the overlay, which is erased in patches.
pub(crate) fn camera() -> impl Bundle {
    let camera = Camera { clear_color: ClearColorConfig::None, ..default() };
    (camera, CameraRenderGraph::new(Draw), Projection::default(), Msaa::Off, PrimaryEguiContext)
}

pub(super) fn plugin(app: &mut App) {
    let drawn = FramesDrawn::default();
    app.insert_resource(drawn.clone()).init_resource::<frame::FrameData>();
    app.add_plugins(ExtractResourcePlugin::<frame::FrameData>::default());
    app.add_systems(Startup, suit_adapter).add_systems(Last, gather::gather_frame.in_set(Gather));

    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app.init_resource::<frame::ChangedAreas>();
    render_app.insert_resource(drawn).init_resource::<overlay::Patches>().add_systems(RenderStartup, gpu::set_up);

    render_app.add_systems(Render, overlay::trim.after(RenderSystems::PrepareViews).before(RenderSystems::Prepare));
    let redraw_overlay =
        (overlay::erase, egui_pass).chain().run_if(|patches: Res<overlay::Patches>| !patches.0.is_empty());
    render_app.add_systems(Draw, (scene::draw, redraw_overlay, compose::draw).chain());
    render_app.add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render));
    #[cfg(not(target_arch = "wasm32"))]
    let submit = submit.run_if(not(resource_exists::<SubmitsWithReadback>));
    render_app.add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

/// Parts of the names of software adapters, in lower case.
const SOFTWARE_ADAPTERS: [&str; 3] = ["swiftshader", "llvmpipe", "basic render"];

fn suit_adapter(adapter: Res<RenderAdapter>, mut commands: Commands) {
    let info = adapter.get_info();
    let name = info.name.to_lowercase();
    let is_software = SOFTWARE_ADAPTERS.iter().any(|software| name.contains(software));
    let quality = match info.device_type {
        _ if is_software => Quality::Low,
        wgpu::DeviceType::Cpu | wgpu::DeviceType::VirtualGpu => Quality::Low,
        wgpu::DeviceType::DiscreteGpu => Quality::High,
        wgpu::DeviceType::IntegratedGpu | wgpu::DeviceType::Other => Quality::Medium,
    };
    commands.insert_resource(DefaultQuality(quality));
    let is_gpu = quality > Quality::Low;
    if is_gpu {
        commands.insert_resource(WholeFrames);
    }
    let features = adapter.get_texture_format_features(targets::EXPOSURE);
    let is_target = features.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
    if is_target && features.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE) {
        commands.insert_resource(CanExpose);
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
