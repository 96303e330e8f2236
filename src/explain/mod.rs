//! What the explanations say, apart from how they are drawn. Each costs the same at any move.

pub(crate) mod calls;
pub(crate) mod counter;
pub(crate) mod derivation;
pub(crate) mod graph;
pub(crate) mod legend;
pub(crate) mod report;
#[cfg(test)]
mod tests;
