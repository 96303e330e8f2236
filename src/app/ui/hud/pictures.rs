//! A lesson's pictures as textures, each scaled once to the size that it is drawn at.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy_egui::egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use image::imageops::{FilterType, resize};
use image::{ImageBuffer, Rgba};

use crate::scenario::Assets;

/// Resizing a window makes ever new sizes, so past this many they are all dropped.
const MOST_KEPT: usize = 64;

#[derive(Default)]
pub(crate) struct Textures {
    made_from: Option<Arc<Assets>>,
    made: HashMap<(PathBuf, [u32; 2]), TextureHandle>,
}

impl Textures {
    /// The textures have no mipmaps, so a picture that the sampler had to shrink would be ragged.
    pub(super) fn get(
        &mut self,
        context: &Context,
        assets: &Arc<Assets>,
        path: &Path,
        pixels: [f32; 2],
    ) -> Option<TextureId> {
        if self.made_from.as_ref() != Some(assets) || self.made.len() > MOST_KEPT {
            *self = Self { made_from: Some(assets.clone()), made: HashMap::new() };
        }
        let picture = assets.pictures.get(path)?;
        let source = ImageBuffer::<Rgba<u8>, _>::from_raw(picture.size[0], picture.size[1], &picture.rgba[..])?;
        let longest = context.input(|input| input.max_texture_side) as u32;
        let size = pixels.map(|side| (side.round() as u32).clamp(1, longest));
        let texture = self.made.entry((path.into(), size)).or_insert_with(|| {
            let scaled = resize(&source, size[0], size[1], FilterType::Triangle);
            let image = ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), &scaled);
            context.load_texture("picture", image, TextureOptions::LINEAR)
        });
        Some(texture.id())
    }
}
