//! Everything that can be asked of the player.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::HandCommand;
use crate::error::{Error, Result};
use crate::explain::calls::Stride;
use crate::scenario::{Film, Scenario};
use crate::timeline::Playhead;

#[derive(Message, Clone, Debug)]
pub(crate) enum Command {
    /// Changes settings together, or none of them. A refusal is shown beside the first.
    Set(Vec<(String, String)>),
    Play,
    Pause,
    TogglePlay,
    Reverse,
    Restart,
    /// The next round speed, up or down.
    Faster(bool),
    /// Plays this many moves, forward or back, and pauses. In a lesson, goes this many shots.
    Step(i32),
    Seek(Playhead),
    /// Goes to the end of the plan or the lesson.
    End,
    Stride(Stride),
    /// Scatters the discs; the same seed gives the same position.
    Shuffle(u64),
    Hand(HandCommand),
    /// Shows somebody's list of moves, with any notes on how it was read.
    Replay(Box<Scenario>, Vec<String>),
    SeekLesson(Duration),
    Reload(Result<Arc<Film>>),
    Tell(String),
    Complain(Error),
    Ask(Request),
}

impl Command {
    pub fn set(name: &str, value: impl ToString) -> Self {
        Self::Set(vec![(name.into(), value.to_string())])
    }

    pub fn set_all(changes: &[(&str, &str)]) -> Self {
        Self::Set(changes.iter().map(|&(name, value)| (name.into(), value.into())).collect())
    }
}

/// What only the window or the page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Fullscreen,
    Screenshot,
    CopyLink,
    SaveMoves(String),
    /// Has a value of this setting typed where a phone can raise its keyboard.
    Type(&'static str),
}
