//! The textures that a frame is drawn into.

use bevy::math::{URect, UVec2};
use wgpu::*;

use crate::scenario::Quality;

/// Holds the square roots of linear light, so that edges and marks blend evenly and nothing is converted twice.
pub(super) const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
/// Holds a sum of pictures, as linear light.
pub(super) const EXPOSURE: TextureFormat = TextureFormat::Rgba16Float;
pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub(super) const SAMPLES: u32 = 4;

/// Resolving samples is the dearest step on a software adapter, and the built-in way resolves the whole texture. Our
/// own resolves only what was redrawn, but WebGL cannot read samples.
pub(super) const OWN_RESOLVE: bool = cfg!(not(target_arch = "wasm32"));

/// The glow's texture is this many times smaller than the picture, along each side.
const GLOW_DOWNSCALE: u32 = 5;

/// What the textures depend on. They are made again when it changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TargetSettings {
    pub size: UVec2,
    pub quality: Quality,
    pub has_scenery: bool,
}

/// The stage, its mirror image and the scenery last from frame to frame.
pub(super) struct Targets {
    pub made_for: TargetSettings,
    pub samples: TextureView,
    depth: TextureView,
    /// Where the built-in resolve goes. It takes the spoiled margins of the patches too, so only their insides are kept.
    resolved: Option<TextureView>,
    pub stage: TextureView,
    /// Below high quality, the mirror image and the glow are unused and have one pixel each.
    pub mirror: TextureView,
    pub glow: TextureView,
    /// It has one pixel if there is no scenery.
    pub scenery: TextureView,
    /// For scenery with hard edges, which only low quality has.
    scenery_depth: TextureView,
    /// It is made when a frame first has samples.
    pub exposure: Option<TextureView>,
}

impl Targets {
    pub fn new(device: &Device, made_for: TargetSettings) -> Self {
        let TargetSettings { size, quality, has_scenery } = made_for;
        let view = |size: UVec2, format, samples, usage| {
            texture(device, size.max(UVec2::ONE), format, samples, usage).create_view(&Default::default())
        };
        let unread = TextureUsages::empty();
        let read = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let size_if = |is_needed: bool| if is_needed { size } else { UVec2::ONE };
        Self {
            made_for,
            samples: view(size, COLOUR, SAMPLES, if OWN_RESOLVE { TextureUsages::TEXTURE_BINDING } else { unread }),
            depth: view(size, DEPTH, SAMPLES, unread),
            resolved: (!OWN_RESOLVE).then(|| view(size, COLOUR, 1, TextureUsages::COPY_SRC)),
            stage: view(size, COLOUR, 1, read),
            mirror: view(size_if(quality == Quality::High), COLOUR, 1, read),
            glow: view(size_if(quality == Quality::High) / GLOW_DOWNSCALE, COLOUR, 1, read),
            scenery: view(size_if(has_scenery), COLOUR, 1, read),
            scenery_depth: view(size_if(has_scenery && quality == Quality::Low), DEPTH, 1, unread),
            exposure: None,
        }
    }

    /// After the built-in resolve, brings the patches into `result`.
    pub fn copy_resolved(&self, encoder: &mut CommandEncoder, result: &TextureView, patches: &[URect]) {
        let Some(resolved) = &self.resolved else { return };
        for patch in patches {
            let origin = Origin3d { x: patch.min.x, y: patch.min.y, z: 0 };
            let [from, to] =
                [resolved, result].map(|view| TexelCopyTextureInfo { origin, ..view.texture().as_image_copy() });
            encoder.copy_texture_to_texture(
                from,
                to,
                Extent3d { width: patch.width(), height: patch.height(), depth_or_array_layers: 1 },
            );
        }
    }

    /// A pass over the samples, cleared or as they were left. Without our own resolve, it ends by resolving them.
    pub fn scene_pass<'a>(&self, encoder: &'a mut CommandEncoder, clears: bool) -> RenderPass<'a> {
        let colour = RenderPassColorAttachment { resolve_target: self.resolved.as_ref(), ..kept(&self.samples) };
        pass_with_depth(encoder, colour, &self.depth, clears)
    }

    /// A pass straight over the scenery, cleared.
    pub fn hard_scenery_pass<'a>(&self, encoder: &'a mut CommandEncoder) -> RenderPass<'a> {
        pass_with_depth(encoder, kept(&self.scenery), &self.scenery_depth, true)
    }
}

fn pass_with_depth<'a>(
    encoder: &'a mut CommandEncoder,
    mut colour: RenderPassColorAttachment,
    depth: &TextureView,
    clears: bool,
) -> RenderPass<'a> {
    if clears {
        colour.ops.load = LoadOp::Clear(Color::TRANSPARENT);
    }
    let depth_ops =
        Some(Operations { load: if clears { LoadOp::Clear(1.0) } else { LoadOp::Load }, store: StoreOp::Store });
    encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment { view: depth, depth_ops, stencil_ops: None }),
        ..Default::default()
    })
}

/// An attachment that keeps what the texture holds, and draws over it.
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
