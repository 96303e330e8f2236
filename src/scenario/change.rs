//! The table of settings: one name, one parser and one message, for flags, links, lessons and text fields alike.
//!
//! Settings are parsed here and nowhere else. The rest of the program passes a typed [`Change`].

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use chrono::NaiveDate;

use super::look::{Background, SafeArea, parse_colour, parse_palette, write_colour};
use super::race::{Rival, parse_rivals, write_rivals};
use super::{CodeLanguage, HudPanel, Look, Quality, Scale, Settings, Show, Theme, Viewpoint};
use crate::error::{Error, Result, refuse};
use crate::messages::Language;
use crate::puzzle::{DiscSet, MAX_DISCS, MAX_PILLARS, Piece, Pillar, Routes, Variant};
use crate::text::{
    Named, parse_discs, parse_pillar, parse_routes, parse_stacks, parse_whole, quoted, quoted_number, write_stacks,
};
use crate::timeline::{At, Speed, parse_date, parse_long_duration};

/// A program's run may have this many between two moves.
const MAX_EVENT: u32 = 2_000_000;
const UI_SCALES: RangeInclusive<f32> = 0.5..=3.0;

/// Where a setting has an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Puzzle,
    Time,
    Picture,
    /// Switches for the window and the web page. Some of them affect a film too.
    Interactive,
}

/// A row of the table.
pub(crate) struct Row {
    pub setting: Setting,
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub scope: Scope,
    #[cfg(not(target_arch = "wasm32"))]
    pub help: &'static str,
    read: fn(&str) -> Result<Change>,
    pub(super) write: fn(&Settings) -> Option<String>,
}

impl Setting {
    pub fn find(name: &str) -> Option<Self> {
        let plain = name.trim().to_ascii_lowercase().replace('_', "-");
        SETTINGS.iter().find(|row| row.name == plain || row.alias == Some(&plain)).map(|row| row.setting)
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn named(name: &str) -> Result<Self> {
        match Self::find(name) {
            Some(setting) => Ok(setting),
            None => {
                let hint = crate::text::nearest(name, SETTINGS.iter().map(|row| row.name));
                refuse!("unknown-setting", name = quoted(name), hint)
            }
        }
    }

    pub fn name(self) -> &'static str {
        SETTINGS[self as usize].name
    }

    pub fn scope(self) -> Scope {
        SETTINGS[self as usize].scope
    }

    /// Its value as text that [`Setting::parse`] reads back, even if it is the default.
    pub fn written(self, settings: &Settings) -> String {
        let unset = match self {
            Self::Camera | Self::Quality | Self::Depth | Self::Split | Self::Language => "auto",
            Self::Focus => "puzzle",
            Self::Lines => "all",
            Self::Pillars => "3",
            _ => "none",
        };
        (SETTINGS[self as usize].write)(settings).filter(|text| !text.is_empty()).unwrap_or(unset.into())
    }

    /// Reads a value. The setting's name is put before a refusal that doesn't give it already.
    pub fn parse(self, text: &str) -> Result<Change> {
        let with_name = |error: Error| match error.setting() {
            Some(_) => error,
            None => error.within(self.name()).about(self.name()),
        };
        (SETTINGS[self as usize].read)(text).map_err(with_name)
    }
}

impl Change {
    pub fn written(&self) -> (Setting, String) {
        (self.setting(), self.setting().written(&Settings::with(std::slice::from_ref(self))))
    }
}

/// One row of the table: `Variant(Type) = name | alias, scope, field: parser => writer, help`.
macro_rules! settings {
    ($(
        $setting:ident($type:ty) = $name:literal $(| $alias:literal)?, $scope:ident, $($field:ident).+:
        $read:expr => $write:expr, $help:literal;
    )+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Setting { $($setting,)+ }

        /// A new value for one setting.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Change { $($setting($type),)+ }

        impl Change {
            pub fn setting(&self) -> Setting {
                match self { $(Self::$setting(_) => Setting::$setting,)+ }
            }
        }

        impl Settings {
            /// Sets one field, and leaves the others alone even if they now disagree.
            pub fn set(&mut self, change: &Change) {
                match change.clone() { $(Change::$setting(value) => self.$($field).+ = value.into(),)+ }
            }
        }

        pub(crate) const SETTINGS: &[Row] = &[$(Row {
            setting: Setting::$setting,
            name: $name,
            alias: [$(Some($alias),)? None][0],
            scope: Scope::$scope,
            #[cfg(not(target_arch = "wasm32"))]
            help: $help,
            read: |text| apply($read, text).map(Change::$setting),
            write: |settings| apply($write, &settings.$($field).+),
        },)+];
    };
}

settings! {
    Discs(u8) = "discs" | "disks", Puzzle, puzzle.discs: |text| whole("discs", text, 1..=MAX_DISCS) => optional,
        "Disc sizes, 1 to 100 (80 in adjacent, 81 in magnetic, 88 in cyclic) [default: 5]";
    Variant(Variant) = "variant", Puzzle, puzzle.variant: parse_variant => name,
        "classic, doubled, adjacent, cyclic, ordered, magnetic or bicolour [default: classic]";
    From(Pillar) = "from", Puzzle, puzzle.from: parse_pillar => optional,
        "The pillar to start on [default: A]";
    To(Pillar) = "to", Puzzle, puzzle.to: parse_pillar => optional,
        "The pillar to finish on [default: the last]";
    Pillars(u8) = "pillars" | "pegs", Puzzle, puzzle.pillars: |text| whole("pillars", text, 3..=MAX_PILLARS)
        => |count| count.filter(|&count| count > 3).map(|count| count.to_string()),
        "3 to 16; above 3, classic only [default: 3]";
    Routes(Routes) = "routes", Puzzle, puzzle.routes: parse_routes => optional,
        "The allowed moves on three pillars, as in AB,BC,CA,BA";
    Start(Vec<Vec<Piece>>) = "start", Puzzle, puzzle.start: parse_stacks => |stacks| stacks.as_deref().map(write_stacks),
        "The first position: stacks, bottom first, as in 3/2,1/";
    Goal(Vec<Vec<Piece>>) = "goal", Puzzle, puzzle.goal: parse_stacks => |stacks| stacks.as_deref().map(write_stacks),
        "The last position, written like --start";
    Versus(Vec<Rival>) = "versus", Puzzle, versus: parse_rivals => |rivals| Some(write_rivals(rivals)),
        "A rival to race, by how it differs: variant=adjacent, \"pillars=4 discs=8\"; up to three";
    Program(Option<String>) = "program", Puzzle, program: |text| unless("none", text, parse_program) => Clone::clone,
        "A Python file, whose run takes the place of the built-in solution";
    At(At) = "at", Time, at: At::parse => plain,
        "Moves already played: 5, 2.5, 2^63-1, 50%, end, or \"3 days\" at one a second [default: 0]";
    Event(u32) = "event", Time, event: parse_event => plain,
        "Calls and returns after that move, in the recursion and tree views [default: 0]";
    Speed(Speed) = "speed", Time, speed: Speed::parse => plain,
        "Moves a second, 0.01 to 1e38 [default: 1]";
    FinishIn(Duration) = "finish-in", Time, finish_in: parse_long_duration
        => |time| time.map(|time| format!("{}.{:09} seconds", time.as_secs(), time.subsec_nanos())),
        "Sets the speed so that the rest takes this long: 90s, \"2 hours\"";
    Since(NaiveDate) = "since", Time, since: parse_date => plain,
        "The year or the date from which --live counts [default: 1970]";
    Theme(Theme) = "theme", Picture, look.theme: |text| Theme::named("theme", text) => name,
        "studio, paper, temple or wood [default: studio]";
    Scenery(bool) = "scenery", Picture, look.scenery: switch => plain, "off leaves out the temple and its sky, or the table";
    Camera(Option<Viewpoint>) = "camera", Picture, look.camera:
        |text| unless("auto", text, Viewpoint::parse) => optional,
        "front, three-quarter, top, orbit, auto, or YAW,PITCH,ZOOM";
    Show(Show) = "show", Picture, look.show: Show::parse => plain,
        "A list of status, forecast, captions, labels, numbers, roles, clock, recursion, tree, formula, counter, graph, \
         growth, table, legend, milestones, output, plot; or none [default: the first four]";
    Focus(Option<HudPanel>) = "focus", Picture, look.focus: HudPanel::parse_focus => |view| view.as_ref().and_then(name),
        "What takes most of the picture: puzzle, or a view such as tree [default: puzzle]";
    // Written without its percent sign, which a command for Windows could not quote.
    Split(Option<u8>) = "split", Picture, look.split: |text| unless("auto", text, parse_split) => optional,
        "The puzzle's share of the picture beside a view: 20% to 80% [default: auto]";
    Scale(Scale) = "scale", Picture, look.scale: |text| Scale::named("scale", text) => name,
        "linear or log, for growth and plots [default: linear]";
    Puzzle(bool) = "puzzle", Picture, look.shows_puzzle: switch => plain, "off leaves the 3D puzzle out";
    Code(CodeLanguage) = "code", Picture, look.code: parse_code_language => name,
        "python, cpp, java, javascript or words [default: python]";
    Bundle(Option<u8>) = "bundle", Picture, look.bundle:
        |text| unless("none", text, |text| whole("bundle", text, 1..=MAX_DISCS)) => optional,
        "This many of the smallest sizes travel as one block [default: none]";
    Reveal(bool) = "reveal", Picture, look.reveal: switch => plain, "off: at rest, nothing gives the next move away";
    Spoilers(bool) = "spoilers", Picture, look.spoilers: switch => plain,
        "off hides totals, minimums and forecasts, and keeps the moves played";
    Headings(bool) = "headings", Picture, look.headings: switch => plain, "off drops the views' headings and notes";
    Quality(Option<Quality>) = "quality", Picture, look.quality:
        |text| unless("auto", text, |text| Quality::named("quality", text))
        => |quality| quality.as_ref().and_then(name),
        "low, medium, high, or film for motion blur and depth of field [default: by adapter]";
    Shutter(f32) = "shutter", Picture, look.shutter: |text| parse_number("shutter", text, 0.0..=360.0) => plain,
        "At film quality, the motion blur: 0 to 360 degrees [default: 180]";
    Aperture(f32) = "aperture", Picture, look.aperture: |text| parse_number("aperture", text, 0.0..=1.0) => plain,
        "At film quality, the blur in front of the camera's target and behind it: 0 to 1 [default: 0]";
    Background(Option<Background>) = "background", Picture, look.background:
        |text| unless("none", text, Background::parse) => optional,
        "A flat colour for chroma keying: green, blue or like #00b140; or transparent";
    Palette(Vec<[u8; 3]>) = "palette", Picture, look.palette: parse_palette
        => |colours| Some(Vec::from_iter(colours.iter().copied().map(write_colour)).join(",")),
        "Colours for discs 1, 2, 3…, repeated: e63946,f1c453,2a9d8f [default: by theme]";
    Accent(Option<[u8; 3]>) = "accent", Picture, look.accent:
        |text| unless("none", text, |text| parse_colour("accent", text)) => |colour| colour.map(write_colour),
        "The colour of emphasis and marks [default: by theme]";
    SafeArea(SafeArea) = "safe-area", Picture, look.safe_area: |text| SafeArea::named("safe-area", text) => name,
        "none; title, 90% of each side; or shorts, clear of a phone app's buttons [default: none]";
    Highlight(DiscSet) = "highlight", Picture, look.highlight: parse_discs
        => |discs| Some(discs.iter().map(|disc| disc.to_string()).collect::<Vec<_>>().join(",")),
        "Dim every disc but these: 3, or 1-4";
    Depth(Option<u8>) = "depth", Picture, look.depth:
        |text| unless("auto", text, |text| whole("depth", text, 0..=MAX_DISCS)) => optional,
        "The call that the recursion view follows; 0 is the outermost [default: the one that is running]";
    Lines(Option<u8>) = "lines", Picture, look.lines:
        |text| unless("all", text, |text| whole("lines", text, 0..=20)) => optional,
        "How many lines of the derivation to reveal [default: all]";
    UiScale(f32) = "ui-scale", Picture, look.ui_scale: scale => plain,
        "The size of all text, 0.5 to 3 [default: 1]";
    Language(Option<Language>) = "language", Picture, look.language: |text| unless("auto", text, parse_language) => optional,
        "en, es, zh, fr, de, pt, or a tag such as pt-BR [default: the system's in the window, and otherwise en]";
    Sound(bool) = "sound", Interactive, sound: switch => plain, "Hear the discs land";
    Paused(bool) = "paused", Interactive, paused: switch => plain, "Start paused";
    Loop(bool) = "loop", Interactive, looping: switch => plain, "Start again after the last move";
    Reverse(bool) = "reverse", Interactive, reverse: switch => plain, "Play backwards";
    Controls(bool) = "controls", Interactive, controls: switch => plain, "Show the controls; --controls=off hides them";
    Interactive(bool) = "interactive", Interactive, interactive: switch => plain, "off: no key, drag or wheel does anything";
    Live(bool) = "live", Interactive, live: switch => plain, "Follow the real clock: one move a second";
    ByHand(bool) = "play", Interactive, by_hand: switch => plain, "Solve the puzzle by hand";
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

/// Parses an optional value: `None` if the text is `word`, such as "auto".
fn unless<T>(word: &str, text: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    if text.trim().eq_ignore_ascii_case(word) { Ok(None) } else { parse(text).map(Some) }
}

pub(super) fn check_disc_count(count: u8) -> Result<u8> {
    if (1..=MAX_DISCS).contains(&count) { Ok(count) } else { out_of_range("discs", count, 1..=MAX_DISCS) }
}

fn out_of_range(name: &'static str, value: impl Display, range: RangeInclusive<u8>) -> Result<u8> {
    let (low, high) = range.into_inner();
    refuse!(name => "number-out-of-range", setting = name, low, high, text = quoted_number(&value.to_string()))
}

fn whole(name: &'static str, text: &str, range: RangeInclusive<u8>) -> Result<u8> {
    match parse_whole(text).and_then(|number| u8::try_from(number).ok()) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => out_of_range(name, text, range),
    }
}

fn parse_event(text: &str) -> Result<u32> {
    match parse_whole(text) {
        Some(count) if count <= u128::from(MAX_EVENT) => Ok(count as u32),
        _ => refuse!("event" => "bad-event", text = quoted_number(text)),
    }
}

fn parse_program(text: &str) -> Result<String> {
    match text.trim() {
        "" => refuse!("program" => "program-has-no-name"),
        name => Ok(name.into()),
    }
}

fn parse_number(setting: &'static str, text: &str, range: RangeInclusive<f32>) -> Result<f32> {
    match text.trim().trim_end_matches('°').parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            refuse!(setting => "decimal-out-of-range", setting, low = range.start(), high = range.end(), text = quoted(text))
        }
    }
}

/// Reads a percentage, with or without its sign.
fn parse_split(text: &str) -> Result<u8> {
    let number = text.trim_end().strip_suffix('%').unwrap_or(text);
    match parse_whole(number).and_then(|percent| u8::try_from(percent).ok()) {
        Some(percent) if Look::SPLITS.contains(&percent) => Ok(percent),
        _ => {
            refuse!("split" => "bad-split", low = Look::SPLITS.start(), high = Look::SPLITS.end(), text = quoted(text))
        }
    }
}

fn parse_variant(text: &str) -> Result<Variant> {
    if text.trim().eq_ignore_ascii_case("bicolor") { Ok(Variant::Bicolour) } else { Variant::named("variant", text) }
}

fn parse_language(text: &str) -> Result<Language> {
    if let Some(language) = Language::find(text) {
        return Ok(language);
    }
    let names = Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    refuse!("language" => "bad-choice", setting = "language", names, text = quoted(text), hint = "")
}

fn parse_code_language(text: &str) -> Result<CodeLanguage> {
    match text.trim().to_ascii_lowercase().as_str() {
        "c++" => Ok(CodeLanguage::Cpp),
        "js" => Ok(CodeLanguage::JavaScript),
        _ => CodeLanguage::named("code", text),
    }
}

fn scale(text: &str) -> Result<f32> {
    match text.trim().parse() {
        Ok(scale) if UI_SCALES.contains(&scale) => Ok(scale),
        _ => refuse!("ui-scale" => "bad-ui-scale", text = quoted(text)),
    }
}

/// A switch that is named with no value is on.
pub(super) fn switch(text: &str) -> Result<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" | "none" => Ok(false),
        _ => refuse!("bad-switch", text = quoted(text)),
    }
}

pub(crate) fn changes_setting(changes: &[Change], setting: Setting) -> bool {
    changes.iter().any(|change| change.setting() == setting)
}
