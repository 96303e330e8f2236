//! Opening, saving, checking a list, building a lesson and exporting.

use crate::puzzle::Pillar;
use crate::text::{capitalised, counted, grouped};

pub(crate) const FILE: &str = "File";
pub(crate) const OPEN: &str = "Open…";
pub(crate) const WHAT_OPENS: &str =
    "A lesson, a saved set-up or a list of moves. You can also drop a file on the picture.";
pub(crate) const SAVE_SET_UP: &str = "Save this set-up…";
pub(crate) const RECENT: &str = "Recent";
pub(crate) const KEEP: &str = "Keep and share";
pub(crate) const MAKE: &str = "Make a lesson";
pub(crate) const GO_BACK: &str = "Go back";
pub(crate) const COPY_EMBED_CODE: &str = "Copy embed code";

pub(crate) const OUTSIDE_FILES: &str = "Files outside the lesson's folder";
pub(crate) const DO_NOT_OPEN: &str = "Don't open it";
pub(crate) const ALLOW_AND_OPEN: &str = "Allow these files";

pub(crate) const CHECK_MY_MOVES: &str = "Check my moves";
pub(crate) const HOW_TO_CHECK: &str = "Paste what your program prints, choose its file, or drop that here. Lines such as “Move disc 1 from A to C”, “A -> C” or “1 3” are judged by the rules on screen. Unless you have set the discs, the list says how many there are.";
pub(crate) const PASTE: &str = "Paste";
pub(crate) const CHOOSE_A_FILE: &str = "Choose a file…";
pub(crate) const CANNOT_BE_READ: &str = "This list could not be read";
pub(crate) const PILLAR_NAMES: &str = "Pillar names";
pub(crate) const NAMES_EXAMPLE: &str = "src,tmp,dst";
pub(crate) const FIRST_PILLAR: &str = "First pillar";
pub(crate) const LINE_PATTERN: &str = "Line pattern";
pub(crate) const PATTERN_EXAMPLE: &str = "{from} -> {to}";
pub(crate) const AUTOMATIC: &str = "Auto";
pub(crate) const HOW_IT_IS_READ: &str = "How it is read";
pub(crate) const WASTED: &str = "first wasted";
pub(crate) const ILLEGAL: &str = "illegal";

pub(crate) const ADD_SHOT: &str = "Add this as a shot";
pub(crate) const SHOTS: &str = "Shots";
pub(crate) const HOW_TO_BUILD: &str =
    "Set the picture up, and add it as a shot. Step on and add another: it plays the moves between.";
pub(crate) const CAPTION: &str = "Caption";
pub(crate) const LENGTH: &str = "Length";
pub(crate) const PLAY_ALL: &str = "Play all";
pub(crate) const SAVE_LESSON: &str = "Save…";
pub(crate) const SAVE: &str = "Save";
pub(crate) const SAVE_AS: &str = "Save as…";
pub(crate) const FILE_HAS_CHANGED: &str = "The file has changed";
pub(crate) const KEEP_BOTH: &str = "Save under another name…";
pub(crate) const OPEN_THEIRS: &str = "Discard mine and open it";
pub(crate) const OVERWRITE: &str = "Overwrite it";
pub(crate) const BACK_TO_DRAFT: &str = "Back to your unsaved lesson";
pub(crate) const NEW_LESSON: &str = "New";
pub(crate) const EDIT_THIS_LESSON: &str = "Edit this lesson";
pub(crate) const EARLIER: &str = "Earlier";
pub(crate) const LATER: &str = "Later";
pub(crate) const DELETE: &str = "Delete";
pub(crate) const UNDO_EDIT: &str = "Undo the edit";
pub(crate) const UNSAVED_TITLE: &str = "Unsaved changes";
pub(crate) const UNSAVED: &str = "Your lesson has changes that are not saved.";
pub(crate) const DISCARD: &str = "Discard them";
pub(crate) const CANCEL: &str = "Cancel";

pub(crate) const EXPORT: &str = "Export…";
pub(crate) const EXPORT_TITLE: &str = "Export";
pub(crate) const EXPORTING: &str = "Exporting";
pub(crate) const CANCEL_EXPORT: &str = "Cancel the export";
pub(crate) const EXPORTS_LESSON: &str = "This lesson, as it plays.";
pub(crate) const EXPORTS_PUZZLE: &str = "What is on screen: from here if it is paused, and otherwise from the start.";
pub(crate) const EXPORT_CANCELLED: &str = "The export was cancelled, and nothing was written";
pub(crate) const ONLY_ON_THE_DESKTOP: &str = "For a GIF or a handout, run the render command with the desktop program.";

/// Each preset's name, and what it makes.
pub(crate) const PRESETS: [[&str; 2]; 6] = [
    ["Video", "1080p"],
    ["Small video", "720p, and quicker to make"],
    ["Upright video", "1080 × 1920, for phones"],
    ["GIF", "640 × 360, with no sound"],
    ["Still", "This moment, as a PNG"],
    ["Handout", "A PDF of each shot, or of up to 63 moves"],
];

pub(crate) fn names_outside_files(lesson: &str) -> String {
    format!("{lesson} wants to use these files. They would be shown or heard here, and in any film that you export.")
}

pub(crate) fn edited_elsewhere(file: &str) -> String {
    format!("Another program has changed {file} since you opened it here. Overwriting it would lose those changes.")
}

pub(crate) fn shots_of(file: &str, is_unsaved: bool) -> String {
    if is_unsaved { format!("{file}, with changes") } else { file.into() }
}

pub(crate) fn added_shot(number: usize) -> String {
    format!("Added as shot {number}")
}

pub(crate) fn of_shot(control: &str, number: usize) -> String {
    format!("{control}, shot {number}")
}

pub(crate) fn shot_summary(number: usize, from: u128, until: u128) -> String {
    let short = |count: u128| if count < 1_000_000 { grouped(count) } else { format!("{:.1e}", count as f64) };
    match from == until {
        true => format!("{number}. At move {}", short(from)),
        false => format!("{number}. Moves {} to {}", short(from), short(until)),
    }
}

pub(crate) fn discs_were_inferred(count: u8) -> String {
    format!("It was taken to be for {}. If that is wrong, set the discs.", counted(count.into(), "disc"))
}

pub(crate) fn looks_like(mistake: &str) -> String {
    format!("It looks like {mistake}.")
}

pub(crate) fn tower_to(pillar: Pillar) -> String {
    format!("a tower to {pillar}")
}

pub(crate) fn judge_it_as(task: &str) -> String {
    format!("Judge it as {task}")
}

pub(crate) fn line_label(number: u32, text: &str, mark: &str) -> String {
    format!("Line {number}: {text}{}{mark}", if mark.is_empty() { "" } else { ", " })
}

/// The terminal's advice, with each flag under the name of the control that does its job.
pub(crate) fn without_flags(advice: &str) -> String {
    let controls = [
        ("as in --pattern ", "as in ".into()),
        ("--first-pillar 0 or --first-pillar 1", format!("“{FIRST_PILLAR}”")),
        ("with -n", format!("under “{}”", super::DISCS)),
        ("--pattern", format!("“{LINE_PATTERN}”")),
        ("--names", format!("“{PILLAR_NAMES}”")),
        ("--pillars", format!("“{}”", super::PILLARS)),
    ];
    capitalised(&controls.iter().fold(advice.to_owned(), |advice, (flag, control)| advice.replace(flag, control)))
}

pub(crate) const SHOW_THE_SHOTS: &str = "Show the shots";

#[cfg(target_arch = "wasm32")]
pub(crate) const EMBED_CODE_COPIED: &str = "Embed code copied. Paste it into your page's HTML.";

#[cfg(target_arch = "wasm32")]
pub(crate) fn link_copied(left_out: Option<&str>) -> String {
    left_out.map_or("Link copied".into(), |left_out| format!("Link copied. {left_out}"))
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn look_in_downloads(name: &str) -> String {
    format!("Look for {name} in your downloads")
}
