//! The first screen, what it offers next, and the lessons.

use std::time::Duration;

use crate::puzzle::Pillar;
use crate::text::{counted, grouped, named};

pub(crate) const TITLE: &str = "Tower of Hanoi";
pub(crate) const WATCH: &str = "Watch";
pub(crate) const PLAY_BY_HAND: &str = "Play";
pub(crate) const PLAY_IT_YOURSELF: &str = "Play it yourself";
pub(crate) const LEARN: &str = "Learn";
pub(crate) const COMPARE: &str = "Compare";
pub(crate) const LEGEND: &str = "Legend";
pub(crate) const CLOSE: &str = "Close";
pub(crate) const VARIANT: &str = "Variant";
pub(crate) const OWN_ROUTES: &str = "Own routes";

pub(crate) const WATCH_AGAIN: &str = "Again";
pub(crate) const TRY_IT: &str = "Try it yourself";
pub(crate) const WHY_SO_MANY: &str = "Why so many?";
pub(crate) const NEW_GAME: &str = "New game";
pub(crate) const FROM_HERE: &str = "From here";
pub(crate) const CHOOSE_RIVALS: &str = "Choose rivals";
pub(crate) const SHOW_THE_LIST: &str = "Show the list";
pub(crate) const BACK_TO_GAME: &str = "Back to your game";
pub(crate) const BACK_TO_LESSON: &str = "Back to the lesson";
pub(crate) const BACK_TO_LIST: &str = "Back to the list";
pub(crate) const BACK_TO_SET_UP: &str = "Back to your set-up";
pub(crate) const BACK_TO_RACE: &str = "Back to your race";
pub(crate) const BACK_TO_CHANGES: &str = "Back to your changes";
pub(crate) const THE_STORY: &str = "Tell the story";

pub(crate) const LESSONS: &str = "Lessons";
pub(crate) const PRESENT: &str = "Present";
pub(crate) const HOW_TO_LEARN: &str = "Watch plays a lesson through. Present goes one shot a click.";
pub(crate) const STEP_THROUGH_CODE: &str = "Step through the code";
pub(crate) const GROW_THE_TREE: &str = "Grow the call tree";
pub(crate) const OPEN_A_LESSON: &str = "Open your own lesson…";
pub(crate) const MORE_LESSONS: &str = "More lessons";
pub(crate) const CHAPTERS: &str = "Chapters";
pub(crate) const AUTOPLAY: &str = "Autoplay";
pub(crate) const LEAVE: &str = "Leave";
pub(crate) const LEAVE_THE_LESSON: &str = "Leave the lesson";
pub(crate) const MOVE_BACK: &str = "← Move";
pub(crate) const MOVE_ON: &str = "Move →";
pub(crate) const UNBLANK: &str = "Show the picture again";

pub(crate) fn task(from: Pillar, to: Pillar, is_whole_tower: bool) -> String {
    if is_whole_tower { format!("Move the tower from {from} to {to}.") } else { "Move the discs to their goal.".into() }
}

pub(crate) fn disc_count(count: u8) -> String {
    counted(count.into(), "disc")
}

pub(crate) fn speed_briefly(speed: f64) -> String {
    if speed < 1e6 { format!("{}/s", named(speed)) } else { format!("{speed:.0e}/s") }
}

pub(crate) fn fewer(things: &str) -> String {
    format!("Fewer {}", things.to_lowercase())
}

pub(crate) fn more(things: &str) -> String {
    format!("More {}", things.to_lowercase())
}

pub(crate) fn shot_of(number: usize, count: usize) -> [String; 2] {
    [format!("Shot {number} of {count}"), format!("{number}/{count}")]
}

pub(crate) fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_secs_f64().round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn length_and_shots(length: Duration, shots: usize) -> String {
    format!("{} · {}", minutes_and_seconds(length), counted(shots as u128, "shot"))
}

pub(crate) fn solved_with_help(own: u128, machine: u128) -> String {
    format!("Solved with help: {} by you, and {} made for you", counted(own, "move"), grouped(machine))
}

pub(crate) fn made_for_you(moves: u128) -> String {
    format!("and {} made for you", grouped(moves))
}

/// Each with the hue, in Oklch's degrees, at which it ends.
pub(crate) const HUES: [(f32, &str); 10] = [
    (8.0, "pink"),
    (42.0, "red"),
    (72.0, "orange"),
    (112.0, "yellow"),
    (175.0, "green"),
    (220.0, "turquoise"),
    (284.0, "blue"),
    (325.0, "purple"),
    (360.0, "pink"),
    (f32::MAX, "grey"),
];

/// In four parts, of which the first is the disc in hand and the third the one under it. Discs that look alike have no
/// `colours`.
pub(crate) fn cannot_go_on(colours: Option<[&str; 2]>, is_repelled: bool) -> [String; 4] {
    let [held, under] = match (colours, is_repelled) {
        (Some([held, under]), false) => [format!("The {held} disc"), format!("the smaller {under} one")],
        (Some([held, under]), true) => [format!("The {held} disc"), format!("the {under} one")],
        (None, false) => ["A larger disc".into(), "a smaller one".into()],
        (None, true) => ["This disc".into(), "the one below".into()],
    };
    match is_repelled {
        true => [held, " is repelled by ".into(), under, ": like faces would touch".into()],
        false => [held, " cannot go on ".into(), under, String::new()],
    }
}

pub(crate) const CLOSE_THE_DRAWER: &str = "Close the drawer";
