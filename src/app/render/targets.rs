//! The textures that a frame is drawn into.

use bevy::math::UVec2;
use wgpu::*;

use crate::scenario::Quality;

/// Holds the square roots of linear light, so that edges and marks blend evenly and nothing is converted twice.
pub(super) const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub(super) const SAMPLES: u32 = 4;

/// Resolving samples is the dearest step on a software adapter, and the built-in way resolves the whole texture. Our
/// own resolves only what was redrawn, but WebGL cannot read samples.
pub(super) const OWN_RESOLVE: bool = cfg!(not(target_arch = "wasm32"));

/// The stage lasts from frame to frame, and so do the samples, which the built-in resolve relies on.
pub(super) struct Targets {
    pub made_for: (UVec2, Quality),
    pub samples: TextureView,
    depth: TextureView,
    pub stage: TextureView,
    /// One pixel each, below high quality.
    pub mirror: TextureView,
    pub glow: TextureView,
}

impl Targets {
    pub fn new(device: &Device, size: UVec2, quality: Quality) -> Self {
        let view = |size: UVec2, format, samples, is_read| {
            let usage = if is_read { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
            texture(device, size.max(UVec2::ONE), format, samples, usage).create_view(&Default::default())
        };
        let extra = if quality == Quality::High { size } else { UVec2::ONE };
        Self {
            made_for: (size, quality),
            samples: view(size, COLOUR, SAMPLES, OWN_RESOLVE),
            depth: view(size, DEPTH, SAMPLES, false),
            stage: view(size, COLOUR, 1, true),
            mirror: view(extra, COLOUR, 1, true),
            glow: view(extra / 5, COLOUR, 1, true),
        }
    }

    /// A pass over the samples as they were left. Without our own resolve, it ends by resolving them into `result`.
    pub fn scene_pass<'a>(&self, encoder: &'a mut CommandEncoder, result: &TextureView) -> RenderPass<'a> {
        let colour =
            RenderPassColorAttachment { resolve_target: (!OWN_RESOLVE).then_some(result), ..kept(&self.samples) };
        let depth_ops = Some(Operations { load: LoadOp::Load, store: StoreOp::Store });
        encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops,
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}

/// Draws over what a texture holds.
pub(super) fn kept(view: &TextureView) -> RenderPassColorAttachment<'_> {
    let ops = Operations { load: LoadOp::Load, store: StoreOp::Store };
    RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// A texture that can be drawn into, and used in `more` ways.
pub(crate) fn texture(
    device: &Device,
    size: UVec2,
    format: TextureFormat,
    sample_count: u32,
    more: TextureUsages,
) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | more,
        view_formats: &[],
    })
}
