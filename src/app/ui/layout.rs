//! Where everything stands in the picture. `arrange` works it out, and the panels and the controls read it.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;

use crate::scenario::HudPanel;

/// Below this width, in ems, a lesson's caption gets more lines and larger text.
pub(crate) const NARROW_CAPTION: f32 = 42.0;

/// In less width than this, in points, the rule is left out.
pub(crate) const NARROWEST_RULE: f32 = 150.0;

/// Something that is given a rectangle of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Forecast,
    Status,
    /// The legend's figure, which goes with the forecast.
    LegendNote,
    Caption,
    Card,
    View(HudPanel),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlacedPanel {
    pub panel: Panel,
    pub rect: Rect,
    /// The least size of its text, in points.
    pub em: f32,
}

/// Whether a panel stays, fades out or fades in while the layout changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Presence {
    Staying,
    /// With its opacity. It still shows what it did before the change.
    Leaving(f32),
    Coming(f32),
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
    /// The least size of text, in points.
    pub em: f32,
    pub panels: Vec<PlacedPanel>,
    /// The buttons that choose among views that don't all fit.
    pub tabs: Option<Rect>,
    pub controls: ControlPlaces,
    /// The buttons that step through the recursion.
    pub stepper: Option<Rect>,
    /// What the controls and the safe area leave.
    pub frame: Rect,
    /// Between the header and the caption.
    pub body: Rect,
    /// What is left for the puzzle.
    pub free: Rect,
    /// Where the backdrop's pool of light falls.
    pub light: Rect,
}

impl Default for Places {
    fn default() -> Self {
        Self {
            em: 12.0,
            panels: Vec::new(),
            tabs: None,
            controls: ControlPlaces::default(),
            stepper: None,
            frame: Rect::ZERO,
            body: Rect::ZERO,
            free: Rect::ZERO,
            light: Rect::ZERO,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ControlPlaces {
    pub title: Option<Rect>,
    pub rule: Option<Rect>,
    pub activities: Option<Rect>,
    /// Sound, File and Settings. With no place of their own they stand in the bar.
    pub tools: Option<Rect>,
    /// The row of buttons that suggest what to do next.
    pub offers: Option<Rect>,
    /// Where the offers have no row of their own, they take the place of the title and the rule.
    pub are_offers_in_title: bool,
    pub bar: Option<Rect>,
    pub has_two_rows: bool,
    pub drawer: Option<Rect>,
    /// Whether the drawer leaves room for the puzzle alone.
    pub is_crowded: bool,
    /// Whether the screen is so low that the controls use compact rows.
    pub is_low: bool,
}
