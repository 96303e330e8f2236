//! The render pipelines, each made when it is first used.

use std::collections::HashMap;

use wgpu::*;

use super::lathe::Vertex;
use super::shaders::{Backing, ShaderFile};
use super::targets::{COLOUR, DEPTH, EXPOSURE, OWN_RESOLVE, SAMPLES};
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
    Metal,
    Thin,
    Crystal,
    Mirrored,
    Base,
    /// The top of the base, lit at the points of a grid.
    Floor,
    Figure,
    Ghost,
    Mark,
    Scenery(SceneryPart, Edges),
    Glow,
    Compose {
        format: TextureFormat,
        /// An index into [`COMPOSE_ENTRY_POINTS`].
        layers: usize,
        backing: Backing,
        is_mean: bool,
    },
    /// Adds a picture to the sum of a frame's samples.
    Expose(Backing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SceneryPart {
    /// The opaque triangles.
    Set,
    /// The translucent triangles.
    Lights,
    /// The background above the tips of the spires.
    Sky,
    /// The far bank and its mirror image.
    Land,
    /// The background from there down.
    River,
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
    /// Whether the solids are timber. A software adapter would pay for the grain even where a branch left it out.
    pub has_grain: bool,
    /// The same for the stars and the far ages, which a day of the present has no need of.
    pub is_day: bool,
    /// That of the last frame.
    backing: Backing,
    modules: HashMap<(ShaderFile, Quality), ShaderModule>,
    made: HashMap<(Program, ShaderFile, Quality), RenderPipeline>,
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
            has_grain: false,
            is_day: false,
            backing: Backing::default(),
            modules: HashMap::new(),
            made: HashMap::new(),
        }
    }

    /// Lets go of what only an earlier theme needed. A software adapter holds about 2 MB for each pipeline, and makes
    /// one again quickly. A GPU's driver or a browser holds little, and may be slow.
    pub fn release_those_of_other_themes(&mut self, device: &Device, backing: Backing) {
        let has_changed = std::mem::replace(&mut self.backing, backing) != backing;
        if has_changed && cfg!(not(target_arch = "wasm32")) && device.adapter_info().device_type == DeviceType::Cpu {
            self.made.retain(|(_, file, _), _| matches!(file, ShaderFile::Stage | ShaderFile::Samples));
        }
    }

    pub fn get(&mut self, device: &Device, program: Program, quality: Quality) -> RenderPipeline {
        let file = match program.shader_file() {
            ShaderFile::Stage if self.has_grain && program.draws_solids() => ShaderFile::GrainedStage,
            ShaderFile::Sky { .. } => ShaderFile::Sky { is_day: self.is_day },
            file => file,
        };
        if !self.made.contains_key(&(program, file, quality)) {
            let pipeline = self.make(device, program, file, quality);
            self.made.insert((program, file, quality), pipeline);
        }
        self.made[&(program, file, quality)].clone()
    }

    fn make(&mut self, device: &Device, program: Program, file: ShaderFile, quality: Quality) -> RenderPipeline {
        let groups = self.bind_group_layouts(program);
        let layout = PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() };
        let layout = device.create_pipeline_layout(&layout);
        let module = self.modules.entry((file, quality)).or_insert_with(|| {
            let source = ShaderSource::Wgsl(file.source(quality).into());
            device.create_shader_module(ShaderModuleDescriptor { label: None, source })
        });
        let (vertex, fragment) = program.entry_points();
        let buffers = program.vertex_buffers();
        device.create_render_pipeline(&RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: Some(FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(program.colour_target())],
            }),
            primitive: PrimitiveState { cull_mode: program.cull_mode(), ..Default::default() },
            depth_stencil: program.depth_stencil(),
            multisample: MultisampleState { count: program.sample_count(), ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }

    fn bind_group_layouts(&self, program: Program) -> Vec<Option<&BindGroupLayout>> {
        match program {
            Program::Wipe | Program::Erase(_) => Vec::new(),
            Program::Resolve => vec![self.samples.as_ref()],
            Program::Solid
            | Program::Metal
            | Program::Thin
            | Program::Crystal
            | Program::Mirrored
            | Program::Floor
            | Program::Figure
            | Program::Ghost
            | Program::Mark
            | Program::Scenery(..) => vec![Some(&self.scene)],
            Program::Base => vec![Some(&self.scene), Some(&self.mirror)],
            Program::Glow => vec![Some(&self.stage)],
            Program::Compose { .. } | Program::Expose(_) => vec![Some(&self.stage), Some(&self.layers)],
        }
    }
}

/// The fragment shader for each set of layers that a tile can have, in the order of `Tiles::to_compose`.
const COMPOSE_ENTRY_POINTS: [&str; 4] = ["bare", "with_stage", "with_overlay", "with_both"];

impl Program {
    fn shader_file(self) -> ShaderFile {
        match self {
            Self::Wipe | Self::Resolve | Self::Erase(_) => ShaderFile::Samples,
            Self::Glow => ShaderFile::Compose { backing: Backing::Plain, is_mean: false },
            Self::Expose(backing) => ShaderFile::Compose { backing, is_mean: false },
            Self::Compose { backing, is_mean, .. } => ShaderFile::Compose { backing, is_mean },
            Self::Scenery(SceneryPart::Sky | SceneryPart::Land | SceneryPart::River, _) => {
                ShaderFile::Sky { is_day: false }
            }
            _ => ShaderFile::Stage,
        }
    }

    /// The names of the vertex shader and of the fragment shader.
    fn entry_points(self) -> (&'static str, &'static str) {
        match self {
            Self::Wipe | Self::Erase(_) => ("cover", "wipe"),
            Self::Resolve => ("cover", "resolve"),
            Self::Solid => ("lathe", "solid"),
            Self::Metal => ("lathe", "metal_solid"),
            Self::Thin => ("thin_disc", "mark"),
            Self::Crystal => ("lathe", "crystal"),
            Self::Mirrored => ("lathe_mirrored", "mirrored"),
            Self::Base => ("lathe", "base"),
            Self::Floor => ("floor_point", "floor_top"),
            Self::Figure => ("figure", "mark"),
            Self::Ghost => ("lathe", "ghost"),
            Self::Mark | Self::Scenery(SceneryPart::Set | SceneryPart::Lights, _) => ("mark_corner", "mark"),
            Self::Scenery(SceneryPart::Sky, _) => ("cover", "sky"),
            Self::Scenery(SceneryPart::Land, _) => ("cover", "land"),
            Self::Scenery(SceneryPart::River, _) => ("cover", "river"),
            Self::Expose(_) => ("cover", "expose"),
            Self::Glow => ("tile", "glow"),
            Self::Compose { layers, .. } => ("tile", COMPOSE_ENTRY_POINTS[layers]),
        }
    }

    fn vertex_buffers(self) -> Vec<VertexBufferLayout<'static>> {
        const SHAPE: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x2];
        const SOLID: [VertexAttribute; 7] = vertex_attr_array![
            3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4
        ];
        const SCULPTED: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3];
        const CORNER: [VertexAttribute; 2] = vertex_attr_array![0 => Float32x3, 1 => Float32x4];
        const TILE: [VertexAttribute; 1] = vertex_attr_array![0 => Float32x4];
        match self {
            Self::Solid
            | Self::Metal
            | Self::Thin
            | Self::Crystal
            | Self::Mirrored
            | Self::Base
            | Self::Floor
            | Self::Ghost => vec![
                buffer_of::<Vertex>(VertexStepMode::Vertex, &SHAPE),
                buffer_of::<Instance>(VertexStepMode::Instance, &SOLID),
            ],
            Self::Figure => vec![
                buffer_of::<Vertex>(VertexStepMode::Vertex, &SCULPTED),
                buffer_of::<Instance>(VertexStepMode::Instance, &SOLID),
            ],
            Self::Mark | Self::Scenery(SceneryPart::Set | SceneryPart::Lights, _) => {
                vec![buffer_of::<MarkVertex>(VertexStepMode::Vertex, &CORNER)]
            }
            Self::Glow | Self::Compose { .. } => vec![buffer_of::<[f32; 4]>(VertexStepMode::Instance, &TILE)],
            Self::Wipe
            | Self::Erase(_)
            | Self::Resolve
            | Self::Expose(_)
            | Self::Scenery(SceneryPart::Sky | SceneryPart::Land | SceneryPart::River, _) => Vec::new(),
        }
    }

    fn draws_solids(self) -> bool {
        matches!(self, Self::Solid | Self::Thin | Self::Mirrored | Self::Base | Self::Floor)
    }

    fn is_translucent(self) -> bool {
        matches!(self, Self::Ghost | Self::Mark | Self::Scenery(SceneryPart::Lights, _))
    }

    fn has_hard_edges(self) -> bool {
        matches!(self, Self::Scenery(_, Edges::Hard))
    }

    fn has_depth(self) -> bool {
        self.shader_file() == ShaderFile::Stage || self == Self::Wipe || self.has_hard_edges()
    }

    fn sample_count(self) -> u32 {
        if self.has_depth() && !self.has_hard_edges() { SAMPLES } else { 1 }
    }

    fn colour_target(self) -> ColorTargetState {
        let format = match self {
            Self::Compose { format, .. } | Self::Erase(format) => format,
            Self::Expose(_) => EXPOSURE,
            _ => COLOUR,
        };
        let under = BlendComponent {
            src_factor: BlendFactor::OneMinusDstAlpha,
            dst_factor: BlendFactor::One,
            operation: BlendOperation::Add,
        };
        let sum = BlendComponent { src_factor: BlendFactor::One, ..under };
        let blend = match self {
            Self::Expose(_) => Some(BlendState { color: sum, alpha: sum }),
            Self::Scenery(SceneryPart::Sky | SceneryPart::Land | SceneryPart::River, Edges::Smooth) => {
                Some(BlendState { color: under, alpha: under })
            }
            _ => self.is_translucent().then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        };
        ColorTargetState { format, blend, write_mask: ColorWrites::ALL }
    }

    fn cull_mode(self) -> Option<Face> {
        match self {
            Self::Solid | Self::Metal | Self::Thin | Self::Crystal | Self::Base | Self::Figure | Self::Ghost => {
                Some(Face::Back)
            }
            Self::Mirrored => Some(Face::Front),
            _ => None,
        }
    }

    fn depth_stencil(self) -> Option<DepthStencilState> {
        let compare = if self == Self::Wipe { CompareFunction::Always } else { CompareFunction::Less };
        self.has_depth().then(|| DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(!self.is_translucent()),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: Default::default(),
        })
    }
}

/// The layout of a vertex buffer that holds values of the type `T`.
fn buffer_of<T>(step_mode: VertexStepMode, attributes: &'static [VertexAttribute]) -> VertexBufferLayout<'static> {
    VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes }
}
