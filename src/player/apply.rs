//! What each action does to the player.

use std::sync::Arc;
use std::time::Duration;

use bevy::math::Vec2;

use super::activity::{Activity, Outcome};
use super::{
    Action, CodeAction, Game, HandAction, LayoutChange, LessonAction, ListReplay, Notice, Origin, Player,
    QuestionAction, Request, Run, Viewer,
};
use crate::check::{MoveList, Review};
use crate::error::{Error, Result};
use crate::geometry::CameraAim;
use crate::program::read_source;
use crate::puzzle::Position;
use crate::scenario::{Change, Lane, Lesson, Look, Pose, Scenario, Setting, Settings, Viewpoint};

/// With no more changes than this, an action is the viewer's own choice of those settings.
const CHOSEN_TOGETHER: usize = 3;

impl Player {
    /// Applies an action, or shows why not and changes nothing.
    ///
    /// One that needs a long search waits for it, while the picture goes on.
    pub fn apply(&mut self, action: Action) {
        let Some(action) = self.defer_for_search(action) else { return };
        let setting = match &action {
            Action::Set(changes) => changes.first().map(Change::setting),
            Action::Complain(_, setting) => *setting,
            _ => None,
        };
        let illegal = match action {
            Action::Hand(HandAction::Touch(to)) => self.game().and_then(|game| game.objection_to(to)),
            _ => None,
        };
        if let Err(error) = self.try_apply(action) {
            let notice = self.notice.insert(Notice::refusal(&error));
            notice.setting = setting;
            notice.illegal = illegal;
        }
    }

    pub fn try_apply(&mut self, action: Action) -> Result<()> {
        // A run that ends is nothing that the viewer has done.
        if !matches!(action, Action::Code(CodeAction::Ran(..))) {
            self.dismiss_passing_notice();
        }
        let earlier_review = self.review().cloned();
        let begins_afresh =
            matches!(action, Action::Begin(_) | Action::GoBack(_) | Action::Check(_) | Action::Present { .. });
        let was_in_lesson = self.lesson().is_some();
        self.remember_strip();
        self.perform(action)?;
        if begins_afresh {
            self.left_strip = None;
        }
        if was_in_lesson && self.lesson().is_none() {
            // What lasts is about the lesson: that its file is broken, or that its program waits.
            self.notice.take_if(|notice| notice.is_lasting());
        }
        self.announce_new_verdict(earlier_review);
        self.tend_question();
        Ok(())
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Set(changes) => self.set(&changes)?,
            Action::Begin(destination) => {
                let before = self.lane();
                let next = self.activity_at(destination)?;
                self.switch_to(next, &[]);
                self.ease_layout_from(before);
            }
            Action::GoBack(kind) => self.go_back(kind),
            Action::Faster | Action::Slower if self.lesson().is_some() => {}
            Action::Faster => self.set(&[Change::Speed(self.run().scenario.settings.speed.stepped(true))])?,
            Action::Slower => self.set(&[Change::Speed(self.run().scenario.settings.speed.stepped(false))])?,
            Action::Shuffle(seed) => {
                self.set(&[self.shuffled(seed)])?;
                self.tell(say!("shuffled", seed));
            }
            Action::MoveCamera { turn, zoom } => self.move_camera(turn, zoom)?,
            Action::Hand(HandAction::Hint) if self.asking().is_some() => {
                self.apply_to_question(QuestionAction::Hint)?
            }
            Action::Hand(action) => self.use_hand(action)?,
            Action::Question(action) => self.apply_to_question(action)?,
            Action::Record(entry) => self.notebook.add(entry),
            // A paste that misses the editor must not end the lesson.
            Action::Check(list) if list.path.is_none() && self.asking().is_some() => {}
            // With the editor open, what is pasted beside it is meant for it.
            Action::Check(list) if list.path.is_none() && self.coding().is_some_and(|coding| coding.is_editing) => {
                self.open_program(read_source(&list.bytes[..])?, None, None)?;
            }
            Action::Check(list) => self.check(list)?,
            Action::Code(action) => self.apply_to_program(action)?,
            Action::Present { lesson, origin, continuous } => self.present(*lesson, origin, continuous)?,
            Action::Lesson(action) => self.direct_lesson(action),
            Action::Draft(action) => self.apply_to_draft(action)?,
            Action::Tell(text) => self.tell(text),
            Action::Complain(error, _) => return Err(error),
            Action::Ask(Request::Preview(shot)) => self.preview_strip(shot)?,
            Action::Ask(request @ Request::SaveDraft(_, None)) => {
                self.take_strip()?;
                self.requests.push(request);
            }
            Action::Ask(request) => self.requests.push(request),
            Action::Play
            | Action::Pause
            | Action::TogglePlay
            | Action::Reverse
            | Action::Restart
            | Action::Step(_)
            | Action::StepMoves(_)
            | Action::Stride(_)
            | Action::StrideBack(_)
            | Action::Seek(_)
            | Action::End => {
                if let Outcome::GivesWayTo(next) = self.activity.steer(&action) {
                    self.switch_to(*next, &[]);
                }
            }
        }
        Ok(())
    }

    fn move_camera(&mut self, turn: Vec2, zoom: f32) -> Result<()> {
        let moment = self.moment();
        let before = CameraAim::of(moment.look(), &moment.lead().scenario, moment.orbit).pose;
        let pose = Pose { yaw: before.yaw + turn.x, pitch: before.pitch + turn.y, zoom: before.zoom * zoom };
        self.set(&[Change::Camera(Some(Viewpoint::Free(pose.limited())))])
    }

    fn set(&mut self, changes: &[Change]) -> Result<()> {
        if let Some(Change::Program(Some(name))) = changes.iter().find(|change| change.setting() == Setting::Program) {
            let others = Vec::from_iter(changes.iter().filter(|change| change.setting() != Setting::Program).cloned());
            self.set(&others)?;
            self.requests.push(Request::OpenProgram(name.clone()));
            return Ok(());
        }
        let mut chosen = Vec::new();
        if changes.len() <= CHOSEN_TOGETHER {
            chosen.extend(changes.iter().map(Change::setting));
        }
        let before = self.lane();
        let mut changed = self.activity.clone();
        match changed.change(changes)? {
            Outcome::GoesOn => self.go_on_as(changed, &chosen),
            Outcome::GivesWayTo(next) => self.switch_to(*next, &chosen),
        }
        changes.iter().for_each(|change| self.viewer.set(change));
        self.keep_style(changes)?;
        self.ease_layout_from(before);
        Ok(())
    }

    fn ease_layout_from(&mut self, before: Lane) {
        let after = self.lane().scenario;
        let has_other_size = after.puzzle.rules.sizes != before.scenario.puzzle.rules.sizes;
        let resizes_views = has_other_size && after.look().shown().has_views();
        if resizes_views || !has_same_layout(after.look(), before.scenario.look()) {
            self.layout_change = Some(LayoutChange { from: before, elapsed: Duration::ZERO });
        }
    }

    pub(super) fn shuffled(&self, seed: u64) -> Change {
        let run = self.run();
        let puzzle = &run.scenario.puzzle;
        let rules = puzzle.rules;
        let on_screen = run.position();
        let is_unfit = |position: &Position| {
            // A single disc may stay where it is: it has too few places to avoid that, the goal and the start.
            let is_unchanged = *position == on_screen && rules.sizes > 1;
            let moves_nothing = position == puzzle.shortest.start() || is_unchanged;
            let is_jammed = || rules.has_colours() && puzzle.solver.solve(position).is_err();
            position.meets(puzzle.solver.goal()) || moves_nothing || is_jammed()
        };
        let mut random = fastrand::Rng::with_seed(seed);
        loop {
            let position = Position::random(&rules, |end| random.u8(..end));
            if !is_unfit(&position) {
                return Change::Start(position.pieces());
            }
        }
    }

    fn use_hand(&mut self, action: HandAction) -> Result<()> {
        let new_game = match (action, self.activity.game_mut()) {
            (HandAction::Start, _) => Some(Game::from_start(self.run_to_play()?)),
            (HandAction::NewGame, _) => {
                let run = self.run_to_play()?;
                Some(Game::from_start(run.changed(&[Change::Discs(run.scenario.puzzle.rules.sizes)])?))
            }
            (HandAction::FromHere, Some(game)) => game.at_other_start(),
            (HandAction::Save, Some(game)) => {
                self.requests.push(Request::SaveMoves(game.move_list()?));
                None
            }
            (_, Some(game)) => return game.handle(action, &mut self.handling),
            (_, None) => None,
        };
        if let Some(game) = new_game {
            self.switch_to(Activity::Game(game), &[]);
        }
        Ok(())
    }

    fn run_to_play(&self) -> Result<Run> {
        match &self.activity {
            Activity::Lesson(lesson) => Ok(lesson.left()),
            Activity::List(_) | Activity::Code(_) => self.run().without_own_moves(),
            Activity::Watch(_) | Activity::Game(_) => Ok(self.run().into_owned()),
        }
    }

    fn check(&mut self, list: MoveList) -> Result<()> {
        let replay = match &self.activity {
            Activity::List(last) => ListReplay::new(list, last.run.subject, last.run.chosen_settings())?,
            _ => ListReplay::by_rules_of(&self.run(), &self.set_up, list)?,
        };
        self.switch_to(Activity::List(replay), &[]);
        Ok(())
    }

    /// Shows a list's new verdict as a notice if the controls are off, since there is then no drawer to show it in.
    fn announce_new_verdict(&mut self, earlier: Option<Arc<Review>>) {
        let Some(review) = self.review() else { return };
        let is_same_verdict = earlier.is_some_and(|earlier| Arc::ptr_eq(&earlier, review));
        if self.viewer.controls || is_same_verdict {
            return;
        }
        self.notice = Some(match &review.findings {
            Ok(findings) => Notice::news(findings.headline.clone()),
            Err(reason) => Notice::refusal(&Error::input(reason)),
        });
    }

    /// Plays a lesson or, if the file is only a saved set-up, opens its settings.
    fn present(&mut self, lesson: Lesson, origin: Origin, continuous: bool) -> Result<()> {
        let next = match lesson.set_up.clone() {
            Some(settings) if origin != Origin::Draft => self.open_set_up(settings)?,
            _ => self.lesson_activity(lesson, origin, continuous)?,
        };
        self.switch_to(next, &[]);
        self.adopt_file();
        self.ask_about_programs();
        // Before anybody seeks in it, since a translation has other times.
        if let Activity::Lesson(lesson) = &mut self.activity
            && let Err(error) = lesson.translate()
        {
            self.notice = Some(Notice::lasting(&error));
        }
        self.layout_change = None;
        self.advance(Duration::ZERO);
        Ok(())
    }

    /// Also restores a text size or a quality that was saved with the set-up.
    fn open_set_up(&mut self, mut settings: Settings) -> Result<Activity> {
        let saved = Viewer::take_from(&mut settings);
        let activity = Activity::opening(Scenario::new(settings)?)?;
        if saved.ui_scale != Look::default().ui_scale {
            self.viewer.ui_scale = saved.ui_scale;
        }
        self.viewer.quality = saved.quality.or(self.viewer.quality);
        Ok(activity)
    }

    /// Makes the next shot wait while the page's own voice is speaking, or lets it come.
    #[cfg(target_arch = "wasm32")]
    pub fn hold_shot(&mut self, is_held: bool) {
        if let Activity::Lesson(lesson) = &mut self.activity {
            lesson.is_held = is_held;
        }
    }

    pub(super) fn direct_lesson(&mut self, action: LessonAction) {
        let Activity::Lesson(lesson) = &mut self.activity else { return };
        match action {
            LessonAction::Seek(time) => lesson.scrub_to(time),
            LessonAction::GoToShot(shot) => lesson.play_shot(shot),
            LessonAction::Continuous(continuous) => lesson.continuous = continuous,
            LessonAction::Leave => {
                let run = lesson.left();
                self.switch_to(Activity::Watch(run), &[]);
            }
            // The file has been read just before the first edit.
            LessonAction::Reload(_) if lesson.origin == Origin::Draft => {}
            LessonAction::Reload(Ok(file)) => {
                lesson.reload(&file);
                self.notice = None;
                self.adopt_file();
                self.ask_about_programs();
            }
            LessonAction::Reload(Err(error)) => self.notice = Some(Notice::lasting(&error)),
        }
    }
}

/// Whether two looks agree in all that decides where the panels and the puzzle go.
fn has_same_layout(one: &Look, other: &Look) -> bool {
    one.show == other.show
        && one.focus == other.focus
        && one.shows_puzzle == other.shows_puzzle
        && one.bundle == other.bundle
        && one.lines == other.lines
        && one.headings == other.headings
        && one.split == other.split
        && one.spoilers == other.spoilers
}
