//! What a panel reads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shared::{CurrentMoment, Host, OverlayState, PlayerStatus};
use crate::app::stage::{Geometry, LeadPuzzle, Palette, PuzzleLane};
use crate::explain::progress::Progress;
use crate::explain::trace::Trace;
use crate::puzzle::DiscSet;
use crate::scenario::{Easing, Hand, Lane, Look, Scenario};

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

    pub fn has_controls(&self, state: &OverlayState) -> bool {
        let settings = &self.lane().scenario.settings;
        let is_allowed = settings.controls && settings.interactive;
        let is_hidden = state.hidden || self.host.clean;
        self.status.is_some() && is_allowed && !is_hidden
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
    pub hand: Option<&'a Hand>,
    /// Whether there is room for the header.
    pub has_header: bool,
}

impl<'a> Topic<'a> {
    pub fn scenario(&self) -> &'a Scenario {
        &self.lane.scenario
    }

    pub fn look(&self) -> &'a Look {
        self.lane.scenario.look()
    }

    /// The recursion at this moment. A game has none, even while the machine finishes it.
    pub fn trace(&self) -> Option<Box<dyn Trace + 'a>> {
        if self.hand.is_some() { None } else { self.progress.trace(self.lane) }
    }
}
