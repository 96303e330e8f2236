//! Which frames of the whole are wanted.

use std::ops::{Range, RangeInclusive};

use crate::error::{Result, refuse};
use crate::scenario::Film;
use crate::text::{parse_whole, quoted, quoted_number};
use crate::timeline::{FrameRate, Span, parse_duration};

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct Part {
    /// Only these frames of the whole, counted from 0, the end excluded
    #[arg(long, value_name = "A..B")]
    frames: Option<String>,
    /// Only these shots, counted from 1, both ends included: 5, or 3..6. A still is the shot's last frame
    #[arg(long, value_name = "N", requires = "lesson")]
    shot: Option<String>,
    /// The still at this time
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    time: Option<String>,
}

fn number_or(text: &str, default: u64) -> Option<u64> {
    if text.trim().is_empty() { Some(default) } else { u64::try_from(parse_whole(text)?).ok() }
}

impl Part {
    pub fn is_whole(&self) -> bool {
        self.frames.is_none() && self.shot.is_none() && self.time.is_none()
    }

    pub fn names_frames(&self) -> bool {
        self.frames.is_some() || self.time.is_some()
    }

    /// The shots that are wanted, counted from 0.
    pub fn shots(&self, film: &Film) -> Result<RangeInclusive<usize>> {
        let text = self.shot.as_deref().unwrap_or("..");
        let count = film.shots.len() as u64;
        let (first, last) = text
            .split_once("..")
            .or(text.split_once(['-', '–']).filter(|ends| !ends.0.is_empty()))
            .unwrap_or((text, text));
        let is_valid = |first: u64, last: u64| 1 <= first && first <= last && last <= count;
        match number_or(first, 1).zip(number_or(last, count)) {
            Some((first, last)) if is_valid(first, last) => Ok(first as usize - 1..=last as usize - 1),
            _ => refuse!("bad-shot-range", count, text = quoted_number(text)),
        }
    }

    /// The frames that are wanted, out of `count` in all.
    pub fn frames(&self, film: &Film, rate: FrameRate, count: u64, is_still: bool) -> Result<Range<u64>> {
        if count == 0 {
            refuse!("clip-has-no-frame");
        }
        if let Some(text) = &self.time {
            let time = parse_duration(text).map_err(|error| error.within("time"))?;
            if !is_still {
                refuse!("time-needs-still");
            }
            if time > film.length() {
                refuse!("time-past-end", text = quoted(text), length = Span::from(film.length()));
            }
            let frame = rate.frames_in(time).min(count - 1);
            return Ok(frame..frame + 1);
        }
        if self.shot.is_some() {
            let shots = self.shots(film)?;
            let first = &film.shots[*shots.start()];
            let last = &film.shots[*shots.end()];
            let frames = rate.first_frame_from(first.start)..rate.first_frame_from(last.end()).min(count);
            if frames.is_empty() {
                refuse!("shot-has-no-frame");
            }
            if is_still && shots.count() > 1 {
                refuse!("still-holds-one-shot");
            }
            return Ok(if is_still { frames.end - 1..frames.end } else { frames });
        }
        let Some(text) = &self.frames else { return Ok(0..if is_still { 1 } else { count }) };
        match text.split_once("..").and_then(|(first, last)| Some(number_or(first, 0)?..number_or(last, count)?)) {
            Some(range) if is_still && range.end != range.start.saturating_add(1) => {
                refuse!("still-holds-one-frame")
            }
            Some(range) if !range.is_empty() && range.end <= count => Ok(range),
            _ => refuse!("bad-frame-range", count, text = quoted_number(text)),
        }
    }
}
