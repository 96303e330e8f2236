//! What the controls show beyond the moment, and what the viewer has opened. A video has none of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Resource;

use crate::check::Review;
use crate::player::{Action, Kept, Notice, Subject};
use crate::scenario::{Draft, Film, LessonFile};

#[derive(Resource, Clone, Default)]
pub(crate) struct PlayerStatus {
    pub subject: Subject,
    pub is_playing: bool,
    /// Whether the next frame will differ from this one.
    pub is_animating: bool,
    pub can_play_from_here: bool,
    pub lesson: Option<LessonStatus>,
    pub review: Option<Arc<Review>>,
    pub draft: Arc<Draft>,
    pub has_abandoned_draft: bool,
    /// What the viewer can go back to. The latest is last.
    pub ways_back: Vec<Kept>,
    pub notice: Option<Notice>,
}

#[derive(Clone)]
pub(crate) struct LessonStatus {
    pub film: Arc<Film>,
    /// Counted from 0.
    pub shot: usize,
    pub elapsed: Duration,
    /// Whether one shot runs into the next without a click.
    pub continuous: bool,
    pub is_over: bool,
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
    /// The view to show when there is room for only one.
    pub tab: usize,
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

    /// Closes the drawer, or opens it on the group of settings that it last showed.
    pub fn toggle_settings(&mut self) {
        if self.is_drawer_open {
            self.is_drawer_open = false;
            return;
        }
        match self.page {
            DrawerPage::File | DrawerPage::List | DrawerPage::Shots => self.open(DrawerPage::Puzzle),
            page => self.open(page),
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

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Keys,
    Learn,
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
