//! Keeps a game, a list, a set-up or the place in a lesson when it is replaced, so that the viewer can go back to it.

use std::sync::Arc;

use super::activity::Activity;
use super::{Origin, Player, Run, Subject};
use crate::scenario::{Draft, Scope, Setting};
use crate::timeline::Playhead;

/// How many games are kept. Of any other kind only the latest is.
pub(crate) const MOST_GAMES: usize = 5;

/// The kinds of thing that can be set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Kept {
    Game,
    Lesson,
    List,
    SetUp,
    /// A race that is not the one that *Compare* begins.
    Race,
    /// What the viewer has made of the legend, or of a lesson's puzzle.
    Changes,
}

/// The activities that can be gone back to. The latest is last.
#[derive(Clone, Default)]
pub(super) struct SetAside(Vec<(Kept, Arc<Activity>)>);

impl SetAside {
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Kept, &Activity)> {
        self.0.iter().map(|(kind, activity)| (*kind, &**activity))
    }

    pub fn keep(&mut self, kind: Kept, activity: Activity) {
        let room = if kind == Kept::Game { MOST_GAMES } else { 1 };
        let is_full = self.entries().filter(|&(other, _)| other == kind).count() == room;
        if is_full {
            let oldest = self.0.iter().position(|&(other, _)| other == kind).unwrap_or_default();
            self.0.remove(oldest);
        }
        self.0.push((kind, Arc::new(activity)));
    }

    /// Words what it holds in the current language.
    pub fn reword(&mut self) {
        for (_, activity) in &mut self.0 {
            let _ = Arc::make_mut(activity).reword();
        }
    }

    /// Drops the lesson, if it is this draft's.
    pub fn forget_lesson_of(&mut self, draft: &Draft) {
        self.0.retain(|(_, activity)| !matches!(&**activity, Activity::Lesson(lesson) if lesson.is_of(draft)));
    }

    fn take_latest(&mut self, kind: Kept) -> Option<Activity> {
        let latest = self.0.iter().rposition(|&(other, _)| other == kind)?;
        Some(Arc::unwrap_or_clone(self.0.remove(latest).1))
    }

    /// Puts the latest game behind the others, so that going back again and again comes to each in turn.
    fn rotate_games(&mut self) {
        let games = Vec::from_iter((0..self.0.len()).filter(|&index| self.0[index].0 == Kept::Game));
        for pair in games.windows(2).rev() {
            self.0.swap(pair[0], pair[1]);
        }
    }
}

impl Player {
    /// The kinds that can be gone back to: each once, the latest last.
    pub fn ways_back(&self) -> Vec<Kept> {
        let mut kinds = Vec::new();
        for (kind, _) in self.set_aside.entries() {
            kinds.retain(|&other| other != kind);
            kinds.push(kind);
        }
        kinds
    }

    /// For a player that has only just been set up.
    pub fn forget_ways_back(&mut self) {
        self.set_aside = SetAside::default();
    }

    /// Ends the activity on screen, and sets it aside if something would be lost with it.
    /// `chosen` are settings that the viewer has just changed on purpose, and so has not lost.
    pub(super) fn switch_to(&mut self, next: Activity, chosen: &[Setting]) {
        let displaced = self.activity.clone();
        self.go_on_as(next, chosen);
        if let Activity::Code(coding) = &displaced {
            let is_worth_keeping = coding.work.is_none() && coding.has_been_run() && self.coding().is_none();
            self.left_coding = is_worth_keeping.then(|| Arc::new(coding.clone()));
        }
        if let Some(kind) = worth_keeping_as(&displaced, &self.activity, chosen) {
            self.set_aside.keep(kind, displaced);
        }
    }

    /// Puts an activity on screen, and keeps the viewer's set-up in step with it.
    pub(super) fn go_on_as(&mut self, next: Activity, chosen: &[Setting]) {
        let was_set_up_shown = self.follow_set_up();
        let earlier_set_up = self.set_up.clone();
        self.activity = next;
        let is_set_up_shown = self.follow_set_up();
        let involves_set_up = was_set_up_shown || is_set_up_shown;
        if involves_set_up && loses_settings(&earlier_set_up, &self.run(), chosen) {
            self.set_aside.keep(Kept::SetUp, Activity::Watch(earlier_set_up));
        }
        if is_set_up_shown {
            let is_on_screen = |(kind, kept): &(Kept, Arc<Activity>)| {
                *kind == Kept::SetUp && !loses_settings(&kept.run(), &self.set_up, &[])
            };
            self.set_aside.0.retain(|entry| !is_on_screen(entry));
        }
    }

    /// If the activity on screen is about the viewer's set-up, copies its run into `set_up` and returns true.
    fn follow_set_up(&mut self) -> bool {
        let run = self.activity.run();
        let is_shown = run.subject == Subject::SetUp;
        if is_shown && let Ok(set_up) = run.without_own_moves() {
            self.set_up = set_up;
        }
        is_shown
    }

    pub(super) fn go_back(&mut self, kind: Kept) {
        let Some(mut activity) = self.set_aside.take_latest(kind) else { return };
        if let Activity::Game(game) = &mut activity {
            game.let_go();
            let run = &mut game.run;
            let has_stopped_mid_move = !run.is_playing() && run.playhead.billionths > 0;
            if has_stopped_mid_move {
                run.seek(Playhead::at(run.playhead.played + 1));
            }
        }
        let leaves_game = self.game().is_some_and(|game| game.is_under_way());
        self.switch_to(activity, &[]);
        self.layout_change = None;
        match kind {
            Kept::SetUp => _ = self.set_aside.take_latest(Kept::SetUp),
            Kept::Game if leaves_game => self.set_aside.rotate_games(),
            _ => {}
        }
    }
}

fn worth_keeping_as(displaced: &Activity, next: &Activity, chosen: &[Setting]) -> Option<Kept> {
    match (displaced, next) {
        (Activity::Lesson(_), Activity::Lesson(_)) | (Activity::List(_), Activity::List(_)) => None,
        (Activity::Lesson(lesson), _) => (!lesson.is_over() && lesson.origin != Origin::Draft).then_some(Kept::Lesson),
        // Its text stays on the desk.
        (Activity::Code(_), _) => None,
        (Activity::List(_), _) => Some(Kept::List),
        (Activity::Game(game), _) if game.is_under_way() => Some(Kept::Game),
        (Activity::Game(_) | Activity::Watch(_), _) => {
            let run = displaced.run();
            let is_lost = run.is_altered && loses_settings(&run, &next.run(), chosen);
            match run.subject {
                Subject::Race if is_lost => Some(Kept::Race),
                Subject::Legend | Subject::Borrowed if is_lost => Some(Kept::Changes),
                _ => None,
            }
        }
    }
}

/// Whether `before` has a puzzle, a look or a speed that is not the default and that `after` lacks.
fn loses_settings(before: &Run, after: &Run, chosen: &[Setting]) -> bool {
    let is_lost = |(setting, value): &(Setting, String)| {
        let is_lasting = matches!(setting.scope(), Scope::Puzzle | Scope::Picture) || *setting == Setting::Speed;
        let should_survive = is_lasting && !chosen.contains(setting);
        should_survive && setting.written(&after.scenario.settings) != *value
    };
    before.scenario.settings.changed().iter().any(is_lost)
}
