//! The pictures of a sheet or a handout: what they show, and drawing them.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::progress;
use crate::error::Result;
use crate::files::{Size, check_interrupt};
use crate::messages::Language;
use crate::scenario::{Film, Lane, Lesson, Look, Mark, MarkShape, Moment, ShownMark, Spot, Theme};
use crate::shell::video;
use crate::text::{RichText, grouped, say};

/// Neither side of a picture is shorter than this, in pixels.
const SHORTEST_SIDE: u32 = 16;

/// There is always at least one shot or position.
pub(super) enum Subject {
    Shots { lesson: Box<Lesson>, shots: RangeInclusive<usize> },
    Positions(Vec<Lane>),
}

impl Subject {
    pub fn language(&self) -> Language {
        match self {
            Self::Shots { lesson, .. } => lesson.film.language(),
            Self::Positions(lanes) => lanes[0].scenario.look().language.unwrap_or_default(),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Shots { shots, .. } => shots.end() + 1 - shots.start(),
            Self::Positions(lanes) => lanes.len(),
        }
    }
}

/// A shot at its end, with the marks that it has then.
pub(super) fn end_of_shot(film: &Film, index: usize) -> Moment {
    let shot = &film.shots[index];
    let mut moment = film.moment_in(index, Duration::MAX);
    for shown in moment.marks.iter_mut().filter(|shown| shot.marks.contains(&shown.mark)) {
        let has_vanished = shown.mark.vanish.is_some_and(|time| time < shot.duration);
        shown.drawn = if has_vanished { 0.0 } else { 1.0 };
    }
    moment
}

/// Says how a position was reached. Without spoilers it has blanks to fill in.
pub(super) fn position_label(lane: &Lane) -> String {
    let scenario = &lane.scenario;
    let played = lane.playhead.played;
    let Some(before) = played.checked_sub(1) else { return say!("start").into() };
    let is_one_move = scenario.leaps().is_none() && scenario.only_puzzle().is_some();
    let last_move = if is_one_move { scenario.plan.moves_from(before).next() } else { None };
    match last_move {
        Some(step) if scenario.look().spoilers => say::numbered_move(played, step),
        Some(_) => say!("handout-blank-move", number = grouped(played)),
        None if scenario.look().spoilers => say::moves(played),
        None => say!("handout-blank-count").into(),
    }
}

/// A moment that shows only `text`, in black on white at the top left, with the fonts that `moment` has.
pub(super) fn words_alone(moment: &Moment, text: &str) -> Moment {
    let mut lane = moment.lead().racer(0).into_owned();
    lane.scenario.settings.look = Look {
        theme: Theme::Paper,
        show: Default::default(),
        shows_puzzle: false,
        quality: moment.look().quality,
        language: moment.look().language,
        ..Look::default()
    };
    let mark = Mark {
        shape: MarkShape::Text(Spot::Fixed([0.0, 0.0])),
        text: Some(RichText::plain(text)),
        side: None,
        size: 1.45,
        colour: None,
        has_plate: true,
        appear: Duration::ZERO,
        is_on_word: false,
        vanish: None,
    };
    Moment {
        marks: vec![ShownMark { mark: Arc::new(mark), drawn: 1.0, from: None }],
        assets: moment.assets.clone(),
        ..Moment::of(lane)
    }
}

/// The same shape, with no side longer than `longest_side`.
pub(super) fn limited(size: Size, longest_side: u32) -> Size {
    let scale = (longest_side as f32 / size.width.max(size.height) as f32).min(1.0);
    let [width, height] = [size.width, size.height].map(|side| ((side as f32 * scale) as u32).max(SHORTEST_SIDE));
    Size { width, height }
}

/// Hands each moment's RGBA to `deliver`, in order.
pub(super) fn draw(size: Size, moments: Vec<Moment>, mut deliver: impl FnMut(&[u8])) -> Result<()> {
    let count = moments.len() as u64;
    let mut drawn = 0;
    video::render_frames(size, false, moments.into_iter().map(Into::into), |pixels| {
        deliver(pixels.as_slice());
        drawn += 1;
        progress::set(drawn, count);
        check_interrupt().map(|()| true)
    })
}
