//! Where everything stands in the picture. `arrange` works it out, and the panels and the controls read it.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Vec2};

use crate::scenario::HudPanel;

/// Below this width, in ems, a lesson's caption gets more lines and larger text.
pub(crate) const NARROW_CAPTION: f32 = 42.0;

/// Something that is given a rectangle of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    /// What is to be done, and by what rule.
    Task(Density),
    /// A program's standing in one line, where the task would have to be scrolled to.
    Verdict,
    Figure(Figure, Density),
    /// The racers' cards, where there is no room for them under the puzzles.
    Standings,
    /// The surface under the views.
    Plate,
    View(HudPanel),
    Card,
    Caption,
    /// It takes the place of the caption and of any notice.
    Question,
    /// It stands in the caption's place while it lasts.
    Notice,
}

/// One of the header's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Forecast,
    Moves,
    Legend,
    /// The time that the moves played take at one a second.
    Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Density {
    Roomy,
    Compact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlacedPanel {
    pub panel: Panel,
    pub rect: Rect,
    /// The least size of its text, in points.
    pub em: f32,
    /// Whether it is in the [`Scroller`]. Its `rect` is then where it stands before any scrolling.
    pub scrolls: bool,
}

impl PlacedPanel {
    pub fn new(panel: Panel, rect: Rect, em: f32) -> Self {
        Self { panel, rect, em, scrolls: false }
    }
}

/// The column in which panels scroll when they don't all fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scroller {
    pub window: Rect,
    pub content: Vec2,
}

/// Whether a panel stays, fades out or fades in while the layout changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    Staying,
    /// A formula stays on screen while it goes from this place to its new one.
    Moving(PlacedPanel),
    /// With its opacity. It still shows what it did before the change.
    Leaving(f32),
    Coming(f32),
}

/// What the controls ask of the layout in this frame.
#[derive(Resource, Default)]
pub(crate) struct ControlNeeds {
    /// The width of the buttons that suggest what to do next.
    pub offers: f32,
    /// Whether the bar has the debugger's buttons.
    pub has_stepper: bool,
    pub has_scrubber: bool,
}

/// Where everything stands in this frame.
#[derive(Resource, Default)]
pub(crate) struct Arrangement {
    /// The layout once any change that is under way has finished.
    pub places: Places,
    pub panels: Vec<(PlacedPanel, Presence)>,
    pub has_controls: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Places {
    /// The usual size of text, in points.
    pub em: f32,
    /// The size to which text shrinks before it scrolls.
    pub least_em: f32,
    pub panels: Vec<PlacedPanel>,
    pub scroller: Option<Scroller>,
    pub controls: ControlPlaces,
    /// What the controls and the safe area leave.
    pub frame: Rect,
    /// The puzzle's share of the picture.
    pub puzzle: Rect,
    /// The part of that into which the camera fits it.
    pub free: Rect,
    /// Where the backdrop's pool of light falls.
    pub light: Rect,
    /// The width that a racer's card needs under its puzzle. With `None` there are no such cards.
    pub card_width: Option<f32>,
}

impl Default for Places {
    fn default() -> Self {
        Self {
            em: 12.0,
            least_em: 12.0,
            panels: Vec::new(),
            scroller: None,
            controls: ControlPlaces::default(),
            frame: Rect::ZERO,
            puzzle: Rect::ZERO,
            free: Rect::ZERO,
            light: Rect::ZERO,
            card_width: None,
        }
    }
}

impl Places {
    pub fn has(&self, panel: Panel) -> bool {
        self.panels.iter().any(|placed| placed.panel == panel)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ControlPlaces {
    /// The activities and the tools. Without it they join the bar.
    pub top_bar: Option<Rect>,
    /// The plate of the bar, and the row of controls on it.
    pub bar: Option<[Rect; 2]>,
    /// Along the bar's top edge, where the row has no room for it.
    pub scrubber: Option<Rect>,
    /// The buttons that suggest what to do next.
    pub offers: Option<Rect>,
    pub drawer: Option<Rect>,
    pub editor: Option<Rect>,
    /// Whether the drawer leaves room for no more than the puzzle.
    pub is_crowded: bool,
}
