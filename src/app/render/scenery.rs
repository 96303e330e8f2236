//! Draws the set and the sky into a texture of their own, which lasts until either changes.

use bevy::prelude::*;
use wgpu::{BufferUsages, RenderPass};

use super::frame::DrawnScenery;
use super::gpu::{Gpu, confine, cover};
use super::pipelines::{Edges, Program, SceneryPart};
use super::shaders::SKYLINE_HEIGHT;
use super::targets::{TargetSettings, Targets};
use super::uniforms::SceneUniform;

impl DrawnScenery {
    pub fn draw(&self, gpu: &mut Gpu, targets: &Targets, encoder: &mut wgpu::CommandEncoder) {
        let device = gpu.device.clone();
        let TargetSettings { size, quality, .. } = targets.made_for;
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
        let distance = self.sky_and_land(size).into_iter().filter(|(_, rect)| !rect.is_empty());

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

    /// The picture, split above the skyline. A software adapter pays for a branch that is not taken, so the stars and
    /// the spires have a program each.
    fn sky_and_land(&self, size: UVec2) -> [(SceneryPart, URect); 2] {
        let split = ((self.panorama.horizon.y - SKYLINE_HEIGHT / self.panorama.pixel) as u32).min(size.y);
        [(SceneryPart::Sky, URect::new(0, 0, size.x, split)), (SceneryPart::Land, URect::new(0, split, size.x, size.y))]
    }
}
