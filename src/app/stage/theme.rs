//! The colours of each theme, for the stage and for the overlay.

use bevy::prelude::*;

use crate::app::shared::{Finish, Surroundings};
use crate::puzzle::{Colouring, Disc};
use crate::scenario::{Background, Look, MAX_COLOURS, Theme};

/// sRGB, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub u32);

impl Rgb {
    pub fn vec(self) -> Vec3 {
        let [_, r, g, b] = self.0.to_be_bytes();
        Vec3::new(r.into(), g.into(), b.into()) / 255.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Palette {
    /// Behind the puzzle, and in the corners.
    pub backdrop: [Rgb; 2],
    pub base: (Rgb, Finish),
    pub pillar: (Rgb, Finish),
    pub disc_finish: Finish,
    /// Arrows and letters on the base.
    pub engraving: Rgb,
    /// The flag and the rings there.
    pub accent_on_base: Rgb,
    pub ambient: f32,
    pub key: f32,
    pub gloss: f32,
    pub surroundings: Surroundings,
    pub shadow: f32,
    /// The colour of the shadows round the base.
    pub shade: Rgb,
    pub mirror: f32,
    pub glow: f32,

    pub text: Rgb,
    pub quiet: Rgb,
    pub accent: Rgb,
    pub warning: Rgb,
    pub serif: bool,
    pub rounding: u8,
    /// An author's colours for the discs, if there are any.
    own_discs: [Option<Rgb>; MAX_COLOURS],
}

const STUDIO: Palette = Palette {
    backdrop: [Rgb(0x2b3140), Rgb(0x0b0d13)],
    base: (Rgb(0x424a5f), Finish::Lacquer),
    pillar: (Rgb(0xdfe4ee), Finish::Metal),
    disc_finish: Finish::Lacquer,
    engraving: Rgb(0xc9d1e0),
    accent_on_base: Rgb(0x8fc0ff),
    ambient: 0.46,
    key: 0.66,
    gloss: 1.0,
    surroundings: Surroundings {
        ground: Vec3::new(0.1, 0.115, 0.16),
        sky: Vec3::new(0.33, 0.37, 0.46),
        key: Vec3::new(1.0, 0.98, 0.95),
        lamps: Vec3::new(0.92, 0.98, 1.08),
    },
    shadow: 1.0,
    shade: Rgb(0),
    mirror: 0.3,
    glow: 0.22,
    text: Rgb(0xf2f4f8),
    quiet: Rgb(0xa9b2c4),
    accent: Rgb(0x8fc0ff),
    warning: Rgb(0xff9d94),
    serif: false,
    rounding: 7,
    own_discs: [None; MAX_COLOURS],
};

const PAPER: Palette = Palette {
    backdrop: [Rgb(0xffffff), Rgb(0xffffff)],
    base: (Rgb(0xeeebe4), Finish::Lacquer),
    pillar: (Rgb(0x555a66), Finish::Lacquer),
    disc_finish: Finish::Lacquer,
    engraving: Rgb(0x3a3e48),
    accent_on_base: Rgb(0x1650b8),
    ambient: 0.72,
    key: 0.3,
    gloss: 0.12,
    surroundings: Surroundings {
        ground: Vec3::new(0.3, 0.3, 0.3),
        sky: Vec3::new(0.4, 0.4, 0.4),
        key: Vec3::new(1.0, 1.0, 1.0),
        lamps: Vec3::new(1.0, 1.0, 1.0),
    },
    shadow: 0.62,
    shade: Rgb(0),
    mirror: 0.08,
    glow: 0.0,
    text: Rgb(0x16181d),
    quiet: Rgb(0x555b68),
    accent: Rgb(0x1650b8),
    warning: Rgb(0xb3261e),
    serif: false,
    rounding: 3,
    own_discs: [None; MAX_COLOURS],
};

const TEMPLE: Palette = Palette {
    backdrop: [Rgb(0x3a1d14), Rgb(0x0a0506)],
    base: (Rgb(0xd6a050), Finish::Metal),
    pillar: (Rgb(0xe4f3ff), Finish::Crystal),
    disc_finish: Finish::Metal,
    engraving: Rgb(0x1c0e04),
    accent_on_base: Rgb(0xfff0c8),
    ambient: 0.42,
    key: 0.66,
    gloss: 1.0,
    surroundings: Surroundings {
        ground: Vec3::new(0.2, 0.11, 0.06),
        sky: Vec3::new(0.4, 0.33, 0.3),
        key: Vec3::new(1.0, 0.95, 0.85),
        lamps: Vec3::new(1.1, 0.92, 0.66),
    },
    shadow: 1.0,
    shade: Rgb(0),
    mirror: 0.42,
    glow: 0.5,
    text: Rgb(0xfbf0dc),
    quiet: Rgb(0xcdb595),
    accent: Rgb(0xf5c662),
    warning: Rgb(0xffa08c),
    serif: true,
    rounding: 2,
    own_discs: [None; MAX_COLOURS],
};

const WOOD: Palette = Palette {
    backdrop: [Rgb(0xfcf1dd), Rgb(0xe2d0b4)],
    base: (Rgb(0x6f4629), Finish::Timber),
    pillar: (Rgb(0xf5dcb0), Finish::Timber),
    disc_finish: Finish::Timber,
    engraving: Rgb(0xf6e6c8),
    accent_on_base: Rgb(0x8fc0ff),
    ambient: 0.52,
    key: 0.66,
    gloss: 0.8,
    surroundings: Surroundings {
        ground: Vec3::new(0.5, 0.42, 0.32),
        sky: Vec3::new(0.44, 0.44, 0.46),
        key: Vec3::new(1.0, 0.97, 0.9),
        lamps: Vec3::new(0.5, 0.5, 0.52),
    },
    shadow: 1.0,
    shade: Rgb(0x4a2c10),
    mirror: 0.06,
    glow: 0.0,
    text: Rgb(0x241a10),
    quiet: Rgb(0x4f4030),
    accent: Rgb(0x0d4a8f),
    warning: Rgb(0x921a12),
    serif: false,
    rounding: 6,
    own_discs: [None; MAX_COLOURS],
};

const LACQUERS: [u32; 12] = [
    0xe8413a, 0xf9c530, 0x2f7be8, 0x35b573, 0xf5862b, 0x9062dd, 0x22b8c4, 0xee6aa7, 0x9ac53d, 0x5563d6, 0xd9a066,
    0xb8478f,
];

/// In a tower with more sizes than there are [`LACQUERS`], this many of the smallest discs still take theirs.
const LACQUERED_IN_TALL_TOWER: u8 = 3;

/// A background with more luminance than this takes dark text.
const LIGHT_BACKGROUND: f32 = 0.18;

impl Palette {
    pub fn of(look: &Look) -> Self {
        let mut palette = Self::on_background(look);
        let rgb = |&[r, g, b]: &[u8; 3]| Rgb(u32::from_be_bytes([0, r, g, b]));
        palette.accent = look.accent.as_ref().map_or(palette.accent, rgb);
        palette.accent_on_base = look.accent.as_ref().map_or(palette.accent_on_base, rgb);
        palette.own_discs = std::array::from_fn(|index| look.palette.get(index).map(rgb));
        palette
    }

    /// A disc's colour, lightened or darkened until words in it can be read on the backdrop.
    pub fn disc_as_ink(&self, disc: Disc, sizes: u8) -> Vec3 {
        let colour = Oklcha::from(Srgba::from_vec3(self.disc(disc, sizes.max(disc.size()))));
        let has_light_text = Srgba::from_vec3(self.text.vec()).luminance() > 0.5;
        let lightness = if has_light_text { colour.lightness.max(0.7) } else { colour.lightness.min(0.6) };
        Srgba::from(colour.with_lightness(lightness)).to_vec3().clamp(Vec3::ZERO, Vec3::ONE)
    }

    fn on_background(look: &Look) -> Self {
        let own = match look.theme {
            Theme::Studio => STUDIO,
            Theme::Paper => PAPER,
            Theme::Temple => TEMPLE,
            Theme::Wood => WOOD,
        };
        let Some(Background::Flat([r, g, b])) = look.background else { return own };
        // On a chosen background the text takes whichever ink shows, and nothing glows into the key colour.
        let colour = Rgb(u32::from_be_bytes([0, r, g, b]));
        let is_light = Color::srgb_u8(r, g, b).luminance() > LIGHT_BACKGROUND;
        let ink = if is_light {
            PAPER
        } else if matches!(look.theme, Theme::Paper | Theme::Wood) {
            STUDIO
        } else {
            own
        };
        let Self { text, accent, warning, .. } = ink;
        Self { backdrop: [colour; 2], glow: 0.0, text, quiet: text, accent, warning, ..own }
    }

    /// The colour of a twin, or of a magnet's face, whose size has the colour `own`. A `b` is always much the lighter.
    pub fn side(&self, own: Vec3, colouring: Colouring, is_b: bool) -> Vec3 {
        match (colouring, is_b) {
            (Colouring::Plain, _) | (Colouring::Magnetic, false) => own,
            (Colouring::Magnetic, true) => Rgb(0xe9edf2).vec(),
            (Colouring::Ordered, false) => own * 0.86,
            (Colouring::Ordered, true) => own.lerp(Vec3::ONE, 0.58),
            (Colouring::Bicolour, _) => {
                self.own_discs[usize::from(is_b)].unwrap_or(Rgb(if is_b { 0x8fc8ff } else { 0xc22a30 })).vec()
            }
        }
    }

    /// A disc's colour. In a tall tower the hue drifts and the lightness alternates, so that neighbours differ.
    pub fn disc(&self, disc: Disc, sizes: u8) -> Vec3 {
        let index = usize::from(disc.size()) - 1;
        let odd = disc.size() % 2 == 1;
        let own = self.own_discs.iter().flatten();
        if let Some(colour) = own.cycle().nth(index) {
            return colour.vec();
        }
        if self.disc_finish == Finish::Metal {
            return Rgb(if odd { 0xffd570 } else { 0xf7b84a }).vec();
        }
        let is_tall = usize::from(sizes) > LACQUERS.len();
        if !is_tall || disc.size() <= LACQUERED_IN_TALL_TOWER {
            return Rgb(LACQUERS[index]).vec();
        }
        let first_drifting = LACQUERED_IN_TALL_TOWER + 1;
        let hue = (240.0 - 285.0 * f32::from(disc.size() - first_drifting) / f32::from(sizes - first_drifting))
            .rem_euclid(360.0);
        // Yellows need to be lighter than blues to look as clean.
        let lightness = 0.68 + 0.12 * (hue - 100.0).to_radians().cos() + if odd { -0.055 } else { 0.055 };
        Srgba::from(Oklcha::lch(lightness, 0.155, hue)).to_vec3().clamp(Vec3::ZERO, Vec3::ONE)
    }
}

/// The window's icon, three discs on a pillar, as RGBA.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn icon(size: u32) -> Vec<u8> {
    // The signed distance from a point to a rectangle with fully rounded ends.
    let pill = |point: Vec2, centre: Vec2, half: Vec2| {
        ((point - centre).abs() - half + half.min_element()).max(Vec2::ZERO).length() - half.min_element()
    };
    let pixel = |index: u32| {
        let point = (UVec2::new(index % size, index / size).as_vec2() + 0.5) / size as f32;
        let disc = |level: usize| {
            (LACQUERS[level], Vec2::new(0.5, 0.4 + 0.22 * level as f32), Vec2::new(0.22 + 0.13 * level as f32, 0.1))
        };
        let shapes = [disc(0), disc(1), disc(2), (0xa9b2c4, Vec2::new(0.5, 0.48), Vec2::new(0.05, 0.42))];
        let covers = shapes
            .map(|(colour, centre, half)| (colour, (0.5 - pill(point, centre, half) * size as f32).clamp(0.0, 1.0)));
        let (colour, cover) = covers.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        (colour << 8 | (cover * 255.0) as u32).to_be_bytes()
    };
    (0..size * size).flat_map(pixel).collect()
}
