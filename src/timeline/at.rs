//! Durations, and places in a plan.

use std::fmt;
use std::time::Duration;

use num_traits::ToPrimitive;

use super::calendar::nanoseconds_in_words;
use super::{BILLION, LONGEST_FINALE, Playhead};
use crate::error::{Result, refuse};
use crate::text::{grouped, parse_billionths, quoted_number, write_billionths};

/// Reads `30`, `30s`, `500ms`, `2m`, `1h`, `1m30s`, `1:30` or `1:02:30`.
pub(crate) fn parse_duration(text: &str) -> Result<Duration> {
    match nanoseconds(&text.trim().to_ascii_lowercase()).and_then(|nanos| u64::try_from(nanos).ok()) {
        Some(nanos) => Ok(Duration::from_nanos(nanos)),
        None => refuse!("bad-duration", text = quoted_number(text)),
    }
}

fn nanoseconds(text: &str) -> Option<u128> {
    if text.contains(':') {
        return nanoseconds_on_clock(text);
    }
    // A bare number is in seconds.
    billionths(text).or_else(|| nanoseconds_with_units(text))
}

fn billionths(text: &str) -> Option<u128> {
    parse_billionths(text)?.to_u64().map(u128::from)
}

/// Reads `1:30` or `1:02:30`.
fn nanoseconds_on_clock(text: &str) -> Option<u128> {
    let parts = text.split(':').map(billionths).collect::<Option<Vec<_>>>()?;
    let sixty = 60 * u128::from(BILLION);
    let is_valid = parts.len() <= 3 && parts[1..].iter().all(|&part| part < sixty);
    is_valid.then(|| parts.iter().fold(0, |sum, part| sum * 60 + part))
}

/// Reads `500ms` or `1m30s`.
fn nanoseconds_with_units(text: &str) -> Option<u128> {
    let mut rest = text;
    let mut sum = 0;
    loop {
        let (number, tail) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (unit, tail) = tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        let milliseconds = match unit {
            "ms" => 1,
            "s" | "sec" | "second" | "seconds" => 1000,
            "m" | "min" | "minute" | "minutes" => 60_000,
            "h" | "hour" | "hours" => 3_600_000,
            _ => return None,
        };
        sum += billionths(number)? * milliseconds / 1000;
        rest = tail;
        if rest.is_empty() {
            return Some(sum);
        }
    }
}

/// In a link an unescaped plus arrives as a space, so `2^2 1` stands for `2^2+1`.
fn with_plus_restored(text: String) -> String {
    let is_power = text.contains('^');
    let has_sign = text.contains(['+', '-', '−']);
    if is_power && !has_sign { text.replacen(' ', "+", 1) } else { text }
}

/// A place in a plan whose length may not be known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum At {
    Moves(Playhead),
    /// In billionths of a percent.
    Percent(u64),
    /// This long into the finale.
    End(Duration),
}

impl Default for At {
    fn default() -> Self {
        Self::Moves(Playhead::default())
    }
}

impl At {
    /// 100%, in billionths of a percent.
    const WHOLE: u64 = 100 * BILLION as u64;

    pub fn parse(text: &str) -> Result<Self> {
        let lower = with_plus_restored(text.trim().to_ascii_lowercase());
        let at = if let Some(rest) = lower.strip_prefix("end") {
            let rest = rest.trim_start_matches([' ', '+']);
            let after = if rest.is_empty() { Some(Duration::ZERO) } else { parse_duration(rest).ok() };
            after.map(|after| Self::End(after.min(LONGEST_FINALE)))
        } else if let Some(number) = lower.strip_suffix('%') {
            parse_billionths(number)
                .and_then(|part| part.to_u64())
                .filter(|&part| part <= Self::WHOLE)
                .map(Self::Percent)
        } else {
            let ticks = parse_billionths(&lower).or_else(|| nanoseconds_in_words(text));
            ticks.as_ref().and_then(Playhead::from_ticks).map(Self::Moves)
        };
        match at {
            Some(at) => Ok(at),
            None => refuse!("bad-move-number", text = quoted_number(text)),
        }
    }

    pub fn resolve(self, total: u128) -> Result<Playhead> {
        let end = Playhead::at(total);
        match self {
            Self::Moves(playhead) if playhead > end => {
                refuse!("move-past-end", number = self, total = grouped(total))
            }
            Self::Moves(playhead) => Ok(playhead),
            Self::Percent(part) => Ok(Playhead::default().towards(end, part.into(), Self::WHOLE.into())),
            Self::End(after) => Ok(Playhead { after, ..end }),
        }
    }
}

impl From<Playhead> for At {
    fn from(playhead: Playhead) -> Self {
        if playhead.after.is_zero() { Self::Moves(playhead) } else { Self::End(playhead.after) }
    }
}

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Moves(playhead) => f.write_str(&write_billionths(playhead.played, playhead.billionths)),
            Self::Percent(part) => {
                let billion = u64::from(BILLION);
                write!(f, "{}%", write_billionths((part / billion).into(), (part % billion) as u32))
            }
            Self::End(Duration::ZERO) => f.write_str("end"),
            Self::End(after) => write!(f, "end+{}s", write_billionths(after.as_secs().into(), after.subsec_nanos())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations() {
        for text in ["90", "90s", " 1.5M ", "1:30", "0:01:30", "1m30s", "1 min 30 s", "90000ms"] {
            assert_eq!(parse_duration(text), Ok(Duration::from_secs(90)), "{text}");
        }
        for text in ["", "s", "-1", "1:75", "1:2:3:4", "3 weeks", "1e30"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn places() {
        let resolve = |text| At::parse(text).and_then(|at| at.resolve(7));
        assert_eq!(resolve("50%"), Ok(Playhead { billionths: BILLION / 2, ..Playhead::at(3) }));
        assert_eq!(resolve("3.5"), resolve("50%"));
        assert_eq!(resolve(" END "), Ok(Playhead::at(7)));
        assert_eq!(resolve("2^2 1"), Ok(Playhead::at(5)));
        assert!(["7.1", "8", "101%", "-1", "endless"].into_iter().all(|text| resolve(text).is_err()));
        for text in ["2.5", "12.5%", "end", "end+0.25s", "9223372036854775809"] {
            assert_eq!(At::parse(text).unwrap().to_string(), text);
        }
    }
}
