//! What the panels and the controls are drawn with.

pub(crate) mod button;
pub(crate) mod canvas;
pub(crate) mod cards;
pub(crate) mod choices;
pub(crate) mod editor;
pub(crate) mod field;
pub(crate) mod flat_stacks;
pub(crate) mod flex;
pub(crate) mod fonts;
pub(crate) mod form;
pub(crate) mod gliding;
pub(crate) mod icons;
pub(crate) mod ink;
pub(crate) mod maths;
pub(crate) mod paragraph;
pub(crate) mod scrolling;
pub(crate) mod slider;
pub(crate) mod style;
pub(crate) mod syntax;
pub(crate) mod tokens;
pub(crate) mod typeset;
