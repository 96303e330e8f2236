//! What *Export* films: a lesson, somebody's moves, or the puzzle from where it is paused and otherwise from its start.

use std::time::Duration;

use super::Player;
use super::share::{HURRIED, LONG_CLIP};
use crate::scenario::Scenario;
use crate::timeline::{At, Playhead};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Video,
    SmallVideo,
    UprightVideo,
    Gif,
    Still,
    Handout,
}

impl Export {
    pub const ALL: [Self; 6] =
        [Self::Video, Self::SmallVideo, Self::UprightVideo, Self::Gif, Self::Still, Self::Handout];

    pub fn size(self) -> &'static str {
        match self {
            Self::Video | Self::Still | Self::Handout => "1920x1080",
            Self::SmallVideo => "1280x720",
            Self::UprightVideo => "1080x1920",
            Self::Gif => "640x360",
        }
    }
}

impl Player {
    /// The scenario on screen, with its `at` set to where the clip begins.
    pub(super) fn scenario_to_film(&self, is_still: bool) -> Scenario {
        let run = self.run();
        let mut scenario = run.scenario.clone();
        self.add_preferences(&mut scenario.settings);
        let is_paused_before_end = self.is_paused() && run.playhead < scenario.end();
        let is_midway = is_paused_before_end && self.game().is_none();
        let from = if is_still || is_midway { run.playhead } else { Playhead::default() };
        let settings = &mut scenario.settings;
        settings.at = from.into();
        settings.event = if from == run.playhead { run.event } else { 0 };
        settings.paused = false;
        settings.reverse &= !is_still;
        if self.game().is_some() {
            let (start, moves) = run.history();
            settings.puzzle = run.settings_starting_at(&start).puzzle;
            settings.at = if is_still { Playhead::at(moves.len() as u128).into() } else { At::default() };
            scenario.plan = run.scenario.puzzle.solver.replay(&start, &moves);
        }
        scenario
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn film(&self) -> crate::error::Result<crate::scenario::Film> {
        let Some(lesson) = self.lesson() else {
            let scenario = self.scenario_to_film(false);
            let hold = Duration::from_secs(1);
            let is_reversed = scenario.settings.reverse;
            let until = if is_reversed { Playhead::default() } else { scenario.end() };
            let last_hold = if scenario.ends_the_world() && !is_reversed { scenario.finale() } else { hold };
            return crate::scenario::Film::clip(&scenario, until, hurried_length(&scenario), [hold, last_hold]);
        };
        let mut film = (*lesson.film).clone();
        for settings in film.shots.iter_mut().map(|shot| &mut shot.scenario.settings) {
            for change in &self.changes_to(lesson) {
                if change.setting().scope() == crate::scenario::Scope::Picture {
                    settings.set(change);
                }
            }
            settings.sound |= self.is_sound_on();
        }
        Ok(film)
    }
}

/// The duration to give a clip, if at its own speed it would be too long.
pub(super) fn hurried_length(scenario: &Scenario) -> Option<Duration> {
    let from = scenario.beats_at(scenario.first_playhead().unwrap_or_default());
    let last = if scenario.settings.reverse { Playhead::default() } else { scenario.end_in_beats() };
    let is_too_long = scenario.settings.speed.span(from, last).duration().is_none_or(|length| length > LONG_CLIP);
    is_too_long.then_some(HURRIED)
}
