//! The textures that a frame is drawn into.

use bevy::math::{URect, UVec2};
use wgpu::*;

use crate::scenario::Quality;

/// Holds the square roots of linear light, so that edges and marks blend evenly and nothing is converted twice.
pub(super) const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub(super) const SAMPLES: u32 = 4;

/// How many sizes of patch are kept at hand.
const PATCHES: usize = 4;

pub(super) struct Targets {
    pub made_for: (UVec2, Quality),
    /// The stage, which lasts from frame to frame.
    pub stage: TextureView,
    /// One pixel each, below high quality.
    pub mirror: TextureView,
    pub glow: TextureView,
    /// Samples, depths and resolved pixels, the last used last.
    patches: Vec<(UVec2, [TextureView; 3])>,
}

impl Targets {
    pub fn new(device: &Device, size: UVec2, quality: Quality) -> Self {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let layer =
            |size: UVec2| texture(device, size.max(UVec2::ONE), COLOUR, 1, usage).create_view(&Default::default());
        let extra = if quality == Quality::High { size } else { UVec2::ONE };
        Self {
            made_for: (size, quality),
            stage: layer(size),
            mirror: layer(extra),
            glow: layer(extra / 5),
            patches: Vec::new(),
        }
    }

    /// Draws `part` of a layer anew, with depth and smooth edges. Clearing and resolving samples costs by the size of
    /// the texture and not by what is drawn, so this happens in a patch that is then copied in.
    pub fn redraw(
        &mut self,
        device: &Device,
        encoder: &mut CommandEncoder,
        layer: &TextureView,
        part: URect,
        draw: impl FnOnce(&mut RenderPass),
    ) {
        let size = part.size();
        let patch = self.patches.iter().position(|patch| patch.0 == size).map(|index| self.patches.remove(index).1);
        let [samples, depth, resolved] = patch.unwrap_or_else(|| {
            let kinds = [
                (COLOUR, SAMPLES, TextureUsages::empty()),
                (DEPTH, SAMPLES, TextureUsages::empty()),
                (COLOUR, 1, TextureUsages::COPY_SRC),
            ];
            kinds.map(|(format, samples, usage)| {
                texture(device, size, format, samples, usage).create_view(&Default::default())
            })
        });
        let ops = Operations { load: LoadOp::Clear(Color::TRANSPARENT), store: StoreOp::Discard };
        let colour =
            RenderPassColorAttachment { view: &samples, depth_slice: None, resolve_target: Some(&resolved), ops };
        let depth_ops = Some(Operations { load: LoadOp::Clear(1.0), store: StoreOp::Discard });
        draw(&mut encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &depth,
                depth_ops,
                stencil_ops: None,
            }),
            ..Default::default()
        }));
        let place = TexelCopyTextureInfo {
            origin: Origin3d { x: part.min.x, y: part.min.y, z: 0 },
            ..layer.texture().as_image_copy()
        };
        encoder.copy_texture_to_texture(resolved.texture().as_image_copy(), place, resolved.texture().size());
        self.patches.drain(..(self.patches.len() + 1).saturating_sub(PATCHES));
        self.patches.push((size, [samples, depth, resolved]));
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
