//! Everything that can be asked of the player.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::math::Vec2;

use super::{Destination, Entry, Export, Kept};
use crate::check::MoveList;
use crate::error::{Error, Result};
use crate::explain::debugger::Stride;
use crate::program;
use crate::puzzle::Pillar;
use crate::scenario::{Change, Edit, Lesson, LessonFile, Setting};
use crate::text::{in_neutral_form, quoted, with_narrow_signs};
use crate::timeline::Playhead;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Changes settings together, or none of them. A refusal is shown beside the first.
    Set(Vec<Change>),
    Begin(Destination),
    /// Returns to something that was left or replaced.
    GoBack(Kept),
    Play,
    Pause,
    TogglePlay,
    Reverse,
    Restart,
    /// Goes up to the next round-numbered speed.
    Faster,
    Slower,
    /// Plays this many moves, forward or back, and pauses. In a lesson, goes this many shots.
    Step(i32),
    /// The same, but by moves in a lesson too.
    StepMoves(i32),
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
    /// Judges somebody's list of moves, and replays it.
    Check(MoveList),
    /// Plays a lesson: to its end if `continuous`, and otherwise a shot at a time.
    Present {
        lesson: Box<Lesson>,
        origin: Origin,
        continuous: bool,
    },
    Lesson(LessonAction),
    Draft(DraftAction),
    Code(CodeAction),
    Question(QuestionAction),
    /// Names the viewer in their record, or clears it.
    Record(Entry),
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

impl From<LessonAction> for Action {
    fn from(action: LessonAction) -> Self {
        Self::Lesson(action)
    }
}

impl From<DraftAction> for Action {
    fn from(action: DraftAction) -> Self {
        Self::Draft(action)
    }
}

impl From<CodeAction> for Action {
    fn from(action: CodeAction) -> Self {
        Self::Code(action)
    }
}

impl From<QuestionAction> for Action {
    fn from(action: QuestionAction) -> Self {
        Self::Question(action)
    }
}

impl From<Request> for Action {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl Action {
    /// Opens a lesson's file, a shot at a time.
    pub fn open(lesson: Lesson) -> Self {
        // In a presentation, a click would give a learner the answer.
        let continuous = lesson.film.questions().next().is_some();
        Self::Present { lesson: Box::new(lesson), origin: Origin::File, continuous }
    }

    /// For what has been typed into a setting's field.
    pub fn typed(setting: Setting, text: &str) -> Self {
        let is_amount = matches!(setting, Setting::Speed | Setting::At | Setting::FinishIn);
        let neutral = if is_amount { in_neutral_form(text) } else { Ok(with_narrow_signs(text)) };
        // The refusal stands under the field, and so needs neither the setting's name nor our spelling of the text.
        let as_typed = |neutral: &str, error: Error| {
            error.replacing(&format!("{}: '", setting.name()), "'").replacing(&quoted(neutral), &quoted(text))
        };
        let change = neutral.and_then(|neutral| setting.parse(&neutral).map_err(|error| as_typed(&neutral, error)));
        change.map_or_else(|error| Self::Complain(error, Some(setting)), Self::from)
    }

    pub fn complain(error: Error) -> Self {
        Self::Complain(error, None)
    }
}

/// Where a lesson has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Origin {
    /// A built-in one, or one at a URL.
    Named,
    /// The viewer's own, which can be edited.
    File,
    Draft,
}

#[derive(Clone, Debug)]
pub(crate) enum LessonAction {
    Seek(Duration),
    /// Counted from 0.
    GoToShot(usize),
    Continuous(bool),
    /// Ends the lesson, and keeps its puzzle as it stands.
    Leave,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    Reload(Result<Box<Lesson>>),
}

#[derive(Clone, Debug)]
pub(crate) enum CodeAction {
    /// Puts a program in the editor, and doesn't run it. `file` is where it came from.
    Open {
        source: Arc<str>,
        file: Option<String>,
    },
    /// The file that is being followed has been saved with this text.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    Saved(Arc<str>),
    /// The editor's whole text, as it is now.
    Type(String),
    /// Opens the editor, or closes it.
    Edit(bool),
    /// Runs the editor's text or, in a lesson, the lesson's programs. Unless it `plays`, it waits at its start.
    Run {
        plays: bool,
    },
    Stop,
    /// The run with this number is over.
    Ran(u32, Result<Box<program::Outcome>>),
    /// Goes to the first wrong step: of the run on screen, or of the smallest tower that fails.
    GoToMistake {
        of_smallest: bool,
    },
}

/// Choices and blanks are counted from 0.
#[derive(Clone, Debug)]
pub(crate) enum QuestionAction {
    Choose(usize),
    /// What stands in the field for a number. `Check` answers with it.
    Type(String),
    /// A digit for that field, from a keyboard that is not in it. `None` takes the last one back.
    Digit(Option<u32>),
    Check,
    /// Chooses the blank that `Fill` puts a word into.
    Select(usize),
    Fill(String),
    Hint,
    GiveAway,
    /// Begins the game again, or puts the question's own code back.
    TryAgain,
    Continue,
}

/// An edit acts on the strip's lesson, which becomes the draft.
#[derive(Clone, Debug)]
pub(crate) enum DraftAction {
    /// Adds a shot of what is on screen, after the current one.
    AddShot,
    /// Makes the current shot end on what is on screen.
    UpdateShot,
    Edit(Edit),
    /// Leaves any lesson on screen, and begins again with no shots.
    Clear,
    /// Leaves any lesson on screen, and takes up the one that an earlier run left unsaved.
    Recover,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HandAction {
    /// Begins a game at the puzzle's start.
    Start,
    /// The same, with a whole tower in place of any scattered start or goal.
    NewGame,
    /// Begins again, at the position that was on screen before the game.
    FromHere,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saving {
    /// In the draft's own file, if it has one and nothing else has changed that file.
    InPlace,
    /// In its own file, whatever that now holds.
    Overwriting,
    UnderNewName,
}

/// What only the window or the page can do.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Fullscreen,
    Screenshot,
    CopyLink,
    CopyEmbedCode,
    CopyRenderCommand,
    SaveMoves(String),
    /// Opens a lesson, a set-up, a program or a list of moves. With no path, one is asked for.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    Open(Option<PathBuf>),
    /// A lesson, with the files outside its folder that it has been allowed.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    OpenLesson(LessonFile),
    /// Fetches the program that the setting names, and opens it.
    OpenProgram(String),
    SaveProgram,
    SaveProgress,
    PasteList,
    SaveSetUp,
    /// With no action, saves the strip's lesson. With one, which would lose the draft's changes, saves the draft and
    /// then applies it.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    SaveDraft(Saving, Option<Box<Action>>),
    /// Says whether the draft has a caption that no font can draw.
    CheckDraft,
    /// Loads the fonts, pictures and sounds of the draft, which has changed on screen.
    LoadDraftAssets,
    /// Plays the strip's lesson: this one shot, or all of them.
    Preview(Option<usize>),
    Export(Export),
    CancelExport,
    Quit,
}
