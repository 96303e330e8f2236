
// What the solids are made of: lacquer, metal, crystal and timber. This text follows `stage.wgsl`.

// A rough surface spreads the lights that it reflects. 0 is a mirror.
const POLISHED = 0.0;
const BASE_ROUGHNESS = 0.5;

// How much of the lights a lacquered base reflects, where a disc reflects 1.
const BASE_POLISH = 0.3;

const RINGS_IN_UNIT = 19.0;
const MEAN_GRAIN = 0.34;
const NEEDLE_FACETS = 8.0;
const TURN = 6.2831853;

// The lights that are seen in a direction: a large soft key light, and an upright lamp on either side.
fn lights(direction: vec3f, sharpness: f32) -> vec3f {
    let across = dot(direction.xz, scene.right);
    let towards = dot(direction.xz, scene.towards);
    let key = 3.2 * sharpness * ease((dot(direction, scene.key_direction) - 0.84) * 4.2 * sharpness + 0.5);
    let left = 1.7 * bump((across + 0.66) * 3.4 * sharpness) * saturate(towards * 2.0 + 0.2);
    let right = 1.1 * bump((across - 0.9) * 6.0 * sharpness);
    return scene.key_light.rgb * key + scene.lamp_light.rgb * ((left + right) * sharpness);
}

// All that is seen in a direction: those lights, the ground, and the sky with its bright horizon.
fn surroundings(direction: vec3f, roughness: f32) -> vec3f {
    let across = dot(direction.xz, scene.right);
    let away = -dot(direction.xz, scene.towards);
    let sharpness = 1.0 - roughness;
    let dome = mix(scene.ground_light.rgb, scene.sky_light.rgb, ease(direction.y * 3.0 * sharpness + 0.45));
    let horizon = 1.0 + 0.6 * bump((direction.y - 0.1) * 4.0);
    let behind = 0.55 * bump((direction.y - 0.3) * 2.2) * bump((across + 0.25) * 1.5) * saturate(away);
    // The sky is brightest under the key light. If that stands behind the tower, it gilds the tower's edge.
    let under_key = saturate(dot(direction.xz, scene.key_direction.xz) * 1.6 - 0.3) * sharpness * sharpness;
    let glow = 2.6 * under_key * under_key * saturate(away * 2.0) * saturate(0.8 - 2.5 * direction.y);
    return dome * horizon + scene.key_light.rgb * (behind + glow) + lights(direction, sharpness);
}

fn diffuse_light(normal: vec3f, lit: vec2f) -> f32 {
    let key = saturate(dot(normal, scene.key_direction) * 0.85 + 0.15) * scene.key_strength * lit.x;
    return (scene.ambient * (0.78 + 0.22 * normal.y) + key) * lit.y;
}

// `lit` is the key light and the light from all round that get here.
fn shade_lacquer(in: Surface, normal: vec3f, lit: vec2f, polish: f32) -> vec3f {
    let view = normalize(scene.eye - in.world.xyz);
    let facing = saturate(dot(normal, view));
    let mirrored = 2.0 * facing * normal - view;
    let seen = lights(mirrored, 1.0) + scene.sky_light.rgb * saturate(mirrored.y + 0.75);
    let edge = (1.0 - facing) * (1.0 - facing);
    let sheen = lit.y * scene.gloss * polish * (0.04 + 0.16 * edge * edge);
    return in.colour.rgb * (diffuse_light(normal, lit) + in.normal.w) + seen * sheen;
}

fn shade_metal(in: Surface, normal: vec3f, lit: vec2f, roughness: f32) -> vec3f {
    let mirrored = reflect(normalize(in.world.xyz - scene.eye), normal);
    let seen = surroundings(mirrored, roughness) * lit.y;
    // A pillar that is seen from above shows the disc that it stands in, up to where the ray clears that disc's rim.
    let above = in.world.y - in.material.w;
    let on_disc = saturate((1.15 - above / max(-mirrored.y, 0.05)) * 1.3) * sign(in.material.w);
    // Metal deepens in its own shade and pales in a highlight, and keeps some of its colour in any light.
    let gleam = seen * (0.32 + 0.48 * lit.x) + diffuse_light(normal, lit) * 0.3;
    let colour = mix(in.colour.rgb * in.colour.rgb, in.colour.rgb, saturate(0.45 + gleam.g));
    let own = colour * mix(gleam, gleam.ggg * 1.1, 0.55);
    return mix(own, in.material.rgb * 0.4 + own * own * 0.7, 0.9 * on_disc) + in.colour.rgb * in.normal.w;
}

// A cut stone. Each long facet is a flat mirror, and through it are seen the far ones, which cross it in slanting kites:
// some dark, some white, and a few in the colours of the spectrum.
fn crystal_colour(in: Surface, normal: vec3f) -> vec3f {
    let view = normalize(scene.eye - in.world.xyz);
    let round = atan2(in.local.y, in.local.x) / TURN * NEEDLE_FACETS;
    let bearing = (floor(round) + 0.5) * TURN / NEEDLE_FACETS;
    let facet = normalize(vec3f(cos(bearing), normal.y + 0.1, sin(bearing)));
    let outside = surroundings(reflect(-view, facet), POLISHED);

    let slant = select(fract(round), 1.0 - fract(round), fract(round * 0.5) < 0.5);
    let height = in.world.y * 2.1 + slant;
    let other = in.world.y * 2.1 - slant;
    let kite = floor(height) * 1.9 + floor(other) * 3.7 + floor(round) * 1.3;
    // It changes with the angle of view, so the stone glitters as the camera goes round.
    let angle = kite + 3.0 * dot(view, facet);
    let bright = 0.5 + 0.5 * sin(angle);
    let inside = mix(scene.sky_light.rgb * vec3f(0.45, 0.6, 1.0), vec3f(0.95, 1.0, 1.08), bright * bright);
    let fire = 1.0 + 0.5 * bump(sin(angle * 0.5 + 1.0) * 2.2) * cos(angle * 3.0 + vec3f(0.0, 2.1, 4.2));
    return in.colour.rgb * (0.08 + 0.2 * outside + 1.0 * inside * fire + in.normal.w);
}

// Where a point of a solid lay in its log, whose axis is x. Each piece is sawn from another place, and lies another way round.
fn in_log(local: vec3f, radius: f32, stretch: vec2f, piece: f32) -> vec3f {
    let chance = fract((piece + 1.0) * vec3f(0.618, 0.381, 0.755));
    if stretch.x > 0.0 {
        return vec3f(local.x * 0.6, local.y * 1.5 + 0.9 + 0.035 * local.x, local.z * 0.9 - 0.35);
    }
    if radius < 0.1 {
        return vec3f(local.y + piece * 3.0, local.x * 2.0 + 0.8 + 0.03 * local.y, local.z * 2.0 + chance.x);
    }
    let along = vec2f(cos(2.4 * piece + 0.5), sin(2.4 * piece + 0.5));
    let x = dot(local.xz, along);
    let z = dot(local.xz, vec2f(-along.y, along.x));
    return vec3f(x + piece * 5.0, local.y + 0.45 + 0.6 * chance.y + 0.1 * x, z + 1.3 * (chance.z - 0.5));
}

// A triangle wave from -1 to 1, rounded off. It is cheaper than a sine.
fn wave(x: vec3f) -> vec3f {
    let t = abs(2.0 * fract(x) - 1.0);
    return 2.0 * t * t * (3.0 - 2.0 * t) - 1.0;
}

// How dark the wood is, from 0 to 1: each year's ring begins pale and ends dark, and no two years are alike.
fn late_wood(point: vec3f) -> f32 {
    let sway = wave(vec3f(0.23, 0.61, 0.13) * point.x + vec3f(0.31, 0.9, 1.7) * point.z + 0.4 * point.y);
    let radius = length(point.yz) + dot(sway, vec3f(0.03, 0.008, 0.012));
    let years = wave(vec3f(1.3, 2.9, 0.7) * radius);
    let ring = RINGS_IN_UNIT * radius + 0.4 * years.x + 0.16 * years.y;
    let season = fract(ring);
    // Rings that are closer than two pixels would shimmer, so they fade into their mean.
    let blur = fwidth(ring);
    let late = ease((season - 0.42) * 2.9) * ease((1.0 - season) / max(blur, 0.3));
    var dark = mix(late * (0.8 + 0.25 * years.y), MEAN_GRAIN, saturate(blur * 2.6 - 0.3)) + 0.13 * years.z;
    if QUALITY > LOW_QUALITY {
        let pores = wave(vec3f(47.0, 71.0, 29.0) * point.z + vec3f(59.0, -37.0, 83.0) * point.y + vec3f(0.7, -1.1, 1.3) * point.x + sway);
        dark += 0.3 * pores.x * pores.y * (1.0 + pores.z) * saturate(1.0 - blur * 11.0);
    }
    return saturate(dark + 0.08);
}

// A stain is deeper in the late wood, and oil gives a broad, soft sheen, which is strongest at a glancing angle.
fn shade_timber(in: Surface, normal: vec3f, lit: vec2f, dark: f32) -> vec3f {
    let pale = mix(in.colour.rgb, vec3f(0.62, 0.4, 0.2), 0.07);
    let stained = pale * mix(vec3f(1.0), 0.42 + 0.3 * in.colour.rgb, dark);
    let view = normalize(scene.eye - in.world.xyz);
    let sunlit = saturate(dot(normal, scene.key_direction) * 0.9 + 0.1) * lit.x;
    let around = mix(scene.ground_light.rgb * 0.55, scene.sky_light.rgb * 1.05, normal.y * 0.5 + 0.5);
    // The room behind the viewer fills in what faces away from the window.
    let fill = scene.lamp_light.rgb * saturate(dot(normal.xz, scene.towards)) * 0.4;
    let light = (around + fill + scene.key_light.rgb * sunlit * scene.key_strength * 1.3) * lit.y;

    let halfway = saturate(dot(normal, normalize(view + scene.key_direction)));
    let spot = bump((1.0 - halfway) * 11.0) * 0.13 + bump((1.0 - halfway) * 45.0) * 0.12;
    let edge = 1.0 - saturate(dot(normal, view));
    let glancing = edge * edge * edge * saturate(normal.y + 0.2) * 0.2;
    let sheen = (scene.key_light.rgb * spot * lit.x + scene.sky_light.rgb * glancing) * lit.y * (1.0 - 0.55 * dark);
    return stained * light + sheen + in.colour.rgb * in.normal.w;
}
