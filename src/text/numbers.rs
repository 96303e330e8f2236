//! Exact numbers in, readable numbers out.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use crate::messages::{named_powers, times_power};

/// Fractions of a move and of a second are both counted in billionths.
pub(crate) const BILLION: u32 = 1_000_000_000;

/// The decimal places that billionths have.
const BILLIONTH_PLACES: i32 = 9;

/// The largest exponent that is read, after `^` or `e`.
const MAX_EXPONENT: u32 = 200;

/// From here on, a value rounded to two places is a thousand.
const ROUNDS_TO_A_THOUSAND: f64 = 999.995;

/// A large number's amount is below this, even with the largest name that the language has.
const TOO_LARGE_AMOUNT: f64 = 10_000.0;

/// No number that fits needs more characters than this.
const MAX_LENGTH: usize = 100;

/// The short scale, which reaches every count that fits in 128 bits.
pub(crate) const ILLIONS: [&str; 11] = ["m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non", "dec", "undec"];

/// Reads `1000`, `1,000`, `1_000`, `2.5`, `1e6`, `2^63`, `2**63`, `2⁶³` or `2^63-1` as billionths, dropping finer digits.
pub(crate) fn parse_billionths(text: &str) -> Option<BigUint> {
    if is_too_long(text) {
        return None;
    }
    let text = with_caret(text.trim()).to_ascii_lowercase().replace('−', "-").replace("**", "^");
    let Some((base, rest)) = text.split_once('^') else { return decimal(&text) };
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let exponent = digits(exponent)?.to_u32().filter(|&exponent| exponent <= MAX_EXPONENT)?;
    let power = digits(base)?.pow(exponent) * BILLION;
    match offset.split_at_checked(1) {
        None => Some(power),
        Some(("+", amount)) => Some(power + decimal(amount)?),
        Some((_, amount)) => power.checked_sub(&decimal(amount)?),
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_LENGTH).is_some()
}

/// Turns `2⁶³` into `2^63`; and `2⁶3` too, which is what a dead `^` key makes of 2^63.
fn with_caret(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        let raised = super::superscripts::lowered(character).filter(char::is_ascii_digit);
        if raised.is_some() && !plain.contains('^') {
            plain.push('^');
        }
        plain.push(raised.unwrap_or(character));
    }
    plain
}

/// A refused number, quoted for a message. If it is too long, the limit follows it.
pub(crate) fn quoted_number(text: &str) -> String {
    let limit = if is_too_long(text) { say!("number-too-long", limit = MAX_LENGTH) } else { String::new() };
    super::quoted(text) + &limit
}

/// Reads a whole number in any spelling of [`parse_billionths`].
pub(crate) fn parse_whole(text: &str) -> Option<u128> {
    let (whole, rest) = parse_billionths(text)?.div_rem(&BILLION.into());
    if rest.is_zero() { whole.to_u128() } else { None }
}

/// Reads `2.5` or `1e6` as billionths.
fn decimal(text: &str) -> Option<BigUint> {
    let (mantissa, exponent) = text.trim().split_once('e').unwrap_or((text.trim(), "0"));
    let exponent = exponent.parse::<i32>().ok().filter(|exponent| exponent.unsigned_abs() <= MAX_EXPONENT)?;
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !places.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let whole = if whole.is_empty() && !places.is_empty() { BigUint::ZERO } else { digits(whole)? };
    let all = places.bytes().fold(whole, |number, digit| number * 10u8 + (digit - b'0'));
    let shift = exponent + BILLIONTH_PLACES - places.len() as i32;
    let scale = BigUint::from(10u8).pow(shift.unsigned_abs());
    Some(if shift < 0 { all / scale } else { all * scale })
}

/// Digits, perhaps grouped. Commas and spaces must mark thousands, so that `2,5` is not taken for 25.
fn digits(text: &str) -> Option<BigUint> {
    let text = text.trim().replace('_', "");
    let groups: Vec<_> = text.split([',', ' ', '\u{a0}', '\u{202f}']).collect();
    let plain = groups.concat();
    let is_all_digits = plain.bytes().all(|byte| byte.is_ascii_digit());
    let is_well_grouped = groups.len() == 1 || are_thousands(&groups);
    if is_all_digits && is_well_grouped { plain.parse().ok() } else { None }
}

/// Whether the groups are as in `12,345,678`.
pub(super) fn are_thousands(groups: &[&str]) -> bool {
    let first_fits = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    first_fits && groups[1..].iter().all(|group| group.len() == 3)
}

/// `2.5`, with no trailing zeros.
pub(crate) fn write_billionths(whole: u128, billionths: u32) -> String {
    match billionths {
        0 => whole.to_string(),
        _ => format!("{whole}.{billionths:09}").trim_end_matches('0').into(),
    }
}

/// `18,446,744,073,709,551,615`, as the current language writes it.
pub(crate) fn grouped(number: u128) -> String {
    let digits = number.to_string();
    if digits.len() <= 3 || say!("fewest-grouped-digits").parse().is_ok_and(|fewest| digits.len() < fewest) {
        return digits;
    }
    let separator = say!("group-separator");
    let mut text = String::with_capacity(digits.len() * 2);
    for (index, digit) in digits.chars().enumerate() {
        let begins_group = (digits.len() - index).is_multiple_of(3);
        if index > 0 && begins_group {
            text += separator;
        }
        text.push(digit);
    }
    text
}

/// A number such as `2.5`, with the current language's decimal sign.
pub(crate) fn with_decimal_sign(number: &str) -> String {
    number.replace('.', say!("decimal-separator"))
}

/// Like [`trimmed`], for people to read.
pub(crate) fn rounded(value: f64, places: usize) -> String {
    with_decimal_sign(&trimmed(value, places))
}

/// Rounded to `places`, with no trailing zeros.
pub(crate) fn trimmed(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    if places == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').into() }
}

/// `0.25`, `12,345`, `584.55 billion`.
pub(crate) fn named(value: f64) -> String {
    with_name(value, false)
}

/// `4.5 bn`.
pub(crate) fn named_briefly(value: f64) -> String {
    with_name(value, true)
}

/// The name is chosen after rounding, so that there is no "1000 million".
fn with_name(value: f64, is_brief: bool) -> String {
    if value < ROUNDS_TO_A_THOUSAND {
        return rounded(value, 2);
    }
    let ten_to = |power: u8| 10f64.powi(power.into());
    let powers = named_powers();
    if value.round() < ten_to(powers.first().copied().unwrap_or(6)) {
        return grouped(value.round() as u128);
    }
    let outgrows = |pair: &&[u8]| value / ten_to(pair[0]) >= ten_to(pair[1] - pair[0]) - 0.005;
    match powers.get(powers.windows(2).take_while(outgrows).count()) {
        Some(&power) if value / ten_to(power) < TOO_LARGE_AMOUNT => {
            times_power(&rounded(value / ten_to(power), 2), power, is_brief)
        }
        _ => super::scientific(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_exact() {
        for text in [
            "1000000",
            " 1,000,000 ",
            "1_000_000",
            "1 000 000",
            "1e6",
            "1E+6",
            "0.1e7",
            "10^6",
            "10^6 + 0",
            "10**6",
            "10⁶",
        ] {
            assert_eq!(parse_whole(text), Some(1_000_000), "{text}");
        }
        assert_eq!(["2⁶³", "2⁶3", "2^⁶3"].map(parse_whole), [Some(1 << 63); 3]);
        assert_eq!(parse_whole("2^63-1"), Some(i64::MAX as u128));
        assert_eq!(parse_whole("9007199254740993"), Some((1 << 53) + 1));
        assert_eq!(parse_whole("2^128-1"), Some(u128::MAX));
        assert_eq!(parse_whole(&grouped(u128::MAX)), Some(u128::MAX));
    }

    #[test]
    fn doubtful_and_oversized_numbers_are_refused() {
        let bad = [
            "",
            ".",
            "-1",
            "+",
            "2,5",
            "0,500",
            "1.5",
            "2^128",
            "2^2-5",
            "9^999999999",
            "1e-2147483648",
            "NaN",
            "2⁶⁻¹",
            "⁶",
        ];
        for text in bad {
            assert_eq!(parse_whole(text), None, "{text}");
        }
        assert_eq!([100, 101].map(|length| parse_whole(&"0".repeat(length))), [Some(0), None]);
    }
}
