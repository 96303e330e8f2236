//! What a panel reads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use crate::app::shared::{CurrentMoment, Host, OverlayState, PlayerStatus};
use crate::app::stage::{Geometry, LeadPuzzle, Palette, PuzzleLane};
use crate::explain::progress::Progress;
use crate::explain::trace::Trace;
use crate::puzzle::DiscSet;
use crate::scenario::{CameraMove, Easing, Hand, Lane, Look, Scenario, ShownMark};

#[derive(SystemParam)]
pub(crate) struct PanelContext<'w, 's> {
    pub moment: Res<'w, CurrentMoment>,
    pub puzzle: LeadPuzzle<'w, 's>,
    pub racers: Query<'w, 's, (&'static PuzzleLane, &'static Geometry, &'static Transform)>,
    /// `None` in a video.
    pub status: Option<Res<'w, PlayerStatus>>,
    pub host: Res<'w, Host>,
}

impl PanelContext<'_, '_> {
    pub fn lane(&self) -> &Lane {
        self.moment.lead()
    }

    pub fn look(&self) -> &Look {
        self.moment.look()
    }

    pub fn palette(&self) -> Palette {
        Palette::of(self.look())
    }

    /// Whether the viewer may choose what to do: it is neither a lesson nor a figure in somebody's page.
    pub fn is_first_screen(&self) -> bool {
        self.status.as_ref().is_some_and(|status| status.lesson.is_none()) && !self.host.embedded
    }

    pub fn is_editing(&self) -> bool {
        self.status.as_ref().and_then(|status| status.code.as_ref()).is_some_and(|code| code.is_editing)
    }

    pub fn is_asking(&self) -> bool {
        self.status.as_ref().is_some_and(|status| status.question.is_some())
    }

    pub fn has_controls(&self, state: &OverlayState) -> bool {
        let settings = &self.lane().scenario.settings;
        // A question can't be answered without its own.
        let is_allowed = (settings.controls || self.is_asking()) && settings.interactive;
        let is_hidden = state.hidden || self.host.clean;
        self.status.is_some() && !self.host.is_filming && is_allowed && !is_hidden
    }
}

/// What a panel is about: the lead as it is now or, for a panel that is fading out, as it was.
#[derive(Clone, Copy)]
pub(crate) struct Topic<'a> {
    pub lane: &'a Lane,
    pub progress: Progress,
    /// The discs that are not blurred.
    pub solid: DiscSet,
    /// The change of layout or of shot that is under way, if the panel is on show both before and after it.
    pub easing: Option<&'a Easing>,
    /// Where the panel was before that change, with its em, if it is a formula.
    pub came_from: Option<(egui::Rect, f32)>,
    pub camera_move: Option<&'a CameraMove>,
    pub marks: &'a [ShownMark],
    pub hand: Option<&'a Hand>,
    /// Whether the panel is in a column that scrolls, so that only its top may be in sight.
    pub scrolls: bool,
}

impl<'a> Topic<'a> {
    pub fn scenario(&self) -> &'a Scenario {
        &self.lane.scenario
    }

    pub fn look(&self) -> &'a Look {
        self.lane.scenario.look()
    }

    /// The lane as it was before the change that is under way.
    pub fn earlier(&self) -> Option<Self> {
        let lane = &self.easing?.from;
        Some(Self { lane, progress: Progress::of(lane), solid: DiscSet::ALL, easing: None, came_from: None, ..*self })
    }

    /// Whether the count for a tower of this many discs may be shown. With `spoilers` off, only once it has been seen.
    pub fn may_tell_count(&self, sizes: u8) -> bool {
        let own = self.scenario().puzzle.rules.sizes;
        let is_solved = self.lane.has_ended() && self.scenario().finishes();
        self.look().spoilers || sizes < own || (sizes == own && is_solved)
    }

    /// The recursion at this moment. A game has none, even while the machine finishes it.
    pub fn trace(&self) -> Option<Box<dyn Trace + 'a>> {
        if self.hand.is_some() { None } else { self.progress.trace(self.lane) }
    }
}
