//! The render pipelines, each made when it is first used.

use std::collections::HashMap;

use wgpu::*;

use super::lathe::Vertex;
use super::shaders::ShaderFile;
use super::targets::{COLOUR, DEPTH, OWN_RESOLVE, SAMPLES};
use super::uniforms::Instance;
use crate::app::shared::MarkVertex;
use crate::scenario::Quality;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Program {
    /// Clears the part that is about to be redrawn.
    Wipe,
    Resolve,
    /// Clears a part of the overlay, which has this format.
    Erase(TextureFormat),
    Solid,
    Mirrored,
    Base,
    /// The top of the base, lit at the points of a grid.
    Floor,
    Ghost,
    Mark,
    Scenery(SceneryPart, Edges),
    Glow,
    Compose {
        format: TextureFormat,
        layers: usize,
        has_scenery: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SceneryPart {
    /// The opaque triangles, and the translucent ones.
    Set,
    Lights,
    /// What is seen between them above the spires, and from there down.
    Sky,
    Land,
}

/// Smooth edges are multisampled. Hard ones let the depth test leave out the sky that is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Edges {
    Smooth,
    Hard,
}

pub(super) struct Pipelines {
    pub scene: BindGroupLayout,
    pub mirror: BindGroupLayout,
    pub samples: Option<BindGroupLayout>,
    pub stage: BindGroupLayout,
    pub layers: BindGroupLayout,
    modules: HashMap<(ShaderFile, Quality), ShaderModule>,
    made: HashMap<(Program, Quality), RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &Device) -> Self {
        let uniform =
            BindingType::Buffer { ty: BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };
        let sample_type = TextureSampleType::Float { filterable: true };
        let texture =
            BindingType::Texture { sample_type, view_dimension: TextureViewDimension::D2, multisampled: false };
        let sample_type = TextureSampleType::Float { filterable: false };
        let samples =
            BindingType::Texture { sample_type, view_dimension: TextureViewDimension::D2, multisampled: true };
        let sampler = BindingType::Sampler(SamplerBindingType::Filtering);
        let layout = |types: &[BindingType]| {
            let entry = |(binding, &ty)| BindGroupLayoutEntry {
                binding,
                visibility: ShaderStages::VERTEX_FRAGMENT,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device.create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        Self {
            scene: layout(&[uniform]),
            mirror: layout(&[texture, sampler]),
            samples: OWN_RESOLVE.then(|| layout(&[samples])),
            stage: layout(&[uniform, texture, sampler]),
            layers: layout(&[texture, texture, texture]),
            modules: HashMap::new(),
            made: HashMap::new(),
        }
    }

    pub fn get(&mut self, device: &Device, program: Program, quality: Quality) -> RenderPipeline {
        if !self.made.contains_key(&(program, quality)) {
            let pipeline = self.make(device, program, quality);
            self.made.insert((program, quality), pipeline);
        }
        self.made[&(program, quality)].clone()
    }

    fn make(&mut self, device: &Device, program: Program, quality: Quality) -> RenderPipeline {
        let file = match program {
            Program::Wipe | Program::Resolve | Program::Erase(_) => ShaderFile::Samples,
            Program::Glow => ShaderFile::Compose { has_scenery: false },
            Program::Compose { has_scenery, .. } => ShaderFile::Compose { has_scenery },
            Program::Scenery(SceneryPart::Sky | SceneryPart::Land, _) => ShaderFile::Sky,
            _ => ShaderFile::Stage,
        };
        let is_hard = matches!(program, Program::Scenery(_, Edges::Hard));
        let has_depth = file == ShaderFile::Stage || program == Program::Wipe || is_hard;
        let module = self.modules.entry((file, quality)).or_insert_with(|| {
            let source = ShaderSource::Wgsl(file.source(quality).into());
            device.create_shader_module(ShaderModuleDescriptor { label: None, source })
        });
        let buffer = |stride: usize, step_mode, attributes| VertexBufferLayout {
            array_stride: stride as u64,
            step_mode,
            attributes,
        };
        const SHAPE: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x2];
        const SOLID: [VertexAttribute; 6] = vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4];
        const CORNER: [VertexAttribute; 2] = vertex_attr_array![0 => Float32x3, 1 => Float32x4];
        let lathe = [
            buffer(size_of::<Vertex>(), VertexStepMode::Vertex, &SHAPE[..]),
            buffer(size_of::<Instance>(), VertexStepMode::Instance, &SOLID),
        ];
        let corners = [buffer(size_of::<MarkVertex>(), VertexStepMode::Vertex, &CORNER)];

        const TILE: [VertexAttribute; 1] = vertex_attr_array![0 => Float32x4];
        let tiles = [buffer(size_of::<[f32; 4]>(), VertexStepMode::Instance, &TILE)];

        let scene = Some(&self.scene);
        let stage = Some(&self.stage);
        let (vertex, fragment, buffers, groups): (_, _, &[_], &[_]) = match program {
            Program::Wipe | Program::Erase(_) => ("cover", "wipe", &[], &[]),
            Program::Resolve => ("cover", "resolve", &[], &[self.samples.as_ref()]),
            Program::Solid => ("lathe", "solid", &lathe, &[scene]),
            Program::Mirrored => ("lathe_mirrored", "mirrored", &lathe, &[scene]),
            Program::Base => ("lathe", "base", &lathe, &[scene, Some(&self.mirror)]),
            Program::Floor => ("floor_point", "mark", &lathe, &[scene]),
            Program::Ghost => ("lathe", "ghost", &lathe, &[scene]),
            Program::Mark | Program::Scenery(SceneryPart::Set | SceneryPart::Lights, _) => {
                ("mark_corner", "mark", &corners, &[scene])
            }
            Program::Scenery(SceneryPart::Sky, _) => ("cover", "sky", &[], &[scene]),
            Program::Scenery(SceneryPart::Land, _) => ("cover", "land", &[], &[scene]),
            Program::Glow => ("tile", "glow", &tiles, &[stage]),
            Program::Compose { layers, .. } => (
                "tile",
                ["bare", "with_stage", "with_overlay", "with_both"][layers],
                &tiles,
                &[stage, Some(&self.layers)],
            ),
        };
        let is_translucent =
            matches!(program, Program::Ghost | Program::Mark | Program::Scenery(SceneryPart::Lights, _));
        let under = BlendComponent {
            src_factor: BlendFactor::OneMinusDstAlpha,
            dst_factor: BlendFactor::One,
            operation: BlendOperation::Add,
        };
        let blend = match program {
            Program::Scenery(SceneryPart::Sky | SceneryPart::Land, Edges::Smooth) => {
                Some(BlendState { color: under, alpha: under })
            }
            _ => is_translucent.then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        };
        let target = ColorTargetState {
            format: if let Program::Compose { format, .. } | Program::Erase(format) = program {
                format
            } else {
                COLOUR
            },
            blend,
            write_mask: ColorWrites::ALL,
        };
        let cull_mode = match program {
            Program::Solid | Program::Base | Program::Ghost => Some(Face::Back),
            Program::Mirrored => Some(Face::Front),
            _ => None,
        };
        let layout = PipelineLayoutDescriptor { bind_group_layouts: groups, ..Default::default() };
        device.create_render_pipeline(&RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: VertexState { module, entry_point: Some(vertex), compilation_options: Default::default(), buffers },
            fragment: Some(FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: PrimitiveState { cull_mode, ..Default::default() },
            depth_stencil: has_depth.then(|| DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(!is_translucent),
                depth_compare: Some(if program == Program::Wipe {
                    CompareFunction::Always
                } else {
                    CompareFunction::Less
                }),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: MultisampleState {
                count: if has_depth && !is_hard { SAMPLES } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
