//! Moves a second, as an exact ratio.

use std::fmt;
use std::time::Duration;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{BILLION, Playhead, Span};
use crate::error::{Result, refuse};
use crate::text::{named, parse_billionths, quoted_number, write_billionths};

/// From this speed on, a whole number of thousands is written with an exponent.
const EXPONENT_FROM: u128 = 100_000;

/// Moves a second, from 0.01 to 1e38, exact to nine decimal places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(Playhead);

impl Speed {
    pub const MIN: Self = Self::billionths(BILLION / 100);
    pub const ONE: Self = Self::whole(1);
    pub const MAX: Self = Self::whole(10u128.pow(Self::MAX_POWER as u32));

    /// The slowest and the fastest speed, as powers of ten.
    const MIN_POWER: i32 = -2;
    const MAX_POWER: i32 = 38;

    /// Less than one move a second.
    pub const fn billionths(billionths: u32) -> Self {
        Self(Playhead { played: 0, billionths, after: Duration::ZERO })
    }

    pub const fn whole(moves: u128) -> Self {
        Self(Playhead { played: moves, billionths: 0, after: Duration::ZERO })
    }

    pub fn parse(text: &str) -> Result<Self> {
        match parse_billionths(text).as_ref().and_then(Playhead::from_ticks).map(Self) {
            Some(speed) if (Self::MIN..=Self::MAX).contains(&speed) => Ok(speed),
            _ => refuse!("speed" => "bad-speed", text = quoted_number(text)),
        }
    }

    /// The allowed speed nearest to `value`, kept to two significant figures.
    pub fn near(value: f64) -> Self {
        Self::parse(&format!("{:.1e}", value.clamp(0.01, 1e38))).unwrap_or(Self::ONE)
    }

    /// The allowed speed that comes nearest to getting from `begin` to `end` in `time`, without being late.
    pub fn covering(begin: Playhead, end: Playhead, time: Duration) -> Self {
        let nanos = time.as_nanos().max(1);
        let ticks = (distance(begin, end) * BILLION + (nanos - 1)) / nanos;
        Playhead::from_ticks(&ticks).map_or(Self::MAX, Self).clamp(Self::MIN, Self::MAX)
    }

    /// The next of 1, 2, 5, 10… above or below; past a thousand, the next power of ten.
    pub fn stepped(self, up: bool) -> Self {
        let mantissas = |power: i32| if power < 3 { &[1.0, 2.0, 5.0][..] } else { &[1.0] };
        let powers = Self::MIN_POWER..=Self::MAX_POWER;
        let mut stops = powers
            .flat_map(|power| mantissas(power).iter().map(move |mantissa| Self::near(mantissa * 10f64.powi(power))));
        let next = if up { stops.find(|&stop| stop > self) } else { stops.rfind(|&stop| stop < self) };
        next.unwrap_or(self)
    }

    pub fn approximate(self) -> f64 {
        self.0.played as f64 + f64::from(self.0.billionths) / f64::from(BILLION)
    }

    /// The billionths of a move played in `time`.
    pub fn ticks_in(self, time: Duration) -> BigUint {
        self.0.ticks() * time.as_nanos() / BILLION
    }

    /// The whole moves played in `time`.
    pub fn moves_in(self, time: Duration) -> u128 {
        (self.ticks_in(time) / BILLION).to_u128().unwrap_or(u128::MAX)
    }

    /// The time from one playhead to another.
    pub fn span(self, begin: Playhead, end: Playhead) -> Span {
        Span::ratio(distance(begin, end), self.0.ticks())
    }

    /// The time that `moves` take.
    pub fn span_of(self, moves: u128) -> Span {
        self.span(Playhead::default(), Playhead::at(moves))
    }

    /// "1 move a second", "2.5 million moves a second".
    pub fn in_words(self) -> String {
        say!("moves-per-second", moves = named(self.approximate()))
    }
}

fn distance(a: Playhead, b: Playhead) -> BigUint {
    a.max(b).ticks() - a.min(b).ticks()
}

/// Exact, short, and readable by [`Speed::parse`].
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Playhead { played, billionths, .. } = self.0;
        let is_round = billionths == 0 && played.is_multiple_of(1000);
        if is_round && played >= EXPONENT_FROM {
            write!(f, "{played:e}")
        } else {
            f.write_str(&write_billionths(played, billionths))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_limited_and_written_as_they_are_read() {
        for text in ["0.01", "1", "2.5", "1000", "1.5e18", "9223372036854775807", "1e38"] {
            assert_eq!(Speed::parse(text).unwrap().to_string(), text);
        }
        for text in ["0", "0.009", "-1", "NaN", "inf", "1.01e38", ""] {
            assert!(Speed::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_keys_walk_through_round_speeds_and_stop_at_the_limits() {
        assert_eq!(Speed::whole(3).stepped(true), Speed::whole(5));
        assert_eq!(Speed::ONE.stepped(false).to_string(), "0.5");
        assert_eq!([Speed::MIN.stepped(false), Speed::MAX.stepped(true)], [Speed::MIN, Speed::MAX]);
    }
}
