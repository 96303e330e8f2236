//! What an author draws over a shot, and the things that a mark or the camera can name.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::HudPanel;
use crate::error::{Result, refuse};
use crate::puzzle::Pillar;
use crate::text::{Named, RichText, named_values, parse_discs, parse_pillar, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The smallest size and the largest.
    Discs(u8, u8),
    Pillar(Pillar),
    /// A digit of the counter. The rightmost is 1.
    Digit(u8),
    /// A line of the code. The first is 1.
    Line(u8),
    View(HudPanel),
}

impl Target {
    pub fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let (kind, which) = lower.split_once(char::is_whitespace).unwrap_or((&lower, ""));
        let number = which.trim().parse().ok().filter(|&number| number > 0);
        match (kind, number) {
            ("disc" | "discs" | "disk" | "disks", _) if !which.contains(',') => {
                let sizes = Vec::from_iter(parse_discs(which)?.iter().map(|disc| disc.size()));
                if let Some((&smallest, &largest)) = sizes.iter().min().zip(sizes.iter().max()) {
                    return Ok(Self::Discs(smallest, largest));
                }
            }
            ("pillar" | "peg", _) => return parse_pillar(which).map(Self::Pillar),
            ("digit", Some(number)) => return Ok(Self::Digit(number)),
            ("line", Some(number)) => return Ok(Self::Line(number)),
            ("view", _) if let Ok(Some(view)) = HudPanel::parse_focus(which) => return Ok(Self::View(view)),
            _ => {}
        }
        refuse!("bad-target", text = quoted(text))
    }

    pub fn is_on_stage(self) -> bool {
        matches!(self, Self::Discs(..) | Self::Pillar(_))
    }
}

/// Where a text or a picture stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spot {
    /// The position of its centre, as fractions of the safe area. It is moved in as far as it must be to fit.
    Fixed([f32; 2]),
    Beside(Target),
}

impl Spot {
    pub fn parse(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase().replace(' ', "-").replace("center", "centre");
        let part = |[low, high]: [&str; 2]| {
            if name.contains(low) {
                0.0
            } else if name.contains(high) {
                1.0
            } else {
                0.5
            }
        };
        let numbers: Result<Vec<f32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[x, y]) if (0.0..=1.0).contains(&x) && (0.0..=1.0).contains(&y) => Ok(Self::Fixed([x, y])),
            _ if SPOTS.contains(&name.as_str()) => Ok(Self::Fixed([["left", "right"], ["top", "bottom"]].map(part))),
            _ if let Ok(target) = Target::parse(text) => Ok(Self::Beside(target)),
            _ => refuse!("bad-place", places = SPOTS.join(", "), text = quoted(text)),
        }
    }
}

const SPOTS: [&str; 9] =
    ["top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right"];

named_values! {
    /// Which side of its target a mark's text is on.
    Side { Above = "above", Below = "below", Left = "left", Right = "right", }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MarkShape {
    Text(Spot),
    Picture(PathBuf, Spot),
    /// With no `from`, the arrow starts at the mark's text.
    Arrow {
        from: Option<Target>,
        to: Target,
    },
    Ring(Target),
    Brace(Target),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub shape: MarkShape,
    pub text: Option<RichText>,
    pub side: Option<Side>,
    /// 1 is the usual size of its text or picture.
    pub size: f32,
    pub appear: Duration,
    pub vanish: Option<Duration>,
}

impl Mark {
    pub fn targets(&self) -> Vec<Target> {
        match self.shape {
            MarkShape::Text(Spot::Fixed(_)) | MarkShape::Picture(_, Spot::Fixed(_)) => Vec::new(),
            MarkShape::Text(Spot::Beside(target)) | MarkShape::Picture(_, Spot::Beside(target)) => vec![target],
            MarkShape::Ring(target) | MarkShape::Brace(target) => vec![target],
            MarkShape::Arrow { from, to } => from.into_iter().chain([to]).collect(),
        }
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Discs(_, largest) => write!(f, "disc {largest}"),
            Self::Pillar(pillar) => write!(f, "pillar {pillar}"),
            Self::Digit(number) => write!(f, "digit {number}"),
            Self::Line(number) => write!(f, "line {number}"),
            Self::View(view) => write!(f, "view {}", view.name()),
        }
    }
}

/// A mark in a moment. One that has yet to appear is there too, so that the others leave it room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownMark {
    pub mark: Arc<Mark>,
    /// How much of it is drawn, from 0 to 1.
    pub drawn: f32,
}
