// The sky, the far bank and the river, by the direction of view. Colours are the square roots of linear light.
//
// The puzzle's lens is too long to take in any sky, so this has a wide one of its own: a stereographic projection,
// which keeps the Sun round and the horizon straight. Directions are east, up and north.

struct Sky {
    zenith: vec3f,
    // How bright the stars are, and what share of them is left.
    stars: f32,
    haze: vec3f,
    star_share: f32,
    // The light round the Sun.
    glow: vec3f,
    clouds: f32,
    sun_colour: vec3f,
    sun_radius: f32,
    star_colour: vec3f,
    galaxy: f32,
    // The light from all round, and from the Sun, on the ground. `water` and `city` are how much is left of each.
    shade: vec3f,
    water: f32,
    sunlight: vec3f,
    city: f32,
    // Towards the sunlight. It is shorter than 1 when it is a mean over time.
    light_direction: vec3f,
    // How much is seen of the Sun of the far ages, which stands still, and of the one that rises and sets.
    standing_sun: f32,
    sun_direction: vec3f,
    moving_sun: f32,
    // The Sun's path in a long exposure: its brightness, and the sines of its declination and of half its width.
    band: f32,
    band_middle: f32,
    band_width: f32,
    nebula: f32,
    // The Earth's turn, from 0 to 1; and how far the stars have become trails.
    turn: f32,
    exposure: f32,
    wear: f32,
    lamps: f32,
}

struct Panorama {
    sky: Sky,
    ground_from_pixel: mat3x3f,
    // The pixel that is straight ahead, and the size of one.
    horizon: vec2f,
    pixel: f32,
    // The direction of view, in radians from the north; and its cosine and sine.
    heading: f32,
    facing: vec2f,
    padding: vec2f,
}

@group(0) @binding(0) var<uniform> view: Panorama;

const TAU = 6.2831853;
// At the latitude of Benares.
const POLE = vec3f(0.0, 0.4274, 0.9041);
const EQUATOR = vec3f(0.0, 0.9041, -0.4274);
const GALACTIC_POLE = vec3f(0.56, 0.62, -0.55);
// The number of rings of stars in a radian from the pole.
const STAR_RINGS = 110.0;

// One triangle that covers the whole picture, just short of the far plane.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(f32(index >> 1u), f32(index & 1u)) * 4.0 - 1.0, 0.999999, 1.0);
}

// Smoothstep from 0 to 1.
fn ease(x: f32) -> f32 {
    let t = saturate(x);
    return t * t * (3.0 - 2.0 * t);
}

// A smooth hill: 1 at 0, and 0 beyond -1 and 1.
fn bump(x: f32) -> f32 {
    let y = max(1.0 - x * x, 0.0);
    return y * y;
}

// Four pseudo-random numbers from 0 to 1 for a whole number.
fn hash(number: f32) -> vec4f {
    let seed = fract(number * vec4f(0.1031, 0.1372, 0.0973, 0.1699) + vec4f(0.13, 0.37, 0.71, 0.59));
    return fract(seed * (seed.yzwx * 37.7 + 19.19) * 7.3);
}

// Smooth value noise, from 0 to 1.
fn noise(point: vec2f) -> f32 {
    let cell = floor(point);
    let part = point - cell;
    let blend = part * part * (3.0 - 2.0 * part);
    let seed = fract((cell.x + cell.y * 57.0 + vec4f(0.0, 1.0, 57.0, 58.0)) * 0.1031);
    let corners = fract(seed * (seed * 67.0 + 33.33) * 7.0);
    let pair = mix(corners.xz, corners.yw, blend.x);
    return mix(pair.x, pair.y, blend.y);
}

// The direction that is seen at a point of the picture, by the inverse of the stereographic projection.
fn direction_of(point: vec2f) -> vec3f {
    let square = dot(point, point);
    let seen = vec3f(2.0 * point, 1.0 - square) / (1.0 + square);
    return vec3f(seen.x * view.facing.x + seen.z * view.facing.y, seen.y, seen.z * view.facing.x - seen.x * view.facing.y);
}

// The colour of the empty sky, without suns, stars or clouds.
fn air(direction: vec3f) -> vec3f {
    let low = 1.0 / (1.0 + direction.y * (2.0 + 22.0 * direction.y));
    let away = 1.0 - dot(direction, view.sky.light_direction);
    let near = (0.35 + 0.65 * low) / (1.0 + 6.0 * away);
    let band = (dot(direction, POLE) - view.sky.band_middle) / view.sky.band_width;
    let path = view.sky.band * (0.5 * ease((1.0 - abs(band)) * 3.0 + 0.3) + 0.3 / (1.0 + 0.4 * band * band));
    let lit = mix(view.sky.zenith, view.sky.haze, low) + view.sky.glow * near;
    if DAY {
        return lit;
    }
    return mix(lit, vec3f(1.0, 0.8, 0.5), path);
}

// Adds the Sun that rises and sets, and the standing Sun of the far ages. `blur` is the width of an edge.
fn with_suns(colour: vec3f, direction: vec3f, blur: f32, mottle: f32) -> vec3f {
    let moving = distance(direction, view.sky.sun_direction);
    let small = ease((0.036 - moving) / blur + 0.5) + 0.45 / (1.0 + 160.0 * moving * moving);
    let lit = mix(colour, view.sky.sun_colour, saturate(small) * view.sky.moving_sun);
    if DAY {
        return lit;
    }

    let radius = view.sky.sun_radius;
    let out = distance(direction, STANDING_SUN);
    let size = saturate(radius * 3.0);
    let limb = saturate(out / radius);
    // A giant is cooler at its edge.
    let face = view.sky.sun_colour * (1.0 - size * (limb * limb * limb * vec3f(0.12, 0.5, 0.5) + (mottle - 0.5) * vec3f(0.05, 0.3, 0.3)));
    let beyond = max(out - radius, 0.0) / (0.012 + 0.2 * radius);
    let disc = max(ease((radius - out) / (blur + 0.02 * radius) + 0.5), 0.5 / (1.0 + beyond));
    let shell = bump((out - 0.27 + 0.07 * mottle) * 9.0) * vec3f(0.42, 0.14, 0.24) + bump(out * 3.6) * vec3f(0.04, 0.24, 0.3);
    return mix(lit + shell * view.sky.nebula * (0.5 + mottle), face, disc * view.sky.standing_sun);
}

// Long, level streaks that catch the glow.
fn with_clouds(colour: vec3f, direction: vec3f, pattern: f32) -> vec3f {
    let cover = ease((pattern - 0.56) * 4.0) * bump((direction.y - 0.3) * 3.6) * view.sky.clouds;
    return mix(colour, view.sky.haze * 0.8 + colour * 0.28 + view.sky.glow * 0.16, cover);
}

fn cloud_pattern(direction: vec3f) -> f32 {
    let along = direction.x - 0.6 * direction.z;
    let coarse = noise(vec2f(along * 2.2, direction.y * 24.0 + along * 1.5));
    return 0.72 * coarse + 0.28 * noise(vec2f((direction.x + direction.z * 0.4) * 9.0, direction.y * 62.0 + coarse * 2.0));
}

// Each thin ring round the pole has a few stars, evenly spaced, so a trail never leaves its ring.
fn starlight(direction: vec3f, pixel: f32, crowding: f32) -> vec3f {
    let height = dot(direction, POLE);
    let girth = sqrt(max(1.0 - height * height, 0.0));
    let rings = acos(clamp(height, -1.0, 1.0)) * STAR_RINGS;
    let ring = hash(floor(rings));
    let count = floor(2.0 + 30.0 * sin(floor(rings) / STAR_RINGS));
    let around = atan2(direction.x, dot(direction, EQUATOR)) / TAU;
    let along = fract(around + view.sky.turn + ring.x) * count;
    let star = hash(floor(along) * 7.0 + floor(rings) * 13.0);
    let size = max(0.0011 + 0.0016 * star.y * star.y * star.y, pixel * 0.9);
    let offset = vec2f((fract(along) - 0.1 - 0.8 * star.x) / count * TAU * girth, (fract(rings) - 0.35 - 0.3 * star.z) / STAR_RINGS);
    let is_left = saturate((view.sky.star_share - star.w) * 20.0);
    let point = bump(length(offset) / (1.3 * size)) * (0.22 + crowding + star.y * star.y) * is_left;

    let arc = fract(around * floor(2.0 + 3.0 * ring.z) + ring.x);
    let line = bump((fract(rings) - 0.3 - 0.4 * ring.z) / (STAR_RINGS * max(0.0016, pixel * 1.2)));
    let trail = line * ease(arc * 1.6) * ease((0.8 - arc) * 40.0) * (0.1 + 0.6 * ring.y * ring.y) * saturate((view.sky.star_share - ring.w) * 20.0);
    let hue = mix(star.z, ring.x, view.sky.exposure) - 0.5;
    return view.sky.star_colour * (1.0 + hue * vec3f(0.35, 0.0, -0.45)) * mix(point, trail, view.sky.exposure);
}

// Half a step of noise hides the bands in a dark gradient.
fn with_grain(colour: vec3f, at: vec2f) -> vec4f {
    let grain = fract(52.98292 * fract(dot(at, vec2f(0.06711056, 0.00583715)))) - 0.5;
    return vec4f(colour + grain / 255.0, 1.0);
}

@fragment
fn sky(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let point = (at.xy - view.horizon) * vec2f(view.pixel, -view.pixel);
    let direction = direction_of(point);
    let pixel = 2.0 * view.pixel / (1.0 + dot(point, point));
    let pattern = cloud_pattern(direction);
    var colour = air(direction);
    if !DAY {
        colour += night_sky(direction, pixel, pattern) * ease((point.y - SKYLINE_HEIGHT) * 7.0);
    }
    return with_grain(with_clouds(with_suns(colour, direction, pixel, pattern), direction, pattern), at.xy);
}

fn night_sky(direction: vec3f, pixel: f32, pattern: f32) -> vec3f {
    let across = dot(direction, GALACTIC_POLE);
    let along = dot(direction, vec3f(0.3, 0.47, 0.83));
    let dust = noise(vec2f(across * 26.0 + along * 9.0, along * 19.0 - across * 11.0) + pattern);
    let galaxy = view.sky.galaxy * bump(across * 3.2) * (1.0 - 0.75 * bump(across * 13.0 + 1.6 * dust - 0.8)) * (0.7 + 0.35 * dust);
    return starlight(direction, pixel, galaxy) * view.sky.stars + view.sky.star_colour * galaxy * 0.2;
}

// x: how high a row of `count` buildings stands at this bearing, which is in turns. y: a random number for the lot.
fn skyline(bearing: f32, count: f32) -> vec2f {
    let along = fract(bearing) * count;
    let lot = hash(floor(along) + count);
    let x = abs(fract(along) - 0.5) * 2.0;
    // The town lies in clusters, with open bank between.
    let crowd = ease(0.55 + 0.9 * sin(floor(along) / count * TAU * 7.0 + count));
    let width = 0.45 + 0.45 * lot.y;
    let part = x / width;
    let tall = (0.2 + 0.75 * lot.x * lot.x) * crowd;
    // A shikhara swells and then curves in to its finial. Some lots have a dome instead.
    let tower = tall * max(1.0 - part * part * (0.35 + 0.3 * part), 0.0) * step(part, 1.0) + 0.12 * tall * saturate(1.0 - part * 7.0);
    let dome = (0.14 + 0.2 * sqrt(saturate(1.0 - part * part))) * step(part, 1.0) * crowd;
    let roofs = (0.06 + 0.12 * hash(floor(along * 2.0)).x) * (0.3 + crowd);
    let town = max(select(tower, dome, lot.z < 0.3), roofs);
    let hills = 0.17 + 0.1 * sin(bearing * TAU * 9.0 + count) + 0.05 * sin(bearing * TAU * 23.0 + 2.0 * count);
    return vec2f(mix(hills, town, view.sky.city), lot.w);
}

// How much of a pixel a row covers. Its sides are steep, so it is sampled twice.
fn row_cover(bearing: f32, height: f32, count: f32, tallest: f32, blur: f32) -> f32 {
    let aside = 0.5 * view.pixel / TAU;
    let tops = vec2f(skyline(bearing - aside, count).x, skyline(bearing + aside, count).x) * tallest;
    return dot(saturate((tops - height) / blur + 0.5), vec2f(0.5));
}

fn ground_colour(at: vec4f, has_skyline: bool) -> vec4f {
    let point = (at.xy - view.horizon) * vec2f(view.pixel, -view.pixel);
    let depth = max(-point.y, 0.0);
    let is_below = saturate(depth / view.pixel);
    let seen = view.ground_from_pixel * vec3f(at.xy, 1.0);
    let ground = clamp(seen.xy / seen.z, vec2f(-999.0), vec2f(999.0));

    // The river shows the sky upside down, broken by ripples.
    let ripple = (noise(vec2f(point.x * 2.4, 1.0) / (0.0012 + 0.004 * sqrt(depth)) * vec2f(0.05, 1.0)) - 0.5) * is_below;
    let mirrored = vec2f(point.x + ripple * (0.002 + depth * 0.16), min(abs(point.y) * (1.0 + 0.5 * is_below + 0.5 * ripple), 0.6));
    let direction = direction_of(mirrored);
    let blur = view.pixel + depth * 0.12;
    let bare = air(direction);
    let pattern = cloud_pattern(direction);
    var colour = with_clouds(with_suns(bare, direction, 2.0 * blur, pattern), direction, pattern);

    let bearing = (view.heading + 2.0 * atan(mirrored.x)) / TAU;
    let dark = view.sky.zenith * 0.55 + view.sky.shade * 0.22;
    let mist = 1.0 / (1.0 + mirrored.y * 130.0);
    if has_skyline {
        colour = mix(colour, mix(dark, bare, 0.62 + 0.2 * mist), row_cover(bearing, mirrored.y, 131.0, SKYLINE_HEIGHT * 0.72, blur));
        colour = mix(colour, mix(dark, bare, 0.26 + 0.3 * mist), row_cover(bearing, mirrored.y, 83.0, SKYLINE_HEIGHT * 0.9, blur));
    }

    let water = mix(dark, colour, 0.3 + 0.6 / (1.0 + depth * 9.0)) * (1.0 + 0.1 * ripple);
    if DAY {
        return with_grain(mix(colour, water, is_below), at.xy);
    }
    let dunes = noise(ground * 0.16 + 40.0);
    let crest = abs(fract(dunes * 3.0 + ground.y * 0.12) - 0.5);
    let bed = (view.sky.shade + view.sky.sunlight * (0.1 + 0.4 * crest)) * vec3f(0.56, 0.44, 0.38);
    let dry = ease((dunes * 0.8 + 0.1 - view.sky.water) * 30.0 + 0.5);
    return with_grain(mix(colour, mix(water, mix(bed, bare * 0.7, 0.7 / (1.0 + depth * 40.0)), dry), is_below), at.xy);
}

@fragment
fn land(@builtin(position) at: vec4f) -> @location(0) vec4f {
    return ground_colour(at, true);
}

@fragment
fn river(@builtin(position) at: vec4f) -> @location(0) vec4f {
    return ground_colour(at, false);
}
