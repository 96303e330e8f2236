//! Frames a second, as an exact ratio.

use std::fmt;
use std::time::Duration;

use num_traits::ToPrimitive;

use super::BILLION;
use crate::error::{Result, refuse};
use crate::text::{parse_billionths, parse_whole, quoted_number};

/// `frames` every `seconds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FrameRate {
    frames: u128,
    seconds: u128,
}

impl FrameRate {
    const MAX_PER_SECOND: u128 = 240;
    const MAX_DENOMINATOR: u128 = 1_000_000;

    /// Reads `60`, `29.97` or `30000/1001`.
    pub fn parse(text: &str) -> Result<Self> {
        match Self::as_written(text) {
            Some(rate) if rate.is_allowed() => {
                let common = num_integer::gcd(rate.frames, rate.seconds);
                Ok(Self { frames: rate.frames / common, seconds: rate.seconds / common })
            }
            _ => refuse!("bad-frame-rate", text = quoted_number(text)),
        }
    }

    /// The ratio, neither checked nor reduced.
    fn as_written(text: &str) -> Option<Self> {
        if let Some((frames, seconds)) = text.split_once('/') {
            return Some(Self { frames: parse_whole(frames)?, seconds: parse_whole(seconds)? });
        }
        Some(match text.trim() {
            // The broadcast rates are known by rounded names.
            "23.976" | "23.98" => Self { frames: 24_000, seconds: 1001 },
            "29.97" => Self { frames: 30_000, seconds: 1001 },
            "59.94" => Self { frames: 60_000, seconds: 1001 },
            _ => {
                let thousandths = parse_billionths(text)?.to_u128()? / 1_000_000;
                Self { frames: thousandths, seconds: 1000 }
            }
        })
    }

    fn is_allowed(self) -> bool {
        if !(1..=Self::MAX_DENOMINATOR).contains(&self.seconds) {
            return false;
        }
        let fewest_frames = self.seconds;
        let most_frames = Self::MAX_PER_SECOND * self.seconds;
        (fewest_frames..=most_frames).contains(&self.frames)
    }

    /// round(seconds × fps).
    pub fn frames_in(self, time: Duration) -> u64 {
        let unit = self.seconds * u128::from(BILLION);
        ((time.as_nanos() * self.frames + unit / 2) / unit) as u64
    }

    /// The first frame that shows `time` or later.
    pub fn first_frame_from(self, time: Duration) -> u64 {
        let nearest = self.frames_in(time);
        nearest + u64::from(self.time_of(nearest) < time)
    }

    /// When a frame begins, rounded up to a nanosecond so that a move due exactly then has been made.
    pub fn time_of(self, frame: u64) -> Duration {
        Duration::from_nanos((u128::from(frame) * self.seconds * u128::from(BILLION)).div_ceil(self.frames) as u64)
    }
}

impl fmt::Display for FrameRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.frames, self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broadcast_rates_are_exact() {
        let ntsc = FrameRate::parse("29.97").unwrap();
        assert_eq!(ntsc, FrameRate::parse("30000/1001").unwrap());
        assert_eq!(ntsc.frames_in(Duration::from_secs(1001)), 30_000);
        assert_eq!(ntsc.time_of(30_000), Duration::from_secs(1001));
        assert_eq!(
            ["1", "240", "0.9", "241", "1/0"].map(|x| FrameRate::parse(x).is_ok()),
            [true, true, false, false, false]
        );
    }
}
