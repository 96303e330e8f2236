//! The controls and the notices.

use std::time::Duration;

use crate::puzzle::Pillar;
use crate::text::{capitalised, grouped, named, scientific, with_decimal_sign};

/// From here on a count is too long for a shot's card, and a speed for its menu.
const TOO_LONG: u128 = 1_000_000;

/// A control's name, where several have the same text.
pub(crate) fn qualified(text: &str, subject: &str) -> String {
    say!("qualified", text, subject)
}

pub(crate) fn copied(text: &str, left_out: Option<&str>) -> String {
    let copied = say!("copied", text);
    left_out.map_or(copied.clone(), |left_out| format!("{copied}\n{left_out}"))
}

pub(crate) fn searching(progress: f32) -> String {
    say!("searching", percent = format!("{:.0}", progress * 100.0))
}

pub(crate) fn task(from: Pillar, to: Pillar, is_whole_tower: bool) -> String {
    if is_whole_tower { say!("task-tower", from, to) } else { say!("task-positions").into() }
}

pub(crate) fn speed_briefly(speed: f64) -> String {
    say!(
        "speed-briefly",
        speed = if speed < TOO_LONG as f64 {
            named(speed)
        } else {
            scientific(speed).replace(&with_decimal_sign("1.0·"), "")
        }
    )
}

pub(crate) fn shot_of(number: usize, count: usize) -> [String; 2] {
    [say!("shot-of", number, count), format!("{number}/{count}")]
}

pub(crate) fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_secs_f64().round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn shot_summary(from: u128, until: u128) -> String {
    let short = |count: u128| if count < TOO_LONG { grouped(count) } else { scientific(count as f64) };
    if from == until {
        say!("shot-at-move", from = short(from))
    } else {
        say!("shot-of-moves", from = short(from), until = short(until))
    }
}

/// The name of a hue, in Oklch's degrees.
pub(crate) fn hue(degrees: f32) -> &'static str {
    match degrees {
        ..=8.0 => say!("colour-pink"),
        ..=42.0 => say!("colour-red"),
        ..=72.0 => say!("colour-orange"),
        ..=112.0 => say!("colour-yellow"),
        ..=175.0 => say!("colour-green"),
        ..=220.0 => say!("colour-turquoise"),
        ..=284.0 => say!("colour-blue"),
        ..=325.0 => say!("colour-purple"),
        _ => say!("colour-pink"),
    }
}

/// Why one disc cannot go on another. The words for the two discs are marked with `<held>` and `<under>`.
/// `colours` is `None` if the discs look alike.
pub(crate) fn cannot_go_on(colours: Option<[&str; 2]>, is_repelled: bool) -> String {
    match (colours, is_repelled) {
        (Some([held, under]), false) => say!("coloured-onto-smaller", held, under),
        (Some([held, under]), true) => say!("coloured-repelled", held, under),
        (None, false) => say!("plain-onto-smaller").into(),
        (None, true) => say!("plain-repelled").into(),
    }
}

pub(crate) fn line_label(number: u32, text: &str, mark: &str) -> String {
    if mark.is_empty() { say!("line-label", number, text) } else { say!("marked-line-label", number, text, mark) }
}

/// The terminal's advice, with each flag under the name of the control that does its job.
pub(crate) fn without_flags(advice: &str) -> String {
    let control = |label: &str| say!("name-of-control", label);
    let replacements = [
        ("--pattern '", "'".into()),
        (say!("both-first-pillar-flags"), control(say!("first-pillar"))),
        (say!("with-discs-flag"), say!("under-control", label = say!("discs"))),
        ("--pattern", control(say!("line-pattern"))),
        ("--names", control(say!("pillar-names"))),
        ("--pillars", control(say!("pillars"))),
    ];
    capitalised(&replacements.iter().fold(advice.to_owned(), |advice, (flag, control)| advice.replace(flag, control)))
}
