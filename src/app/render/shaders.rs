//! The shaders' text, with the constants that they share with Rust declared in front.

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
/// How far outside a rim it reaches.
pub(super) const CONTACT_REACH: f32 = 1.0 / CONTACT_FALLOFF - CONTACT_INSET;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ShaderFile {
    Stage,
    Compose,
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
        ];
        let mut source = format!("const QUALITY = {};\n", quality as u8);
        source.extend(constants.map(|(name, value)| format!("const {name}: f32 = {value:?};\n")));
        source
            + match self {
                Self::Stage => include_str!("../../../assets/shaders/stage.wgsl"),
                Self::Compose => include_str!("../../../assets/shaders/compose.wgsl"),
                Self::Samples => include_str!("../../../assets/shaders/samples.wgsl"),
            }
    }
}
