//! All that a page would lose in a reload and its address does not hold: the set-up, games, lists and an opened lesson.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::activity::Activity;
use super::coding::Coding;
use super::{Game, Kept, ListReplay, Notice, Origin, Player, Presentation, Request, Run, SavedGame, Subject};
use crate::check::{ListLayout, MoveList};
use crate::error::{Error, Result};
use crate::scenario::{Change, Lesson, Link, Scenario, Settings};
use crate::timeline::{At, Playhead};

/// A browser stores only a few megabytes for a site.
const MAX_LIST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Session {
    set_up: SavedRun,
    on_screen: Option<SavedActivity>,
    set_aside: Vec<(Kept, SavedActivity)>,
    /// At most one lesson is kept, on screen or set aside. The page brings its files before it resumes.
    lesson: Option<SavedLesson>,
    /// The text in the editor, and the address that has just that text.
    #[serde(default)]
    program: Option<(String, Option<String>)>,
}

#[derive(Serialize, Deserialize)]
enum SavedActivity {
    Watch(SavedRun),
    Game(SavedRun, SavedGame),
    List(SavedRun, SavedList),
    Lesson,
    Code(SavedRun),
}

#[derive(Serialize, Deserialize)]
struct SavedRun {
    subject: Subject,
    is_altered: bool,
    link: String,
}

#[derive(Serialize, Deserialize)]
struct SavedList {
    /// One character a byte, since a list need not be UTF-8.
    bytes: String,
    layout: ListLayout,
    played: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedLesson {
    pub name: String,
    /// The text of a lesson that the viewer has opened from a file, or edited. Any other is built in, or has a URL.
    pub text: Option<String>,
    /// The viewer's changes to it, as a query.
    changes: String,
    shot: usize,
    time_in_shot: Duration,
    continuous: bool,
    paused: bool,
}

impl Player {
    pub fn session(&self) -> Session {
        let lesson_of = |activity: &Activity| match activity {
            Activity::Lesson(lesson) => Some(SavedLesson::of(lesson)),
            _ => None,
        };
        let shown_lesson = lesson_of(&self.activity);
        let set_aside = || self.set_aside.entries().filter(|&(kind, _)| kind != Kept::Lesson || shown_lesson.is_none());
        let earlier_lesson = set_aside().find_map(|(_, activity)| lesson_of(activity));
        Session {
            set_up: SavedRun::of(&self.set_up, self.set_up.settings_at_playhead()),
            on_screen: SavedActivity::of(&self.activity),
            set_aside: set_aside().filter_map(|(kind, activity)| Some((kind, SavedActivity::of(activity)?))).collect(),
            lesson: shown_lesson.or(earlier_lesson),
            program: self.desk.text.as_ref().map(|text| (text.to_string(), self.desk.unchanged_file().cloned())),
        }
    }

    /// Restores a session, in a player that has just opened the address which the session was left at.
    pub fn resume(&mut self, session: &Session, open_lesson: impl Fn(&SavedLesson) -> Result<Lesson>) {
        let restore = |saved: &SavedActivity| match (saved, &session.lesson) {
            (SavedActivity::Lesson, Some(lesson)) => lesson.restored(open_lesson(lesson)?),
            _ => saved.restored(),
        };
        for (kind, saved) in &session.set_aside {
            if let Ok(activity) = restore(saved) {
                self.set_aside.keep(*kind, activity);
            }
        }
        // A program that is unchanged from its address is fetched again, in case its author has changed it.
        let is_being_fetched =
            session.program.as_ref().is_some_and(|(_, file)| file.is_some() && *file == self.desk.file);
        if let Some((text, file)) = session.program.clone().filter(|_| !is_being_fetched) {
            self.requests.retain(|request| !matches!(request, Request::OpenProgram(_)));
            self.desk.replace(text.into(), file);
        }
        let has_own_lesson = session.lesson.as_ref().is_some_and(|lesson| lesson.text.is_some());
        match (&session.on_screen, &mut self.activity) {
            // A learner goes on at their question, whatever the address or the figure's attributes say.
            (Some(SavedActivity::Lesson), Activity::Lesson(lesson))
                if !has_own_lesson && lesson.film.questions().next().is_some() =>
            {
                if let Some(saved) = session.lesson.as_ref().filter(|saved| saved.name == lesson.name)
                    && saved.shot != lesson.shot
                {
                    lesson.play_shot(saved.shot);
                }
            }
            // The address has opened these, and an embedded figure begins as its author has set it.
            (Some(SavedActivity::Lesson), _) if !has_own_lesson => {}
            (Some(SavedActivity::Watch(saved)), Activity::Watch(run)) if saved.has_same_puzzle_and_look(run) => {
                run.subject = saved.subject;
                run.is_altered = saved.is_altered;
            }
            (Some(SavedActivity::Watch(_)) | None, _) => return,
            (Some(SavedActivity::Code(saved)), _) => {
                if let Ok(coding) = Coding::new(self.desk.text.clone().unwrap_or_default(), saved.scenario().settings) {
                    self.activity = Activity::Code(coding);
                }
            }
            (Some(saved), _) => match restore(saved) {
                Ok(activity) => self.activity = activity,
                Err(error) => self.notice = Some(Notice::refusal(&error)),
            },
        }
        self.ask_about_programs();
        if let Ok(set_up) = session.set_up.restored() {
            self.set_up = set_up;
        }
    }
}

impl SavedActivity {
    fn of(activity: &Activity) -> Option<Self> {
        match activity {
            Activity::Watch(run) => Some(Self::Watch(SavedRun::of(run, run.settings_at_playhead()))),
            Activity::Game(game) => Some(Self::Game(SavedRun::of(&game.run, game.run.chosen_settings()), game.saved())),
            Activity::List(ListReplay { run, review }) if review.list.bytes.len() <= MAX_LIST_BYTES => {
                let list = SavedList {
                    bytes: review.list.bytes.iter().copied().map(char::from).collect(),
                    layout: review.list.layout.clone(),
                    played: run.playhead.played as u32,
                };
                Some(Self::List(SavedRun::of(run, run.chosen_settings()), list))
            }
            Activity::Lesson(_) => Some(Self::Lesson),
            Activity::Code(coding) => Some(Self::Code(SavedRun::of(&coding.run, coding.asked_settings()))),
            Activity::List(_) => None,
        }
    }

    fn restored(&self) -> Result<Activity> {
        match self {
            Self::Watch(run) => run.restored().map(Activity::Watch),
            Self::Game(run, game) => Game::resumed(run.restored()?, game).map(Activity::Game),
            Self::List(run, saved) => {
                let settings = run.scenario().settings;
                let was_paused = settings.paused;
                let bytes = saved.bytes.chars().map(|byte| byte as u8).collect();
                let list = MoveList { bytes, path: None, layout: saved.layout.clone() };
                let mut replay = ListReplay::new(list, run.subject, settings)?;
                replay.run.seek(Playhead::at(saved.played.into()));
                replay.run.scenario.settings.paused |= was_paused;
                Ok(Activity::List(replay))
            }
            Self::Lesson | Self::Code(_) => Err(Error::input(say!("session-lacks-lesson"))),
        }
    }
}

impl SavedRun {
    fn of(run: &Run, settings: Settings) -> Self {
        Self { subject: run.subject, is_altered: run.is_altered, link: Link::write(&settings, settings.at) }
    }

    fn scenario(&self) -> Scenario {
        Link::read(&self.link).scenario
    }

    fn restored(&self) -> Result<Run> {
        Ok(Run { is_altered: self.is_altered, ..Run::new(self.subject, self.scenario())? })
    }

    fn has_same_puzzle_and_look(&self, run: &Run) -> bool {
        let link =
            |settings: &Settings| Link::write(&Settings { paused: false, event: 0, ..settings.clone() }, At::default());
        link(&self.scenario().settings) == link(&run.scenario.settings)
    }
}

impl SavedLesson {
    fn of(lesson: &Presentation) -> Self {
        Self {
            name: lesson.name.clone(),
            text: (lesson.origin != Origin::Named).then(|| lesson.text.to_string()),
            changes: Link::query(lesson.changes().map(Change::written).collect()),
            shot: lesson.shot,
            time_in_shot: lesson.time,
            continuous: lesson.continuous,
            paused: lesson.paused,
        }
    }

    fn restored(&self, lesson: Lesson) -> Result<Activity> {
        let origin = if self.text.is_some() { Origin::File } else { Origin::Named };
        let mut presentation = Presentation::new(lesson, origin, self.continuous);
        presentation.play_shot(self.shot);
        let _ = presentation.change(&Link::read(&self.changes).changes)?;
        presentation.time = self.time_in_shot.min(presentation.stopping_time());
        presentation.paused = self.paused;
        Ok(Activity::Lesson(presentation))
    }
}
