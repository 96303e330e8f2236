//! The settings that change the picture but not the puzzle.

use std::fmt;
use std::sync::Arc;

use super::{Plot, Scale, Target};
use crate::error::{Result, refuse};
use crate::messages::Language;
use crate::puzzle::DiscSet;
use crate::text::RichText;
use crate::text::maths::Maths;
use crate::text::{Named, named_values, nearest, quoted, trimmed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Look {
    pub theme: Theme,
    pub scenery: bool,
    /// `None` is the view that suits the layout.
    pub camera: Option<Viewpoint>,
    pub show: Show,
    /// `None` chooses the quality by the graphics adapter.
    pub quality: Option<Quality>,
    /// At `film` quality: the part of a frame's time for which the shutter is open, in degrees of 360.
    pub shutter: f32,
    /// At `film` quality: how much is out of focus, from 0 to 1.
    pub aperture: f32,
    /// What stands in place of the theme's backdrop.
    pub background: Option<Background>,
    pub highlight: DiscSet,
    /// The view that takes most of the picture. `None` is the puzzle.
    pub focus: Option<HudPanel>,
    /// The puzzle's share of the picture beside a view, in percent. With `None` the layout chooses.
    pub split: Option<u8>,
    pub shows_puzzle: bool,
    pub code: CodeLanguage,
    /// This many of the smallest sizes travel as one block.
    pub bundle: Option<u8>,
    /// Whether the next move is given away before it is made.
    pub reveal: bool,
    /// Whether totals, minimums and forecasts are given. The moves played always are.
    pub spoilers: bool,
    pub headings: bool,
    /// The call that the recursion view follows; 0 is the outermost. `None` is the one that is running.
    pub depth: Option<u8>,
    /// How many lines of the derivation are revealed.
    pub lines: Option<u8>,
    /// Of the heights in `growth` and in a plot.
    pub scale: Scale,
    pub ui_scale: f32,
    /// Of all that the picture says. `None` is English in a film, and the viewer's own on a screen.
    pub language: Option<Language>,
    pub safe_area: SafeArea,
    /// sRGB for discs 1, 2, 3…, repeated. If it is empty, the theme's.
    pub palette: Vec<[u8; 3]>,
    pub accent: Option<[u8; 3]>,
    // The remaining fields are not settings: only a lesson's shots give them.
    /// What the camera keeps in the middle.
    pub target: Option<Target>,
    pub close_up: Option<CloseUp>,
    /// Lines that stand in the formula view in place of its own.
    pub formula: Option<Arc<Vec<Maths>>>,
    pub plot: Option<Arc<Plot>>,
    pub card: Option<Arc<Card>>,
    /// It stands in the caption's place.
    pub question: Option<Arc<super::Question>>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::Studio,
            scenery: true,
            camera: None,
            show: [HudPanel::Status, HudPanel::Forecast, HudPanel::Captions, HudPanel::Labels].into_iter().collect(),
            quality: None,
            shutter: 180.0,
            aperture: 0.0,
            background: None,
            highlight: DiscSet::default(),
            focus: None,
            split: None,
            shows_puzzle: true,
            code: CodeLanguage::Python,
            bundle: None,
            reveal: true,
            spoilers: true,
            headings: true,
            depth: None,
            lines: None,
            scale: Scale::Linear,
            ui_scale: 1.0,
            language: None,
            safe_area: SafeArea::None,
            palette: Vec::new(),
            accent: None,
            target: None,
            close_up: None,
            formula: None,
            plot: None,
            card: None,
            question: None,
        }
    }
}

impl Look {
    /// The values of `split`. Beyond them the puzzle or the view would be too small to make out.
    pub const SPLITS: std::ops::RangeInclusive<u8> = 20..=80;

    /// Whether it asks for the temple and its sky.
    pub fn has_scenery(&self) -> bool {
        self.theme == Theme::Temple && self.scenery && self.background.is_none()
    }

    /// Whether it asks for the table and the window's light on it.
    pub fn has_table(&self) -> bool {
        self.theme == Theme::Wood && self.scenery && self.background.is_none()
    }

    /// What `show` lists, and the focused view.
    pub fn shown(&self) -> Show {
        self.focus.map_or(self.show, |view| self.show.with(view))
    }

    /// Whether the picture announces the next move while at rest. Beside a view of the move just played it does not.
    pub fn foretells(&self) -> bool {
        let shows_last_move = self.shows_calls() || self.shown().has(HudPanel::Counter);
        self.reveal && self.card.is_none() && self.question.is_none() && !shows_last_move
    }

    /// Whether a view of the calls is on show, so that the recursion's events can be seen.
    pub fn shows_calls(&self) -> bool {
        self.shown().has(HudPanel::Recursion) || self.shown().has(HudPanel::Tree)
    }

    /// Whether anything on show changes at the events between two moves, so that those are given time.
    pub fn shows_events(&self) -> bool {
        self.shows_calls() || self.show.has(HudPanel::Roles)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Background {
    /// In sRGB.
    Flat([u8; 3]),
    /// The page shows through, or a film has alpha. The desktop window keeps the theme's backdrop.
    Transparent,
}

impl Background {
    pub(super) fn parse(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("transparent") {
            Ok(Self::Transparent)
        } else {
            parse_colour("background", text).map(Self::Flat)
        }
    }
}

impl fmt::Display for Background {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flat(colour) => f.write_str(&write_colour(colour)),
            Self::Transparent => f.write_str("transparent"),
        }
    }
}

/// The part of the graph, of `growth` or of a plot that the camera has closed in on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CloseUp {
    pub target: Target,
    pub zoom: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub title: RichText,
    pub subtitle: RichText,
}

named_values! {
    SafeArea { None = "none", Title = "title", Shorts = "shorts", }
}

impl SafeArea {
    /// The parts of the picture that are kept clear at the left, the top, the right and the bottom.
    pub fn margins(self) -> [f32; 4] {
        match self {
            Self::None => [0.0; 4],
            Self::Title => [0.05; 4],
            Self::Shorts => [0.0, 0.12, 0.12, 0.22],
        }
    }
}

named_values! {
    CodeLanguage { Python = "python", Cpp = "cpp", Java = "java", JavaScript = "javascript", Words = "words", }
}

named_values! {
    Theme { Studio = "studio", Paper = "paper", Temple = "temple", Wood = "wood", }
}

named_values! {
    Quality { Low = "low", Medium = "medium", High = "high", Film = "film", }
}

named_values! {
    /// Something that `show` can draw over or beside the scene.
    HudPanel {
        Status = "status",
        Forecast = "forecast",
        Captions = "captions",
        Labels = "labels",
        Numbers = "numbers",
        Roles = "roles",
        Clock = "clock",
        Recursion = "recursion",
        Formula = "formula",
        Counter = "counter",
        Graph = "graph",
        Legend = "legend",
        Milestones = "milestones",
        Growth = "growth",
        Tree = "tree",
        Table = "table",
        Output = "output",
        Plot = "plot",
    }
}

impl HudPanel {
    /// Whether this is an explanation, which takes room beside the puzzle.
    pub fn is_view(self) -> bool {
        self >= Self::Recursion
    }

    pub fn views() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|&(_, panel)| panel).filter(|panel| panel.is_view())
    }

    /// A plot is no view to choose, unless a lesson has given it numbers.
    pub fn views_for(look: &Look) -> impl Iterator<Item = Self> {
        Self::views().filter(|&view| view != Self::Plot || look.plot.is_some() || look.shown().has(view))
    }

    pub(super) fn parse_focus(text: &str) -> Result<Option<Self>> {
        if text.trim().eq_ignore_ascii_case("puzzle") {
            return Ok(None);
        }
        if let Some(view) = Self::views().find(|view| view.name().eq_ignore_ascii_case(text.trim())) {
            return Ok(Some(view));
        }
        let names = Vec::from_iter(["puzzle"].into_iter().chain(Self::views().map(Self::name)));
        let hint = nearest(text, names.iter().copied());
        refuse!("focus" => "bad-focus", names = names.join(", "), text = quoted(text), hint)
    }
}

/// A set of panels, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Show(u32);

impl Show {
    pub fn parse(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::default());
        }
        text.split([',', ' ']).filter(|name| !name.is_empty()).map(|name| HudPanel::named("show", name)).collect()
    }

    fn bit(panel: HudPanel) -> u32 {
        1 << panel as u32
    }

    pub fn has(self, panel: HudPanel) -> bool {
        self.0 & Self::bit(panel) != 0
    }

    pub fn has_views(self) -> bool {
        HudPanel::views().any(|view| self.has(view))
    }

    /// Only what is drawn on the puzzle itself.
    pub fn on_stage(self) -> Self {
        [HudPanel::Labels, HudPanel::Numbers, HudPanel::Roles].into_iter().filter(|&panel| self.has(panel)).collect()
    }

    pub fn with(self, panel: HudPanel) -> Self {
        Self(self.0 | Self::bit(panel))
    }

    pub fn toggled(self, panel: HudPanel) -> Self {
        Self(self.0 ^ Self::bit(panel))
    }
}

impl FromIterator<HudPanel> for Show {
    fn from_iter<I: IntoIterator<Item = HudPanel>>(panels: I) -> Self {
        panels.into_iter().fold(Self::default(), Self::with)
    }
}

impl fmt::Display for Show {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = HudPanel::ALL.iter().filter(|(_, panel)| self.has(*panel)).map(|(name, _)| *name).collect();
        f.write_str(&if names.is_empty() { "none".into() } else { names.join(",") })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewpoint {
    Front,
    ThreeQuarter,
    Top,
    Orbit,
    Free(Pose),
}

impl Named for Viewpoint {
    const ALL: &[(&str, Self)] =
        &[("front", Self::Front), ("three-quarter", Self::ThreeQuarter), ("top", Self::Top), ("orbit", Self::Orbit)];
}

impl Viewpoint {
    pub fn parse(text: &str) -> Result<Self> {
        let numbers: Result<Vec<f32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[yaw, pitch, zoom]) if Pose::is_in_range(yaw, pitch, zoom) => Ok(Self::Free(Pose { yaw, pitch, zoom })),
            _ if text.contains(',') => refuse!("camera" => "bad-camera", text = quoted(text)),
            _ => Self::named("camera", text),
        }
    }
}

impl fmt::Display for Viewpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Free(Pose { yaw, pitch, zoom }) => {
                f.write_str(&[yaw, pitch, zoom].map(|&value| trimmed(value.into(), 3)).join(","))
            }
            preset => f.write_str(preset.name()),
        }
    }
}

/// Degrees round the puzzle, degrees above it, and a magnification of the view that just fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
}

impl Pose {
    /// How a row of pillars is seen unless a camera is named.
    pub const USUAL: Self = Self { yaw: -7.0, pitch: 19.0, zoom: 1.0 };
    pub const YAW: std::ops::RangeInclusive<f32> = -3600.0..=3600.0;
    pub const PITCH: std::ops::RangeInclusive<f32> = 0.0..=90.0;
    pub const ZOOM: std::ops::RangeInclusive<f32> = 0.25..=8.0;

    fn is_in_range(yaw: f32, pitch: f32, zoom: f32) -> bool {
        Self::YAW.contains(&yaw) && Self::PITCH.contains(&pitch) && Self::ZOOM.contains(&zoom)
    }

    /// Interpolates towards `other`. The yaw turns the short way round.
    pub fn blend(self, other: Self, amount: f32) -> Self {
        let turn = (other.yaw - self.yaw + 180.0).rem_euclid(360.0) - 180.0;
        Self {
            yaw: other.yaw - turn * (1.0 - amount),
            pitch: other.pitch + (self.pitch - other.pitch) * (1.0 - amount),
            zoom: other.zoom * (self.zoom / other.zoom).powf(1.0 - amount),
        }
    }

    pub fn limited(self) -> Self {
        Self {
            yaw: (self.yaw + 180.0).rem_euclid(360.0) - 180.0,
            pitch: self.pitch.clamp(*Self::PITCH.start(), *Self::PITCH.end()),
            zoom: self.zoom.clamp(*Self::ZOOM.start(), *Self::ZOOM.end()),
        }
    }
}

/// Reads `#00b140`, `0f0`, or the name of a common keying colour.
pub(super) fn parse_colour(setting: &'static str, text: &str) -> Result<[u8; 3]> {
    let lower = text.trim().to_ascii_lowercase();
    let hex = match lower.trim_start_matches('#') {
        "red" => "f00",
        "orange" => "f80",
        "yellow" => "ff0",
        "green" => "0f0",
        "blue" => "00f",
        "magenta" => "f0f",
        "black" => "000",
        "white" => "fff",
        other => other,
    };
    let digits: Option<Vec<u8>> = hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let byte = |high: u8, low: u8| high * 16 + low;
    match digits.as_deref() {
        Some(&[r, g, b]) => Ok([byte(r, r), byte(g, g), byte(b, b)]),
        Some(&[r1, r2, g1, g2, b1, b2]) => Ok([byte(r1, r2), byte(g1, g2), byte(b1, b2)]),
        _ => refuse!(setting => "bad-colour", setting, text = quoted(text)),
    }
}

pub(crate) const MAX_COLOURS: usize = 32;

pub(super) fn parse_palette(text: &str) -> Result<Vec<[u8; 3]>> {
    let names =
        Vec::from_iter(text.split([',', ' ']).filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none")));
    if names.len() > MAX_COLOURS {
        refuse!("palette" => "too-many-colours", limit = MAX_COLOURS);
    }
    names.into_iter().map(|name| parse_colour("palette", name)).collect()
}

pub(super) fn write_colour([r, g, b]: [u8; 3]) -> String {
    format!("{r:02x}{g:02x}{b:02x}")
}
