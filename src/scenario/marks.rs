//! What an author draws over a shot, and how much of it is there at any time.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Target, smooth};
use crate::error::{Result, refuse};
use crate::text::{RichText, named_values, quoted};

/// How long a mark takes to draw itself on, and off.
const DRAW_ON: Duration = Duration::from_millis(500);
const DRAW_OFF: Duration = Duration::from_millis(200);

/// Where a text or a picture stands.
#[derive(Clone, Debug, PartialEq)]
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
    Strike(Target),
    /// Colours a term or a bar.
    Tint(Target),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MarkColour {
    Disc(u8),
    /// In sRGB.
    Own([u8; 3]),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub shape: MarkShape,
    pub text: Option<RichText>,
    pub side: Option<Side>,
    /// 1 is the usual size of its text or picture.
    pub size: f32,
    /// With `None`, its lines have the accent's colour, and its text the usual one.
    pub colour: Option<MarkColour>,
    /// Without a plate, its text has an outline.
    pub has_plate: bool,
    pub appear: Duration,
    /// Whether it appears on a spoken word, and so waits for nothing.
    pub is_on_word: bool,
    pub vanish: Option<Duration>,
}

impl Mark {
    pub fn targets(&self) -> Vec<&Target> {
        match &self.shape {
            MarkShape::Text(Spot::Fixed(_)) | MarkShape::Picture(_, Spot::Fixed(_)) => Vec::new(),
            MarkShape::Text(Spot::Beside(target)) | MarkShape::Picture(_, Spot::Beside(target)) => vec![target],
            MarkShape::Ring(target) | MarkShape::Brace(target) => vec![target],
            MarkShape::Strike(target) | MarkShape::Tint(target) => vec![target],
            MarkShape::Arrow { from, to } => from.iter().chain([to]).collect(),
        }
    }

    /// Whether this is the same mark with other words, or the same words in another place.
    fn can_follow(&self, earlier: &Self) -> bool {
        let are_texts = matches!((&self.shape, &earlier.shape), (MarkShape::Text(_), MarkShape::Text(_)));
        self.shape == earlier.shape || (are_texts && self.text == earlier.text)
    }
}

/// A mark in a moment. One that has yet to appear is there too, so that the others leave it room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownMark {
    pub mark: Arc<Mark>,
    /// How much of it is drawn, from 0 to 1.
    pub drawn: f32,
    /// The mark that is turning into it, and the part of that time that has passed.
    pub from: Option<(Arc<Mark>, f32)>,
}

impl ShownMark {
    /// A mark as far as it is drawn at `time`. With no `appear`, it is fully drawn from the start.
    pub(super) fn at(mark: &Arc<Mark>, time: Duration, appear: Option<Duration>) -> Self {
        let part = |since: Duration, length| time.saturating_sub(since).div_duration_f32(length).min(1.0);
        let on = match appear.map(|appear| part(appear, DRAW_ON)) {
            // It sets off at once, so that it is seen with its word.
            Some(part) if mark.is_on_word => 1.0 - (1.0 - part).powi(3),
            Some(part) => smooth(part),
            None => 1.0,
        };
        let off = mark.vanish.map_or(0.0, |vanish| smooth(part(vanish, DRAW_OFF)));
        Self { mark: mark.clone(), drawn: on * (1.0 - off), from: None }
    }
}

/// A shot's marks, with those that the shot before it leaves on screen.
pub(super) struct Sequence<'a> {
    pub own: &'a [Arc<Mark>],
    /// It is empty unless the change between the shots is a morph.
    pub earlier: Vec<ShownMark>,
    /// When the picture has settled, how long a morph takes, and how long the shot is.
    pub settled: Duration,
    pub morph: Duration,
    pub duration: Duration,
}

impl Sequence<'_> {
    /// When a mark begins to show. One that has to be drawn on waits for the picture to settle.
    pub fn appears_at(&self, mark: &Arc<Mark>) -> Duration {
        if mark.is_on_word || self.forerunner(mark).is_some() {
            return mark.appear;
        }
        mark.appear.max(self.settled).min(self.duration.saturating_sub(DRAW_ON))
    }

    /// The mark that turns into this one: one that vanishes as it appears, or one that the last shot ended with.
    fn forerunner(&self, mark: &Arc<Mark>) -> Option<&Arc<Mark>> {
        if !mark.appear.is_zero() {
            return self.own.iter().find(|other| other.vanish == Some(mark.appear) && mark.can_follow(other));
        }
        let on_screen = || self.earlier.iter().filter(|shown| shown.drawn == 1.0).map(|shown| &shown.mark);
        let goes_on = |other: &&Arc<Mark>| other.text == mark.text && other.shape == mark.shape;
        let is_free =
            |other: &&Arc<Mark>| !self.own.iter().any(|own| own.text == other.text && own.shape == other.shape);
        on_screen().find(goes_on).or_else(|| on_screen().filter(is_free).find(|other| mark.can_follow(other)))
    }

    fn has_successor(&self, mark: &Arc<Mark>) -> bool {
        self.own.iter().any(|next| self.forerunner(next).is_some_and(|own| Arc::ptr_eq(own, mark)))
    }

    pub fn at(&self, time: Duration) -> Vec<ShownMark> {
        let left = 1.0 - smooth(time.div_duration_f32(DRAW_OFF.min(self.duration)));
        let ending = self.earlier.iter().filter(|shown| left > 0.0 && !self.has_successor(&shown.mark));
        let fading = ending.map(|shown| ShownMark { drawn: shown.drawn * left, from: None, ..shown.clone() });
        let own = self.own.iter().filter_map(|mark| self.one_at(mark, time));
        // What has not begun leaves the room to what is still fading.
        fading.chain(own.filter(|shown| left == 0.0 || self.earlier.is_empty() || shown.drawn > 0.0)).collect()
    }

    /// `None` while another mark stands for it.
    fn one_at(&self, mark: &Arc<Mark>, time: Duration) -> Option<ShownMark> {
        if mark.vanish.is_some_and(|vanish| time >= vanish) && self.has_successor(mark) {
            return None;
        }
        let Some(forerunner) = self.forerunner(mark) else {
            return Some(ShownMark::at(mark, time, Some(self.appears_at(mark))));
        };
        let part = time.checked_sub(mark.appear)?.div_duration_f32(self.morph);
        let from = (part < 1.0 && forerunner != mark).then(|| (forerunner.clone(), part));
        Some(ShownMark { from, ..ShownMark::at(mark, time, None) })
    }
}
