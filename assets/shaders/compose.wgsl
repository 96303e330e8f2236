// Lays the stage and the overlay over the backdrop, in sRGB. `QUALITY` is declared in front of this text.

struct Backdrop {
    // Premultiplied colours at the centre of the pool of light, and far from it.
    centre: vec4f,
    edge: vec4f,
    // The pool's centre in pixels, and one over its radii.
    pool: vec4f,
    // The strength of the glow, and of the grain.
    effects: vec4f,
}

@group(0) @binding(0) var<uniform> backdrop: Backdrop;
@group(0) @binding(1) var stage: texture_2d<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;
@group(1) @binding(0) var overlay: texture_2d<f32>;
@group(1) @binding(1) var glow_image: texture_2d<f32>;

struct Pixel {
    @builtin(position) at: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Pixel {
    let uv = vec2f(f32(index >> 1u), f32(index & 1u)) * 2.0;
    return Pixel(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

// The stage's highlights, blurred, at a fraction of its size.
@fragment
fn glow(in: Pixel) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(stage));
    let radius = 0.035 * min(size.x, size.y) / size;
    var sum = vec3f(0.0);
    for (var i = 0; i < 48; i++) {
        let out = (f32(i) + 0.5) / 48.0;
        let uv = in.uv + vec2f(cos(f32(i) * 2.4), sin(f32(i) * 2.4)) * out * radius;
        let colour = textureSampleLevel(stage, smooth_sampler, uv, 0.0).rgb;
        sum += colour * smoothstep(0.62, 0.98, dot(colour, vec3f(0.3, 0.5, 0.2))) * (1.0 - out);
    }
    return vec4f(sum / 24.0, 1.0);
}

fn decode(srgb: vec3f) -> vec3f {
    return select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

fn encode(linear: vec3f) -> vec3f {
    return select(1.055 * pow(linear, vec3f(1.0 / 2.4)) - 0.055, linear * 12.92, linear <= vec3f(0.0031308));
}

@fragment
fn compose(in: Pixel) -> @location(0) vec4f {
    let off = (in.at.xy - backdrop.pool.xy) * backdrop.pool.zw;
    let grain = fract(52.98292 * fract(dot(in.at.xy, vec2f(0.06711056, 0.00583715)))) - 0.5;
    let pool = 1.0 / (1.0 + dot(off, off));
    var colour = mix(backdrop.edge, backdrop.centre, pool * pool) + vec4f(vec3f(grain * backdrop.effects.y), 0.0);

    let solid = textureLoad(stage, vec2i(in.at.xy), 0);
    colour = solid + colour * (1.0 - solid.a);
    if QUALITY > 1 {
        let halo = textureSampleLevel(glow_image, smooth_sampler, in.uv, 0.0).rgb * backdrop.effects.x;
        colour += vec4f(halo * (1.0 - colour.rgb), 0.0);
    }
    let ink = textureLoad(overlay, vec2i(in.at.xy), 0);
    colour = vec4f(encode(ink.rgb), ink.a) + colour * (1.0 - ink.a);
    return vec4f(decode(saturate(colour.rgb / max(colour.a, 1e-4))), colour.a);
}
