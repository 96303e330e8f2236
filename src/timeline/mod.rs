//! Time, exactly: the playhead, the speed, frame rates and forecasts. A move number never passes through a float.

mod forecast;
mod playhead;
mod speed;

pub(crate) use forecast::{Span, YEAR};
pub(crate) use playhead::{FINALE, Playhead};
pub(crate) use speed::{FrameRate, Speed};

/// Fractions of a move and of a second are both counted in billionths.
pub(crate) const BILLION: u32 = 1_000_000_000;
