//! Brings a texture's pixels back from the adapter.

use std::ops::Range;

use bevy::prelude::{Resource, URect, default};
use wgpu::{Buffer, BufferUsages, CommandBuffer, Device, Queue, Texture, TextureFormat};

const BYTES_PER_PIXEL: u32 = 4;

/// While the render world has this, a frame's commands stay in `PendingCommandBuffers` for [`Readback::with_drawing`].
///
/// With lavapipe a submission blocks until the one before it has been drawn. So only if the drawing is a frame's last
/// submission can the next frame be worked out meanwhile.
#[derive(Resource)]
pub(crate) struct SubmitsWithReadback;

/// A picture on its way into a buffer.
pub(crate) struct Readback {
    buffer: Buffer,
    submission: wgpu::SubmissionIndex,
    texture: Texture,
    /// The parts that are brought back.
    pub areas: Vec<URect>,
}

/// Rows in a buffer are padded to a multiple of 256 bytes.
fn padded_row(texture: &Texture) -> u32 {
    (texture.width() * BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Readback {
    /// Of the whole of a picture that has been drawn.
    pub fn start(device: &Device, queue: &Queue, texture: &Texture) -> Self {
        Self::with_drawing(device, queue, Vec::new(), texture, None, None)
    }

    /// Submits the commands that draw the picture too. With no `areas` all of it is brought back. `spare` is the buffer
    /// of an earlier readback.
    pub fn with_drawing(
        device: &Device,
        queue: &Queue,
        drawing: Vec<CommandBuffer>,
        texture: &Texture,
        areas: Option<Vec<URect>>,
        spare: Option<Buffer>,
    ) -> Self {
        let areas = areas.unwrap_or_else(|| vec![URect::new(0, 0, texture.width(), texture.height())]);
        let row = padded_row(texture);
        let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
        let size = u64::from(row) * u64::from(texture.height());
        let descriptor = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        let buffer = spare.filter(|spare| spare.size() == size).unwrap_or_else(|| device.create_buffer(&descriptor));
        let mut encoder = device.create_command_encoder(&default());
        for area in &areas {
            let offset = u64::from(area.min.y * row + area.min.x * BYTES_PER_PIXEL);
            let layout = wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(row), ..default() };
            let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
            let origin = wgpu::Origin3d { x: area.min.x, y: area.min.y, z: 0 };
            let source = wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() };
            let size = wgpu::Extent3d { width: area.width(), height: area.height(), depth_or_array_layers: 1 };
            encoder.copy_texture_to_buffer(source, target, size);
        }
        let submission = queue.submit(drawing.into_iter().chain([encoder.finish()]));
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        Self { buffer, submission, texture: texture.clone(), areas }
    }

    /// The runs of the picture's pixels that are brought back.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let index = |x: u32, y: u32| (y * self.texture.width() + x) as usize;
        let rows = self.areas.iter().flat_map(|area| (area.min.y..area.max.y).map(move |y| (area, y)));
        rows.map(|(area, y)| index(area.min.x, y)..index(area.max.x, y)).collect()
    }

    pub fn size(&self) -> [u32; 2] {
        [self.texture.width(), self.texture.height()]
    }

    /// Waits for the rows of RGBA, and gives the buffer back.
    pub fn finish(self, device: &Device) -> Result<(Vec<u8>, Buffer), wgpu::PollError> {
        let is_swapped = self.texture.format() == TextureFormat::Bgra8UnormSrgb;
        let mut pixels = vec![0; (self.texture.width() * self.texture.height() * BYTES_PER_PIXEL) as usize];
        let buffer = self.finish_into(device, &mut pixels)?;
        if is_swapped {
            pixels.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2));
        }
        Ok((pixels, buffer))
    }

    /// Waits for the areas and copies them to their places in `pixels`, with the channels in the texture's own order.
    pub fn finish_into(self, device: &Device, pixels: &mut [u8]) -> Result<Buffer, wgpu::PollError> {
        device.poll(wgpu::PollType::Wait { submission_index: Some(self.submission.clone()), timeout: None })?;
        let mapped = self.buffer.get_mapped_range(..);
        let width = self.texture.width() as usize;
        let bytes = |pixels: usize| pixels * BYTES_PER_PIXEL as usize;
        for run in self.runs() {
            let start = run.start / width * padded_row(&self.texture) as usize + bytes(run.start % width);
            pixels[bytes(run.start)..bytes(run.end)].copy_from_slice(&mapped[start..][..bytes(run.len())]);
        }
        drop(mapped);
        self.buffer.unmap();
        Ok(self.buffer)
    }
}
