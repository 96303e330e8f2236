//! Draws the set and the sky into a texture of their own, which lasts until either changes.

use bevy::prelude::*;
use wgpu::{BufferUsages, CommandEncoder, RenderPass};

use super::frame::{DrawnScenery, FrameData};
use super::gpu::{Gpu, confine, cover};
use super::pipelines::{Edges, Program, SceneryPart};
use super::shaders::SKYLINE_HEIGHT;
use super::software::damage;
use super::targets::{TargetSettings, Targets};
use super::uniforms::SceneUniform;
use crate::app::shared::Sky;

/// Makes sure that these pixels of the texture hold the frame's scenery, if it has any.
pub(super) fn draw(gpu: &mut Gpu, targets: &Targets, encoder: &mut CommandEncoder, frame: &FrameData, area: URect) {
    let Some(scenery) = &frame.scenery else { return };
    let is_held =
        gpu.held_scenery.as_ref().is_some_and(|(held, pixels)| held == scenery && pixels.union(area) == *pixels);
    if !is_held {
        scenery.draw(gpu, targets, encoder, area, damage::with_margin(frame, area));
        gpu.held_scenery = Some((scenery.clone(), area));
        gpu.redrawn.push(area);
    }
}

impl DrawnScenery {
    fn draw(&self, gpu: &mut Gpu, targets: &Targets, encoder: &mut CommandEncoder, area: URect, with_margin: URect) {
        let Sky { stars, galaxy, standing_sun, nebula, band, water, .. } = self.panorama.sky;
        gpu.pipelines.is_day = [stars, galaxy, standing_sun, nebula, band] == [0.0; 5] && water == 1.0;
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
        let distance = self.distance(size).map(|(part, rect)| (part, rect.intersect(area)));
        let distance = distance.into_iter().filter(|(_, rect)| !rect.is_empty());

        if self.edges == Edges::Smooth {
            let mut pass = targets.scene_pass(encoder, true);
            confine(&mut pass, with_margin);
            draw_triangles(gpu, &mut pass, SceneryPart::Set);
            draw_triangles(gpu, &mut pass, SceneryPart::Lights);
            drop(pass);
            gpu.resolve(targets, encoder, &targets.scenery, &[area]);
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
            confine(&mut pass, area);
            draw_triangles(gpu, &mut pass, SceneryPart::Lights);
        }
    }

    /// The picture, split above the skyline and below its mirror image. A software adapter pays for a branch that is not
    /// taken, so the stars, the spires and the open water have a program each.
    fn distance(&self, size: UVec2) -> [(SceneryPart, URect); 3] {
        let row_at = |height: f32| ((self.panorama.horizon.y - height / self.panorama.pixel) as u32).min(size.y);
        let [above, below] = [SKYLINE_HEIGHT, -SKYLINE_HEIGHT].map(row_at);
        [
            (SceneryPart::Sky, URect::new(0, 0, size.x, above)),
            (SceneryPart::Land, URect::new(0, above, size.x, below)),
            (SceneryPart::River, URect::new(0, below, size.x, size.y)),
        ]
    }
}
