//! What the panels and the controls are drawn with.

pub(crate) mod canvas;
pub(crate) mod flat_stacks;
pub(crate) mod fonts;
pub(crate) mod icons;
pub(crate) mod maths;
pub(crate) mod paragraph;
pub(crate) mod style;
pub(crate) mod typeset;
pub(crate) mod widgets;
