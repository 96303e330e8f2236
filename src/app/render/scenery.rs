//! Draws the set and the sky into a texture of their own, which lasts until either changes.

use std::sync::Arc;

use bevy::prelude::*;
use wgpu::{BufferUsages, RenderPass};

use super::gpu::{Gpu, confine, cover};
use super::pipelines::{Edges, Program, SceneryPart};
use super::shaders::SKYLINE_HEIGHT;
use super::targets::Targets;
use super::uniforms::{PanoramaUniform, SceneUniform};
use crate::app::shared::{Scenery, Set};
use crate::geometry::CameraView;
use crate::scenario::Quality;

#[derive(Clone)]
pub(super) struct DrawnScenery {
    panorama: PanoramaUniform,
    clip_from_world: Mat4,
    set: Arc<Set>,
    edges: Edges,
}

impl PartialEq for DrawnScenery {
    fn eq(&self, other: &Self) -> bool {
        (self.panorama, self.clip_from_world, self.edges) == (other.panorama, other.clip_from_world, other.edges)
            && Arc::ptr_eq(&self.set, &other.set)
    }
}

impl DrawnScenery {
    pub fn new(scenery: &Scenery, view: &CameraView, quality: Quality, pixels: Vec2) -> Self {
        let per_point = pixels / view.screen.max(Vec2::ONE);
        let seen = |point: Vec4| {
            let clip = view.clip_from_world * point;
            ((clip.xy() * Vec2::new(0.5, -0.5) + 0.5 * clip.w) * pixels).extend(clip.w)
        };
        let pixel_from_ground =
            Mat3::from_cols(seen(Vec4::X), seen(Vec4::Z), seen(Vec4::W + Vec4::Y * scenery.water_level));
        let Mat3 { x_axis, y_axis, z_axis } = pixel_from_ground.inverse();
        let panorama = PanoramaUniform {
            sky: scenery.sky,
            ground_from_pixel: [x_axis, y_axis, z_axis].map(|column| column.extend(0.0)),
            horizon: scenery.horizon * per_point,
            pixel: 1.0 / (scenery.sky_scale * per_point.y),
            heading: scenery.heading,
            facing: Vec2::from_angle(scenery.heading),
            padding: Vec2::ZERO,
        };
        // On a software adapter, multisampling the whole picture for every frame would halve the frame rate.
        let edges = if scenery.is_turning && quality == Quality::Low { Edges::Hard } else { Edges::Smooth };
        Self { panorama, clip_from_world: view.clip_from_world, set: scenery.set.clone(), edges }
    }

    pub fn draw(&self, gpu: &mut Gpu, targets: &Targets, encoder: &mut wgpu::CommandEncoder) {
        let (device, (size, quality, _)) = (gpu.device.clone(), targets.made_for);
        let mut uniform = |name, bytes: &[u8]| {
            let buffer = gpu.upload(name, BufferUsages::UNIFORM, bytes);
            gpu.bind(&gpu.pipelines.scene, &[buffer.as_entire_binding()])
        };
        let camera = SceneUniform { clip_from_world: self.clip_from_world, ..default() };
        let camera = uniform("set camera", bytemuck::bytes_of(&camera));
        let panorama = uniform("panorama", bytemuck::bytes_of(&self.panorama));

        let pipeline = |gpu: &mut Gpu, part| gpu.pipelines.get(&device, Program::Scenery(part, self.edges), quality);
        let draw_triangles = |gpu: &mut Gpu, pass: &mut RenderPass, part| {
            let (name, vertices) = match part {
                SceneryPart::Lights => ("lights", &self.set.translucent),
                _ => ("set", &self.set.opaque),
            };
            pass.set_pipeline(&pipeline(gpu, part));
            pass.set_bind_group(0, &camera, &[]);
            pass.set_vertex_buffer(0, gpu.upload(name, BufferUsages::VERTEX, bytemuck::cast_slice(vertices)).slice(..));
            pass.draw(0..vertices.len() as u32, 0..1);
        };
        let whole = URect::from_corners(UVec2::ZERO, size);
        // A software adapter pays for a branch that is not taken, so the stars and the spires have a program each.
        let split = ((self.panorama.horizon.y - SKYLINE_HEIGHT / self.panorama.pixel) as u32).min(size.y);
        let distance = [
            (SceneryPart::Sky, URect::new(0, 0, size.x, split)),
            (SceneryPart::Land, URect::new(0, split, size.x, size.y)),
        ];
        let distance = distance.into_iter().filter(|(_, rect)| !rect.is_empty());

        if self.edges == Edges::Smooth {
            let mut pass = targets.scene_pass(encoder, true);
            draw_triangles(gpu, &mut pass, SceneryPart::Set);
            draw_triangles(gpu, &mut pass, SceneryPart::Lights);
            drop(pass);
            gpu.resolve(targets, encoder, &targets.scenery, &[whole]);
            for (part, rect) in distance {
                cover(encoder, &targets.scenery, &pipeline(gpu, part), Some(&panorama), &[rect]);
            }
        } else {
            let mut pass = targets.hard_scenery_pass(encoder);
            draw_triangles(gpu, &mut pass, SceneryPart::Set);
            pass.set_bind_group(0, &panorama, &[]);
            for (part, rect) in distance {
                pass.set_pipeline(&pipeline(gpu, part));
                confine(&mut pass, rect);
                pass.draw(0..3, 0..1);
            }
            confine(&mut pass, whole);
            draw_triangles(gpu, &mut pass, SceneryPart::Lights);
        }
        gpu.redrawn.push(whole);
    }
}
