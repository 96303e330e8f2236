//! What a panel reads.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shared::{CurrentMoment, Host, OverlayState, PlayerStatus};
use crate::app::stage::{LeadPuzzle, Palette};
use crate::scenario::{Lane, Look};

#[derive(SystemParam)]
pub(crate) struct PanelContext<'w, 's> {
    pub moment: Res<'w, CurrentMoment>,
    pub puzzle: LeadPuzzle<'w, 's>,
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
        self.status.is_some() && self.lane().scenario.settings.controls && !state.hidden && !self.host.clean
    }
}
