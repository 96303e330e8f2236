//! Decodes a lesson's pictures.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayAlphaImage, GrayImage, RgbImage, RgbaImage};
use zune_jpeg::JpegDecoder;

use crate::scenario::Picture;

const MAX_SIDE: u32 = 8192;

/// A larger picture is kept at this size, which is the largest that is drawn.
const KEPT_SIDE: u32 = 2048;

/// The error completes a sentence that begins with the file's name.
pub(super) fn decode(bytes: &[u8]) -> Result<Picture, String> {
    let image = match image::guess_format(bytes) {
        Ok(image::ImageFormat::Png) => decode_png(bytes),
        Ok(image::ImageFormat::Jpeg) => decode_jpeg(bytes),
        _ => return Err("is neither PNG nor JPEG; save it as one of them".into()),
    };
    let image = image?.into_rgba8();
    let Picture { size: [width, height], rgba } =
        Picture::from_straight_alpha(image.dimensions().into(), image.into_raw());
    let mut image = from_channels(width, height, rgba)?;
    if image.width().max(image.height()) > KEPT_SIDE {
        image = image.thumbnail(KEPT_SIDE, KEPT_SIDE);
    }
    Ok(Picture { size: [image.width(), image.height()], rgba: image.into_bytes() })
}

fn broken(error: impl std::fmt::Display) -> String {
    format!("is broken ({}); save it again", error.to_string().trim())
}

fn check_size(width: u32, height: u32) -> Result<(), String> {
    if width.max(height) > MAX_SIDE {
        Err(format!("is {width}×{height}, and a side may be {MAX_SIDE} pixels; scale it down"))
    } else {
        Ok(())
    }
}

fn from_channels(width: u32, height: u32, pixels: Vec<u8>) -> Result<DynamicImage, String> {
    let image = match pixels.len() / (width as usize * height as usize).max(1) {
        1 => GrayImage::from_raw(width, height, pixels).map(Into::into),
        2 => GrayAlphaImage::from_raw(width, height, pixels).map(Into::into),
        3 => RgbImage::from_raw(width, height, pixels).map(Into::into),
        _ => RgbaImage::from_raw(width, height, pixels).map(Into::into),
    };
    image.ok_or_else(|| broken("too few pixels"))
}

fn decode_png(bytes: &[u8]) -> Result<DynamicImage, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(broken)?;
    check_size(reader.info().width, reader.info().height)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(broken)?;
    pixels.truncate(frame.buffer_size());
    from_channels(frame.width, frame.height, pixels)
}

fn decode_jpeg(bytes: &[u8]) -> Result<DynamicImage, String> {
    let strict = zune_jpeg::zune_core::options::DecoderOptions::default().set_strict_mode(true);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), strict);
    decoder.decode_headers().map_err(broken)?;
    let (width, height) = decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height)?;
    let mut image = from_channels(width, height, decoder.decode().map_err(broken)?)?;
    // A phone saves a photograph as its sensor lay, with a note of which way is up.
    if let Some(orientation) = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif)) {
        image.apply_orientation(orientation);
    }
    Ok(image)
}
