//! The shaders' text, with the constants that they share with Rust declared in front.

use crate::app::shared::STANDING_SUN;
use crate::scenario::Quality;

/// The width of the soft edge of a flying disc's shadow, and what it gains for each unit of height.
pub(super) const PENUMBRA: f32 = 0.14;
pub(super) const PENUMBRA_GROWTH: f32 = 0.3;
/// Half the soft edge of a stack's shadow at its softest, and what that gains for each unit of height.
pub(super) const STACK_BLUR: f32 = 0.16;
pub(super) const STACK_BLUR_GROWTH: f32 = 0.16;
/// Contact shading begins this far inside a rim, fades at this rate, and ends when the disc is this high.
const CONTACT_INSET: f32 = 0.07;
const CONTACT_FALLOFF: f32 = 3.6;
pub(super) const CONTACT_HEIGHT: f32 = 0.5;
/// How far outside a rim contact shading reaches.
pub(super) const CONTACT_REACH: f32 = 1.0 / CONTACT_FALLOFF - CONTACT_INSET;

/// A disc that reaches out less than this from under the one on top shows little but its rim.
pub(super) const NARROW_LEDGE: f32 = 0.1;

/// How far the mirror image is blurred up and down, as a part of the picture's height.
pub(super) const MIRROR_BLUR: f32 = 0.0048;
/// How far the glow spreads, as a part of the picture's shorter side.
pub(super) const GLOW_RADIUS: f32 = 0.035;

/// In the units of the sky, how far above the horizon the spires can reach.
pub(super) const SKYLINE_HEIGHT: f32 = 0.075;

/// What lies behind the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Backing {
    #[default]
    Plain,
    /// The web page around the canvas, which takes premultiplied colours. A file's colours are straight.
    Page,
    Table,
    Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ShaderFile {
    Stage,
    /// The same, for timber.
    GrainedStage,
    Compose {
        backing: Backing,
        /// Whether the picture under the overlay is a mean of several.
        is_mean: bool,
    },
    Sky {
        /// Whether it is a day of the present age, which has no stars, no standing Sun and no dry river.
        is_day: bool,
    },
    Samples,
}

impl ShaderFile {
    pub fn source(self, quality: Quality) -> String {
        let constants = [
            ("PENUMBRA", PENUMBRA),
            ("PENUMBRA_GROWTH", PENUMBRA_GROWTH),
            ("STACK_BLUR", STACK_BLUR),
            ("STACK_BLUR_GROWTH", STACK_BLUR_GROWTH),
            ("CONTACT_INSET", CONTACT_INSET),
            ("CONTACT_FALLOFF", CONTACT_FALLOFF),
            ("CONTACT_HEIGHT", CONTACT_HEIGHT),
            ("NARROW_LEDGE", NARROW_LEDGE),
            ("MIRROR_BLUR", MIRROR_BLUR),
            ("GLOW_RADIUS", GLOW_RADIUS),
            ("SKYLINE_HEIGHT", SKYLINE_HEIGHT),
        ];
        let mut source = format!("const QUALITY = {};\n", quality as u8);
        source.extend(constants.map(|(name, value)| format!("const {name}: f32 = {value:?};\n")));
        source += &format!("const STANDING_SUN = vec3f{:?};\n", <(f32, f32, f32)>::from(STANDING_SUN));
        let switches = [
            ("SCENERY", matches!(self, Self::Compose { backing: Backing::Scenery, .. })),
            ("TABLE", matches!(self, Self::Compose { backing: Backing::Table, .. })),
            ("PREMULTIPLIED", matches!(self, Self::Compose { backing: Backing::Page, .. })),
            ("MEAN", matches!(self, Self::Compose { is_mean: true, .. })),
            ("GRAIN", self == Self::GrainedStage),
            ("DAY", self == Self::Sky { is_day: true }),
        ];
        source.extend(switches.map(|(name, value)| format!("const {name} = {value};\n")));
        source
            + match self {
                Self::Stage | Self::GrainedStage => concat!(
                    include_str!("../../../assets/shaders/stage.wgsl"),
                    include_str!("../../../assets/shaders/materials.wgsl")
                ),
                Self::Sky { .. } => include_str!("../../../assets/shaders/sky.wgsl"),
                Self::Compose { .. } => include_str!("../../../assets/shaders/compose.wgsl"),
                Self::Samples => include_str!("../../../assets/shaders/samples.wgsl"),
            }
    }
}

#[cfg(test)]
mod tests {
    use naga::back::{glsl, hlsl, msl};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::*;

    #[test]
    fn every_shader_translates_for_metal_direct3d_and_webgl() {
        for file in [
            ShaderFile::Stage,
            ShaderFile::GrainedStage,
            ShaderFile::Compose { backing: Backing::Scenery, is_mean: false },
            ShaderFile::Compose { backing: Backing::Table, is_mean: true },
            ShaderFile::Compose { backing: Backing::Page, is_mean: false },
            ShaderFile::Sky { is_day: false },
            ShaderFile::Samples,
        ] {
            for quality in [Quality::Low, Quality::Medium, Quality::High] {
                let module = naga::front::wgsl::parse_str(&file.source(quality)).unwrap();
                let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).unwrap();

                let options = msl::Options { lang_version: (2, 0), ..Default::default() };
                let (_, metal) = msl::write_string(&module, &info, &options, &Default::default()).unwrap();
                assert!(metal.entry_point_names.iter().all(Result::is_ok));

                let mut text = String::new();
                let options = hlsl::Options::default();
                let pipeline = Default::default();
                let direct3d = hlsl::Writer::new(&mut text, &options, &pipeline).write(&module, &info, None).unwrap();
                assert!(direct3d.entry_point_names.iter().all(Result::is_ok));

                // WebGL cannot read samples, so there the built-in resolve is used.
                for entry in module.entry_points.iter().filter(|entry| entry.name != "resolve") {
                    let version = glsl::Version::Embedded { version: 300, is_webgl: true };
                    let options = glsl::Options { version, ..Default::default() };
                    let pipeline = glsl::PipelineOptions {
                        shader_stage: entry.stage,
                        entry_point: entry.name.clone(),
                        multiview: None,
                    };
                    let mut text = String::new();
                    glsl::Writer::new(&mut text, &module, &info, &options, &pipeline, Default::default())
                        .unwrap()
                        .write()
                        .unwrap();
                    assert!(text.contains("void main()"), "{}", entry.name);
                }
            }
        }
    }
}
