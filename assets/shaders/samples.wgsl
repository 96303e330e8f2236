// Clears and resolves the part of the multisampled stage that the scissor leaves.

@group(0) @binding(0) var samples: texture_multisampled_2d<f32>;

// One triangle that covers the whole picture, just short of the far plane.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(f32(index >> 1u), f32(index & 1u)) * 4.0 - 1.0, 0.9999, 1.0);
}

@fragment
fn wipe() -> @location(0) vec4f {
    return vec4f(0.0);
}

@fragment
fn resolve(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let pixel = vec2i(at.xy);
    let half = textureLoad(samples, pixel, 0) + textureLoad(samples, pixel, 1);
    return (half + textureLoad(samples, pixel, 2) + textureLoad(samples, pixel, 3)) / 4.0;
}
