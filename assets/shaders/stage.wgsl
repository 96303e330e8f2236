// Lathed solids and their shadows. `materials.wgsl` follows this text, and `shaders.rs` declares `QUALITY` (0, 1 or 2)
// and the other constants in front of it.
//
// The scene is only stacks of discs, so shadows and reflected light are worked out from their measurements:
// there are no shadow maps and no environment textures. Colours are linear, and leave as their square root.

const LOW_QUALITY = 0;
const MEDIUM_QUALITY = 1;

// `Surface.world.w` is a point's distance outside the disc that lies on top of its solid. Where there is none, it has
// one of these values, which are both too far for any contact shading.
const NOTHING_ON_TOP = 9.0;
const IN_FLIGHT = 30.0;
// Between those two. It tells the disc in flight, which must not take its own shadow, from every other solid.
const IN_FLIGHT_THRESHOLD = 20.0;

// The mirror image is blurred with this many samples on a spiral, which turns by the golden angle between them.
const MIRROR_SAMPLES = 8;
const GOLDEN_ANGLE = 2.4;

// The cone that stands in for the discs on a pillar.
struct Stack {
    centre: vec2f,
    foot_radius: f32,
    height: f32,
    top_radius: f32,
    padding_a: f32,
    padding_b: vec2f,
}

struct Scene {
    clip_from_world: mat4x4f,
    eye: vec3f,
    // How much of the mirror image the base shows.
    mirror: f32,
    key_direction: vec3f,
    key_strength: f32,
    // The viewer's right, and the direction towards the viewer, both on the ground. The lights turn with the camera.
    right: vec2f,
    towards: vec2f,
    ambient: f32,
    gloss: f32,
    shadow_depth: f32,
    stack_count: f32,
    pillar_radius: f32,
    pillar_height: f32,
    // One over the picture's size.
    pixel_size: vec2f,
    // The centre of the underside of the disc in flight; and its radius, or 0.
    flying_centre: vec3f,
    flying_radius: f32,
    disc_thickness: f32,
    // How far a disc is from being thick enough to see, from 0 to 1.
    disc_thinness: f32,
    // How far below the disc in flight its shadow ends, in its radii.
    shadow_length: f32,
    padding: f32,
    // What a polished thing reflects.
    ground_light: vec4f,
    sky_light: vec4f,
    key_light: vec4f,
    lamp_light: vec4f,
    stacks: array<Stack, 16>,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(1) @binding(0) var mirror_image: texture_2d<f32>;
@group(1) @binding(1) var mirror_sampler: sampler;

struct Lathe {
    // xy: the direction from the axis. zw: the signs of the quadrant, which a rounded rectangle pushes outwards.
    @location(0) around: vec4f,
    // x: inner (0) or outer (1). y: an offset outwards, in bevels. z: bottom (0) or top (1). w: one upwards, in bevels.
    @location(1) profile: vec4f,
    @location(2) normal: vec2f,
    // xyz: the centre of the underside. w: the height.
    @location(3) place: vec4f,
    @location(4) rotation: vec4f,
    // x: the radius at the foot. y: the radius at the top. z: the inner radius. w: the bevel.
    @location(5) radii: vec4f,
    // xy: half the straight length of the sides. z: the radius of the disc that lies on top, or 0. w: the glow.
    @location(6) extras: vec4f,
    // rgb: the colour at the foot. a: the opacity.
    @location(7) foot: vec4f,
    // rgb: the colour at the top. w: the finish, which is 0 for lacquer, 1 for metal, 2 for crystal
    // and 3 for timber.
    @location(8) top: vec4f,
    // Of timber, x: its piece. Of a steel pillar, rgb: the colour of the disc on it; w: the height of that disc's top.
    @location(9) material: vec4f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    // xyz: the point. w: its distance outside the disc that lies on top, or `NOTHING_ON_TOP`, or `IN_FLIGHT`.
    @location(0) world: vec4f,
    // xyz: the normal. w: the glow.
    @location(1) @interpolate(perspective, centroid) normal: vec4f,
    @location(2) colour: vec4f,
    // xy: the point's offset from the solid's own axis, as a part of the solid's size. z: the finish.
    @location(3) local: vec3f,
    // Of timber, xyz: the point in the log. Of anything else, as in `Lathe`.
    @location(4) material: vec4f,
}

// Rotates a vector by a quaternion.
fn rotate(q: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// Gives one vertex of the shared mesh the measurements of its solid.
fn turn(in: Lathe) -> Surface {
    let is_outer = in.profile.x;
    let is_top = in.profile.z;
    let height = in.place.w;
    let foot_radius = in.radii.x;
    let top_radius = in.radii.y;
    let inner_radius = in.radii.z;
    let bevel = in.radii.w;
    let stretch = in.extras.xy;
    let cover_radius = in.extras.z;
    let is_covered = cover_radius > 0.0;

    let radius = mix(inner_radius, mix(foot_radius, top_radius, is_top), is_outer) + bevel * in.profile.y;
    let flat = in.around.xy * radius + in.around.zw * stretch * is_outer;
    let local = vec3f(flat.x, height * is_top + bevel * in.profile.w, flat.y);
    let world = in.place.xyz + rotate(in.rotation, local);
    let lean = in.normal.x * (foot_radius - top_radius) / height;
    // A rim only a pixel or two high would shimmer, so it is lit more as the side of a cone.
    let has_narrow_ledge = is_covered && foot_radius - cover_radius < NARROW_LEDGE;
    let blurred = select(0.0, scene.disc_thinness, has_narrow_ledge);
    let slope = mix(in.normal, vec2f(0.95, 0.3), blurred * is_outer);
    let normal = vec3f(in.around.x * slope.x, slope.y + lean, in.around.y * slope.x);

    var out: Surface;
    out.clip = scene.clip_from_world * vec4f(world, 1.0);
    out.world = vec4f(world, select(NOTHING_ON_TOP, radius - cover_radius, is_covered));
    // No `if` here: lavapipe compiles a shader again for each value of a uniform that alone decides a branch, and
    // keeps every copy. The orbit and the long render in `scripts/bench window clip` show it.
    let is_in_flight = all(vec4f(in.place.xyz, foot_radius) == vec4f(scene.flying_centre, scene.flying_radius));
    out.world.w = select(out.world.w, IN_FLIGHT, is_in_flight);
    out.normal = vec4f(rotate(in.rotation, normal), in.extras.w);
    out.colour = vec4f(mix(in.foot.rgb, in.top.rgb, is_top), in.foot.a);
    out.local = vec3f(flat / (stretch + foot_radius), in.top.w);
    out.material = in.material;
    if GRAIN {
        out.local.z = 0.0;
        out.material = vec4f(in_log(local, foot_radius, stretch, in.material.x), 0.0);
    }
    return out;
}

@vertex
fn lathe(in: Lathe) -> Surface {
    return turn(in);
}

// A smooth hill: 1 at 0, and 0 beyond -1 and 1.
fn bump(x: f32) -> f32 {
    let y = max(1.0 - x * x, 0.0);
    return y * y;
}

// Smoothstep from 0 to 1.
fn ease(x: f32) -> f32 {
    let t = saturate(x);
    return t * t * (3.0 - 2.0 * t);
}

// How much light from all round gets to a point `outside` the rim of something that lies on the surface.
fn contact(outside: f32) -> f32 {
    let near = 1.0 - saturate((outside + CONTACT_INSET) * CONTACT_FALLOFF);
    return 1.0 - 0.8 * near * near * near;
}

// How much of the key light gets past an upright cone that stands on `centre` and rises `height` above the point.
fn past_cone(point: vec2f, centre: vec2f, height: f32, foot: f32, top: f32) -> f32 {
    let reach = -scene.key_direction.xz / scene.key_direction.y * height;
    let along = saturate(dot(point - centre, reach) / (dot(reach, reach) + 1e-4) + (top - foot) * 0.3);
    let blur = select(0.07, STACK_BLUR, QUALITY == LOW_QUALITY) + STACK_BLUR_GROWTH * along * height;
    let cover = ease(0.5 + (mix(foot, top, along) - distance(point, centre + reach * along)) / (2.0 * blur));
    return 1.0 - cover * saturate((mix(foot, top, along) - select(0.0, 0.075, QUALITY == LOW_QUALITY)) / blur);
}

// The key light and the light from all round that get past the disc in flight.
fn past_flying_disc(point: vec3f) -> vec2f {
    let gap = scene.flying_centre.y - point.y;
    if scene.flying_radius == 0.0 || gap < -0.002 {
        return vec2f(1.0);
    }
    let centre = scene.flying_centre.xz - scene.key_direction.xz / scene.key_direction.y * gap;
    let shadow = distance(point.xz, centre) - scene.flying_radius;
    let fade = ease(1.6 - 1.6 * gap / (scene.flying_radius * scene.shadow_length));
    let key = 1.0 - fade * ease(0.5 - shadow / (PENUMBRA + PENUMBRA_GROWTH * gap)) / (1.0 + 0.3 * gap);
    // Not `mix`, which can miss 1 by a bit, far outside what is redrawn.
    let dark = 1.0 - contact(distance(point.xz, scene.flying_centre.xz) - scene.flying_radius);
    return vec2f(key, 1.0 - dark * bump(gap * (1.0 / CONTACT_HEIGHT)));
}

// How much of the key light gets past all the stacks and their pillars.
fn past_stacks(point: vec3f) -> f32 {
    var key = 1.0;
    for (var i = 0; i < i32(scene.stack_count); i++) {
        let stack = scene.stacks[i];
        let rises_above_point = stack.height > point.y + scene.disc_thickness * 0.6;
        if rises_above_point {
            let foot = mix(stack.foot_radius, stack.top_radius, saturate((point.y + scene.disc_thickness) / stack.height));
            key *= past_cone(point.xz, stack.centre, stack.height - point.y, foot, stack.top_radius);
        }
        let above = max(scene.pillar_height - point.y, 0.0);
        key *= past_cone(point.xz, stack.centre, above, scene.pillar_radius, scene.pillar_radius);
    }
    return key;
}

// Rolls highlights off towards white and leaves the rest alone.
fn tone_map(colour: vec3f) -> vec3f {
    let peak = max(max(colour.r, colour.g), max(colour.b, 0.8));
    let kept = 1.0 - 0.04 / (peak - 0.6);
    return sqrt(mix(vec3f(kept), colour * (kept / peak), 1.0 / (1.0 + 0.22 * (peak - kept))));
}

// The key light and the light from all round that get to a point of a solid, past its neighbours.
fn light_reaching(in: Surface, normal: vec3f) -> vec2f {
    var reach = vec2f(1.0);
    let takes_flying_shadow = normal.y > -0.05 && in.world.w < IN_FLIGHT_THRESHOLD;
    if takes_flying_shadow {
        reach = past_flying_disc(in.world.xyz);
    }
    if QUALITY > LOW_QUALITY && normal.y > 0.0 {
        reach.x *= mix(1.0, past_stacks(in.world.xyz), saturate(normal.y * 1.5));
    }
    return reach;
}

// `dark` is how dark the grain is here, if it is timber. Where `is_metal` is a constant, only one material is worked out.
fn solid_colour(in: Surface, normal: vec3f, reach: vec2f, dark: f32, is_metal: bool) -> vec3f {
    // The underside of a rim looks into the crevice between two discs.
    let crevice = mix(1.0, contact(in.world.w), saturate(normal.y)) * (1.0 - 0.7 * saturate(-normal.y));
    let lit = mix(vec2f(1.0), reach * vec2f(1.0, crevice), scene.shadow_depth);
    if GRAIN {
        return tone_map(shade_timber(in, normal, lit, dark));
    }
    // Turning leaves fine rings on a face, which throw the light out in a fan.
    let out = in.local.xy * inverseSqrt(dot(in.local.xy, in.local.xy) + 1e-4);
    let fan = (bump(dot(out, scene.right * 0.77 + scene.towards * 0.64) * 1.25) - 0.55) * saturate(normal.y * 4.0 - 3.0);
    let metal = shade_metal(in, normal, lit, POLISHED) * (1.0 + 0.85 * fan);
    return tone_map(select(shade_lacquer(in, normal, lit, 1.0) * (1.0 + 0.22 * fan), metal, is_metal));
}

fn is_metal_or_crystal(in: Surface) -> bool {
    return in.local.z > 0.5;
}

@fragment
fn solid(in: Surface) -> @location(0) vec4f {
    let normal = normalize(in.normal.xyz);
    var dark = MEAN_GRAIN;
    if GRAIN {
        dark = late_wood(in.material.xyz);
    }
    return vec4f(solid_colour(in, normal, light_reaching(in, normal), dark, false), 1.0);
}

@fragment
fn metal_solid(in: Surface) -> @location(0) vec4f {
    let normal = normalize(in.normal.xyz);
    return vec4f(solid_colour(in, normal, light_reaching(in, normal), MEAN_GRAIN, true), 1.0);
}

@fragment
fn crystal(in: Surface) -> @location(0) vec4f {
    return vec4f(tone_map(crystal_colour(in, normalize(in.normal.xyz))), 1.0);
}

// A disc a few pixels thick is lit at the corners of its mesh. Multisampling then smooths its highlights, which would
// otherwise sparkle, and its many slivers cost little.
@vertex
fn thin_disc(lathe: Lathe) -> Mark {
    let in = turn(lathe);
    let normal = normalize(in.normal.xyz);
    return Mark(in.clip, vec4f(solid_colour(in, normal, light_reaching(in, normal), MEAN_GRAIN, is_metal_or_crystal(in)), 1.0));
}

// The mirror image is blurred, so it too is lit at the corners, and has no shadows. `colour.w` is the height.
@vertex
fn lathe_mirrored(lathe: Lathe) -> Mark {
    let in = turn(lathe);
    let clip = scene.clip_from_world * vec4f(in.world.x, -in.world.y, in.world.z, 1.0);
    return Mark(clip, vec4f(solid_colour(in, normalize(in.normal.xyz), vec2f(1.0), MEAN_GRAIN, is_metal_or_crystal(in)), in.world.y));
}

@fragment
fn mirrored(in: Mark) -> @location(0) vec4f {
    return vec4f(in.colour.rgb, 1.0) / (1.0 + 5.0 * in.colour.w * in.colour.w);
}

// Discs too fast to follow: thickest in the middle, like something out of focus.
@fragment
fn ghost(in: Surface) -> @location(0) vec4f {
    let normal = normalize(in.normal.xyz);
    let across = dot(normal.xz, scene.right) / max(length(normal.xz), 0.6);
    let light = 0.6 + 0.35 * saturate(dot(normal, scene.key_direction)) + 0.3 * bump((across + 0.35) * 2.5);
    return vec4f(tone_map(in.colour.rgb * light), 1.0) * in.colour.a * (1.0 - 0.55 * across * across);
}

// The base lies in a pool of light; if it is metal, bands of the room lie across it too.
fn pool(in: Surface) -> f32 {
    let across = dot(in.world.xz, scene.right * 0.3 + scene.towards * 0.16);
    let bands = 0.55 + 1.1 * bump((across + 0.42) * 2.2) + 0.7 * bump((across - 0.55) * 3.0);
    let spot = 1.45 / (1.0 + 1.25 * dot(in.local.xy, in.local.xy));
    return mix(1.0, spot * mix(1.0, bands, saturate(in.local.z)), scene.gloss);
}

// Its grain is laid over this afterwards, since at low quality this is worked out only at the points of a grid.
fn shade_base(in: Surface, normal: vec3f, reach: vec2f) -> vec3f {
    let lit = mix(vec2f(1.0), reach, scene.shadow_depth);
    if GRAIN {
        return shade_timber(in, normal, lit, 0.0) * pool(in) * mix(0.62, 1.0, normal.y);
    }
    // The lamps keep its letters legible at night.
    let metal = shade_metal(in, normal, lit, BASE_ROUGHNESS) + in.colour.rgb * scene.lamp_light.rgb * (0.1 * lit.y);
    return select(shade_lacquer(in, normal, lit, BASE_POLISH), metal, is_metal_or_crystal(in)) * pool(in);
}

// For a colour that has left `tone_map`.
fn with_grain(colour: vec3f, in_log: vec3f) -> vec3f {
    if GRAIN {
        return colour * mix(vec3f(1.07), vec3f(0.84, 0.79, 0.76), late_wood(in_log));
    }
    return colour;
}

// rgb: the base's colour, with its shadows. a: how much of the light from all round gets here.
fn base_colour(in: Surface, normal: vec3f) -> vec4f {
    var reach = vec2f(1.0);
    if normal.y > 0.5 {
        reach = past_flying_disc(in.world.xyz);
        reach.x *= past_stacks(vec3f(in.world.x, 0.0, in.world.z));
        for (var i = 0; i < i32(scene.stack_count); i++) {
            let stack = scene.stacks[i];
            reach.y *= contact(distance(in.world.xz, stack.centre) - max(stack.foot_radius, scene.pillar_radius - 0.08));
        }
        reach = mix(vec2f(1.0), reach, saturate(normal.y * 2.0 - 1.0));
    }
    return vec4f(tone_map(shade_base(in, normal, reach * vec2f(1.0, mix(0.62, 1.0, reach.x)))), reach.y);
}

@fragment
fn base(in: Surface) -> @location(0) vec4f {
    let normal = normalize(in.normal.xyz);
    if QUALITY == LOW_QUALITY {
        return vec4f(with_grain(tone_map(shade_base(in, normal, vec2f(1.0))), in.material.xyz), 1.0);
    }
    var colour = base_colour(in, normal);
    colour = vec4f(with_grain(colour.rgb, in.material.xyz), colour.a);
    if QUALITY > MEDIUM_QUALITY {
        var image = vec4f(0.0);
        for (var i = 0; i < MIRROR_SAMPLES; i++) {
            let angle = f32(i) * GOLDEN_ANGLE;
            let offset = vec2f(0.5 * cos(angle) * scene.pixel_size.x / scene.pixel_size.y, sin(angle)) * sqrt(f32(i) / f32(MIRROR_SAMPLES - 1)) * MIRROR_BLUR;
            image += textureSampleLevel(mirror_image, mirror_sampler, in.clip.xy * scene.pixel_size + offset, 0.0);
        }
        image *= scene.mirror * ease(normal.y * 20.0 - 19.0) * mix(0.4, 1.0, colour.a) / f32(MIRROR_SAMPLES);
        colour = colour * (1.0 - image.a) + image;
    }
    // Half a step of noise hides the bands in a dark gradient.
    let grain = fract(52.98292 * fract(dot(in.clip.xy, vec2f(0.06711056, 0.00583715)))) - 0.5;
    return vec4f(colour.rgb + grain / 255.0, 1.0);
}

struct FloorPoint {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
    @location(1) in_log: vec3f,
}

// At low quality the top of the base, the largest thing in the picture, is lit at the points of a grid.
@vertex
fn floor_point(in: Lathe) -> FloorPoint {
    let corner = in.radii.x - in.radii.w + 0.004;
    let square = in.around.xy * (in.extras.xy + corner);
    let core = clamp(square, -in.extras.xy, in.extras.xy);
    let out = square - core;
    let flat = in.place.xz + core + out * max(abs(out.x), abs(out.y)) / max(length(out), 1e-5);
    let world = vec4f(flat.x, 0.0, flat.y, 1.0);
    let local = vec3f(in.around.xy, select(in.top.w, 0.0, GRAIN));
    let surface = Surface(world, world, vec4f(0.0, 1.0, 0.0, in.extras.w), in.foot, local, vec4f(0.0));
    let point = in_log(world.xyz - in.place.xyz, in.radii.x, in.extras.xy, in.material.x);
    return FloorPoint(scene.clip_from_world * world, base_colour(surface, surface.normal.xyz).rgb, point);
}

@fragment
fn floor_top(in: FloorPoint) -> @location(0) vec4f {
    return vec4f(with_grain(in.colour, in.in_log), 1.0);
}

// Flat triangles of premultiplied colour: arrows, rings, the shadow under the base, the thunderbolt.
struct Mark {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

@vertex
fn mark_corner(@location(0) world: vec3f, @location(1) colour: vec4f) -> Mark {
    return Mark(scene.clip_from_world * vec4f(world, 1.0), colour);
}

@fragment
fn mark(in: Mark) -> @location(0) vec4f {
    return in.colour;
}
struct Sculpted {
    // Within a cylinder of radius 1 and height 1.
    @location(0) point: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec3f,
    // As in `Lathe`.
    @location(3) place: vec4f,
    @location(4) rotation: vec4f,
    @location(5) radii: vec4f,
    @location(7) tint: vec4f,
}

// A monk is matt, and is lit at the corners of his mesh: by the Sun, by the lamps in front of him, and round his edge.
@vertex
fn figure(in: Sculpted) -> Mark {
    let world = in.place.xyz + rotate(in.rotation, in.point * vec3f(in.radii.x, in.place.w, in.radii.x));
    let normal = rotate(in.rotation, in.normal);
    let edge = 1.0 - saturate(dot(normal, normalize(scene.eye - world)));
    let sunlit = saturate(dot(normal, scene.key_direction) * 0.8 + 0.2);
    let lamps = normalize(vec3f(scene.towards.x - 0.9 * scene.right.x, 0.5, scene.towards.y - 0.9 * scene.right.y));
    let lamplit = saturate(dot(normal, lamps) * 0.8 + 0.2);
    let light = scene.sky_light.rgb * (0.55 + 0.25 * normal.y) + scene.key_light.rgb * sunlit * 0.8 + scene.lamp_light.rgb * lamplit * 0.5;
    let sheen = scene.key_light.rgb * edge * edge * edge * sunlit * 0.35 * sqrt(in.colour);
    return Mark(scene.clip_from_world * vec4f(world, 1.0), vec4f(tone_map(in.colour * in.tint.rgb * light + sheen), 1.0));
}
