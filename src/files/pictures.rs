//! Decodes a lesson's pictures.

use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use image::metadata::Orientation;
use image::{DynamicImage, GrayAlphaImage, GrayImage, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;

use crate::assets::MAX_PICTURES;
use crate::scenario::Picture;

const MAX_SIDE: u32 = 8192;

/// A larger picture is kept at this size, which is the largest that is drawn.
const KEPT_SIDE: u32 = 2048;

/// The latest pictures, by the hash of their files. A lesson is loaded again at every preview and every save.
static DECODED: Mutex<Vec<(blake3::Hash, Arc<Picture>)>> = Mutex::new(Vec::new());

/// The error completes a sentence that begins with the file's name.
pub(super) fn decode_once(bytes: &[u8]) -> Result<Arc<Picture>, String> {
    let hash = blake3::hash(bytes);
    let mut decoded = DECODED.lock().unwrap_or_else(PoisonError::into_inner);
    let picture = match decoded.iter().position(|(known, _)| *known == hash) {
        Some(index) => decoded.remove(index).1,
        None => Arc::new(decode(bytes)?),
    };
    decoded.insert(0, (hash, picture.clone()));
    decoded.truncate(MAX_PICTURES);
    Ok(picture)
}

fn decode(bytes: &[u8]) -> Result<Picture, String> {
    let image = match image::guess_format(bytes) {
        Ok(image::ImageFormat::Png) => decode_png(bytes),
        Ok(image::ImageFormat::Jpeg) => decode_jpeg(bytes),
        _ => return Err(say!("file-is-no-picture").into()),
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

/// A profile that is broken, or is not one for these pixels, is passed over, as browsers do.
fn in_srgb(image: DynamicImage, profile: Option<&[u8]>) -> DynamicImage {
    profile.and_then(|profile| converted(&image, profile)).map_or(image, Into::into)
}

fn converted(image: &DynamicImage, profile: &[u8]) -> Option<RgbaImage> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    let (layout, pixels) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgba, image.to_rgba8().into_raw()),
        DataColorSpace::Gray => (Layout::GrayAlpha, image.to_luma_alpha8().into_raw()),
        _ => return None,
    };
    let srgb = ColorProfile::new_srgb();
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgba, TransformOptions::default()).ok()?;
    let mut result = RgbaImage::new(image.width(), image.height());
    transform.transform(&pixels, &mut result).ok()?;
    Some(result)
}

fn broken(error: impl std::fmt::Display) -> String {
    say!("picture-is-broken", error = error.to_string().trim())
}

fn check_size(width: u32, height: u32) -> Result<(), String> {
    if width.max(height) > MAX_SIDE { Err(say!("picture-too-large", width, height, limit = MAX_SIDE)) } else { Ok(()) }
}

fn from_channels(width: u32, height: u32, pixels: Vec<u8>) -> Result<DynamicImage, String> {
    let image = match pixels.len() / (width as usize * height as usize).max(1) {
        1 => GrayImage::from_raw(width, height, pixels).map(Into::into),
        2 => GrayAlphaImage::from_raw(width, height, pixels).map(Into::into),
        3 => RgbImage::from_raw(width, height, pixels).map(Into::into),
        _ => RgbaImage::from_raw(width, height, pixels).map(Into::into),
    };
    image.ok_or_else(|| broken(say!("too-few-pixels")))
}

fn decode_png(bytes: &[u8]) -> Result<DynamicImage, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(broken)?;
    check_size(reader.info().width, reader.info().height)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(broken)?;
    pixels.truncate(frame.buffer_size());
    let image = from_channels(frame.width, frame.height, pixels)?;
    Ok(in_srgb(image, reader.info().icc_profile.as_deref()))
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
    Ok(in_srgb(image, decoder.icc_profile().as_deref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_pixel(colour: [u8; 4], profile: Option<Vec<u8>>) -> Vec<u8> {
        let mut info = png::Info::with_size(1, 1);
        info.color_type = png::ColorType::Rgba;
        info.icc_profile = profile.map(Into::into);
        let mut file = Vec::new();
        let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
        writer.write_image_data(&colour).unwrap();
        writer.finish().unwrap();
        file
    }

    #[test]
    fn a_colour_profile_is_applied() {
        // CSS Color 4 gives sRGB's red as display-p3 0.9175 0.2003 0.1386.
        let red_in_p3 = [234, 51, 35, 255];
        let file = one_pixel(red_in_p3, Some(ColorProfile::new_display_p3().encode().unwrap()));
        let pixel = decode(&file).unwrap().rgba;
        assert!(pixel[0] >= 253 && pixel[1] < 8 && pixel[2] < 8, "{pixel:?}");
        assert_eq!(decode(&one_pixel(red_in_p3, Some(b"no profile".into()))).unwrap().rgba, red_in_p3);
    }

    #[test]
    fn equal_files_are_decoded_once() {
        let [first, again, other] = [1, 1, 2].map(|red| decode_once(&one_pixel([red, 0, 0, 255], None)).unwrap());
        assert!(Arc::ptr_eq(&first, &again));
        assert_eq!(other.rgba[0], 2);
    }
}
