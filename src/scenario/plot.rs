//! An author's own numbers, for the view `plot`.

use crate::text::{RichText, named_values};

named_values! {
    Scale { Linear = "linear", Log = "log", }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plot {
    /// What the axes show.
    pub x: RichText,
    pub y: RichText,
    /// Bars stand side by side, in their order. Points stand where their numbers put them.
    pub has_bars: bool,
    pub values: Vec<PlotValue>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlotValue {
    /// Its x as the author wrote it, by which a mark names it.
    pub name: String,
    pub x: f64,
    pub y: f64,
    /// `y`, if that is a whole number and not negative.
    pub exact: Option<u128>,
}
