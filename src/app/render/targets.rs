//! The textures that a frame is drawn into.

use bevy::math::UVec2;
use wgpu::*;

use crate::scenario::Quality;

/// Holds sRGB values as they are: edges and marks blend as the overlay does, and nothing is converted twice.
pub(super) const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub(super) const SAMPLES: u32 = 4;

pub(super) struct Targets {
    pub made_for: (UVec2, Quality),
    samples: TextureView,
    depth: TextureView,
    pub stage: TextureView,
    /// One pixel each, below high quality.
    pub mirror: TextureView,
    pub glow: TextureView,
}

impl Targets {
    pub fn new(device: &Device, size: UVec2, quality: Quality) -> Self {
        let texture = |size: UVec2, format, sample_count| {
            let sampled = if sample_count == 1 { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
            texture(device, size, format, sample_count, sampled).create_view(&Default::default())
        };
        let extra = if quality == Quality::High { size } else { UVec2::ONE };
        Self {
            made_for: (size, quality),
            samples: texture(size, COLOUR, SAMPLES),
            depth: texture(size, DEPTH, SAMPLES),
            stage: texture(size, COLOUR, 1),
            mirror: texture(extra, COLOUR, 1),
            glow: texture((extra / 5).max(UVec2::ONE), COLOUR, 1),
        }
    }

    /// A pass with depth and smooth edges, whose picture ends up in `result`.
    pub fn scene_pass<'a>(&self, encoder: &'a mut CommandEncoder, result: &TextureView) -> RenderPass<'a> {
        let ops = Operations { load: LoadOp::Clear(Color::TRANSPARENT), store: StoreOp::Discard };
        let colour =
            RenderPassColorAttachment { view: &self.samples, depth_slice: None, resolve_target: Some(result), ops };
        let depth_ops = Some(Operations { load: LoadOp::Clear(1.0), store: StoreOp::Discard });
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
