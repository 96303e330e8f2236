//! What *Export* films: a lesson, somebody's moves, or the puzzle from where it is paused and otherwise from its start.

use std::path::PathBuf;
use std::time::Duration;

use super::share::{HURRIED, LONG_CLIP, as_flags};
use super::{Origin, Player};
use crate::scenario::{Change, Scenario};
use crate::timeline::{At, Playhead};

/// The most moves on a handout.
const HANDOUT_MOVES: u128 = 63;

/// A still of a lesson is taken at least this long before the end of its shot.
#[cfg(not(target_arch = "wasm32"))]
const STILL_MARGIN: Duration = Duration::from_millis(40);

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

    pub fn extension(self) -> &'static str {
        match self {
            Self::Video | Self::SmallVideo | Self::UprightVideo => "mp4",
            Self::Gif => "gif",
            Self::Still => "png",
            Self::Handout => "pdf",
        }
    }

    pub fn size(self) -> &'static str {
        match self {
            Self::Video | Self::Still | Self::Handout => "1920x1080",
            Self::SmallVideo => "1280x720",
            Self::UprightVideo => "1080x1920",
            Self::Gif => "640x360",
        }
    }
}

/// How to run `hanoi` for an export. The caller adds the output file.
#[derive(Clone, Debug, Default)]
pub(crate) struct RenderOrder {
    pub arguments: Vec<String>,
    /// A draft or a list of moves, for its standard input.
    pub input: Vec<u8>,
    /// Where it must run, if that matters.
    pub folder: Option<PathBuf>,
}

impl Player {
    /// The scenario on screen, with its `at` set to where the clip begins.
    fn scenario_to_film(&self, is_still: bool) -> Scenario {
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

    #[cfg(not(target_arch = "wasm32"))]
    pub fn render_order(&self, export: Export) -> RenderOrder {
        let mut order = RenderOrder { arguments: vec!["render".into()], ..RenderOrder::default() };
        let mut flags = format!("--size {}", export.size());
        if let Some(lesson) = self.lesson() {
            if lesson.origin == Origin::Named {
                order.arguments.push(lesson.name.clone());
            } else {
                order.arguments.push("-".into());
                order.input = lesson.text.as_bytes().into();
                order.folder = Some(lesson.folders.own.clone()).filter(|folder| folder.is_dir());
                order.arguments.extend(lesson.root_flags());
            }
            order.arguments.extend(as_flags(self.changes_to(lesson).iter().map(Change::written)));
            if export == Export::Still {
                let last_frame = lesson.film.shots[lesson.shot].end().saturating_sub(STILL_MARGIN);
                flags += &format!(" --time {:.3}", lesson.elapsed().min(last_frame).as_secs_f64());
            }
        } else {
            flags += &self.order_clip(export, &mut order);
        }
        flags += match export {
            Export::Gif => " --fps 20",
            Export::Handout => " --storyboard --theme paper",
            Export::Still => "",
            _ if self.is_sound_on() => " --sound",
            _ => "",
        };
        order.arguments.extend(flags.split(' ').map(String::from));
        order
    }

    /// Adds the puzzle and any moves of somebody's own to `order`. Returns the flags that say how much to play.
    #[cfg(not(target_arch = "wasm32"))]
    fn order_clip(&self, export: Export, order: &mut RenderOrder) -> String {
        let mut scenario = self.scenario_to_film(export == Export::Still);
        let from = scenario.start().unwrap_or_default();
        if self.shows_own_moves() && scenario.plan.total() > 0 {
            scenario.settings.puzzle.discs = Some(scenario.puzzle.rules.sizes);
            order.arguments.extend(["--moves".into(), "-".into()]);
            match self.review() {
                Some(review) => {
                    order.arguments.extend(review.list.layout.as_flags());
                    order.input = review.list.bytes.to_vec();
                }
                None => {
                    order.input = String::from_iter(scenario.plan.moves_from(0).map(|step| format!("{step}\n"))).into()
                }
            }
        } else if self.game().is_some() {
            scenario.plan = scenario.puzzle.shortest.clone();
        }
        order.arguments.extend(as_flags(scenario.settings.changed()));
        match export {
            Export::Still => String::new(),
            Export::Handout => format!(" --until {}", scenario.total().min(from.played.saturating_add(HANDOUT_MOVES))),
            _ => playback_flags(&scenario),
        }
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

/// The flags for a clip's length, direction and looping, each after a space.
#[cfg(not(target_arch = "wasm32"))]
fn playback_flags(scenario: &Scenario) -> String {
    let mut flags = match hurried_length(scenario) {
        Some(length) => format!(" --duration {}", length.as_secs()),
        None => String::new(),
    };
    if scenario.settings.reverse {
        flags += " --reverse";
    }
    if scenario.settings.looping {
        flags += " --loop";
    }
    flags
}

/// The duration to give a clip, if at its own speed it would be too long.
fn hurried_length(scenario: &Scenario) -> Option<Duration> {
    let from = scenario.beats_at(scenario.first_playhead().unwrap_or_default());
    let last = if scenario.settings.reverse { Playhead::default() } else { scenario.end_in_beats() };
    let is_too_long = scenario.settings.speed.span(from, last).duration().is_none_or(|length| length > LONG_CLIP);
    is_too_long.then_some(HURRIED)
}
