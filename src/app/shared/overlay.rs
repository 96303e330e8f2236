//! What the controls show beyond the moment, and what the viewer has opened. A video has none of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Resource;

use crate::check::Review;
use crate::learner::Record;
use crate::player::{Action, CodeStatus, Kept, Notice, QuestionStatus, Strip, Subject};
use crate::scenario::{Draft, Film, LessonFile, Setting};

#[derive(Resource, Clone, Default)]
pub(crate) struct PlayerStatus {
    pub subject: Subject,
    pub is_playing: bool,
    /// Whether the next frame will differ from this one.
    pub is_animating: bool,
    pub can_play_from_here: bool,
    pub lesson: Option<LessonStatus>,
    pub review: Option<Arc<Review>>,
    pub code: Option<CodeStatus>,
    pub question: Option<QuestionStatus>,
    pub record: Arc<Record>,
    /// The viewer's own lesson, which may not be the one on screen.
    pub draft: Arc<Draft>,
    pub strip: Strip,
    pub has_abandoned_draft: bool,
    /// What the viewer can go back to. The latest is last.
    pub ways_back: Vec<Kept>,
    pub notice: Option<Notice>,
}

#[derive(Clone)]
pub(crate) struct LessonStatus {
    /// Its file, or its built-in name.
    pub name: String,
    pub film: Arc<Film>,
    /// Counted from 0.
    pub shot: usize,
    pub elapsed: Duration,
    /// Whether one shot runs into the next without a click.
    pub continuous: bool,
    pub is_over: bool,
    /// Whether it has a program that will run only if the viewer presses Run.
    pub awaits_consent: bool,
    pub is_running_program: bool,
}

/// What only the desktop knows.
#[derive(Resource, Default)]
pub(crate) struct ShellStatus {
    /// The latest is first.
    pub recent_files: Vec<PathBuf>,
    /// The part of an export that is done.
    pub export: Option<f32>,
}

#[derive(Resource, Default)]
pub(crate) struct OverlayState {
    pub hidden: bool,
    /// A presenter has turned the screen black.
    pub is_blank: bool,
    pub dialog: Option<Dialog>,
    pub is_drawer_open: bool,
    pub page: DrawerPage,
    /// Whether the page of a list shows how it is read, in place of its lines.
    pub shows_reading: bool,
    /// The list that the drawer was last opened for.
    pub seen_list: Option<Arc<[u8]>>,
    /// A shot and its caption, while that is being typed and has not been entered.
    pub typed_caption: Option<(usize, String)>,
    /// The row of swatches whose field for a colour's code has been asked for.
    pub typed_colour: Option<Setting>,
    /// Whether the drawer's page had the control that the notice is about, in the last frame.
    pub has_shown_refusal: bool,
    /// Whether the editor was open in the last frame. It takes the focus when it opens.
    pub has_seen_editor: bool,
    /// Whether a question had been answered in the last frame.
    pub has_seen_answer: bool,
    /// The seed of the last shuffle.
    pub shuffles: u64,
}

impl OverlayState {
    pub fn open(&mut self, page: DrawerPage) {
        self.is_drawer_open = true;
        self.page = page;
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn ask(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.is_blank = false;
    }

    pub fn shows(&self, page: DrawerPage) -> bool {
        self.is_drawer_open && self.page == page
    }

    pub fn shows_settings(&self) -> bool {
        self.is_drawer_open && self.page.is_settings()
    }

    /// Closes the settings, or opens them on the group that they last showed.
    pub fn toggle_settings(&mut self) {
        if self.shows_settings() {
            self.is_drawer_open = false;
        } else {
            self.open(if self.page.is_settings() { self.page } else { DrawerPage::Puzzle });
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum DrawerPage {
    #[default]
    Puzzle,
    Race,
    Time,
    Explain,
    Look,
    File,
    List,
    Shots,
}

impl DrawerPage {
    pub fn is_settings(self) -> bool {
        !matches!(self, Self::File | Self::List | Self::Shots)
    }
}

/// A row of tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bar {
    Top,
    Offers,
    Bottom,
}

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Help,
    Learn,
    Puzzles,
    /// The score in the lesson on screen, and the way to save it.
    HandIn,
    /// Asks before the viewer's record is cleared.
    ClearProgress,
    Variants,
    /// The tools that a bar has no room for.
    More(Bar),
    Export,
    /// Asks before an action that would lose the draft's changes.
    Unsaved(Action),
    /// The draft's file has been changed by another program. The action is applied after saving.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    EditedElsewhere(Option<Box<Action>>),
    /// Asks whether a lesson may read these files, which are outside its folder.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the native program uses it"))]
    OutsideFiles(LessonFile, Vec<PathBuf>),
}
