//! Opens a link, as the page does.

use super::activity::Activity;
use super::{Action, LessonAction, Origin, Player, Request, Viewer};
use crate::error::{Error, Result};
use crate::program::read_source;
use crate::scenario::{Change, Lesson, Link, Scope, Settings};
use crate::text::capitalised;
use crate::timeline::parse_duration;

/// The notice about a bad link names at most this many of its problems.
const MOST_PROBLEMS: usize = 3;

/// Loads a lesson by its name or its URL, with settings that override its own.
pub(crate) type OpenLesson<'a> = &'a dyn Fn(&str, &[Change]) -> Result<Lesson>;

impl Player {
    /// A bad parameter gets a notice, and its default. A lesson at an address that can't be opened is an error.
    pub fn of_link(query: &str, open_lesson: OpenLesson) -> Result<Self> {
        let (query, source) =
            query.split_once("#source=").map_or((query, None), |(query, source)| (query, Some(source)));
        let Link { scenario, changes: mut overrides, mut problems } = Link::read(query);
        let settings = scenario.settings.clone();
        overrides.retain(applies_to_lesson);
        let parameter = |wanted: &str| {
            let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
            pairs.filter(|(name, _)| name.eq_ignore_ascii_case(wanted)).last().map(|(_, value)| value)
        };
        let mut player = Self::new(scenario)?;
        if let Some(name) = parameter("lesson") {
            let is_paused = player.is_paused();
            let continuous = parameter("present").is_none_or(|value| value == "false" || value == "off");
            let outcome = match open_lesson(&name, &overrides) {
                Ok(lesson) => player.try_apply(present(lesson, continuous)),
                Err(error) => Err(error),
            };
            if let Err(problem) = outcome {
                if !Lesson::is_plain_name(&name) {
                    return Err(problem);
                }
                // It matters most, so it is never among those that are left out.
                problems.insert(0, problem);
            }
            if is_paused {
                player.apply(Action::Pause);
                player.show_opening_marks();
            }
            player.forget_ways_back();
        }
        if player.lesson().is_none()
            && let Err(problem) = player.open_program_of_link(source, settings)
        {
            problems.insert(0, problem);
        }
        if let Some(time) = parameter("t").and_then(|time| parse_duration(&time).ok()) {
            player.apply(LessonAction::Seek(time).into());
        }
        if !problems.is_empty() {
            let mut problems = Vec::from_iter(problems.iter().take(MOST_PROBLEMS).map(Error::to_string));
            for later in &mut problems[1..] {
                *later = capitalised(later);
            }
            player.apply(Action::complain(Error::input(say!("link-problems", problems = problems.join(". ")))));
        }
        Ok(player)
    }

    /// At a lesson's very start its marks are not drawn yet, which in a paused figure would look like a failed download.
    fn show_opening_marks(&mut self) {
        if let Activity::Lesson(lesson) = &mut self.activity
            && lesson.film.shots[0].marks.iter().any(|mark| mark.appear.is_zero())
        {
            lesson.rest_at_opening();
        }
    }

    /// Shows it in the editor. A program at an address stays empty until it has been fetched.
    fn open_program_of_link(&mut self, source: Option<&str>, mut settings: Settings) -> Result<()> {
        let pair = source.map(|source| format!("source={source}"));
        let text = pair.as_ref().and_then(|pair| form_urlencoded::parse(pair.as_bytes()).next()).map(|(_, text)| text);
        Viewer::take_from(&mut settings);
        match (text, settings.program.take()) {
            (Some(text), _) => self.open_program(read_source(text.as_bytes())?, None, Some(settings))?,
            (None, Some(name)) => {
                self.open_program("".into(), Some(name.clone()), Some(settings))?;
                self.requests.push(Request::OpenProgram(name));
            }
            (None, None) => return Ok(()),
        }
        self.forget_ways_back();
        Ok(())
    }
}

/// Whether a change that comes together with a lesson overrides the lesson's own setting.
pub(super) fn applies_to_lesson(change: &Change) -> bool {
    change.setting().scope() == Scope::Picture || matches!(change, Change::Sound(false) | Change::Loop(_))
}

pub(super) fn present(lesson: Lesson, continuous: bool) -> Action {
    Action::Present { lesson: Box::new(lesson), origin: Origin::Named, continuous }
}
