//! A lesson under the presenter's control.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use super::activity::{Activity, Outcome};
use super::asking::Asking;
use super::coding::Coding;
use super::lesson_programs::LessonPrograms;
use super::{Action, Game, Origin, Run, Subject, Viewer};
use crate::error::Result;
use crate::scenario::{Change, Draft, EASE, Film, Folders, HudPanel, Lesson, Look, Moment, Scope, Setting, Viewpoint};
use crate::timeline::{At, Playhead, Speed};

#[derive(Clone)]
pub(crate) struct Presentation {
    /// The lesson's file, or its built-in name.
    pub name: String,
    pub origin: Origin,
    pub folders: Folders,
    pub text: Arc<str>,
    pub film: Arc<Film>,
    /// What the film is made from in another language. A lesson that is being edited is shown in its own words.
    pub(super) source: Option<Arc<Lesson>>,
    /// The lesson as the editor reads it. That fails if it makes sense only with its overrides.
    pub(super) as_draft: Result<Arc<Draft>>,
    pub shot: usize,
    /// The time into the shot.
    pub(super) time: Duration,
    pub paused: bool,
    /// Whether one shot runs into the next without a click.
    pub continuous: bool,
    /// Whether a continuous lesson begins again after its last shot.
    pub(super) looping: bool,
    /// While the page's own voice is still speaking, the next shot waits.
    pub(super) is_held: bool,
    /// Whether the film has sound, and the viewer has not turned that off.
    pub(super) brings_sound: bool,
    /// What the viewer is doing within the shot, such as stepping through its moves. The shot stands still meanwhile.
    pub(super) inside: Option<Box<Activity>>,
    /// The shot's question, while it waits for the viewer or has just been answered.
    pub(super) asking: Option<Box<Asking>>,
    /// In a locked figure, questions answer themselves.
    pub(super) can_be_answered: bool,
    pub programs: LessonPrograms,
    /// The flags or parameters that the lesson was opened with.
    pub overrides: Vec<Change>,
    /// Changes to the look that the viewer has made. A camera lasts until the next shot.
    pub(super) overrules: Vec<Change>,
}

impl Presentation {
    pub(super) fn new(lesson: Lesson, origin: Origin, continuous: bool) -> Self {
        let mut this = Self {
            source: (origin != Origin::Draft).then(|| Arc::new(lesson.clone())),
            asking: None,
            looping: lesson.film.shots[0].scenario.settings.looping,
            can_be_answered: true,
            brings_sound: lesson.film.has_sound() && !lesson.overrides.contains(&Change::Sound(false)),
            as_draft: draft_of(&lesson, origin),
            programs: LessonPrograms::of(&lesson),
            name: lesson.name,
            origin,
            folders: lesson.folders,
            text: lesson.text.into(),
            film: lesson.film.into(),
            shot: 0,
            time: Duration::ZERO,
            paused: false,
            continuous,
            is_held: false,
            inside: None,
            overrides: lesson.overrides,
            overrules: Vec::new(),
        };
        this.ask();
        this
    }

    /// The program that answers the shot's question.
    pub(super) fn coding(&self) -> Option<&Coding> {
        if let Activity::Code(coding) = self.inside.as_deref()? { Some(coding) } else { None }
    }

    /// How far the shot plays by itself.
    pub(super) fn stopping_time(&self) -> Duration {
        let shot = &self.film.shots[self.shot];
        let is_answered_inside =
            self.asking.is_some() && matches!(self.inside.as_deref(), Some(Activity::Game(_) | Activity::Code(_)));
        if self.has_open_question() || is_answered_inside { shot.time_to_ask() } else { shot.duration }
    }

    pub(super) fn is_animating(&self) -> bool {
        let is_question_moving =
            self.asking.as_ref().is_some_and(|asking| asking.is_playing_out() || self.time < self.stopping_time());
        self.is_playing() || is_question_moving || self.inside.as_deref().is_some_and(Activity::is_animating)
    }

    /// All that differs from the lesson as it is written.
    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        let is_kept = |old: &&Change| self.overrules.iter().all(|new| new.setting() != old.setting());
        let changes = self.overrides.iter().filter(is_kept).chain(&self.overrules);
        changes.filter(|change| change.setting().scope() <= Scope::Picture && change.setting() != Setting::Language)
    }

    /// How to open it again, if it has come from the viewer's own file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn file(&self) -> Option<crate::scenario::LessonFile> {
        (self.origin == Origin::File).then(|| crate::scenario::LessonFile {
            path: self.name.clone().into(),
            overrides: self.overrides.clone(),
            roots: self.folders.roots.clone(),
        })
    }

    /// The flags that allow another process the same files, and the same programs.
    pub(super) fn root_flags(&self) -> impl Iterator<Item = String> {
        let roots = self.folders.roots.iter().flat_map(|root| ["--root".into(), root.to_string_lossy().into()]);
        roots.chain(self.programs.is_allowed.then(|| "--run-programs".into()))
    }

    pub fn elapsed(&self) -> Duration {
        self.film.shots[self.shot].start + self.time
    }

    pub(super) fn is_playing(&self) -> bool {
        match &self.inside {
            Some(activity) => activity.is_playing(),
            None if self.asking.is_some() => self.time < self.stopping_time(),
            None => !self.is_waiting() && !self.paused,
        }
    }

    /// Whether the shot is over and nothing follows by itself.
    fn is_waiting(&self) -> bool {
        self.is_at_end_of_shot() && !self.is_held
    }

    pub fn is_over(&self) -> bool {
        let has_ended = if self.asking.is_some() { !self.has_open_question() } else { self.is_at_end_of_shot() };
        has_ended && self.shot == self.last_shot()
    }

    pub fn is_at_end_of_shot(&self) -> bool {
        self.time >= self.shot_length()
    }

    fn shot_length(&self) -> Duration {
        self.film.shots[self.shot].duration
    }

    fn last_shot(&self) -> usize {
        self.film.shots.len() - 1
    }

    /// The film's moment, with the viewer's changes, and with the puzzle of whatever goes on inside the shot.
    pub(super) fn moment(&self) -> Moment {
        let mut moment = self.film.moment_in(self.shot, self.time);
        let question = moment.look().question.clone();
        let is_coming_in =
            self.asking.is_some() && self.time < EASE.min(self.stopping_time()) && self.coding().is_none();
        if let Some(asking) = self.asking.as_ref().filter(|asking| question.as_ref() == Some(&asking.question)) {
            moment.answering = Some(asking.state.clone());
            if let Some(lane) = asking.playout_lane() {
                moment.lane = lane;
                moment.lane.scenario.settings.look.question = question.clone();
            }
        }
        if let Some(activity) = self.inside.as_ref().filter(|_| !is_coming_in) {
            let mut lane = activity.lane();
            lane.scenario.settings.look.question = self.film.shots[self.shot].question().cloned();
            let answering = self.asking.as_ref().map(|asking| asking.state.clone()).or(moment.answering.take());
            return Moment {
                lane,
                hand: activity.game().map(Game::hand),
                easing: None,
                fade: None,
                answering,
                ..moment
            };
        }
        // A game takes keys and taps from its first moment.
        moment.hand = self.inside.as_ref().and_then(|activity| activity.game()).map(Game::hand);
        let settings = &mut moment.lane.scenario.settings;
        self.overrules.iter().for_each(|change| settings.set(change));
        // As in a lesson's own keys, a viewpoint that is chosen by its name follows nothing.
        let is_named =
            |change: &Change| matches!(change, Change::Camera(view) if !matches!(view, Some(Viewpoint::Free(_))));
        if self.overrules.iter().any(is_named) {
            settings.look.target = None;
        }
        let is_paused = self.paused && self.asking.is_none();
        settings.paused = is_paused;
        settings.looping = self.looping;
        // A lesson may have these keys, but only a player of one puzzle heeds them.
        settings.event = 0;
        settings.by_hand = false;
        settings.live = false;
        settings.reverse = false;
        moment.lane.moving &= !is_paused;
        moment
    }

    /// The puzzle as the shot shows it now.
    pub(super) fn run(&self) -> Cow<'_, Run> {
        if let Some(activity) = &self.inside {
            return activity.run();
        }
        let lane = self.moment().lane;
        Cow::Owned(Run {
            subject: Subject::Borrowed,
            is_altered: false,
            scenario: lane.scenario,
            playhead: lane.playhead,
            event: lane.event,
            glide: None,
            stepped_back_to: None,
        })
    }

    /// The run that remains when the lesson is left.
    ///
    /// The puzzle stays where it is, at rest. What served only the shot goes: its dimming, its speed and its titles.
    pub(super) fn left(&self) -> Run {
        let mut run = self.run().into_owned();
        if run.scenario.program.is_some() {
            run = run.without_own_moves().unwrap_or(run);
        }
        let settings = &mut run.scenario.settings;
        Viewer::take_from(settings);
        let shot = settings.look.clone();
        let usual = Look::default();
        settings.look = Look {
            show: HudPanel::views().filter(|&view| shot.show.has(view)).fold(usual.show, |show, view| show.with(view)),
            highlight: usual.highlight,
            lines: usual.lines,
            depth: usual.depth,
            shows_puzzle: usual.shows_puzzle,
            reveal: usual.reveal,
            safe_area: usual.safe_area,
            card: None,
            question: None,
            formula: None,
            target: None,
            ..shot
        };
        settings.speed = Speed::ONE;
        settings.paused = true;
        settings.at = At::default();
        run.is_altered = false;
        run.seek(Playhead::at(run.settled().played));
        run
    }

    pub(super) fn advance(&mut self, time: Duration) {
        if let Some(asking) = &mut self.asking {
            asking.advance(time);
        }
        if let Some(activity) = &mut self.inside {
            activity.advance(time);
        }
        // A question has no button to pause it with, and comes to rest by itself.
        let stands_still = self.asking.is_none() && (self.paused || self.inside.is_some());
        let mut left = if stands_still { Duration::ZERO } else { time };
        loop {
            let step = left.min(self.stopping_time().saturating_sub(self.time));
            self.time += step;
            left -= step;
            let runs_on = self.continuous && !self.is_held && self.asking.is_none() && self.inside.is_none();
            if !runs_on || !self.is_at_end_of_shot() {
                return;
            }
            if self.shot < self.last_shot() {
                self.begin(self.shot + 1);
            } else if self.looping && !self.paused && !self.film.length().is_zero() {
                left = Duration::from_nanos((left.as_nanos() % self.film.length().as_nanos()) as u64);
                self.begin(0);
            } else {
                return;
            }
        }
    }

    /// A change of the puzzle or of the time leaves the lesson. One of the look overrules it.
    pub(super) fn change(&mut self, changes: &[Change]) -> Result<Outcome> {
        let leaves = |change: &Change| change.setting().scope() <= Scope::Time || *change == Change::ByHand(true);
        if changes.iter().any(leaves) {
            let mut run = self.left();
            run.scenario.settings.paused = self.paused;
            return Activity::after_changes(&run, changes).map(Outcome::from);
        }
        let of_look =
            Vec::from_iter(changes.iter().filter(|change| change.setting().scope() == Scope::Picture).cloned());
        // This refuses a look that doesn't suit the shot's puzzle.
        self.run().scenario.edited(&of_look)?;
        if let Some(activity) = &mut self.inside {
            let _ = activity.change(&of_look)?;
        }
        self.overrules.retain(|old| of_look.iter().all(|new| new.setting() != old.setting()));
        self.overrules.extend(of_look);
        for change in changes {
            match *change {
                Change::Paused(paused) => self.paused = paused,
                Change::Loop(looping) => self.looping = looping,
                Change::Sound(is_on) => self.brings_sound &= is_on,
                _ => {}
            }
        }
        Ok(Outcome::GoesOn)
    }

    /// In a lesson, the keys and buttons that would step through moves step through the shots.
    pub(super) fn steer(&mut self, action: &Action) -> Outcome {
        if let Some(outcome) = self.steer_question(action) {
            return outcome;
        }
        match *action {
            Action::StepMoves(_) | Action::Stride(_) | Action::StrideBack(_) => return self.steer_inside(action),
            Action::Seek(playhead) if playhead != Playhead::default() => {
                let mut run = self.left();
                run.seek(playhead);
                return Activity::Watch(run).into();
            }
            Action::Reverse => return Outcome::GoesOn,
            _ => self.leave_inside(),
        }
        let is_paused_mid_shot = self.paused && !self.is_at_end_of_shot();
        let toggle_goes_to_next_shot = !self.continuous && !is_paused_mid_shot;
        match *action {
            Action::TogglePlay if toggle_goes_to_next_shot => self.step(1),
            Action::Play | Action::TogglePlay if self.continuous && self.is_waiting() => self.play_shot(0),
            Action::Play => self.paused = false,
            Action::Pause => self.paused = true,
            Action::TogglePlay => self.paused = !self.paused,
            Action::Step(count) => self.step(count),
            Action::Restart => self.play_shot(0),
            Action::Seek(_) => self.scrub_to(Duration::ZERO),
            Action::End => self.seek(Duration::MAX),
            _ => {}
        }
        Outcome::GoesOn
    }

    /// A question's own game or program lasts as long as its shot.
    fn leave_inside(&mut self) {
        if self.asking.is_none() || matches!(self.inside.as_deref(), Some(Activity::Watch(_))) {
            self.inside = None;
        }
    }

    pub(super) fn steer_inside(&mut self, action: &Action) -> Outcome {
        let run = self.run().into_owned();
        let activity = self.inside.get_or_insert_with(|| Box::new(Activity::Watch(run)));
        if let Outcome::GivesWayTo(next) = activity.steer(action) {
            *activity = next;
        }
        self.paused = true;
        Outcome::GoesOn
    }

    pub(super) fn step(&mut self, shots: i32) {
        if shots > 0 && self.shot == self.last_shot() {
            self.seek(Duration::MAX);
        } else {
            self.play_shot(self.shot.saturating_add_signed(shots as isize));
        }
    }

    pub(super) fn play_shot(&mut self, shot: usize) {
        self.begin(shot.min(self.last_shot()));
        self.paused = false;
    }

    /// Pauses. A shot that has only just begun still shows the last one's picture, so it goes on to its own first.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(super) fn rest_at_opening(&mut self) {
        let opening = self.film.shots[self.shot].morph.min(self.stopping_time() / 2);
        self.time = self.time.max(opening);
        self.paused = self.asking.is_none();
    }

    /// A lesson that has stopped, at its end too, stays stopped.
    pub(super) fn scrub_to(&mut self, time: Duration) {
        self.paused = !self.is_playing() && self.asking.is_none();
        self.leave_inside();
        self.seek(time);
    }

    fn seek(&mut self, time: Duration) {
        let shot = self.film.shot_at(time);
        if shot != self.shot {
            self.begin(shot);
        }
        self.time = (time.min(self.film.length()) - self.film.shots[shot].start).min(self.stopping_time());
    }

    fn begin(&mut self, shot: usize) {
        self.shot = shot;
        self.time = Duration::ZERO;
        self.inside = None;
        self.overrules.retain(|change| change.setting() != Setting::Camera);
        self.ask();
    }

    /// Goes on at the same place in a new version of the file.
    pub(super) fn reload(&mut self, lesson: &Lesson) {
        self.text = lesson.text.as_str().into();
        self.as_draft = draft_of(lesson, self.origin);
        self.inside = None;
        self.replace_lesson(lesson.clone());
    }

    pub(super) fn replace_film(&mut self, film: Film) {
        let was_waiting = self.is_waiting();
        self.film = Arc::new(film);
        self.shot = self.shot.min(self.last_shot());
        self.time = if was_waiting { self.shot_length() } else { self.time.min(self.shot_length()) };
        self.ask();
    }

    /// Whether this is the lesson of the player's draft.
    pub(super) fn is_of(&self, draft: &Draft) -> bool {
        self.origin == Origin::Draft || self.as_draft.as_ref().is_ok_and(|own| own.is_same_as(draft))
    }

    /// Goes on at the same place in a draft that has shots, with the old assets until its own have been loaded.
    pub(super) fn show_draft(&mut self, draft: &Arc<Draft>) {
        let lesson = &draft.lesson;
        let is_as_in_file = draft.file.is_some() && !draft.is_unsaved();
        self.origin = if is_as_in_file { Origin::File } else { Origin::Draft };
        self.name = lesson.name.clone();
        self.folders = lesson.folders.clone();
        self.text = lesson.text.as_str().into();
        self.as_draft = Ok(draft.clone());
        self.overrides.clear();
        self.source = None;
        self.replace_film(Film { assets: self.film.assets.clone(), ..lesson.film.clone() });
    }

    /// Plays one shot or all of them, without the viewer's changes.
    pub(super) fn preview(&mut self, shot: Option<usize>) {
        self.overrules.clear();
        self.continuous = shot.is_none();
        self.play_shot(shot.unwrap_or(0));
    }

    /// Shows how a shot ends, without the viewer's changes.
    pub(super) fn rest_at_end_of(&mut self, shot: usize) {
        self.preview(Some(shot));
        self.time = self.stopping_time();
        self.paused = true;
    }
}

/// Only the viewer's own file is edited in place. Any other lesson becomes a copy.
fn draft_of(lesson: &Lesson, origin: Origin) -> Result<Arc<Draft>> {
    let file = (origin == Origin::File).then(|| lesson.name.clone().into());
    Draft::of(file, lesson.folders.clone(), &lesson.text).map(Arc::new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::{Game, HandAction, Player};
    use crate::puzzle::Pillar;
    use crate::scenario::Link;

    #[test]
    fn a_shot_can_hold_a_game_which_the_next_shot_leaves_behind() {
        let text = "discs = 3\n[[shot]]\ncaption = 'Your turn'\n[[shot]]";
        let mut player = Player::new(Link::read("").scenario).unwrap();
        player.apply(Action::open(Lesson::parse("a", text, &[]).unwrap()));
        let Activity::Lesson(lesson) = &mut player.activity else { panic!("the lesson is not on screen") };
        lesson.inside = Some(Box::new(Activity::Game(Game::from_start(lesson.run().into_owned()))));

        player.apply(HandAction::Touch(Pillar::A).into());
        player.apply(HandAction::Touch(Pillar::B).into());
        player.advance(Duration::from_secs(60));
        let moment = player.moment();
        assert!(moment.hand.is_some() && moment.caption.is_some());
        assert_eq!((moment.lane.playhead.played, player.lesson().unwrap().shot), (1, 0));

        player.apply(Action::Step(1));
        let moment = player.moment();
        assert!(moment.hand.is_none());
        assert_eq!((moment.lane.playhead.played, player.lesson().unwrap().shot), (0, 1));
    }
}
