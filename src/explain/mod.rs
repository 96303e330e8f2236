//! What the explanations say, apart from how they are drawn. Each costs the same at any move.

pub(crate) mod calls;
pub(crate) mod code;
pub(crate) mod counter;
pub(crate) mod debugger;
pub(crate) mod derivation;
mod events;
pub(crate) mod extent;
pub(crate) mod formula;
pub(crate) mod graph;
pub(crate) mod legend;
pub(crate) mod plan_trace;
pub(crate) mod progress;
pub(crate) mod recorded_trace;
pub(crate) mod report;
pub(crate) mod roles;
#[cfg(test)]
mod roles_tests;
pub(crate) mod targets;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
pub(crate) mod tree;
