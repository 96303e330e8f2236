//! What, besides the screen and the scenario, the arrangement depends on.

use bevy_egui::egui::text::LayoutJob;

use crate::app::ui::hud::standing::Words;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct LayoutInputs {
    pub controls: bool,
    /// Whether this is the first screen, which has the activities, the task and the offers.
    pub front: bool,
    pub drawer: bool,
    /// Whether the editor stands where a drawer would.
    pub editor: bool,
    pub standing: Option<Words>,
    /// Whether a question can be answered.
    pub is_asking: bool,
    pub is_game: bool,
    pub hidden: bool,
    /// Captions are a lesson's sentences, not only the move.
    pub narrated: bool,
    /// The height of a control.
    pub control: f32,
    pub has_stepper: bool,
    pub has_scrubber: bool,
    /// The width of the offers.
    pub offers: f32,
    pub notice: Option<LayoutJob>,
}
