//! Brings a texture's pixels back from the adapter.

use std::ops::Range;

use bevy::prelude::default;
use wgpu::{Buffer, BufferUsages, Device, Queue, Texture, TextureFormat};

const BYTES_PER_PIXEL: u32 = 4;

/// A picture on its way into a buffer.
pub(crate) struct Readback {
    buffer: Buffer,
    submission: wgpu::SubmissionIndex,
    texture: Texture,
    /// The rows that are brought back.
    rows: Range<u32>,
}

/// Rows in a buffer are padded to a multiple of 256 bytes.
fn padded_row(texture: &Texture) -> u32 {
    (texture.width() * BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Readback {
    /// `spare` is the buffer of an earlier readback.
    pub fn start(device: &Device, queue: &Queue, texture: &Texture, spare: Option<Buffer>) -> Self {
        Self::of_rows(device, queue, texture, 0..texture.height(), spare)
    }

    /// The same for some of the rows, of which there must be one at least.
    pub fn of_rows(device: &Device, queue: &Queue, texture: &Texture, rows: Range<u32>, spare: Option<Buffer>) -> Self {
        let row = padded_row(texture);
        let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
        let size = u64::from(row) * u64::from(texture.height());
        let descriptor = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        let buffer = spare.filter(|spare| spare.size() == size).unwrap_or_else(|| device.create_buffer(&descriptor));
        let mut encoder = device.create_command_encoder(&default());
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row), ..default() };
        let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        let source = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: 0, y: rows.start, z: 0 },
            ..texture.as_image_copy()
        };
        encoder.copy_texture_to_buffer(source, target, wgpu::Extent3d { height: rows.len() as u32, ..texture.size() });
        let submission = queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        Self { buffer, submission, texture: texture.clone(), rows }
    }

    /// Which of the picture's pixels are brought back.
    pub fn pixels(&self) -> Range<usize> {
        let width = self.texture.width() as usize;
        self.rows.start as usize * width..self.rows.end as usize * width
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

    /// Waits for the rows and copies them to their places in `pixels`, with the channels in the texture's own order.
    pub fn finish_into(self, device: &Device, pixels: &mut [u8]) -> Result<Buffer, wgpu::PollError> {
        device.poll(wgpu::PollType::Wait { submission_index: Some(self.submission), timeout: None })?;
        let mapped = self.buffer.get_mapped_range(..);
        let length = self.texture.width() as usize * BYTES_PER_PIXEL as usize;
        let rows = pixels.chunks_mut(length).take(self.rows.end as usize).skip(self.rows.start as usize);
        for (row, padded) in rows.zip(mapped.chunks(padded_row(&self.texture) as usize)) {
            row.copy_from_slice(&padded[..length]);
        }
        drop(mapped);
        self.buffer.unmap();
        Ok(self.buffer)
    }
}
