// Lays the stage and the overlay over the backdrop. `QUALITY`, `SCENERY`, `TABLE`, `MEAN` and `PREMULTIPLIED` are declared in front of this text.
// Colours are blended as the square roots of linear light, which is near to sRGB and far cheaper.

const MEDIUM_QUALITY = 1;

// The glow is blurred with this many samples on a spiral, which turns by the golden angle between them.
const GLOW_SAMPLES = 48;
const GOLDEN_ANGLE = 2.4;

// Bit n is set if vertex n of a rectangle's two triangles is on its right side; and if it is on its bottom side.
const RIGHT_VERTICES = 0x16u;
const BOTTOM_VERTICES = 0x34u;

struct Backdrop {
    // Premultiplied colours at the centre of the pool of light, and far from it.
    centre_colour: vec4f,
    edge_colour: vec4f,
    // The centre of the pool of light, in pixels; and one over its radii.
    pool_centre: vec2f,
    pool_falloff: vec2f,
    glow: f32,
    grain: f32,
    // One over the picture's size.
    pixel_size: vec2f,
    stage_opacity: f32,
    scenery_opacity: f32,
    // Scenery is dimmed behind text: from these left, top, right and bottom edges outwards, by so much on each side.
    veil_softness: f32,
    // One over the number of samples.
    sample_weight: f32,
    clear_rows: vec2f,
    veils: vec2f,
    table_from_pixel: mat3x3f,
}

@group(0) @binding(0) var<uniform> backdrop: Backdrop;
@group(0) @binding(1) var stage: texture_2d<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;
@group(1) @binding(0) var overlay: texture_2d<f32>;
@group(1) @binding(1) var glow_image: texture_2d<f32>;
// The scenery or, for a `MEAN`, the sum of the samples.
@group(1) @binding(2) var scenery: texture_2d<f32>;

struct Pixel {
    @builtin(position) at: vec4f,
    @location(0) uv: vec2f,
}

// One corner of a rectangle of pixels.
@vertex
fn tile(@builtin(vertex_index) index: u32, @location(0) rect: vec4f) -> Pixel {
    let is_far_side = (vec2u(RIGHT_VERTICES, BOTTOM_VERTICES) >> vec2u(index) & vec2u(1u)) == vec2u(1u);
    let corner = select(rect.xy, rect.zw, is_far_side);
    let uv = corner * backdrop.pixel_size;
    let clip = vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
    return Pixel(clip, uv);
}

// The stage's highlights, blurred, at a fraction of its size.
@fragment
fn glow(in: Pixel) -> @location(0) vec4f {
    let radius = GLOW_RADIUS * backdrop.pixel_size / max(backdrop.pixel_size.x, backdrop.pixel_size.y);
    var sum = vec3f(0.0);
    var direction = vec2f(1.0, 0.0);
    for (var i = 0; i < GLOW_SAMPLES; i++) {
        let out = (f32(i) + 0.5) / f32(GLOW_SAMPLES);
        let uv = in.uv + direction * out * radius;
        direction = mat2x2f(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE)) * direction;
        let colour = textureSampleLevel(stage, smooth_sampler, uv, 0.0).rgb;
        sum += colour * smoothstep(0.62, 0.98, dot(colour, vec3f(0.3, 0.5, 0.2))) * (1.0 - out);
    }
    // The weights, `1.0 - out`, add up to half the number of samples.
    return vec4f(sum / f32(GLOW_SAMPLES / 2), 1.0);
}

fn veiled_scenery(at: vec2f) -> vec4f {
    let colour = textureLoad(scenery, vec2i(at), 0).rgb;
    let outside = saturate((at.yy - backdrop.clear_rows) * vec2f(-1.0, 1.0) * backdrop.veil_softness + vec2f(0.62, 0.7));
    let clear = 1.0 - outside * outside * (3.0 - 2.0 * outside) * backdrop.veils;
    // What is bright loses most, and turns amber as through haze, so that a white Sun doesn't turn grey.
    let brightness = dot(colour, vec3f(0.35, 0.55, 0.1));
    let hazed = colour * mix(vec3f(1.0), vec3f(1.35, 0.9, 0.45), brightness * brightness);
    let dimmed = mix(hazed / (1.0 + 2.1 * brightness), backdrop.edge_colour.rgb, 0.5);
    return vec4f(mix(dimmed, colour, clear.x * clear.y), 1.0);
}

// Smoothstep from 0 to 1.
fn ease(x: vec3f) -> vec3f {
    let t = saturate(x);
    return t * t * (3.0 - 2.0 * t);
}

// A limed table, with the panes of a window cast along it. It fades into the backdrop in the distance.
fn with_table(colour: vec3f, at: vec2f) -> vec3f {
    let seen = backdrop.table_from_pixel * vec3f(at, 1.0);
    let ground = seen.xy / max(seen.z, 1e-6);
    let nearness = ease(vec3f(1.25 - 0.07 * dot(ground, ground))).x * backdrop.stage_opacity;
    let point = clamp(ground, vec2f(-9.0), vec2f(9.0));

    // The light is blurred more, the further it has come from the window.
    let pane = abs(vec2f(point.x * 0.96 + point.y * 0.2, point.y - 0.2 * point.x + 0.03));
    let blur = 0.17 + 0.04 * clamp(point.x, -2.0, 2.0);
    let inside = ease(vec3f((1.45 - pane.x) * 0.5, 2.2 - pane.y, abs(pane.y - 0.8) - 0.07) / blur + 0.5);
    let light = inside.x * inside.y * inside.z;

    let across = point.y * 1.45 + 0.32;
    let plank = floor(across);
    let sway = abs(fract(point.x * 0.23 + plank * 0.37) - 0.5);
    let years = abs(fract(vec3f(7.0, 17.0, 31.0) * (across + sway * sway * (fract(plank * 0.618) - 0.5))) - 0.5);
    let grain = dot(years - 0.25, vec3f(0.05, 0.05, 0.04)) + 0.02 * fract(plank * 0.618);
    let seam = saturate(1.0 - (0.5 - abs(across - plank - 0.5)) * 70.0);
    let timber = 1.0 - (grain + 0.06 * seam) * vec3f(0.8, 1.0, 1.3) * nearness;
    let lit = mix(mix(backdrop.edge_colour.rgb, colour, 0.15), backdrop.centre_colour.rgb, light);
    return mix(colour, lit * timber, nearness);
}

fn backdrop_colour(at: vec2f) -> vec4f {
    let out = (at - backdrop.pool_centre) * backdrop.pool_falloff;
    let pool = 1.0 / (1.0 + dot(out, out));
    return mix(backdrop.edge_colour, backdrop.centre_colour, pool * pool);
}

fn with_scenery(colour: vec4f, at: vec2f) -> vec4f {
    if TABLE {
        return vec4f(with_table(colour.rgb, at), 1.0);
    }
    if SCENERY {
        return mix(colour, veiled_scenery(at), backdrop.scenery_opacity);
    }
    return colour;
}

fn under_stage(colour: vec4f, at: vec2f) -> vec4f {
    let solid = textureLoad(stage, vec2i(at), 0) * backdrop.stage_opacity;
    return solid + colour * (1.0 - solid.a);
}

// From a premultiplied colour to premultiplied linear light.
fn as_light(colour: vec4f) -> vec4f {
    return vec4f(colour.rgb * colour.rgb / max(colour.a, 1e-4), colour.a);
}

// One triangle that covers the whole picture.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(f32(index >> 1u), f32(index & 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

// What one sample adds to the sum.
@fragment
fn expose(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let bare = backdrop_colour(at.xy);
    return as_light(under_stage(with_scenery(bare, at.xy), at.xy)) - as_light(bare);
}

// The light that the target will store as its sRGB value times `alpha`, which is what a browser blends.
fn premultiplied_in_srgb(light: vec3f, alpha: f32) -> vec3f {
    let srgb = select(1.055 * pow(saturate(light), vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, light < vec3f(0.0031308));
    let stored = srgb * alpha;
    return select(pow((stored + 0.055) / 1.055, vec3f(2.4)), stored / 12.92, stored < vec3f(0.04045));
}

fn compose(in: Pixel, has_stage: bool, has_overlay: bool) -> vec4f {
    // Not interpolated, or its last bit would depend on the rectangle that the pixel is drawn in.
    let at = in.at.xy;
    // Half a step of noise hides the bands in a dark gradient.
    let grain = fract(52.98292 * fract(dot(at, vec2f(0.06711056, 0.00583715)))) - 0.5;
    let noise = vec4f(vec3f(grain * backdrop.grain), 0.0);
    var colour = backdrop_colour(at);
    if MEAN {
        if has_stage || SCENERY || TABLE {
            let light = max(as_light(colour) + textureLoad(scenery, vec2i(at), 0) * backdrop.sample_weight, vec4f(0.0));
            colour = vec4f(sqrt(light.rgb * light.a), light.a);
        }
        colour += noise;
    } else {
        colour = with_scenery(colour, at) + noise;
        if has_stage {
            colour = under_stage(colour, at);
        }
    }
    if QUALITY > MEDIUM_QUALITY {
        let halo = textureSampleLevel(glow_image, smooth_sampler, in.at.xy * backdrop.pixel_size, 0.0).rgb * backdrop.glow;
        colour += vec4f(halo * (1.0 - colour.rgb), 0.0);
    }
    if has_overlay {
        let ink = textureLoad(overlay, vec2i(in.at.xy), 0);
        colour = vec4f(sqrt(ink.rgb), ink.a) + colour * (1.0 - ink.a);
    }
    let straight = colour.rgb * (1.0 / max(colour.a, 1e-4));
    if PREMULTIPLIED {
        return vec4f(premultiplied_in_srgb(straight * straight, colour.a), colour.a);
    }
    return vec4f(straight * straight, colour.a);
}

// A software adapter pays for a branch that is not taken, so each kind of tile has a program of its own.
@fragment
fn bare(in: Pixel) -> @location(0) vec4f {
    return compose(in, false, false);
}

@fragment
fn with_stage(in: Pixel) -> @location(0) vec4f {
    return compose(in, true, false);
}

@fragment
fn with_overlay(in: Pixel) -> @location(0) vec4f {
    return compose(in, false, true);
}

@fragment
fn with_both(in: Pixel) -> @location(0) vec4f {
    return compose(in, true, true);
}
