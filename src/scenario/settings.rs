//! The table of settings: one name, one parser and one message, for flags, links, lessons and the overlay alike.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::look::parse_colour;
use super::{Camera, Look, PuzzleSettings, Quality, Show, Theme};
use crate::error::{Error, Result, refuse};
use crate::notation::{
    At, Named, nearest, parse_discs, parse_pillar, parse_routes, parse_stacks, parse_whole, quoted, write_stacks,
};
use crate::puzzle::{MAX_DISCS, MAX_PILLARS, Variant};
use crate::timeline::Speed;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub puzzle: PuzzleSettings,
    pub at: At,
    pub speed: Speed,
    pub look: Look,
    pub paused: bool,
    pub looping: bool,
    pub controls: bool,
    pub live: bool,
    pub by_hand: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            puzzle: PuzzleSettings::default(),
            at: At::default(),
            speed: Speed::ONE,
            look: Look::default(),
            paused: false,
            looping: false,
            controls: true,
            live: false,
            by_hand: false,
        }
    }
}

impl Settings {
    /// What `hanoi legend` and the overlay's button change.
    pub const LEGEND: [(&str, &str); 10] = [
        ("discs", "64"),
        ("variant", "classic"),
        ("pillars", "3"),
        ("from", "A"),
        ("to", "C"),
        ("at", "0"),
        ("speed", "1"),
        ("theme", "temple"),
        ("show", "status,forecast,captions,labels,legend,milestones,growth"),
        ("play", "false"),
    ];

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let setting = Setting::named(name)?;
        (setting.read)(self, value).map_err(|error| {
            let names_itself = error.to_string().starts_with(setting.name);
            if names_itself { error } else { error.within(setting.name) }.about(setting.name)
        })
    }

    /// Applies `changes` together, first forgetting the older settings that they would contradict.
    pub fn edited(&self, changes: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self> {
        let mut next = self.clone();
        for (name, _) in changes {
            let puzzle = &mut next.puzzle;
            match Setting::named(name.as_ref())?.name {
                "discs" | "variant" | "pillars" => {
                    (puzzle.discs, puzzle.pillars) = (puzzle.stated_discs(), Some(puzzle.pillar_count()));
                    (puzzle.start, puzzle.goal) = (None, None);
                }
                "from" => (puzzle.discs, puzzle.start) = (puzzle.stated_discs(), None),
                "to" => (puzzle.discs, puzzle.goal) = (puzzle.stated_discs(), None),
                _ => {}
            }
        }
        let named =
            |wanted| changes.iter().any(|(name, _)| Setting::named(name.as_ref()).is_ok_and(|s| s.name == wanted));
        if named("start") || named("goal") {
            (next.puzzle.discs, next.puzzle.pillars) = (None, None);
        }
        if named("variant") {
            next.puzzle.routes = None;
        }
        for (name, value) in changes {
            next.set(name.as_ref(), value.as_ref())?;
        }
        let puzzle = &mut next.puzzle;
        if named("variant") && !named("pillars") && puzzle.variant != Variant::Classic {
            puzzle.pillars = None;
        }
        let count = puzzle.pillar_count();
        if count != self.puzzle.pillar_count() {
            puzzle.from = puzzle.from.filter(|pillar| named("from") || pillar.0 < count - 1);
            puzzle.to = puzzle.to.filter(|_| named("to"));
        }
        Ok(next)
    }

    /// The settings that differ from their defaults, as text that [`Settings::set`] reads back.
    pub fn changed(&self) -> Vec<(&'static Setting, String)> {
        let default = Self::default();
        let written = SETTINGS.iter().filter_map(|setting| Some((setting, (setting.write)(self)?)));
        written.filter(|(setting, value)| (setting.write)(&default).as_ref() != Some(value)).collect()
    }
}

/// Where a setting has an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Puzzle,
    Time,
    Picture,
    /// The window and the page. These are all switches.
    Interactive,
}

pub(crate) struct Setting {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub scope: Scope,
    pub help: &'static str,
    read: fn(&mut Settings, &str) -> Result<()>,
    write: fn(&Settings) -> Option<String>,
}

impl Setting {
    pub fn named(name: &str) -> Result<&'static Self> {
        let plain = name.trim().to_ascii_lowercase().replace('_', "-");
        SETTINGS.iter().find(|setting| setting.name == plain || setting.alias == Some(&plain)).ok_or_else(|| {
            let hint = nearest(&plain, SETTINGS.iter().map(|setting| setting.name));
            Error::input(format!("there is no setting {}{hint}", quoted(name)))
        })
    }
}

/// One row of the table: `name | alias, scope, field: parser => writer, help`.
macro_rules! settings {
    ($($name:literal $(| $alias:literal)?, $scope:ident, $($field:ident).+: $read:expr => $write:expr, $help:literal;)+) => {
        pub(crate) const SETTINGS: &[Setting] = &[$(Setting {
            name: $name,
            alias: [$(Some($alias),)? None][0],
            scope: Scope::$scope,
            help: $help,
            read: |settings, text| {
                settings.$($field).+ = apply($read, text)?.into();
                Ok(())
            },
            write: |settings| apply($write, &settings.$($field).+),
        },)+];
    };
}

settings! {
    "discs" | "disks", Puzzle, puzzle.discs: |text| whole("discs", text, 1..=MAX_DISCS) => optional,
        "Disc sizes, 1 to 100 (80 in adjacent) [default: 5]";
    "variant", Puzzle, puzzle.variant: |text| Variant::named("variant", text) => name,
        "classic, doubled, adjacent or cyclic [default: classic]";
    "from", Puzzle, puzzle.from: parse_pillar => optional,
        "The pillar to start on [default: A]";
    "to", Puzzle, puzzle.to: parse_pillar => optional,
        "The pillar to finish on [default: the last]";
    "pillars" | "pegs", Puzzle, puzzle.pillars: |text| whole("pillars", text, 3..=MAX_PILLARS)
        => |count| count.filter(|&count| count > 3).map(|count| count.to_string()),
        "3 to 16; above 3, classic only [default: 3]";
    "routes", Puzzle, puzzle.routes: parse_routes => optional,
        "The allowed moves on three pillars, as in AB,BC,CA,BA";
    "start", Puzzle, puzzle.start: parse_stacks => |stacks| stacks.as_deref().map(write_stacks),
        "The first position: stacks, bottom first, as in 3/2,1/";
    "goal", Puzzle, puzzle.goal: parse_stacks => |stacks| stacks.as_deref().map(write_stacks),
        "The last position, written like --start";
    "at", Time, at: At::parse => plain,
        "Moves already played: 5, 2.5, 2^63-1, 50% or end [default: 0]";
    "speed", Time, speed: Speed::parse => plain,
        "Moves a second, 0.01 to 1e38 [default: 1]";
    "theme", Picture, look.theme: |text| Theme::named("theme", text) => name,
        "studio, paper or temple [default: studio]";
    "camera", Picture, look.camera: |text| unless("auto", text, Camera::parse) => optional,
        "front, three-quarter, top, orbit, or YAW,PITCH,ZOOM";
    "show", Picture, look.show: Show::parse => plain,
        "A list of status, forecast, captions, labels, numbers, recursion, formula, counter, graph, legend, \
         milestones, growth; or none [default: the first four]";
    "quality", Picture, look.quality: |text| unless("auto", text, |text| Quality::named("quality", text))
        => |quality| quality.as_ref().and_then(name),
        "low, medium or high [default: by adapter]";
    "background", Picture, look.background: |text| unless("none", text, parse_colour)
        => |colour| colour.map(|[r, g, b]| format!("{r:02x}{g:02x}{b:02x}")),
        "A flat colour for chroma keying: green, blue or like #00b140";
    "highlight", Picture, look.highlight: parse_discs
        => |discs| Some(discs.iter().map(|disc| disc.to_string()).collect::<Vec<_>>().join(",")),
        "Dim every disc but these: 3, or 1-4";
    "depth", Picture, look.depth: |text| whole("depth", text, 0..=MAX_DISCS) => plain,
        "The call that the recursion view follows; 0 is the outermost";
    "lines", Picture, look.lines: |text| unless("all", text, |text| whole("lines", text, 0..=20)) => optional,
        "How many lines of the derivation to reveal [default: all]";
    "ui-scale", Picture, look.ui_scale: scale => plain,
        "The size of all text, 0.5 to 3 [default: 1]";
    "paused", Interactive, paused: switch => plain, "Start paused";
    "loop", Interactive, looping: switch => plain, "Start again after the last move";
    "controls", Interactive, controls: switch => plain, "Show the controls; --controls=off hides them";
    "live", Interactive, live: switch => plain, "Follow the real clock: one move a second since 1970";
    "play", Interactive, by_hand: switch => plain, "Solve the puzzle by hand";
}

/// Gives a closure in the table the type of its argument.
fn apply<T: ?Sized, R>(function: impl FnOnce(&T) -> R, argument: &T) -> R {
    function(argument)
}

fn plain(value: &impl Display) -> Option<String> {
    Some(value.to_string())
}

fn optional(value: &Option<impl Display>) -> Option<String> {
    value.as_ref().and_then(plain)
}

fn name(value: &impl Named) -> Option<String> {
    Some(value.name().into())
}

fn unless<T>(word: &str, text: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    if text.trim().eq_ignore_ascii_case(word) { Ok(None) } else { parse(text).map(Some) }
}

fn whole(name: &str, text: &str, range: RangeInclusive<u8>) -> Result<u8> {
    match parse_whole(text).and_then(|number| u8::try_from(number).ok()) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => refuse!("{name} must be a whole number from {} to {}, not {}", range.start(), range.end(), quoted(text)),
    }
}

fn scale(text: &str) -> Result<f32> {
    match text.trim().parse() {
        Ok(scale) if (0.5..=3.0).contains(&scale) => Ok(scale),
        _ => refuse!("ui-scale must be from 0.5 to 3, not {}", quoted(text)),
    }
}

/// A switch that is named with no value is on.
fn switch(text: &str) -> Result<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" | "none" => Ok(false),
        _ => refuse!("use true or false, not {}", quoted(text)),
    }
}
