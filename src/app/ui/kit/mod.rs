//! What the panels and the controls are drawn with.

pub(crate) mod canvas;
pub(crate) mod fonts;
pub(crate) mod style;
pub(crate) mod widgets;
