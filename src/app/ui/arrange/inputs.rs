//! What, besides the scenario, the arrangement depends on.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LayoutInputs {
    pub controls: bool,
    /// The title, the rule, the activities and the offers.
    pub front: bool,
    pub drawer: bool,
    pub is_lesson: bool,
    /// Whether the recursion may be stepped through.
    pub can_step: bool,
    pub hidden: bool,
    /// Captions are a lesson's sentences, not only the move.
    pub narrated: bool,
    pub touch: bool,
    /// The view to show when there is room for only one.
    pub tab: usize,
}
