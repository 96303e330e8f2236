//! Time, exactly: the playhead, the speed, frame rates and forecasts. A move number never passes through a float.

mod at;
mod calendar;
mod forecast;
#[cfg(not(target_arch = "wasm32"))]
mod frame_rate;
mod playhead;
mod speed;

pub(crate) use at::{At, parse_duration};
pub(crate) use calendar::{parse_date, parse_long_duration};
pub(crate) use forecast::{Span, YEAR};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use frame_rate::FrameRate;
pub(crate) use playhead::{FINALE, LONGEST_FINALE, Playhead, THUNDERBOLT};
pub(crate) use speed::Speed;

pub(crate) use crate::text::BILLION;
