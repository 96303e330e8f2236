//! A moment of a plan.

use std::time::Duration;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::{BILLION, Speed};

/// How long the playhead runs on after the last move.
pub(crate) const FINALE: Duration = Duration::from_secs(3);

/// The legend's finale, which is the end of the world, takes longer.
pub(crate) const LONGEST_FINALE: Duration = Duration::from_secs(5);

/// When in the legend's finale the thunderbolt strikes.
pub(crate) const THUNDERBOLT: Duration = Duration::from_millis(850);

/// An exact place in a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Playhead {
    /// The moves that are complete.
    pub played: u128,
    /// How much of the next move has been made.
    pub billionths: u32,
    /// The time since the plan's last move. Zero until then.
    pub after: Duration,
}

impl Playhead {
    pub fn at(played: u128) -> Self {
        Self { played, ..Self::default() }
    }

    pub fn fraction(self) -> f32 {
        self.billionths as f32 / BILLION as f32
    }

    /// The place in billionths of a move.
    pub fn ticks(self) -> BigUint {
        BigUint::from(self.played) * BILLION + self.billionths
    }

    /// `None` past 128 bits.
    pub fn from_ticks(ticks: &BigUint) -> Option<Self> {
        let (played, billionths) = ticks.div_rem(&BILLION.into());
        Some(Self { played: played.to_u128()?, billionths: billionths.to_u32()?, after: Duration::ZERO })
    }

    /// The playhead `time` later, in a plan of `total` moves.
    pub fn advanced(self, time: Duration, speed: Speed, total: u128) -> Self {
        let ticks = self.ticks() + speed.ticks_in(time);
        let end = Self::at(total);
        match Self::from_ticks(&ticks) {
            Some(next) if next < end => next,
            _ => {
                let time_to_end = speed.span(self, end).duration().unwrap_or(time);
                let spare = time.saturating_sub(time_to_end);
                Self { after: self.after.saturating_add(spare).min(LONGEST_FINALE), ..end }
            }
        }
    }

    /// The playhead `time` earlier.
    pub fn rewound(self, time: Duration, speed: Speed) -> Self {
        if time <= self.after {
            return Self { after: self.after - time, ..self };
        }
        let ticks = self.ticks();
        let back = speed.ticks_in(time - self.after);
        if back >= ticks { Self::default() } else { Self::from_ticks(&(ticks - back)).unwrap_or_default() }
    }

    /// The point `part / whole` of the way from here to `end`, in either direction.
    pub fn towards(self, end: Self, part: u128, whole: u128) -> Self {
        if part >= whole {
            return end;
        }
        Self::from_ticks(&((self.ticks() * (whole - part) + end.ticks() * part) / whole)).unwrap_or(end)
    }

    /// How far this is from `begin` to `end`, between 0 and 1. Only differences become floats.
    pub fn progress(self, begin: u128, end: u128) -> f32 {
        if self.played >= end {
            return 1.0;
        }
        if self.played < begin {
            return 0.0;
        }
        let done = (self.played - begin) as f64 + f64::from(self.fraction());
        (done / (end - begin) as f64) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_move_still_counts_beyond_the_precision_of_a_float() {
        let start = Playhead::at(1 << 100);
        let later = start.advanced(Duration::from_millis(1500), Speed::ONE, u128::MAX);
        assert_eq!((later.played, later.fraction()), ((1 << 100) + 1, 0.5));
        assert_eq!(later.rewound(Duration::from_millis(1500), Speed::ONE), start);
    }

    #[test]
    fn the_frame_rate_does_not_change_where_the_playhead_gets() {
        let speed = Speed::parse("0.3").unwrap();
        let run = |frames: u32| {
            (0..frames).fold(Playhead::default(), |at, _| at.advanced(Duration::from_secs(10) / frames, speed, 7))
        };
        assert_eq!([run(1), run(8), run(1000)], [Playhead::at(3); 3]);
    }

    #[test]
    fn time_left_over_runs_into_the_finale_and_back_out() {
        let end = Playhead::at(6).advanced(Duration::from_secs(2), Speed::ONE, 7);
        assert_eq!(end, Playhead { after: Duration::from_secs(1), ..Playhead::at(7) });
        assert_eq!(end.rewound(Duration::from_secs(2), Speed::ONE), Playhead::at(6));
        assert_eq!(end.advanced(Duration::MAX, Speed::MAX, 7).after, LONGEST_FINALE);
    }
}
