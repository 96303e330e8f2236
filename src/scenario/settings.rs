//! All the settings together, and how a change to one resets the others that it would contradict.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, NaiveTime, Utc};

use super::change::{changes_setting, check_disc_count};
use super::{Change, HudPanel, Look, PuzzleSettings, Rival, SETTINGS, Setting, Theme};
use crate::error::Result;
use crate::puzzle::{Colouring, Pillar, Variant};
use crate::timeline::{At, Speed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub puzzle: PuzzleSettings,
    pub versus: Vec<Rival>,
    /// The file or the address of a program. A shell runs it, and gives the scenario its recording.
    pub program: Option<String>,
    pub at: At,
    /// How many of the recursion's events have followed that move.
    pub event: u32,
    pub speed: Speed,
    /// The wanted playing time, which [`super::Scenario::settle_speed`] turns into a speed.
    pub finish_in: Option<Duration>,
    pub since: NaiveDate,
    pub look: Look,
    pub sound: bool,
    pub paused: bool,
    pub looping: bool,
    pub controls: bool,
    pub interactive: bool,
    /// Whether the wall clock moves the playhead: one move a second from the date `since`.
    pub live: bool,
    pub reverse: bool,
    /// Whether the puzzle is a game.
    pub by_hand: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            puzzle: PuzzleSettings::default(),
            versus: Vec::new(),
            program: None,
            at: At::default(),
            event: 0,
            speed: Speed::ONE,
            finish_in: None,
            since: DateTime::UNIX_EPOCH.date_naive(),
            look: Look::default(),
            sound: false,
            paused: false,
            looping: false,
            controls: true,
            interactive: true,
            live: false,
            reverse: false,
            by_hand: false,
        }
    }
}

impl Settings {
    /// What `hanoi legend` and the overlay's button change.
    pub fn legend() -> Vec<Change> {
        use HudPanel::*;
        vec![
            Change::Discs(64),
            Change::Variant(Variant::Classic),
            Change::Pillars(3),
            Change::From(Pillar::A),
            Change::To(Pillar::C),
            Change::Versus(Vec::new()),
            Change::At(At::default()),
            Change::Speed(Speed::ONE),
            Change::Theme(Theme::Temple),
            Change::Show([Status, Forecast, Captions, Labels, Milestones].into_iter().collect()),
            Change::Focus(None),
            Change::Puzzle(true),
            Change::Bundle(None),
            Change::ByHand(false),
        ]
    }

    /// When the first move of `live` was made.
    pub fn live_start(&self) -> DateTime<Utc> {
        self.since.and_time(NaiveTime::MIN).and_utc()
    }

    /// The defaults, with `changes` set over them.
    pub fn with(changes: &[Change]) -> Self {
        let mut settings = Self::default();
        changes.iter().for_each(|change| settings.set(change));
        settings
    }

    /// Applies `changes` together, first forgetting the older settings that they would contradict.
    pub fn edited(&self, changes: &[Change]) -> Result<Self> {
        let mut next = Self { event: 0, ..self.clone() };
        forget_contradicted(&mut next.puzzle, changes);
        let is_changed = |setting| changes_setting(changes, setting);
        changes.iter().for_each(|change| next.set(change));
        let has_colours = next.puzzle.variant.colouring() != Colouring::Plain;
        let can_bundle = !has_colours && next.versus.is_empty();
        if !is_changed(Setting::Bundle) && !can_bundle {
            next.look.bundle = None;
        }
        let puzzle = &mut next.puzzle;
        // Text is checked as it is parsed, but a key press can also take the count past its limits.
        puzzle.discs.map(check_disc_count).transpose()?;
        let needs_three_pillars = is_changed(Setting::Variant) && puzzle.variant != Variant::Classic;
        if needs_three_pillars && !is_changed(Setting::Pillars) {
            puzzle.pillars = None;
        }
        let count = puzzle.pillar_count();
        if count != self.puzzle.pillar_count() {
            if !is_changed(Setting::From) {
                let is_before_last = |pillar: &Pillar| pillar.0 < count - 1;
                puzzle.from = puzzle.from.filter(is_before_last);
            }
            if !is_changed(Setting::To) {
                puzzle.to = None;
            }
        }
        Ok(next)
    }

    /// The settings that differ from their defaults, as text that [`Setting::parse`] reads back.
    pub fn changed(&self) -> Vec<(Setting, String)> {
        let default = Self::default();
        let differing = SETTINGS.iter().filter(|row| (row.write)(self) != (row.write)(&default));
        differing.filter_map(|row| Some((row.setting, (row.write)(self)?))).collect()
    }
}

/// Clears the puzzle's settings that `changes` would contradict. Numbers that a cleared position implied are kept.
fn forget_contradicted(puzzle: &mut PuzzleSettings, changes: &[Change]) {
    for change in changes {
        match change {
            Change::Discs(_) | Change::Variant(_) | Change::Pillars(_) => {
                puzzle.discs = puzzle.stated_discs();
                puzzle.pillars = Some(puzzle.pillar_count());
                puzzle.start = None;
                puzzle.goal = None;
            }
            Change::From(_) => {
                puzzle.discs = puzzle.stated_discs();
                puzzle.start = None;
            }
            Change::To(_) => {
                puzzle.discs = puzzle.stated_discs();
                puzzle.goal = None;
            }
            _ => {}
        }
    }
    if changes_setting(changes, Setting::Start) || changes_setting(changes, Setting::Goal) {
        puzzle.discs = None;
        puzzle.pillars = None;
    }
    if changes_setting(changes, Setting::Variant) {
        puzzle.routes = None;
    }
}
