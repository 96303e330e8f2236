//! Keyframes of the sky, for the hours of a day and for the ages of the Sun, and the interpolation between them.

use bevy::prelude::*;

use crate::app::shared::Sky;
use crate::app::stage::Rgb;

/// The zenith, the haze, the glow, the Sun, the stars, the light in the shade, and the sunlight.
fn coloured(colours: [u32; 7]) -> Sky {
    let [zenith, haze, glow, sun_colour, star_colour, shade, sunlight] = colours.map(|colour| Rgb(colour).vec());
    Sky { zenith, haze, glow, sun_colour, star_colour, shade, sunlight, star_share: 1.0, lamps: 1.0, ..default() }
}

/// A [`Sky`] is nothing but this many `f32`s.
const FLOATS: usize = size_of::<Sky>() / size_of::<f32>();

/// Interpolates every field. One that is the same in both comes out exactly, and so does `b` at the end.
pub(super) fn mix(a: Sky, b: Sky, amount: f32) -> Sky {
    let [a, b] = [a, b].map(bytemuck::cast::<Sky, [f32; FLOATS]>);
    let mixed: [f32; FLOATS] = std::array::from_fn(|index| {
        if a[index] == b[index] || amount >= 1.0 { b[index] } else { a[index].lerp(b[index], amount) }
    });
    bytemuck::cast(mixed)
}

/// Interpolates between the two keyframes on either side of `at`.
pub(super) fn between(keys: &[(f64, Sky)], at: f64) -> Sky {
    let next = keys.partition_point(|(key, _)| *key <= at).clamp(1, keys.len() - 1);
    let (start, from) = keys[next - 1];
    let (end, to) = keys[next];
    mix(from, to, ((at - start) / (end - start)).clamp(0.0, 1.0) as f32)
}

/// The keyframes of a day, by the sine of the Sun's height.
pub(super) fn hours() -> [(f64, Sky); 5] {
    let night = coloured([0x070b1e, 0x1d2850, 0x000000, 0xff8a40, 0xe6ecff, 0x2c3560, 0x000000]);
    let twilight = coloured([0x121a42, 0x5e4468, 0x8a3c14, 0xff8a40, 0xe6ecff, 0x45406c, 0x301408]);
    let low_sun = coloured([0x232c5e, 0xc87468, 0x7a6418, 0xfff0c4, 0xe6ecff, 0x66527a, 0xd8843c]);
    let morning = coloured([0x27508c, 0xcfa08e, 0x50461e, 0xfffbe8, 0xe6ecff, 0x74708e, 0xb89058]);
    let noon = coloured([0x245a9c, 0xa9b4c0, 0x30301e, 0xffffff, 0xe6ecff, 0x76809c, 0x908058]);
    [
        (-0.25, Sky { stars: 1.0, galaxy: 0.6, ..night }),
        (-0.05, Sky { stars: 0.45, clouds: 0.5, ..twilight }),
        (0.14, Sky { clouds: 0.7, lamps: 0.75, ..low_sun }),
        (0.42, Sky { clouds: 0.6, lamps: 0.4, ..morning }),
        (0.8, Sky { clouds: 0.5, lamps: 0.3, ..noon }),
    ]
}

/// The sky when day and night pass too fast to tell apart.
pub(super) fn long_exposure() -> Sky {
    Sky { stars: 0.9, lamps: 0.85, ..coloured([0x131c48, 0x6f5278, 0x503010, 0xfff0c4, 0xe6ecff, 0x524c78, 0x8a5830]) }
}

/// The keyframes of the far future, by the years from now.
pub(super) fn far_ages() -> [(f64, Sky); 12] {
    let warm = coloured([0x24386a, 0xc8886a, 0x706420, 0xfff4d0, 0xe6ecff, 0x6c5c7a, 0xd08c48]);
    let parched = coloured([0x24404f, 0xc88a4c, 0x6c5c2c, 0xfffcec, 0xe6ecff, 0x7a6660, 0xd89c58]);
    let ageing = coloured([0x2a1c38, 0xb8583a, 0x805018, 0xffd890, 0xffeedd, 0x66424c, 0xe07838]);
    let giant = coloured([0x12040c, 0x58100e, 0x701406, 0xf4561e, 0xffd8c0, 0x4c2028, 0xe04820]);
    let shedding = coloured([0x0a0820, 0x30204c, 0x281838, 0xf0f4ff, 0xe6ecff, 0x383058, 0x8070b0]);
    let dwarf = coloured([0x040818, 0x122448, 0x0c2038, 0xeaf4ff, 0xdde8ff, 0x263458, 0x5078b0]);
    let thinning = coloured([0x06060f, 0x221e34, 0x0c0c14, 0xffe0b8, 0xffd9a8, 0x2c2842, 0x383040]);
    let last = coloured([0x070307, 0x381014, 0x180404, 0x904030, 0xff6a48, 0x34202a, 0x401410]);
    let night = |sky: Sky, star_share, galaxy| Sky { stars: 1.2, star_share, galaxy, sun_radius: 0.005, ..sky };
    [
        (3e8, Sky { sun_radius: 0.04, clouds: 0.8, lamps: 0.7, ..warm }),
        (1e9, Sky { sun_radius: 0.052, clouds: 0.25, lamps: 0.5, ..parched }),
        (3e9, Sky { sun_radius: 0.06, lamps: 0.5, ..parched }),
        (5e9, Sky { sun_radius: 0.1, stars: 0.2, lamps: 0.8, ..ageing }),
        (6.5e9, Sky { sun_radius: 0.3, stars: 0.3, ..giant }),
        (7.6e9, Sky { sun_radius: 0.5, stars: 0.3, ..giant }),
        (8e9, Sky { nebula: 1.0, ..night(shedding, 1.0, 0.5) }),
        (14e9, Sky { nebula: 0.12, ..night(dwarf, 1.0, 1.3) }),
        (25e9, night(dwarf, 0.95, 1.2)),
        (150e9, Sky { sun_radius: 0.003, ..night(thinning, 0.6, 0.5) }),
        (400e9, Sky { sun_radius: 0.002, ..night(last, 0.4, 0.35) }),
        (585e9, Sky { sun_radius: 0.001, ..night(last, 0.3, 0.25) }),
    ]
}
