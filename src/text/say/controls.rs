//! The controls, the list of keys, and the notices.

use std::fmt::Display;

use crate::puzzle::{Pillar, Routes};

pub(crate) const PLAY: &str = "Play the moves";
pub(crate) const PAUSE: &str = "Pause";
pub(crate) const RESTART: &str = "Restart";
pub(crate) const REVERSE: &str = "Reverse";
pub(crate) const LOOP: &str = "Loop";
pub(crate) const STEP_BACK: &str = "Step back";
pub(crate) const STEP_FORWARD: &str = "Step forward";
pub(crate) const PREVIOUS_SHOT: &str = "Previous shot";
pub(crate) const NEXT_SHOT: &str = "Next shot";
pub(crate) const POSITION: &str = "Position";
pub(crate) const SPEED: &str = "Speed";
pub(crate) const SPEED_SLIDER: &str = "Speed slider";
pub(crate) const MOVES_A_SECOND: &str = "Moves a second";
pub(crate) const SETTINGS: &str = "Settings";
pub(crate) const KEYS: &str = "Keys";
pub(crate) const UNDO: &str = "Undo";
pub(crate) const REDO: &str = "Redo";
pub(crate) const HINT: &str = "Hint";
pub(crate) const FINISH: &str = "Solve it";
pub(crate) const FINISH_FOR_ME: &str = "Finish it for me";
pub(crate) const SAVE_MOVES: &str = "Save my moves";
pub(crate) const PUZZLE: &str = "Puzzle";
pub(crate) const DISCS: &str = "Discs";
pub(crate) const PILLARS: &str = "Pillars";
pub(crate) const FROM: &str = "From";
pub(crate) const TO: &str = "To";
pub(crate) const ROUTES: &str = "Routes";
pub(crate) const SHUFFLE: &str = "Shuffle";
pub(crate) const GO_TO: &str = "Go to";
pub(crate) const GO_TO_MOVE: &str = "Go to move";
pub(crate) const GO_TO_EXAMPLES: &str = "2^63-1, 50%, 143 years";
pub(crate) const FINISH_IN_EXAMPLES: &str = "90s, 2 hours";
pub(crate) const LIVE: &str = "Live";
pub(crate) const SINCE: &str = "Since";
pub(crate) const SINCE_EXAMPLES: &str = "1883, 2026-09-01";
pub(crate) const SCENERY: &str = "Scenery";
pub(crate) const LOOK: &str = "Look";
pub(crate) const THEME: &str = "Theme";
pub(crate) const CAMERA: &str = "Camera";
pub(crate) const RESET_CAMERA: &str = "Reset the camera";
pub(crate) const QUALITY: &str = "Quality";
pub(crate) const TEXT: &str = "Text size";
pub(crate) const SHOW: &str = "Show";
pub(crate) const COPY_LINK: &str = "Copy link";
pub(crate) const SCREENSHOT: &str = "Screenshot";
pub(crate) const COPY_COMMAND: &str = "Copy render command";

pub(crate) const TIME: &str = "Time";
pub(crate) const START_POSITION: &str = "Start";
pub(crate) const GOAL_POSITION: &str = "Goal";
pub(crate) const POSITION_EXAMPLE: &str = "3/2,1/";
pub(crate) const WHOLE_TOWER: &str = "Tower";
pub(crate) const HOW_TO_ARRANGE: &str = "Drag a disc to another pillar, or tap it.";
pub(crate) const RIVALS: &str = "Rivals";
pub(crate) const RIVALS_EXAMPLE: &str = "pillars=4 discs=8; cyclic";
pub(crate) const EVENT: &str = "Event";
pub(crate) const VIEWS: &str = "Views";
pub(crate) const HIGHLIGHT: &str = "Highlight";
pub(crate) const HIGHLIGHT_EXAMPLES: &str = "3, 1-4";
pub(crate) const DEPTH: &str = "Depth";
pub(crate) const FORMULA_LINES: &str = "Formula lines";
pub(crate) const BACKGROUND: &str = "Background";
pub(crate) const PALETTE: &str = "Palette";
pub(crate) const PALETTE_EXAMPLE: &str = "e63946,f1c453";
pub(crate) const ACCENT: &str = "Accent";
pub(crate) const COLOUR_EXAMPLE: &str = "#00b140";
pub(crate) const SAFE_AREA: &str = "Safe area";
pub(crate) const KEY_BACK: &str = "Back to the game, lesson or set-up that was left";
pub(crate) const KEY_BLANK: &str = "In a lesson: blank the screen";

pub(crate) const EXPLAIN: &str = "Explain";
pub(crate) const FOCUS: &str = "Focus";
pub(crate) const CODE: &str = "Code";
pub(crate) const BUNDLE: &str = "Bundle";
pub(crate) const NONE: &str = "None";
pub(crate) const NEXT_MOVE: &str = "Next move";
pub(crate) const HEADINGS: &str = "Headings";
pub(crate) const SLOW_PLAY: &str = "Slow play";
pub(crate) const SLOW: &str = "Slow";
pub(crate) const KEY_FOCUS: &str = "Give the next view the focus";
pub(crate) const KEY_BUNDLE: &str = "Bundle more or fewer discs as one block";
pub(crate) const LANGUAGES: [&str; 5] = ["Python", "C++", "Java", "JavaScript", "Words"];
/// The debugger's buttons, back and then forward: each one's short text, and its full name.
pub(crate) const STRIDES: [[&str; 2]; 6] = [
    ["← Out", "Back out"],
    ["← Over", "Back over"],
    ["← In", "Back"],
    ["Into", "Step into"],
    ["Over", "Step over"],
    ["Out", "Step out"],
];

pub(crate) const KEY_PLAY: &str = "Play or pause";
pub(crate) const KEY_STEP: &str = "Step back or forward; undo or redo";
pub(crate) const KEY_SHOT: &str = "The previous or next shot of a lesson, or event of the recursion";
pub(crate) const KEY_ENDS: &str = "The first or last position";
pub(crate) const KEY_SPEED: &str = "Slower or faster";
pub(crate) const KEY_DISCS: &str = "Fewer or more discs";
pub(crate) const KEY_CYCLE: &str = "The next variant, theme or camera";
pub(crate) const KEY_STRIDE: &str = "Step into, over or out of a call; with Shift, back";
pub(crate) const KEY_BY_HAND: &str = "Solve it yourself, or stop";
pub(crate) const KEY_PILLAR: &str = "By hand: pick up from, or put down on";
pub(crate) const KEY_HINT: &str = "By hand: a hint";
pub(crate) const KEY_FULL_SCREEN: &str = "Full screen";
pub(crate) const ESCAPE: &str = "Esc";
pub(crate) const KEY_ESCAPE: &str = "Put the disc back, or close what is open";
pub(crate) const KEY_HIDE: &str = "Hide the overlay";
pub(crate) const KEY_HELP: &str = "This list";
pub(crate) const SPACE: &str = "Space";
pub(crate) const PAGE_KEYS: &str = "Page Up, Page Down";
pub(crate) const HOME_END: &str = "Home, End";
pub(crate) const BACKSPACE: &str = "Backspace";
pub(crate) const ENTER: &str = "Enter";
pub(crate) const PILLAR_KEYS: &str = "A, B, C or 1, 2, 3";

pub(crate) const RULE_FRAME_STEWART: &str = "Frame–Stewart's method, presumed optimal.";
pub(crate) const RULE_CLASSIC: &str = "One disc at a time, never on a smaller one.";
pub(crate) const RULE_DOUBLED: &str = "Two identical discs of every size.";
pub(crate) const RULE_ORDERED: &str = "Twins that must end in the order they began.";
pub(crate) const RULE_MAGNETIC: &str = "Each move turns a disc over. Like faces repel.";
pub(crate) const RULE_BICOLOUR: &str = "One tower of each colour, with the two largest discs exchanged.";
pub(crate) const RACE: &str = "Race";
pub(crate) const ONE_MORE_DISC: &str = "One more disc";
pub(crate) const FOUR_PILLARS: &str = "4 pillars";
pub(crate) const RULE_CYCLIC: &str = "Only A → B, B → C and C → A.";

pub(crate) fn rule_adjacent(from: Pillar, to: Pillar) -> String {
    format!("No direct move between {from} and {to}.")
}

pub(crate) fn rule_routes(routes: Routes) -> String {
    let routes: Vec<_> = routes.iter().map(|(from, to)| format!("{from}→{to}")).collect();
    format!("Only {}.", routes.join(", "))
}

pub(crate) fn route(from: Pillar, to: Pillar) -> String {
    format!("Route {from} to {to}")
}

pub(crate) fn show(panel: &str) -> String {
    format!("Show {panel}")
}

pub(crate) fn number_of(things: &str) -> String {
    format!("Number of {things}")
}

pub(crate) fn shuffled(seed: u64) -> String {
    format!("Shuffled with seed {seed}")
}

pub(crate) const COMMAND_LACKS_MOVES: &str =
    "It films the shortest way. For the moves on screen, save them to a file and add --moves FILE.";
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) const LINK_LACKS_MOVES: &str = "It has this position, but a link can't hold the moves that led here.";
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) const LINK_LACKS_LESSON: &str = "It has this picture. To share the lesson, put its file on your site.";

pub(crate) fn disc_in(position: &str, disc: impl Display, pillar: Pillar) -> String {
    format!("{position}: move disc {disc} on from {pillar}")
}

/// A control's name, where several have the same text.
pub(crate) fn qualified(text: &str, subject: &str) -> String {
    format!("{text}: {subject}")
}

pub(crate) fn copied(text: &str, left_out: Option<&str>) -> String {
    format!("Copied: {text}{}", left_out.map_or(String::new(), |sentence| format!("\n{sentence}")))
}

pub(crate) fn searching(progress: f32) -> String {
    format!("Searching for the shortest way… {:.0}%", progress * 100.0)
}

pub(crate) fn saved(path: impl Display) -> String {
    format!("Saved {path}")
}

pub(crate) const SOUND: &str = "Sound";
pub(crate) const KEY_SOUND: &str = "Sound on or off";

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn no_sound_device(cause: &str) -> String {
    format!("there is no sound device ({cause}), so sound is off")
}

pub(crate) fn race_against(name: &str) -> String {
    format!("Race against {}", name.to_lowercase())
}

pub(crate) const HOW_TO_RACE: &str = "Up to three rivals race this puzzle under one clock.";
pub(crate) const EXACT_SPEED: &str = "Exact speed";
pub(crate) const EVENT_HINT: &str = "calls and returns after this move";
pub(crate) const FROM_THE_START: &str = "Restart from the first move";
pub(crate) const DO_SOMETHING_ELSE: &str = "Do something else";
pub(crate) const IN_THIS_LESSON: &str = "In this lesson";
pub(crate) const IN_THIS_GAME: &str = "In this game";
pub(crate) const PASTE_KEY: &str = "Ctrl+V";
pub(crate) const KEY_PASTE: &str = "Check a list of moves from the clipboard";
pub(crate) const FILE_KEYS: &str = "Ctrl+O, Ctrl+Q";
pub(crate) const KEY_FILES: &str = "Open a file; quit";
