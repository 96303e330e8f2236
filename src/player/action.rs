//! Everything that can be asked of the player.

use std::sync::Arc;
use std::time::Duration;

use bevy::math::Vec2;

use crate::error::{Error, Result};
use crate::explain::debugger::Stride;
use crate::puzzle::Pillar;
use crate::scenario::{Change, Film, Scenario, Setting};
use crate::timeline::Playhead;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Changes settings together, or none of them. A refusal is shown beside the first.
    Set(Vec<Change>),
    Play,
    Pause,
    TogglePlay,
    Reverse,
    Restart,
    /// The next round speed up.
    Faster,
    Slower,
    /// Plays this many moves, forward or back, and pauses. In a lesson, goes this many shots.
    Step(i32),
    Seek(Playhead),
    /// Goes to the end of the plan or the lesson.
    End,
    /// A debugger's step through the recursion's events.
    Stride(Stride),
    StrideBack(Stride),
    /// Turns the camera by degrees of yaw and pitch, and multiplies its zoom.
    MoveCamera {
        turn: Vec2,
        zoom: f32,
    },
    /// Scatters the discs; the same seed gives the same position.
    Shuffle(u64),
    Hand(HandAction),
    /// Shows somebody's list of moves, with any notes on how it was read.
    Replay(Box<Scenario>, Vec<String>),
    SeekLesson(Duration),
    Reload(Result<Arc<Film>>),
    Tell(String),
    /// Shows what went wrong: beside a setting's control, if one is named.
    Complain(Error, Option<Setting>),
    Ask(Request),
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Set(vec![change])
    }
}

impl From<HandAction> for Action {
    fn from(action: HandAction) -> Self {
        Self::Hand(action)
    }
}

impl Action {
    /// For what has been typed into a setting's field.
    pub fn typed(setting: Setting, text: &str) -> Self {
        setting.parse(text).map_or_else(|error| Self::Complain(error, Some(setting)), Self::from)
    }

    pub fn complain(error: Error) -> Self {
        Self::Complain(error, None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HandAction {
    /// Picks up from a pillar or, with a disc in hand, puts it down there.
    Touch(Pillar),
    /// Picks up from a pillar, whatever was held.
    Grab(Pillar),
    /// Carries the disc in hand over a point of the base.
    Drag(Vec2),
    Release,
    Hint,
    Finish,
    Save,
}

/// What only the window or the page can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Fullscreen,
    Screenshot,
    CopyLink,
    CopyRenderCommand,
    SaveMoves(String),
    /// Has a value typed into a real input, which can compose dead keys and raise a phone's keyboard.
    Type {
        setting: Setting,
        value: String,
        hint: String,
        /// The field's left, top, width and height, as parts of the picture.
        area: [f32; 4],
    },
}
