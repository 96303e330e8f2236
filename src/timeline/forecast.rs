//! Lengths of time in human units, from far below a millisecond to far beyond the age of the universe.

use std::fmt;
use std::time::Duration;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::BILLION;
use crate::text::{named, rounded, scientific};

/// Seconds in the mean Gregorian year.
pub(crate) const YEAR: u64 = 31_556_952;

/// From this many years on, the brief form of a time is in scientific notation.
const VAST_YEARS: f64 = 1e6;

/// A length of time: a number of seconds, held as a ratio.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    numerator: BigUint,
    denominator: BigUint,
}

impl Span {
    pub(super) fn ratio(numerator: BigUint, denominator: BigUint) -> Self {
        Self { numerator, denominator }
    }

    pub fn seconds(&self) -> f64 {
        self.numerator.to_f64().unwrap_or(f64::MAX) / self.denominator.to_f64().unwrap_or(f64::MAX)
    }

    pub fn years(&self) -> f64 {
        self.seconds() / YEAR as f64
    }

    /// For a narrow column: the largest unit alone or, for a vast time, its power of ten in years.
    pub fn briefly(&self) -> String {
        if self.years() >= VAST_YEARS {
            return say!("n-years", years = scientific(self.years()));
        }
        in_words(self.seconds(), true)
    }

    /// Rounded down to a nanosecond. `None` past 584 years.
    pub fn duration(&self) -> Option<Duration> {
        (&self.numerator * BILLION / &self.denominator).to_u64().map(Duration::from_nanos)
    }

    /// How far into a repeating cycle of `period` seconds this ends, from 0 to 1.
    pub fn phase(&self, period: u32) -> f32 {
        let steps = 1u32 << 20;
        (&self.numerator * steps / (&self.denominator * period) % steps).to_f32().unwrap_or(0.0) / steps as f32
    }
}

impl From<Duration> for Span {
    fn from(time: Duration) -> Self {
        Self::ratio(time.as_nanos().into(), BILLION.into())
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_words(self.seconds(), false))
    }
}

/// Each unit is chosen after rounding, so that 59.97 seconds is "1 minute" and never "60 seconds".
fn in_words(seconds: f64, has_one_unit: bool) -> String {
    const ROUNDS_TO_A_THOUSAND: f64 = 999.5;
    const SECONDS_IN_AN_HOUR: u128 = 60 * 60;
    const MINUTES_IN_A_DAY: u128 = 24 * 60;
    const HOURS_IN_A_YEAR: u128 = 365 * 24;

    // Below ten of a unit, a tenth of it matters.
    let rounded = |amount: f64| rounded(amount, usize::from(amount < 10.0));
    let whole_seconds = seconds.round() as u128;
    let whole_minutes = (seconds / 60.0).round() as u128;
    let whole_hours = (seconds / 3600.0).round() as u128;
    match seconds {
        0.0 => say!("n-seconds", seconds = 0),
        ..0.9995e-9 => say!("under-a-nanosecond").into(),
        _ if seconds * 1e9 < ROUNDS_TO_A_THOUSAND => say!("n-nanoseconds", nanoseconds = rounded(seconds * 1e9)),
        _ if seconds * 1e6 < ROUNDS_TO_A_THOUSAND => say!("n-microseconds", microseconds = rounded(seconds * 1e6)),
        _ if seconds * 1e3 < ROUNDS_TO_A_THOUSAND => say!("n-milliseconds", milliseconds = rounded(seconds * 1e3)),
        ..59.5 => say!("n-seconds", seconds = rounded(seconds)),
        _ if whole_seconds < SECONDS_IN_AN_HOUR => match whole_seconds.div_rem(&60) {
            (minutes, rest) if rest == 0 || has_one_unit => say!("n-minutes", minutes),
            (minutes, seconds) => say!("minutes-and-seconds", minutes, seconds),
        },
        _ if whole_minutes < MINUTES_IN_A_DAY => match whole_minutes.div_rem(&60) {
            (hours, rest) if rest == 0 || has_one_unit => say!("n-hours", hours),
            (hours, minutes) => say!("hours-and-minutes", hours, minutes),
        },
        _ if whole_hours < HOURS_IN_A_YEAR => match whole_hours.div_rem(&24) {
            (days, rest) if rest == 0 || has_one_unit => say!("n-days", days),
            (days, hours) => say!("days-and-hours", days, hours),
        },
        _ => say!("n-years", years = named(seconds / YEAR as f64)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Speed;

    #[test]
    fn the_legend() {
        let span = Speed::ONE.span_of(u64::MAX.into());
        assert_eq!(format!("{:.2}", span.years()), "584554049253.86");
        assert_eq!(span.to_string(), "584.55 billion years");
    }

    #[test]
    fn each_unit_hands_over_at_its_boundary() {
        let year = YEAR as f64;
        for (seconds, words) in [
            (1e-12, "under a nanosecond"),
            (999e-9, "999 nanoseconds"),
            (999.6e-9, "1 microsecond"),
            (999.6e-6, "1 millisecond"),
            (0.9994, "999 milliseconds"),
            (0.9996, "1 second"),
            (7.5, "7.5 seconds"),
            (59.4, "59 seconds"),
            (59.6, "1 minute"),
            (3599.4, "59 minutes 59 seconds"),
            (3599.6, "1 hour"),
            (86_369.0, "23 hours 59 minutes"),
            (86_371.0, "1 day"),
            (364.95 * 86_400.0, "364 days 23 hours"),
            (365.0 * 86_400.0, "1 year"),
            (136.1 * year, "136.1 years"),
            (999_999.0 * year, "999,999 years"),
            (999_999.6 * year, "1 million years"),
            (999.996e6 * year, "1 billion years"),
            (1.088e23 * year, "108.8 sextillion years"),
        ] {
            assert_eq!(in_words(seconds, false), words);
        }
    }

    #[test]
    fn nothing_reads_as_zero_or_as_an_exponent() {
        for (bits, power) in (0..128).flat_map(|bits| (-2..=38).map(move |power| (bits, power))) {
            let words = Speed::near(10f64.powi(power)).span_of(1 << bits).to_string();
            let number = words.split(' ').next().unwrap().replace(',', "");
            let plain = number.chars().all(|c| c.is_ascii_digit() || c == '.') && number.parse::<f64>().unwrap() >= 1.0;
            assert!(plain || words == "under a nanosecond", "{words}");
        }
    }
}
