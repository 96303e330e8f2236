//! Long times in words, and dates.

use std::time::Duration;

use chrono::NaiveDate;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{BILLION, YEAR, parse_duration};
use crate::error::{Result, refuse};
use crate::text::{ILLIONS, parse_billionths, quoted};

/// The longest time in words that is read, in bytes.
const MAX_LENGTH: usize = 200;

const WORDS_FOR_ONE: [&str; 3] = ["a", "an", "one"];

/// Reads `3 days`, `5 billion years`, `a week` or `1 day 3 hours`, as nanoseconds.
pub(super) fn nanoseconds_in_words(text: &str) -> Option<BigUint> {
    let mut sum = BigUint::ZERO;
    let mut amount: Option<BigUint> = None;
    let mut has_unit = false;
    let text = text.to_ascii_lowercase();
    if text.len() > MAX_LENGTH {
        return None;
    }
    for word in text.split_whitespace().map(|word| word.trim_end_matches(',')).filter(|&word| word != "and") {
        // A unit may follow its number with no space.
        let (number, name) = word.split_at(word.trim_end_matches(char::is_alphabetic).len());
        let is_word_for_one = number.is_empty() && WORDS_FOR_ONE.contains(&name);
        if !number.is_empty() || is_word_for_one {
            // The amount before this one has had no unit.
            if amount.is_some() {
                return None;
            }
            amount = Some(if is_word_for_one { BigUint::from(BILLION) } else { parse_billionths(number)? });
        }
        if let Some(factor) = multiplier(name) {
            amount = Some(amount? * factor);
        } else if let Some(seconds) = unit(name) {
            sum += amount.take()? * seconds;
            has_unit = true;
        } else if !name.is_empty() && !is_word_for_one {
            return None;
        }
    }
    (has_unit && amount.is_none()).then_some(sum)
}

/// The value of "thousand", "million" and so on.
fn multiplier(word: &str) -> Option<BigUint> {
    let thousands = match word.strip_suffix("illion") {
        Some(stem) => ILLIONS.iter().position(|&known| known == stem)? + 2,
        None if word == "thousand" => 1,
        None => return None,
    };
    Some(BigUint::from(1000u32).pow(thousands as u32))
}

/// In seconds. There are no short names, since `2m` might be two million moves.
fn unit(word: &str) -> Option<u64> {
    Some(match word.strip_suffix('s').unwrap_or(word) {
        "second" => 1,
        "minute" => 60,
        "hour" => 3600,
        "day" => 86_400,
        "week" => 7 * 86_400,
        "month" => YEAR / 12,
        "year" => YEAR,
        "decade" => 10 * YEAR,
        "century" | "centurie" => 100 * YEAR,
        "millennium" | "millennia" => 1000 * YEAR,
        _ => return None,
    })
}

/// A duration, or a time in words.
pub(crate) fn parse_long_duration(text: &str) -> Result<Duration> {
    let in_words = || {
        let nanoseconds = nanoseconds_in_words(text)?.to_u128().filter(|&count| count <= Duration::MAX.as_nanos())?;
        Some(Duration::from_nanos_u128(nanoseconds))
    };
    match parse_duration(text).ok().or_else(in_words) {
        Some(time) if !time.is_zero() => Ok(time),
        _ => refuse!("bad-long-time", text = quoted(text)),
    }
}

/// A year stands for its first day.
pub(crate) fn parse_date(text: &str) -> Result<NaiveDate> {
    let plain = text.trim();
    let whole = if plain.contains('-') { plain.into() } else { format!("{plain}-01-01") };
    // With two figures in front, it might be the day that comes first.
    let has_full_year = !plain.contains('-') || plain.find('-') == Some(4);
    match whole.parse() {
        Ok(date) if has_full_year && plain.starts_with(char::is_numeric) => Ok(date),
        _ => refuse!("bad-date", text = quoted(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::At;

    #[test]
    fn a_time_is_so_many_moves() {
        for (text, moves) in [
            ("143 years", "4512644136"),
            ("3 Days", "259200"),
            ("3days", "259200"),
            ("a day", "86400"),
            ("1 day, 3 hours and 1.5 seconds", "97201.5"),
            ("5,000 years", "157784760000"),
            ("50 centuries", "157784760000"),
            ("13.8 billion years", "435485937600000000"),
            ("1e9 years", "31556952000000000"),
        ] {
            assert_eq!(At::parse(text), At::parse(moves), "{text}");
        }
        for text in ["years", "2m", "5 billion", "3 4 days", "1 day 3", "-1 day", "2 light years", "1e38 years"] {
            assert!(At::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn long_durations_and_dates_have_their_limits() {
        assert_eq!(
            ["2 hours", "2h", "2:00:00"].map(|text| parse_long_duration(text).ok()),
            [Some(Duration::from_hours(2)); 3]
        );
        assert_eq!(
            ["0", "584 billion years", "585 billion years"].map(|it| parse_long_duration(it).is_ok()),
            [false, true, false]
        );
        assert_eq!(parse_date(" 1883 ").ok(), NaiveDate::from_ymd_opt(1883, 1, 1));
        assert_eq!(parse_date("2026-09-01").ok(), NaiveDate::from_ymd_opt(2026, 9, 1));
        assert!(parse_date("9999").is_ok());
        assert!(["10000", "2026-02-30", "01-09-26", "1/9/2026", "-5", ""].iter().all(|text| parse_date(text).is_err()));
    }
}
