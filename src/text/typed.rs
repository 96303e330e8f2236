//! Turns numbers and times as they are typed in the current language into the form that flags and links have.

use super::numbers::are_thousands;
use super::{is_unspaced, quoted};
use crate::error::{Result, refuse};
use crate::messages::{Language, named_powers, times_power};

/// What a word of the current language stands for.
#[derive(Clone, Copy)]
enum Meaning {
    /// As it is called in English.
    Unit(&'static str),
    PowerOfTen(u8),
    One,
    /// Such as "and" or "of".
    Nothing,
}

/// A keyboard for Chinese types wide digits and signs.
pub(crate) fn with_narrow_signs(text: &str) -> String {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        '。' => '.',
        '\u{3000}' => ' ',
        _ => sign,
    };
    text.chars().map(narrow).collect()
}

/// `2,5 Milliarden Jahre` becomes `2.5e9 years`. What is not understood is left, for the setting to refuse.
pub(crate) fn in_neutral_form(typed: &str) -> Result<String> {
    let text = with_narrow_signs(typed);
    if Language::current().is_english() {
        return Ok(text);
    }
    let text = text.to_lowercase().replace('’', "'");
    let words = known_words();
    let mut neutral = String::new();
    // The power of ten for the number that has just been read.
    let mut power = 0;
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let word = words.iter().filter(|(word, _)| begins_with_word(rest, word)).max_by_key(|(word, _)| word.len());
        let length = match word {
            Some((word, _)) => word.len(),
            None if first.is_alphabetic() => rest.find(|next: char| !next.is_alphabetic()).unwrap_or(rest.len()),
            None => length_of_number(rest).max(first.len_utf8()),
        };
        let (part, after) = rest.split_at(length);
        rest = after;
        match word.map(|&(_, meaning)| meaning) {
            Some(Meaning::Nothing) => {}
            Some(Meaning::One) => neutral += " 1",
            Some(Meaning::Unit(unit)) => neutral = format!("{} {unit} ", neutral.trim_end()),
            Some(Meaning::PowerOfTen(own)) => {
                let before = neutral.trim_end();
                let number = before.strip_suffix(&format!("e{power}")).unwrap_or(before);
                power = u32::from(own) + if number == before { 0 } else { power };
                let one = if number.ends_with(|last: char| last.is_ascii_digit()) { "" } else { " 1" };
                neutral = format!("{number}{one}e{power} ");
            }
            // A billion is not the same number everywhere.
            None if part.ends_with("illion") => refuse!("number-is-ambiguous", text = quoted(typed)),
            None if length_of_number(part) > 0 => match with_decimal_point(part) {
                Some(number) => neutral += &number,
                None => refuse!("number-is-ambiguous", text = quoted(typed)),
            },
            None => neutral += part,
        }
    }
    Ok(neutral.trim().into())
}

/// In lower case.
fn known_words() -> Vec<(String, Meaning)> {
    let lists = [
        (say!("words-for-seconds"), Meaning::Unit("seconds")),
        (say!("words-for-minutes"), Meaning::Unit("minutes")),
        (say!("words-for-hours"), Meaning::Unit("hours")),
        (say!("words-for-days"), Meaning::Unit("days")),
        (say!("words-for-weeks"), Meaning::Unit("weeks")),
        (say!("words-for-months"), Meaning::Unit("months")),
        (say!("words-for-years"), Meaning::Unit("years")),
        (say!("words-for-centuries"), Meaning::Unit("centuries")),
        (say!("words-for-thousand"), Meaning::PowerOfTen(3)),
        (say!("words-for-one"), Meaning::One),
        (say!("words-between-numbers"), Meaning::Nothing),
    ];
    let mut words = Vec::new();
    for (list, meaning) in lists {
        words.extend(list.split_whitespace().map(|word| (word.to_lowercase(), meaning)));
    }
    for &power in named_powers() {
        for (amount, is_brief) in [("1", false), ("2", false), ("2", true)] {
            let name = times_power(amount, power, is_brief).replacen(amount, "", 1).replace('\u{a0}', " ");
            words.push((name.trim().to_lowercase(), Meaning::PowerOfTen(power)));
        }
    }
    words.retain(|(word, _)| !word.is_empty());
    words
}

/// In Chinese no space ends a word.
fn begins_with_word(text: &str, word: &str) -> bool {
    let is_spaced_letter = |letter: char| letter.is_alphabetic() && !is_unspaced(letter);
    let goes_on = |after: &str| word.ends_with(is_spaced_letter) && after.starts_with(is_spaced_letter);
    text.strip_prefix(word).is_some_and(|after| !goes_on(after))
}

/// In bytes: digits, with the points, commas and exponent that stand among them.
fn length_of_number(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let belongs = |index: usize| match bytes[index] {
        b'.' | b',' => is_digit(index + 1),
        b'e' => index > 0 && (is_digit(index + 1) || matches!(bytes.get(index + 1), Some(b'+' | b'-'))),
        _ => is_digit(index),
    };
    (0..bytes.len()).take_while(|&index| belongs(index)).count()
}

/// `None` if a reader of English and a reader of this language would take it for different numbers, and it is not
/// how this language writes its thousands.
fn with_decimal_point(number: &str) -> Option<String> {
    if say!("decimal-separator") != "," {
        return Some(number.into());
    }
    let is_grouped = |text: &str, sign: char| text.contains(sign) && are_thousands(&Vec::from_iter(text.split(sign)));
    match Vec::from_iter(number.split(','))[..] {
        [_, _] if is_grouped(number, ',') && !number.contains('.') => None,
        [whole, places] if is_grouped(whole, '.') => Some(format!("{}.{places}", whole.replace('.', ""))),
        [whole, places] if !number.contains('.') => Some(format!("{whole}.{places}")),
        [whole] if is_grouped(whole, '.') => {
            let is_clear = say!("group-separator") == "." || whole.matches('.').count() > 1;
            is_clear.then(|| whole.replace('.', ""))
        }
        _ => Some(number.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{grouped, named, parse_whole};
    use crate::timeline::{At, Speed};

    fn read(tag: &str, text: &str) -> Result<At> {
        Language::find(tag).unwrap().during(|| At::parse(&in_neutral_form(text)?))
    }

    #[test]
    fn each_language_reads_its_own_numbers_and_times() {
        for (tag, typed, meant) in [
            ("de", "2,5", "2.5"),
            ("de", "2.5", "2.5"),
            ("de", "1.023", "1023"),
            ("de", "1.000,25", "1000.25"),
            ("de", "0,125", "0.125"),
            ("de", "13,8 Milliarden Jahre", "13.8 billion years"),
            ("de", "eine Billion", "1e12"),
            ("de", "3 Tage und 2 Stunden", "3 days 2 hours"),
            ("de", "2^63-1", "2^63-1"),
            ("de", "12,5 %", "12.5%"),
            ("fr", "1 023", "1023"),
            ("fr", "2,5 milliards d’années", "2.5 billion years"),
            ("es", "585 mil millones de años", "585 billion years"),
            ("es", "mil años", "1000 years"),
            ("pt", "1 hora e 3 minutos", "63 minutes"),
            ("pt", "1e6", "1000000"),
            ("pt", "2 bilhões de anos", "2 billion years"),
            ("zh", "5850亿年", "585 billion years"),
            ("zh", "１．５万", "15000"),
            ("zh", "3天2小时", "3 days 2 hours"),
            ("en", "1,023", "1023"),
        ] {
            assert_eq!(read(tag, typed), At::parse(meant), "{tag}: {typed}");
        }
    }

    #[test]
    fn what_could_be_two_numbers_is_refused() {
        for (tag, typed) in
            [("de", "1,023"), ("fr", "1.023"), ("fr", "1,000"), ("es", "2 billion years"), ("en", "2,5")]
        {
            assert!(read(tag, typed).is_err(), "{tag}: {typed}");
        }
    }

    #[test]
    fn what_a_language_writes_it_reads_back() {
        let mut random = fastrand::Rng::with_seed(34);
        for language in Language::all() {
            language.make_current();
            for bits in 0..128 {
                let number = random.u128(..) >> bits;
                assert_eq!(parse_whole(&in_neutral_form(&grouped(number)).unwrap()), Some(number), "{language}");
            }
            for power in (6..20).filter(|_| !language.is_english()) {
                let number = 25 * 10u128.pow(power - 1);
                assert_eq!(parse_whole(&in_neutral_form(&named(number as f64)).unwrap()), Some(number), "{language}");
            }
        }
    }

    #[test]
    fn the_legend_is_the_same_length_in_every_language() {
        let expected = [
            ("de", "584,55 Milliarden Jahre", "18.446.744.073.709.551.615"),
            ("es", "584,55 mil millones de años", "18.446.744.073.709.551.615"),
            ("fr", "584,55 milliards d’années", "18\u{202f}446\u{202f}744\u{202f}073\u{202f}709\u{202f}551\u{202f}615"),
            ("pt", "584,55 bilhões de anos", "18.446.744.073.709.551.615"),
            ("zh", "5845.54亿年", "18,446,744,073,709,551,615"),
        ];
        for (tag, time, moves) in expected {
            Language::find(tag).unwrap().make_current();
            assert_eq!([Speed::ONE.span_of(u64::MAX.into()).to_string(), grouped(u64::MAX.into())], [time, moves]);
        }
    }
}
