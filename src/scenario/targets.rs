//! The things that a mark or the camera can name.

use std::fmt;
use std::sync::Arc;

use super::HudPanel;
use crate::error::{Result, refuse};
use crate::puzzle::Pillar;
use crate::text::maths::Maths;
use crate::text::{Named, parse_discs, parse_pillar, quoted};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// The smallest size and the largest.
    Discs(u8, u8),
    Pillar(Pillar),
    /// A digit of the counter. The rightmost is 1.
    Digit(u8),
    /// A line of the code. The first is 1.
    Line(u8),
    View(HudPanel),
    /// In the last line of the formula that has it so many times. The first is 1.
    Term(Maths, usize),
    /// A position of the graph, as the letters of its discs' pillars.
    Node(Arc<str>),
    /// A bar of `growth`, by its number of discs, or a bar or a point of a plot, by its x.
    Bar(Arc<str>),
}

impl Target {
    pub fn parse(text: &str) -> Result<Self> {
        let (kind, which) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        let which = which.trim();
        let number = which.parse().ok().filter(|&number| number > 0);
        match (&*kind.to_lowercase(), number) {
            _ if which.is_empty() => {}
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
            ("term", _) => return Ok(Self::Term(Maths::displayed(which.trim_matches('$'))?, 1)),
            ("node", _) => return Ok(Self::Node(which.to_uppercase().into())),
            ("bar" | "point", _) => return Ok(Self::Bar(which.into())),
            _ => {}
        }
        refuse!("bad-target", text = quoted(text))
    }

    pub fn is_on_stage(&self) -> bool {
        matches!(self, Self::Discs(..) | Self::Pillar(_))
    }

    /// Whether a camera that aims at it closes in on a view, and leaves the stage as it is.
    pub fn is_in_chart(&self) -> bool {
        matches!(self, Self::Node(_) | Self::Bar(_) | Self::View(HudPanel::Graph | HudPanel::Growth | HudPanel::Plot))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Discs(smallest, largest) if smallest < largest => write!(f, "discs {smallest}-{largest}"),
            Self::Discs(_, largest) => write!(f, "disc {largest}"),
            Self::Pillar(pillar) => write!(f, "pillar {pillar}"),
            Self::Digit(number) => write!(f, "digit {number}"),
            Self::Line(number) => write!(f, "line {number}"),
            Self::View(view) => write!(f, "view {}", view.name()),
            Self::Term(term, _) => write!(f, "term {}", term.source),
            Self::Node(letters) => write!(f, "node {letters}"),
            Self::Bar(name) => write!(f, "bar {name}"),
        }
    }
}
